"""A sheet that came from `export csv`. Only the cells that were edited become fields."""

import re
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal, InvalidOperation
from itertools import zip_longest

from rulebinder.content import Catalog
from rulebinder.content.schema.shapes import Shape
from rulebinder.content.slugs import slug
from rulebinder.content.spreadsheet_cells import (
    FIRST_COLUMNS,
    MARK_COLUMN,
    cell_text,
    fingerprint,
    unguarded,
)
from rulebinder.content.wording import did_you_mean, quoted, series
from rulebinder.importing import dates
from rulebinder.importing.drafts import Draft, Source
from rulebinder.importing.reading.grid import Grid, letters
from rulebinder.importing.reading.opening import cleaned
from rulebinder.importing.report import Refusal, Report
from rulebinder.importing.secrets import Keeper, is_secret_label
from rulebinder.importing.sheets.export_record import Export
from rulebinder.importing.sheets.read_back import Unclear, read_back
from rulebinder.model import Entry

_NEWER = (
    "This was changed in its file after the export, so the file is kept. "
    "To take the sheet's: --overwrite."
)


def is_exported(grid: Grid, catalog: Catalog) -> bool:
    header = [cell.lower() for cell in grid.rows[0]]
    if not {"id", "name"} <= set(header):
        return False
    at = header.index("id")
    return any(row[at] in catalog.entries for row in grid.rows if len(row) > at)


def exported_sources(
    blank: Source, grid: Grid, catalog: Catalog, game: str, export: Export, report: Report
) -> list[Source]:
    """One for each game that the rows belong to."""
    reader = _Reader(grid, catalog, export, report)
    owners = _owners(reader.rows, catalog)
    known = list(owners.values())
    kind, games = known[0].kind, list(dict.fromkeys(entry.game for entry in known))
    # A row that an earlier import added has no id yet.
    unlisted = {(e.game, e.name): e for e in catalog.entries.values() if e.kind == kind}
    for entry in known:
        unlisted.pop((entry.game, entry.name), None)
    sources: dict[str, Source] = {}
    for number, row in reader.rows.items():
        owner = owners.get(number)
        own = slug(row.get("game", "")) or game or (games[0] if len(games) == 1 else "")
        own = owner.game if owner else own
        if own not in catalog.games:
            remedy = did_you_mean(own, catalog.games) or f'Put {series(games, "or")} under "game".'
            raise Refusal(f"{grid.label}, row {number}", "this row is in none of the games", remedy)
        if owner and slug(row.get("game") or own) != own:
            report.look(f"{grid.label}, row {number}", "An import moves no entry to another game.")
        fresh = replace(blank, drafts=[], letters={}, held_back=[], exported_game=own)
        source = sources.setdefault(own, fresh)
        owner = owner or unlisted.pop((own, unguarded(row["name"])), None)
        reader.add(source, number, row, owner, kind)
    for entry in (each for each in unlisted.values() if each.game in games):
        report.look(entry.path, f"This has no row in {grid.label}. It is not deleted.")
    return list(sources.values())


def _owners(rows: dict[int, dict[str, str]], catalog: Catalog) -> dict[int, Entry]:
    """Each row's entry. A copied row has the id of the first, so the one with its name wins."""
    found: dict[Entry, int] = {}
    for number, row in rows.items():
        entry = catalog.entries.get(row["id"]) or catalog.formerly.get(row["id"])
        if entry and (entry not in found or unguarded(rows[found[entry]]["name"]) != entry.name):
            is_better = entry not in found or unguarded(row["name"]) == entry.name
            found[entry] = number if is_better else found[entry]
    return {number: entry for entry, number in found.items()}


class _Reader:
    def __init__(self, grid: Grid, catalog: Catalog, export: Export, report: Report) -> None:
        self.catalog, self.export, self.report = catalog, export, report
        self.headings = [
            cell.lower() if cell.lower() in FIRST_COLUMNS else cell or f"Column {letters(at)}"
            for at, cell in enumerate(grid.rows[0])
        ]
        if len(set(self.headings)) < len(self.headings):
            raise Refusal(f"{grid.label}, row 1", "two columns have one heading", "Rename one.")
        self.letters = {heading: letters(at) for at, heading in enumerate(self.headings)}
        self.rows: dict[int, dict[str, str]] = {}
        for number, row in enumerate(grid.rows[1:], 2):
            if any(row[len(self.headings) :]):
                raise Refusal(f"{grid.label}, row {number}", "this has more cells than the header")
            if any(row):
                self.rows[number] = dict(
                    zip_longest(self.headings, row[: len(self.headings)], fillvalue="")
                )

    def add(
        self, source: Source, number: int, row: dict[str, str], entry: Entry | None, kind: str
    ) -> None:
        name, origin = " ".join(unguarded(row["name"]).split()), f"{source.label}, row {number}"
        if not name:
            raise Refusal(origin, "this row has no name", "Give it one.")
        draft = Draft(name, entry.kind if entry else kind, origin, row=number)
        if entry:
            draft.slug, draft.is_new = entry.id.rpartition("/")[2], False
        old = self.catalog.written(entry) if entry else {}
        known = self.catalog.games[source.exported_game].kinds.get(draft.kind)
        shape = Shape([known.schema], known.schema) if known else Shape([], {})
        own = {field.key for field in known.fields} if known else set()
        for heading, cell in row.items():
            key, text = heading.removeprefix("data."), unguarded(cell)
            place = f"{source.label}, cell {self.letters[heading]}{number}"
            if heading in ("id", "game", MARK_COLUMN) or not self._is_edited(
                entry, key, text, place
            ):
                continue
            if key not in shape.fields and is_secret_label(heading):
                words = f"In {name}, {heading}: {text}"
                if Keeper(source, self.report).holds(heading, place, words):
                    continue
            part = shape.field(key)
            is_simple = key in own and not part.types & {"array", "object"}
            if text and (is_simple or key not in shape.fields):
                # As any sheet's cell, which can widen its field or add one.
                source.letters[heading], draft.cells[heading] = self.letters[heading], text
                continue
            try:
                draft.fields[key] = read_back(text, old.get(key), part) if text else None
            except Unclear as error:
                remedy = (
                    f"Keep one part to a line, or make this edit in the file of {quoted(name)}."
                )
                raise Refusal(place, f"the parts of {quoted(key)} are unclear", remedy) from error
        source.drafts.append(draft)

    def _is_edited(self, entry: Entry | None, key: str, text: str, place: str) -> bool:
        was = cell_text(self.catalog.written(entry).get(key)) if entry else ""
        if text == was or _reads_alike(text, cleaned(was, place, Report()).strip()):
            return False
        if figures := dates.figures_of(text):
            is_spoilt = figures == set(map(int, re.findall(r"\d{1,9}", was)))
            said = f"A spreadsheet has turned {quoted(was)} into a date. That is no edit."
            if is_spoilt or not dates.is_for_dates(key):
                self.report.look(f"{place}: {text}", said if is_spoilt else dates.ADVICE)
            if is_spoilt:
                return False
        exported = self.export.cells_of(entry.id) if entry else None
        if exported and exported.get(key, fingerprint("")) != fingerprint(was):
            self.report.look(place, _NEWER)
            return False
        return True


def _reads_alike(text: str, was: str) -> bool:
    """Opening a sheet and saving it can make 10 of 010, 25.00% of 25%, and Yes of true."""
    if was.lower() in ("yes", "no", "true", "false"):
        same = ("yes", "true") if was.lower() in ("yes", "true") else ("no", "false")
        return text.lower() in same
    with suppress(InvalidOperation):
        return _figure(text) == _figure(was)
    return text == was


def _figure(text: str) -> tuple[Decimal, str]:
    """The number that it is, and any unit. Raises InvalidOperation."""
    digits = text.strip("%$€£ ")
    has_thousands = re.fullmatch(r"-?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?", digits)
    return Decimal(digits.replace(",", "" if has_thousands else ".")), text.replace(digits, "")
