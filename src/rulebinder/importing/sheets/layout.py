"""Finds a sheet's header, and tells its rows from the titles, units and totals among them."""

import re
from collections import Counter
from dataclasses import dataclass

from rulebinder.content.wording import quoted
from rulebinder.importing.grids import filled, squared
from rulebinder.importing.headings import is_name_or_text
from rulebinder.importing.options import Options
from rulebinder.importing.reading.grid import Grid, letters
from rulebinder.importing.report import Refusal, Report
from rulebinder.model.names import fold

LONGEST_TITLE = 60
_ROWS_SEARCHED = 20
_LONGEST_HEADING = 60
_FIGURE = re.compile(r"[-+]?[\d.,/ ]*\d|\d*d\d+ ?[-+] ?\d+|\d+d\d+")
_TOTALS = ("total", "totals", "sum", "grand total", "average", "summe", "gesamt")
_UNIT = re.compile(r"[(\[]?([^\d\s()\[\]]{1,8})[)\]]?")
_FOOTNOTE = re.compile(r"[*†‡¹²]+ ?\w[^*]*$|Notes?:|Source:")
_GROUP = "Category"


@dataclass
class Layout:
    headings: list[str]
    rows: dict[int, list[str]]  # by their number in the sheet
    above: list[str]  # the lines that are no row
    below: list[str]
    letters: dict[str, str]


def lay_out(grid: Grid, options: Options, report: Report) -> Layout:
    header_row = options.header_row
    width = max(map(len, grid.rows))
    rows = {n: row for n, row in enumerate(squared(grid.rows), 1) if any(row)}
    at = _header_row(rows) if header_row is None else header_row
    if at and at not in rows:
        raise Refusal(grid.label, f"row {at} is empty, so it cannot be the header")
    header = rows.pop(at, [""] * width)
    _take_spanning_names(rows, at, header)
    above = [line(rows.pop(number)) for number in list(rows) if number < at]
    if header_row is None and (above or not at):
        found = f"The header is row {at}" if at else "No row is a header"
        report.guess(grid.label, f"{found}. To change that: --header-row.")
    if grid.separator and at:
        _check_widths(grid, len(grid.rows[at - 1]), rows)
    for number in [number for number, row in rows.items() if row == header]:
        del rows[number]
        report.look(f"{grid.label}, row {number}", "This row repeats the header, and is left out.")
    _take_units(grid, header, rows, report)
    below = _take_footnotes(rows) + _take_total(grid, rows, report)
    used = [at for at in range(width) if header[at] or any(row[at] for row in rows.values())]
    headings = _distinct([" ".join(header[at].split()) or f"Column {letters(at)}" for at in used])
    rows = {number: [row[at] for at in used] for number, row in rows.items()}
    layout = Layout(
        headings, rows, above, below, dict(zip(headings, map(letters, used), strict=True))
    )
    if options.groups is not False:
        _take_groups(grid, layout, report)
    return layout


def line(row: list[str]) -> str:
    return " · ".join(filter(None, row)).removeprefix("# ")


def _header_row(rows: dict[int, list[str]]) -> int:
    """0 if there is none."""
    first = list(rows.items())[:_ROWS_SEARCHED]
    widest = max(filled(row) for _, row in first)
    for number, row in first:
        is_wide = filled(row) > 1 or widest == 1
        if is_wide and _could_be_headings(row) and any(map(is_name_or_text, row)):
            below = rows.get(number + 1, [])
            # A row of group names can stand above the columns' own.
            if not (filled(below) > filled(row) and any(map(is_name_or_text, below))):
                return number
    if widest == 1:
        return 0
    number, row = next((n, row) for n, row in first if filled(row) > max(1, widest // 2))
    return number if _could_be_headings(row) else 0


def _could_be_headings(row: list[str]) -> bool:
    """Headings can be figures, as a class's levels are, if they count up."""
    figures = [cell for cell in row if _FIGURE.fullmatch(cell)]
    counts_up = len(figures) > 1 and figures == [str(n + 1) for n in range(len(figures))]
    is_prose = any(len(c) > _LONGEST_HEADING or (c.endswith(".") and c.count(" ") > 2) for c in row)
    return not is_prose and (counts_up or not figures)


def _check_widths(grid: Grid, width: int, rows: dict[int, list[str]]) -> None:
    for number, row in rows.items():
        if any(row[width:]):
            cause = f"this row has {len(grid.rows[number - 1])} cells, but the header has {width}"
            remedy = f'Put a cell in quotes if it holds "{grid.separator}", or add a heading.'
            raise Refusal(f"{grid.label}, row {number}", cause, remedy)


def _take_units(grid: Grid, header: list[str], rows: dict[int, list[str]], report: Report) -> None:
    """A row under the header that has only words such as "kg", and only above figures."""
    if len(rows) < 2:
        return
    (number, row), *others = list(rows.items())[:_ROWS_SEARCHED]
    units = {at: _UNIT.fullmatch(cell) for at, cell in enumerate(row) if cell}
    if all(units.values()) and all(
        _FIGURE.fullmatch(r[at] or "0") for at in units for _, r in others
    ):
        for at, unit in units.items():
            header[at] += f" ({unit[1]})" if unit and unit[1].strip("-–") else ""
        del rows[number]
        report.guess(grid.label, f"Row {number} holds units, and is no entry.")


def _take_spanning_names(rows: dict[int, list[str]], at: int, header: list[str]) -> None:
    """As "Slots" stands above the headings 1, 2 and 3."""
    above, group = rows.get(at - 1, []), ""
    for column, cell in enumerate(above):
        is_numbered = header[column][:1].isdigit()
        if cell and is_numbered:
            group, above[column] = cell, ""
        group = group if is_numbered else ""
        header[column] = f"{group} {header[column]}".strip()
    if above and not any(above):
        del rows[at - 1]


def _take_footnotes(rows: dict[int, list[str]]) -> list[str]:
    lines: list[str] = []
    for number in reversed(list(rows)):
        if (
            filled(rows[number]) > 1
            or len(rows[number]) == 1
            or not _FOOTNOTE.match(line(rows[number]))
        ):
            break
        lines.insert(0, re.sub(r"^\*", r"\\*", line(rows.pop(number))))
    return lines


def _take_total(grid: Grid, rows: dict[int, list[str]], report: Report) -> list[str]:
    number = max(rows, default=0)
    first, *rest = [cell for cell in rows.get(number, ()) if cell] or [""]
    if fold(first) not in _TOTALS or not rest or not all(map(_FIGURE.fullmatch, rest)):
        return []
    report.guess(grid.label, f"Row {number} holds totals, and is no entry.")
    return [line(rows.pop(number))]


def _take_groups(grid: Grid, layout: Layout, report: Report) -> None:
    """Rows with one cell, such as "Simple weapons", can head the rows below them."""
    numbers, rows = list(layout.rows), list(layout.rows.values())
    heads = [at for at, row in enumerate(rows) if filled(row) == 1]
    is_followed = all(at + 1 < len(rows) and filled(rows[at + 1]) > 2 for at in heads)
    if len(heads) < 2 or heads[0] != 0 or not is_followed:
        return
    group = ""
    for number, row in zip(numbers, rows, strict=True):
        if filled(row) == 1:
            group = line(layout.rows.pop(number))
        row.append(group)
    is_taken = fold(_GROUP) in map(fold, layout.headings)
    layout.headings = _distinct([*layout.headings, "Group" if is_taken else _GROUP])
    said = f"Rows with one cell, such as row {numbers[0]}, name the rows below them"
    column = f"They are the column {quoted(layout.headings[-1])}"
    report.guess(grid.label, f"{said}. {column}. To make them entries: --no-groups.")


def _distinct(headings: list[str]) -> list[str]:
    seen, taken, made = Counter[str](), set(headings), []
    for heading in headings:
        seen[heading] += 1
        while seen[heading] > 1 and f"{heading} {seen[heading]}" in taken:
            seen[heading] += 1
        made.append(heading if seen[heading] == 1 else f"{heading} {seen[heading]}")
    return made
