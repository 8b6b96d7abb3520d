"""A sheet that came from `export csv`. Only the cells that were edited become fields."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal, InvalidOperation
from pathlib import Path

from rulebinder.content import Catalog
from rulebinder.content.schema.shapes import Shape
from rulebinder.content.slugs import slug
from rulebinder.content.spreadsheet_cells import (
    AS_EXPORTED,
    FIRST_COLUMNS,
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
from rulebinder.importing.sheets.read_back import Unclear, read_back
from rulebinder.model import Entry

_NEWER = "This was changed in its file after the export, so the file is kept. Or use --overwrite."


def is_exported(grid: Grid, catalog: Catalog) -> bool:
    header = [cell.lower() for cell in grid.rows[0]]
    if not {"id", "name"} <= set(header):
        return False
    at = header.index("id")
    return any(row[at] in catalog.entries for row in grid.rows if len(row) > at)


def exported_sources(
    blank: Source, grid: Grid, catalog: Catalog, game: str, folders: list[Path], report: Report
) -> list[Source]:
    """One for each game that the rows belong to. The export may have been made in `folders`."""
    reader = _Reader(grid, catalog, _as_exported(folders), report)
    rows = {
        number: dict(zip(reader.headings, row + [""] * len(reader.headings), strict=False))
        for number, row in enumerate(grid.rows[1:], 2)
        if any(row)
    }
    known = [entry for row in rows.values() if (entry := reader.entry(row["id"]))]
    games = list(dict.fromkeys(entry.game for entry in known))
    sources = {each: replace(blank, drafts=[], letters={}, exported_game=each) for each in games}
    seen: set[str] = set()
    for number, row in rows.items():
        if any(grid.rows[number - 1][len(reader.headings) :]):
            raise Refusal(f"{grid.label}, row {number}", "this row has more cells than the header")
        entry = reader.entry(row["id"])
        # A row that was copied to make a new entry still has the id of the first.
        is_new = not entry or entry.id in seen or reader.is_copy(entry, row, rows)
        own = slug(row.get("game", "")) or game or (games[0] if len(games) == 1 else "")
        own = own if is_new or not entry else entry.game
        if own not in catalog.games:
            remedy = did_you_mean(own, catalog.games) or f'Put {series(games, "or")} under "game".'
            raise Refusal(f"{grid.label}, row {number}", "this row is in none of the games", remedy)
        if row["id"] and not entry:
            report.look(f"{grid.label}, row {number}", "No entry has this id, so the row is new.")
        seen |= {entry.id} if entry and not is_new else set()
        source = sources.setdefault(own, replace(blank, drafts=[], letters={}, exported_game=own))
        reader.add(source, number, row, None if is_new else entry, known[0].kind)
    for entry in catalog.entries.values():
        if entry.kind == known[0].kind and entry.game in games and entry.id not in seen:
            report.look(entry.path, f"This has no row in {grid.label}. It is not deleted.")
    return list(sources.values())


def _as_exported(folders: list[Path]) -> dict[str, dict[str, str]]:
    """Nothing if the export's own record cannot be had."""
    for folder in folders:
        with suppress(OSError, ValueError, LookupError, TypeError):
            record = json.loads((folder / AS_EXPORTED).read_bytes())
            if record["format"] == 1:
                return {key: dict(each) for key, each in dict(record["entries"]).items()}
    return {}


class _Reader:
    def __init__(
        self, grid: Grid, catalog: Catalog, as_exported: dict[str, dict[str, str]], report: Report
    ) -> None:
        self.grid, self.catalog, self.as_exported, self.report = grid, catalog, as_exported, report
        self.headings = [
            cell.lower() if cell.lower() in FIRST_COLUMNS else cell or f"Column {letters(at)}"
            for at, cell in enumerate(grid.rows[0])
        ]
        if len(set(self.headings)) < len(self.headings):
            raise Refusal(f"{grid.label}, row 1", "two columns have one heading", "Rename one.")
        self.letters = {heading: letters(at) for at, heading in enumerate(self.headings)}
        self._unrenamed: set[str] | None = None

    def entry(self, entry_id: str) -> Entry | None:
        return self.catalog.entries.get(entry_id) or self.catalog.formerly.get(entry_id)

    def is_copy(self, entry: Entry, row: dict[str, str], rows: dict[int, dict[str, str]]) -> bool:
        if self._unrenamed is None:
            named = ((self.entry(each["id"]), unguarded(each["name"])) for each in rows.values())
            self._unrenamed = {each.id for each, name in named if each and each.name == name}
        return entry.id in self._unrenamed and unguarded(row["name"]) != entry.name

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
            if heading in ("id", "game") or not self._is_edited(entry, key, text, place):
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
        exported = self.as_exported.get(entry.id) if entry else None
        if exported and exported.get(key, fingerprint("")) == fingerprint(text):
            self.report.look(place, _NEWER)
            return False
        return True


def _reads_alike(text: str, was: str) -> bool:
    """Opening a sheet and saving it makes 10 of 010, 0,5 of 0.5 and Yes of true."""
    if was.lower() in ("yes", "no", "true", "false"):
        same = ("yes", "true") if was.lower() in ("yes", "true") else ("no", "false")
        return text.lower() in same
    with suppress(InvalidOperation):
        return Decimal(text.replace(",", ".")) == Decimal(was)
    return text == was
