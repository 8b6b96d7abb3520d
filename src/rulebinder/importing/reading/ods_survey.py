"""Surveys the sheets of an ODS file, which saves each cell's text beside its value."""

import re
import zipfile
from itertools import product

from lxml import etree

from rulebinder.importing.reading.grid import letters
from rulebinder.importing.reading.survey import HIDDEN, Cell, Survey, attributes, elements

_FIGURE = re.compile(r"\d(?:[\d.,]*\d)?")
_BARE_NUMBER = re.compile(r"-?(?!0\d)[\d.,\s]+(?:E[-+]\d+)?|#+")


def survey_ods(archive: zipfile.ZipFile, label: str) -> dict[str, Survey]:
    surveys, survey, row, column = {}, Survey(label), 0, 0
    hidden_columns = []
    for element in elements(archive, "content.xml", "table", "table-row", "table-column"):
        said = attributes(element)
        is_hidden = said.get("visibility", "visible") != "visible"
        if str(element.tag).endswith("column"):
            hidden_columns += [column] if is_hidden else []
            column += int(said.get("number-columns-repeated", 1))
        elif str(element.tag).endswith("row"):
            rows = range(row, row := row + int(said.get("number-rows-repeated", 1)))
            _row(element, rows, survey)
            if is_hidden and survey.height == row:
                survey.remarks.append((f"row {row}", HIDDEN))
        else:
            filled = (each for each in hidden_columns if each < survey.width)
            survey.remarks += ((f"column {letters(each)}", HIDDEN) for each in filled)
            surveys[said["name"]] = survey
            survey, row, column, hidden_columns = Survey(label), 0, 0, []
    return surveys


def _row(element: etree._Element, rows: range, survey: Survey) -> None:
    column = 0
    for cell in element:
        said = attributes(cell)
        columns = range(column, column := column + int(said.get("number-columns-repeated", 1)))
        first: Cell = rows.start, columns.start
        if (comment := cell.find("{*}annotation")) is not None:
            survey.comments[first] = _words(comment)
        words, sort = _words(cell), said.get("value-type")
        if not (words or sort):
            continue
        survey.reach(rows.stop - 1, columns.stop - 1)
        if (span := int(said.get("number-rows-spanned", 1))) > 1:
            survey.merged_down[first] = rows.start + span - 1
        if sort in ("float", "percentage", "currency") and not _BARE_NUMBER.fullmatch(words):
            words = _unrounded(words, float(said.get("value", 0)))
        elif sort not in ("error", None):
            continue
        survey.shown |= dict.fromkeys(product(rows, columns), words) if words else {}


def _unrounded(shown: str, value: float) -> str:
    """A format can show 12.5% as 13%."""
    exact, figure = f"{abs(value) * (100 if '%' in shown else 1):.13g}", _FIGURE.search(shown)
    if not figure or "/" in shown:
        return shown
    digits, exact_digits = (re.sub(r"\D", "", each).strip("0") for each in (figure[0], exact))
    return shown if digits == exact_digits else shown.replace(figure[0], exact, 1)


def _words(holder: etree._Element) -> str:
    return "\n".join("".join(each.itertext()) for each in holder.iterfind("{*}p"))
