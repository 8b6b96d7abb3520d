"""XLSX and ODS. Calamine gives each cell's saved value, and runs no formula or macro."""

import datetime
import io
from pathlib import Path

from lxml import etree
from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from rulebinder.importing.reading.grid import Grid, letters
from rulebinder.importing.reading.ods_survey import survey_ods
from rulebinder.importing.reading.opening import cleaned, damaged, open_archive
from rulebinder.importing.reading.survey import Survey
from rulebinder.importing.reading.xlsx_survey import survey_xlsx
from rulebinder.importing.report import Report


def read_workbook(path: Path, label: str, report: Report) -> list[Grid]:
    raw, archive = open_archive(path, label)
    survey = survey_ods if "content.xml" in archive.namelist() else survey_xlsx
    try:
        surveys = survey(archive, label)
        book = CalamineWorkbook.from_filelike(io.BytesIO(raw))
        sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
        grids = []
        for each in sheets:
            name = cleaned(each.name, label, report).strip()
            grid = Grid(f'{label}, sheet "{name}"' if sheets[1:] else label, name, [])
            grid.is_hidden = each.visible != SheetVisibleEnum.Visible
            _fill(grid, book.get_sheet_by_name(each.name), surveys[each.name], report)
            grids.append(grid)
    except (CalamineError, etree.LxmlError, LookupError, ValueError) as error:
        raise damaged(path, label) from error
    if any(name.startswith(("xl/media/", "Pictures/")) for name in archive.namelist()):
        report.look(label, "Pictures in a workbook belong to no cell, and are not imported.")
    return grids


def _fill(grid: Grid, sheet: CalamineSheet, survey: Survey, report: Report) -> None:
    values = sheet.to_python(skip_empty_area=False)
    for row in range(max(len(values), survey.height)):
        saved = values[row] if row < len(values) else []
        cells = [""] * max(len(saved), survey.width)
        for column, value in enumerate(saved):
            cells[column] = cleaned(_text(value), grid.label, report).strip()
        grid.rows.append(cells)
    for (row, column), shown in survey.shown.items():
        grid.rows[row][column] = cleaned(shown, grid.label, report).strip()
    # A cell that is merged down several rows is meant for each of them.
    merged = {(top, left): bottom for (top, left), (bottom, _) in sheet.merged_cell_ranges or ()}
    for (top, left), bottom in (merged | survey.merged_down).items():
        for cells in grid.rows[top + 1 : bottom + 1] if left < survey.width else ():
            cells[left] = cells[left] or (grid.rows[top][left] if any(cells) else "")
    for (row, column), comment in survey.comments.items():
        grid.comments[f"{letters(column)}{row + 1}"] = cleaned(comment, grid.label, report)
    grid.remarks = survey.remarks


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, float):
        return f"{value:.15g}"  # the digits that a spreadsheet shows
    if isinstance(value, datetime.time):
        return value.isoformat().removesuffix(":00").removeprefix("0")
    return str(value)
