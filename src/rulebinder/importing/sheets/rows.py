"""A sheet's rows, or a list's records, as drafts with names."""

import re
from collections.abc import Mapping

from rulebinder.content.spreadsheet_cells import unguarded
from rulebinder.content.wording import quoted
from rulebinder.importing import dates, secrets
from rulebinder.importing.drafts import Draft, Source, Value
from rulebinder.importing.headings import NAME_WORDS, heading_key
from rulebinder.importing.phrases import phrase
from rulebinder.importing.report import Report
from rulebinder.importing.text.cells import as_text

_ERROR = re.compile(r"#(?:N/A|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|ERROR)!|NAME\?)|Err:\d+")
_LONGEST_NAME = 80


def add_rows(
    source: Source, kind: str, rows: Mapping[int, dict[str, Value]], noun: str, report: Report
) -> None:
    """Every row has every heading. `noun` is what the source calls a row."""
    headings = list(next(iter(rows.values())))
    name = _name_column(source, kind, headings, list(rows.values()), report)
    secret = [each for each in headings if each != name and secrets.is_secret_label(each)]
    for heading in secret:
        said = secrets.PUBLISHED if source.options.publish_secrets else secrets.HELD_BACK
        report.look(f"{source.label}, column {quoted(heading)}", said)
    held = [] if source.options.publish_secrets else secret
    source.letters = {h: source.letters.get(h, "") for h in headings if h not in held}
    source.name_heading = name
    for number, row in rows.items():
        draft = Draft("", kind, f"{source.label}, {noun} {number}", row=number)
        draft.name = " ".join(unguarded(phrase(row[name])).split())
        if not draft.name:
            draft.name = f"Unnamed {kind.replace('-', ' ')}"
            report.look(draft.origin, f"This has no name, so it is called {quoted(draft.name)}.")
        for heading, value in row.items():
            if value and heading in held:
                source.held_back.append(f"**{draft.name}, {heading}:** {phrase(value)}")
            elif value:
                _point_out(source, draft, heading, value, report)
                draft.cells |= {heading: _as_text(value)} if heading != name else {}
        source.drafts.append(draft)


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


def _name_column(
    source: Source, kind: str, headings: list[str], rows: list[dict[str, Value]], report: Report
) -> str:
    keys = {heading: heading_key(heading) for heading in headings}
    given = [each for each in headings if source.options.columns.get(keys[each]) == "name"]
    if given:
        return given[0]
    free = [h for h in headings if keys[h] not in source.options.columns] or headings
    filled = [each for each in free if any(row[each] for row in rows)] or free
    own = kind.replace("-", " ")
    for words in ("name", f"{own} name", own, *NAME_WORDS):
        if named := [each for each in filled if keys[each] == words]:
            return named[0]

    def likeness(heading: str) -> tuple[bool, bool]:
        cells = [row[heading] for row in rows]
        names = {c for c in cells if isinstance(c, str) and re.search(r"[^\W\d]{2}", c)}
        is_short = all(len(each) <= _LONGEST_NAME for each in names)
        return keys[heading].endswith(" name"), is_short and len(names) >= 0.7 * len(cells)

    best = max(filled, key=likeness)
    said = f"The names are in {quoted(best)}. To change that: --column HEADING=name."
    report.guess(source.label, said)
    return best
