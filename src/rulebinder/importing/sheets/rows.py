"""A sheet's rows, or a list's records, as drafts with names."""

import re
from collections.abc import Mapping

from rulebinder.content.spreadsheet_cells import unguarded
from rulebinder.content.wording import quoted
from rulebinder.importing import dates
from rulebinder.importing.drafts import Draft, Source, Value
from rulebinder.importing.fields.cell_forms import flag
from rulebinder.importing.headings import NAME_WORDS, heading_key
from rulebinder.importing.phrases import phrase
from rulebinder.importing.report import Report
from rulebinder.importing.secrets import FOR_THE_GM, Keeper, is_secret_label
from rulebinder.importing.sheets.outcomes import take_outcomes
from rulebinder.importing.text.cells import as_text

_ERROR = re.compile(r"#(?:N/A|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|ERROR)!|NAME\?)|Err:\d+")
_HALVES = ("first name", "given name", "last name", "family name", "surname")
_LONGEST_NAME = 80
_FOR_GM = ("gm", "gm_notes")


def add_rows(
    source: Source, kind: str, rows: Mapping[int, dict[str, Value]], noun: str, report: Report
) -> None:
    """Every row has every heading. `noun` is what the source calls a row."""
    headings = list(next(iter(rows.values())))
    names, keeper = (
        _name_columns(source, kind, headings, list(rows.values()), report),
        Keeper(source, report),
    )
    source.gm_columns = _gm_columns(source, headings, list(rows.values()), report)
    for_gm = [each for each in headings if source.given_columns.get(heading_key(each)) in _FOR_GM]
    held = [
        each
        for each in headings
        if each not in (*names, *for_gm) and is_secret_label(each)
        if keeper.holds(each, f"{source.label}, column {quoted(each)}", "")
    ]
    letters = {each: source.letters.get(each, "") for each in headings}
    source.letters, source.other_headings = letters, [*names, *held]
    for number, row in rows.items():
        draft = Draft("", kind, f"{source.label}, {noun} {number}", row=number)
        draft.name = " ".join(" ".join(unguarded(phrase(row[each])) for each in names).split())
        if not draft.name:
            draft.name = f"Unnamed {kind.replace('-', ' ')}"
            report.look(draft.origin, f"This has no name, so it is called {quoted(draft.name)}.")
        for heading, value in ((heading, value) for heading, value in row.items() if value):
            if heading in held:
                source.held_back.append(f"In {draft.name}, {heading}: {phrase(value)}")
                continue
            _point_out(source, draft, heading, value, report)
            if isinstance(value, str) and heading not in (*names, *for_gm):
                value = keeper.without_asides(value, source.place(draft, heading), draft.name)
            draft.cells |= {heading: _as_text(value)} if value and heading not in names else {}
        source.drafts.append(draft)
    take_outcomes(source, report)


def _gm_columns(
    source: Source, headings: list[str], rows: list[dict[str, Value]], report: Report
) -> dict[str, str]:
    """A yes or no under "Secret" is about its row. To hold that cell back would publish the row."""
    found: dict[str, str] = {}
    for heading in () if source.options.publish_secrets else filter(is_secret_label, headings):
        cells = [phrase(row[heading]) for row in rows if row[heading]]
        is_flag = cells and all(flag(cell) is not None for cell in cells)
        key = "gm" if is_flag else "gm_notes" if heading == "gm_notes" else ""
        if key and key not in found.values() and heading_key(heading) not in source.options.columns:
            found[heading_key(heading)] = key
            report.look(f"{source.label}, column {quoted(heading)}", FOR_THE_GM)
    return found


def _as_text(value: Value) -> Value:
    if isinstance(value, dict):
        return {key: _as_text(part) for key, part in value.items()}
    return list(map(_as_text, value)) if isinstance(value, list) else as_text(unguarded(value))


def _point_out(source: Source, draft: Draft, heading: str, value: Value, report: Report) -> None:
    if not isinstance(value, str) or len(value) > len("2000-01-01 00:00:00"):
        return
    if _ERROR.fullmatch(value):
        said = "This is a spreadsheet's error, and readers will see it as it is."
        report.look(f"{source.place(draft, heading)}: {value}", said)
    elif source.letters[heading] and dates.figures_of(value) and not dates.is_for_dates(heading):
        report.look(f"{source.place(draft, heading)}: {dates.with_its_cause(value)}", dates.ADVICE)


def _name_columns(
    source: Source, kind: str, headings: list[str], rows: list[dict[str, Value]], report: Report
) -> list[str]:
    keys = {heading: heading_key(heading) for heading in headings}
    given = [each for each in headings if source.options.columns.get(keys[each]) == "name"]
    if given:
        return given
    free = [h for h in headings if keys[h] not in source.options.columns] or headings
    filled = [each for each in free if any(row[each] for row in rows)] or free
    own = kind.replace("-", " ")
    for words in ("name", f"{own} name", own, *NAME_WORDS):
        if named := [each for each in filled if keys[each] == words]:
            return named[:1]
    if halves := [each for each in filled if keys[each] in _HALVES]:
        return sorted(halves, key=lambda each: _HALVES.index(keys[each]))

    def likeness(heading: str) -> tuple[bool, bool]:
        cells = [row[heading] for row in rows]
        names = {c for c in cells if isinstance(c, str) and re.search(r"[^\W\d]{2}", c)}
        is_short = all(len(each) <= _LONGEST_NAME for each in names)
        return keys[heading].endswith(" name"), is_short and len(names) >= 0.7 * len(cells)

    best = max(filled, key=likeness)
    said = f"The names are in {quoted(best)}. To change that: --column HEADING=name."
    report.guess(source.label, said)
    return [best]
