"""CSV and TSV, whichever sign parts their cells."""

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from itertools import islice
from pathlib import Path

from rulebinder.importing import limits
from rulebinder.importing.reading.grid import Grid, check_extent
from rulebinder.importing.reading.opening import read_text, unfenced
from rulebinder.importing.report import Refusal, Report

_SEP_LINE = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
_SAVE = 'In Excel, save it as "CSV UTF-8". Or save it as .xlsx, and import that.'
_SAMPLE_ROWS = 60


def read_delimited(path: Path, label: str, report: Report) -> Grid:
    text = unfenced(read_text(path, label, report, _SAVE))
    csv.field_size_limit(limits.CELL_CHARACTERS)
    if said := _SEP_LINE.match(text):
        separator, text = said[1], text[said.end() :]
    else:
        signs = "\t" if path.suffix.lower() == ".tsv" and "\t" in text else "\t;|,"
        separator = max(signs, key=lambda sign: _regularity(text, sign))
    try:
        return Grid(label, "", _rows(text, separator, label, csv.QUOTE_MINIMAL), separator)
    except Refusal:
        if separator != "\t":
            raise
        # Google Sheets puts no quotes around a cell of a TSV file, so any there are its own.
        return Grid(label, "", _rows(text, separator, label, csv.QUOTE_NONE), separator)


def _regularity(text: str, sign: str) -> tuple[float, int]:
    """The share of rows that the sign parts into one number of cells, and that number."""
    widths = Counter[int]()
    with suppress(csv.Error):
        reader = csv.reader(io.StringIO(text), delimiter=sign, skipinitialspace=True, strict=True)
        widths.update(len(row) for row in islice(reader, _SAMPLE_ROWS) if "".join(row).strip())
    shares = ((count / widths.total(), width) for width, count in widths.items() if width > 1)
    alike = max(shares, default=(0.0, 0))
    # One row with a stray semicolon is no table.
    return alike if sign == "," or alike[0] > 1 / 3 else (-1, 0)


def _rows(text: str, separator: str, label: str, quoting: int) -> list[list[str]]:
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        skipinitialspace=True,
        strict=True,
        quoting=quoting,  # type: ignore[arg-type]
    )
    rows: list[list[str]] = []
    number = width = 0
    try:
        for number, row in enumerate(reader, 1):
            if "".join(row).strip():
                check_extent(label, number, width := max(width, len(row)))
                rows += ([] for _ in range(number - len(rows) - 1))
                rows.append([cell.strip() for cell in row])
    except csv.Error as error:
        place = f"{label}, row {number + 1}"
        if "limit" in str(error):
            cause = f"a cell here passes the limit of {limits.CELL_CHARACTERS:,} characters"
            raise Refusal(place, cause, "Look for a quote that is never closed.") from error
        remedy = 'A cell that starts with " must end with one. Inside it, type each " twice.'
        raise Refusal(place, "the quotes in this row do not pair up", remedy) from error
    return rows
