"""Surveys the sheets of an XLSX file."""

import posixpath
import re
import zipfile

from lxml import etree

from rulebinder.importing.reading.grid import letters
from rulebinder.importing.reading.number_formats import BUILT_IN, as_shown
from rulebinder.importing.reading.survey import HIDDEN, Cell, Survey, attributes, elements

_ADDRESS = re.compile(r"([A-Z]{1,3})([0-9]{1,9})", re.IGNORECASE)
_NO_RESULT = (
    "This formula was saved with no result, so its own text stands in. "
    "Open the workbook, save it, and import it again."
)


def survey_xlsx(archive: zipfile.ZipFile, label: str) -> dict[str, Survey]:
    parts, formats = _related(archive, "xl/workbook.xml"), _formats(archive)
    surveys = {}
    for sheet in map(attributes, elements(archive, "xl/workbook.xml", "sheet")):
        survey = surveys[sheet["name"]] = Survey(f'{label}, sheet "{sheet["name"]}"')
        _cells(archive, parts[sheet["id"]], formats, survey)
        for part in _related(archive, parts[sheet["id"]]).values():
            if re.fullmatch(r"xl/(?:comments/)?comment\w*\.xml", part):
                for comment in elements(archive, part, "comment"):
                    words = "".join(each.text or "" for each in comment.iter("{*}t"))
                    survey.comments[_position(comment.get("ref", ""))] = words
    return surveys


def _related(archive: zipfile.ZipFile, part: str) -> dict[str, str]:
    folder, name = posixpath.split(part)
    listing = f"{folder}/_rels/{name}.rels"
    found = elements(archive, listing, "Relationship") if listing in archive.NameToInfo else ()
    return {
        each["Id"]: posixpath.normpath(posixpath.join(folder, each["Target"])).lstrip("/")
        for each in map(attributes, found)
    }


def _formats(archive: zipfile.ZipFile) -> dict[str, str]:
    """The number format of each cell style that has one."""
    codes, styles = dict(BUILT_IN), []
    if "xl/styles.xml" in archive.NameToInfo:
        for element in elements(archive, "xl/styles.xml", "numFmts", "cellXfs"):
            if str(element.tag).endswith("numFmts"):
                codes |= {e.get("numFmtId", ""): e.get("formatCode", "") for e in element}
            else:
                styles = [each.get("numFmtId", "") for each in element]
    return {str(style): codes[number] for style, number in enumerate(styles) if number in codes}


def _cells(archive: zipfile.ZipFile, part: str, formats: dict[str, str], survey: Survey) -> None:
    row, hidden_columns = -1, []
    for element in elements(archive, part, "row", "col"):
        is_hidden = element.get("hidden") in ("1", "true")
        if str(element.tag).endswith("col"):
            hidden_columns += [int(element.get("min", 1)) - 1] if is_hidden else []
            continue
        row, column = int(element.get("r", row + 2)) - 1, -1
        for cell in element:
            at = _position(address) if (address := cell.get("r")) else (row, column + 1)
            column = at[1]
            if len(cell):
                survey.reach(*at)
                _cell(cell, at, formats.get(cell.get("s", "0"), ""), survey)
        if is_hidden and survey.height == row + 1:
            survey.remarks.append((f"row {row + 1}", HIDDEN))
    survey.remarks += ((f"column {letters(c)}", HIDDEN) for c in hidden_columns if c < survey.width)


def _cell(cell: etree._Element, at: Cell, number_format: str, survey: Survey) -> None:
    sort = cell.get("t", "n")
    if sort not in ("n", "e"):
        return
    value = cell.findtext("{*}v")
    if not value and (formula := cell.findtext("{*}f")) is not None:
        survey.shown[at] = f"={formula}"
        survey.remark(at, _NO_RESULT)
    elif value and sort == "e":
        survey.shown[at] = value
    elif value and number_format and (shown := as_shown(float(value), number_format)):
        survey.shown[at] = shown


def _position(address: str) -> Cell:
    found = _ADDRESS.match(address)
    if not found or not int(found[2]):
        raise ValueError(address)
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]) - 1, column - 1
