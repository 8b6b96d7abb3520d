"""Makes a table fit a narrow column without clipping a word or going under the smallest type."""

import math
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from rulebinder.printing import passages as p
from rulebinder.printing.passages import Passage, Run, Span, TextTable, joined, plain, styled

PADDING = 0.8  # ems beside a cell's text, both sides together
SHORT = 5.2  # ems: a cell this narrow, such as "7 or less", stays on one line
TALLEST_ROW = 9  # lines
_SQUEEZE = 0.3  # ems of a cell's padding that it gives up before its table is parted
_MANY_COLUMNS = 6
_ROW_PADDING = 0.45  # lines


class Page(NamedTuple):
    """The room for a table that is set across a page's columns."""

    width: float  # ems of the smallest type
    lines: int


@cache
def _char_width(char: str) -> float:
    """A little over the width in the book face, in ems."""
    if unicodedata.east_asian_width(char) in "WF":
        return 1.05
    letter = unicodedata.normalize("NFD", char)[0]
    if letter in " iljtfI.,:;'’!|()[]/-":
        return 0.32
    if letter in "mwMW%—@&…" or ord(letter) > 0x2100:
        return 0.9
    return 0.7 if letter.isupper() else 0.52 if letter.isascii() else 0.6


def text_width(text: str) -> float:
    return sum(map(_char_width, text))


def _extent(run: Run, bold: bool = False) -> tuple[float, float]:
    """The least width that a cell can be set in, and the width at which it never wraps."""
    styles = {style for span in run for style in span.styles}
    scale = 1.35 if "code" in styles else 1.1 if bold or styles & {"strong", "dice"} else 1.0
    text = plain(run).replace("\u200b", " ")
    most = scale * max(map(text_width, text.split("\n")))
    least = scale * max(map(text_width, text.replace("\n", " ").split(" ")))
    return most if most <= SHORT and not bold else least, most


def column_extents(table: TextTable) -> list[tuple[float, float]]:
    extents = []
    for at, column in enumerate(zip(*table.rows, strict=True)):
        cells = [*map(_extent, column), _extent(table.head[at] if table.head else (), bold=True)]
        least, most = (max(side) for side in zip(*cells, strict=True))
        extents.append((least + PADDING, most + PADDING))
    return extents


def fit_table(table: TextTable, measure: float) -> list[Passage]:
    """The table, or else its columns in groups, or else a list. `measure` is in ems."""
    if fits(table, measure):
        return [table]
    parts = list(_column_groups(table, measure))
    if len(parts) < len(table.rows) and all(fits(part, measure) for part in parts):
        return list(parts)
    return [p.Listing(tuple(_record(table.head, row) for row in table.rows))]


def fits(table: TextTable, measure: float) -> bool:
    return max(_lines(table, measure)) <= TALLEST_ROW


def is_cramped(table: TextTable, measure: float) -> bool:
    """Whether it does not fit, or has many columns and fits only by wrapping most rows."""
    lines = _lines(table, measure)
    is_wrapped = len(table.rows[0]) >= _MANY_COLUMNS and sum(lines) > 2 * len(lines)
    return max(lines) > TALLEST_ROW or is_wrapped


def page_lengths(table: TextTable, page: Page) -> Iterator[TextTable]:
    """A table across the columns cannot run over a page, so a long one comes in parts."""
    rows: list[tuple[Run, ...]] = []
    height = 0.0
    for row, lines in zip(table.rows, _lines(table, page.width)[1:], strict=True):
        if rows and height + lines + _ROW_PADDING > page.lines:
            yield TextTable(table.head, tuple(rows))
            rows, height = [], 0
        rows.append(row)
        height += lines + _ROW_PADDING
    yield TextTable(table.head, tuple(rows))


def _lines(table: TextTable, measure: float) -> list[float]:
    """Roughly how many lines the head and each row take. Infinite, if a word would not fit."""
    extents = column_extents(table)
    spare = measure - sum(least for least, _ in extents)
    if spare < -_SQUEEZE * len(extents):
        return [math.inf]
    wanted = sum(most - least for least, most in extents) or 1
    widths = [least + (most - least) * max(spare, 0) / wanted for least, most in extents]

    def lines(cell: Run, width: float) -> float:
        return sum(1 + text_width(line) // width for line in plain(cell).split("\n"))

    return [max(map(lines, row, widths), default=0) for row in (table.head, *table.rows)]


def _column_groups(table: TextTable, measure: float) -> Iterator[TextTable]:
    """Tables of as many columns as fit, each led by the first column."""

    def pick(columns: list[int]) -> TextTable:
        head = tuple(table.head[at] for at in columns) if table.head else ()
        return TextTable(head, tuple(tuple(row[at] for at in columns) for row in table.rows))

    columns = [0]
    for at in range(1, len(table.rows[0])):
        if len(columns) > 1 and not fits(pick([*columns, at]), measure):
            yield pick(columns)
            columns = [0]
        columns.append(at)
    yield pick(columns)


def _record(head: tuple[Run, ...], row: tuple[Run, ...]) -> tuple[Passage, ...]:
    labels = head or ((),) * len(row)
    first, *rest = (
        (*styled((*label, Span(": ")), "emph"), *cell) if label and cell else cell
        for label, cell in zip(labels, row, strict=True)
    )
    return (p.Paragraph(joined([styled(first, "strong"), *rest], "\n")),)
