"""Sheets that are one entry: a table that rolls, one to look things up in, or some notes."""

from itertools import groupby, takewhile

from rulebinder import rules
from rulebinder.content.wording import quoted
from rulebinder.importing import dates
from rulebinder.importing.die_bands import NotRolled, band
from rulebinder.importing.die_tables import DieTable, dice_in, die_tables, is_of_a_scale
from rulebinder.importing.drafts import Draft, Source
from rulebinder.importing.grids import Cells, filled, squared, without_empty_columns
from rulebinder.importing.headings import is_name_or_text
from rulebinder.importing.kind_names import RULE, TABLE, kind_named
from rulebinder.importing.options import NONE
from rulebinder.importing.reading.grid import Grid, letters
from rulebinder.importing.report import Report
from rulebinder.importing.secrets import Keeper
from rulebinder.importing.sheets.layout import LONGEST_TITLE, line
from rulebinder.importing.text.cells import as_text, pipe_table
from rulebinder.model.names import fold

_NOTES = ("notes", "note", "readme", "read me", "about", "instructions", "info", "credits")
_LONGEST_NAME = 40


def whole_sheet(grid: Grid, title: str, source: Source, report: Report) -> list[Draft]:
    """Nothing if its rows are entries."""
    cells = squared(grid.rows)
    sheet = _Sheet(grid, title, source, report)
    blocks, rows = _blocks(cells), [row for row in cells if any(row)]
    stacked = [sheet.rolled(block, alone=False) for block in blocks] if blocks[1:] else [[]]
    drafts = [each for found in stacked for each in found] if all(stacked) else []
    if drafts := drafts or sheet.rolled(rows) or sheet.unrolled(rows):
        sheet.point_out_dates()
    return drafts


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
    return filled(row) == 1


class _Sheet:
    def __init__(self, grid: Grid, title: str, source: Source, report: Report) -> None:
        self.grid, self.title, self.report, self.options = grid, title, report, source.options
        self.keeper, self.given = Keeper(source, report), source.options.kind_for(grid.name)
        self.die = source.options.die if source.options.die != NONE else None
        self.title_words = kind_named(title, ()).split("-")
        self.bands_from_dates: dict[str, str] = {}

    def rolled(self, cells: Cells, alone: bool = True) -> list[Draft]:
        body = [at for at, row in enumerate(cells) if not _is_one_cell(row)]
        if not body:
            return []
        lines = list(map(line, cells[: body[0]]))
        name = lines.pop(0) if lines and len(lines[0]) <= LONGEST_TITLE else self.title
        # A last row with only its band is still a row.
        last = body[-1] + sum(line(row)[0].isdigit() for row in cells[body[-1] + 1 :])
        lines += map(line, cells[last + 1 :])
        rows, about = cells[body[0] : last + 1], " ".join([self.title, name, *lines])
        how = about, self.options.die, self.given == TABLE
        try:
            # Only once it is known to be a table, as a list's secrets are held back by row.
            if (tables := die_tables(rows, *how)) and (public := self.public(rows)) != rows:
                tables = die_tables(public, *how)
        except NotRolled as fault:
            if not alone:
                return []
            self.report.look(self.grid.label, f"This table does not roll, as {fault}.")
            return [self.draft(name, [*lines, pipe_table(self.public(rows))])]
        return [self.table(each, name, lines, alone and len(tables) == 1) for each in tables]

    def public(self, cells: Cells) -> Cells:
        label, asides = self.grid.label, self.keeper.without_asides
        rows = self.keeper.without_columns(cells, label)
        return [[asides(cell, label, self.title) for cell in row] for row in rows]

    def table(self, table: DieTable, name: str, lines: list[str], is_alone: bool) -> Draft:
        own = "" if is_alone else table.own_name
        draft = self.draft(own if own and name == self.title else name, lines)
        draft.qualifier = own
        table.rows = {band: list(map(as_text, row)) for band, row in table.rows.items()}
        draft.fields |= table.fields()
        if table.is_guessed:
            said = f"{quoted(draft.name)} is a table that rolls {table.roll}."
            self.report.guess(self.grid.label, f"{said} To change that: --die.")
        if table.caveat:
            self.report.look(self.grid.label, table.caveat)
        self.bands_from_dates |= table.from_dates
        return draft

    def point_out_dates(self) -> None:
        for number, row in enumerate(self.grid.rows, 1):
            for at, cell in ((at, cell) for at, cell in enumerate(row) if dates.figures_of(cell)):
                place = f"{self.grid.label}, cell {letters(at)}{number}"
                if band := self.bands_from_dates.get(cell):
                    said = "A spreadsheet has turned this range into a date."
                    self.report.look(f"{place}: {cell} is read as {band}", said)
                else:
                    self.report.look(f"{place}: {dates.with_its_cause(cell)}", dates.ADVICE)

    def unrolled(self, cells: Cells) -> list[Draft]:
        if all(map(_is_one_cell, cells)):
            return self.one_column(list(map(line, cells)))
        above = list(map(line, takewhile(_is_one_cell, cells)))
        rows = without_empty_columns(cells[len(above) :])
        if self.die and len(rows) > 2:
            return [self.listed(above, self.public(rows))]
        has_names = any(fold(cell) == "name" or fold(cell) in self.title_words for cell in rows[0])
        if has_names or self.options.columns:
            return []
        if fold(self.grid.name) in _NOTES and not any(map(is_name_or_text, rows[0])):
            return self.notes(list(map(line, cells)))
        keys = [row[0] for row in rows[1:]]
        is_scale = (
            is_of_a_scale(rows[0][0]) and all(map(band, keys)) and len(set(keys)) == len(keys) > 1
        )
        if self.given != TABLE and (self.given or not is_scale):
            return []
        if not self.given:
            said = "This is one table to look things up in. For an entry from each row: --kind."
            self.report.guess(self.grid.label, said)
        return [self.draft(self.title, [*above, pipe_table(self.public(rows))])]

    def one_column(self, lines: list[str]) -> list[Draft]:
        has_die = bool(dice_in(lines[0])) and len(lines[0]) <= LONGEST_TITLE
        is_headed = has_die or is_name_or_text(lines[0])
        if self.die:  # a header is the row that the die has no room for
            is_headed = (len(lines) - 1) == len(rules.odds(self.die))
        is_table = has_die or self.die or self.given == TABLE
        if is_table and self.options.die != NONE and lines[is_headed:]:
            draft = self.draft(
                lines[0] if is_headed and not is_name_or_text(lines[0]) else self.title, []
            )
            draft.fields |= {"roll": self.die, "rows": list(map(as_text, lines[is_headed:]))}
            return [draft]
        is_prose = max(map(len, lines)) > _LONGEST_NAME and not (is_headed or self.given)
        return self.notes(lines) if is_prose or fold(self.grid.name) in _NOTES else []

    def listed(self, above: list[str], rows: Cells) -> Draft:
        """Rows with no bands share the die evenly."""
        draft = self.draft(self.title, above)
        results = [list(map(as_text, row)) for row in rows[1:]]
        draft.fields |= {"roll": self.die, "columns": [self.die, *rows[0]], "rows": results}
        return draft

    def notes(self, lines: list[str]) -> list[Draft]:
        said = "This reads as notes, so it is one entry. To roll on its lines: --kind table."
        self.report.guess(self.grid.label, said)
        draft = self.draft(self.title, lines)
        draft.kind = RULE
        return [draft]

    def draft(self, name: str, paragraphs: list[str]) -> Draft:
        public = (self.keeper.without_asides(each, self.grid.label, name) for each in paragraphs)
        text = "\n\n".join(map(as_text, filter(None, public))) or None
        kind = self.given or TABLE
        return Draft(" ".join(name.split()), kind, self.grid.label, fields={"text": text})
