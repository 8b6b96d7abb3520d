"""Sheets that are one entry: a table that rolls, one to look things up in, or some notes."""

from itertools import groupby

from rulebinder.content.wording import quoted
from rulebinder.importing.die_tables import Cells, DieTable, NotRolled, dice_in, die_tables
from rulebinder.importing.drafts import Draft, Source
from rulebinder.importing.headings import is_name_or_text
from rulebinder.importing.kind_names import RULE, TABLE
from rulebinder.importing.options import NONE
from rulebinder.importing.reading.grid import Grid, letters
from rulebinder.importing.report import Report
from rulebinder.importing.sheets.layout import line
from rulebinder.importing.text.cells import as_text, pipe_table
from rulebinder.model.names import fold

_NOTES = ("notes", "note", "readme", "read me", "about", "instructions", "info", "credits")
_LONGEST_TITLE = 60
_LONGEST_NAME = 40


def whole_sheet(grid: Grid, title: str, source: Source, report: Report) -> list[Draft]:
    """Nothing if its rows are entries."""
    width = max(map(len, grid.rows))
    cells = [row + [""] * (width - len(row)) for row in grid.rows]
    sheet = _Sheet(grid, title, source, report)
    blocks = _blocks(cells)
    if len(blocks) > 1 and all(found := [sheet.rolled(block, alone=False) for block in blocks]):
        return [draft for drafts in found for draft in drafts]
    filled = [row for row in cells if any(row)]
    return sheet.rolled(filled) or sheet.unrolled(filled)


def _blocks(cells: Cells) -> list[Cells]:
    """The runs of rows between empty ones. A title goes with the run below it."""
    blocks: list[Cells] = []
    for is_filled, rows in groupby(cells, any):
        if is_filled and blocks and all(map(_is_one_cell, blocks[-1])):
            blocks[-1] += rows
        elif is_filled:
            blocks.append(list(rows))
    return blocks


def _is_one_cell(row: list[str]) -> bool:
    return len(row) - row.count("") == 1


class _Sheet:
    def __init__(self, grid: Grid, title: str, source: Source, report: Report) -> None:
        self.grid, self.title, self.report, self.options = grid, title, report, source.options
        self.kind = source.options.kind or TABLE

    def rolled(self, cells: Cells, alone: bool = True) -> list[Draft]:
        body = [at for at, row in enumerate(cells) if not _is_one_cell(row)]
        if not body:
            return []
        lines = list(map(line, cells[: body[0]]))
        name = lines.pop(0) if lines and len(lines[0]) <= _LONGEST_TITLE else self.title
        # A last row with only its band is still a row.
        last = body[-1] + sum(line(row)[0].isdigit() for row in cells[body[-1] + 1 :])
        lines += map(line, cells[last + 1 :])
        rows, about = cells[body[0] : last + 1], " ".join([self.title, name, *lines])
        try:
            tables = die_tables(rows, about, self.options.die, self.options.kind == TABLE)
        except NotRolled as fault:
            if not alone:
                return []
            self.report.look(self.grid.label, f"This table does not roll, as {fault}.")
            return [self.draft(name, [*lines, pipe_table(rows)])]
        is_one = alone and len(tables) == 1
        return [self.table(each, name, lines, is_one) for each in tables]

    def table(self, table: DieTable, name: str, lines: list[str], is_alone: bool) -> Draft:
        own = table.columns[1] if len(table.columns) == 2 and not is_alone else ""
        draft = self.draft(own if own and name == self.title else name, lines)
        draft.qualifier = own
        table.rows = {band: list(map(as_text, row)) for band, row in table.rows.items()}
        draft.fields |= table.fields()
        if table.is_guessed:
            said = (
                f"{quoted(draft.name)} is a table that rolls {table.roll}. To change that: --die."
            )
            self.report.guess(self.grid.label, said)
        for number, row in enumerate(self.grid.rows if table.from_dates else (), 1):
            for at, cell in enumerate(row):
                if band := table.from_dates.get(cell):
                    place = (
                        f"{self.grid.label}, cell {letters(at)}{number}: {cell} is read as {band}"
                    )
                    self.report.look(place, "A spreadsheet has turned this range into a date.")
        return draft

    def unrolled(self, cells: Cells) -> list[Draft]:
        lines, is_table = list(map(line, cells)), self.options.kind == TABLE
        if all(map(_is_one_cell, cells)) and not is_name_or_text(lines[0]):
            has_die = bool(dice_in(lines[0])) and len(lines[0]) <= _LONGEST_TITLE
            if (has_die or is_table) and self.options.die != NONE and lines[has_die:]:
                draft = self.draft(lines.pop(0) if has_die else self.title, [])
                draft.fields |= {"roll": self.options.die, "rows": list(map(as_text, lines))}
                return [draft]
            if max(map(len, lines)) > _LONGEST_NAME and not self.options.kind:
                return self.notes(lines)
        if any(map(is_name_or_text, cells[0])) or self.options.columns:
            return []
        if fold(self.grid.name) in _NOTES:
            return self.notes(lines)
        return [self.draft(self.title, [pipe_table(cells)])] if is_table else []

    def notes(self, lines: list[str]) -> list[Draft]:
        self.report.guess(self.grid.label, "This is notes, and not a list, so it is one entry.")
        draft = self.draft(self.title, lines)
        draft.kind = RULE
        return [draft]

    def draft(self, name: str, paragraphs: list[str]) -> Draft:
        text = "\n\n".join(map(as_text, paragraphs)) or None
        return Draft(" ".join(name.split()), self.kind, self.grid.label, fields={"text": text})
