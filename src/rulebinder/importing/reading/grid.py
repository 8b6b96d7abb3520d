"""A sheet's cells as text, from A1."""

from dataclasses import dataclass, field, replace

from rulebinder.importing import limits
from rulebinder.importing.grids import squared, turned
from rulebinder.importing.report import Refusal


@dataclass
class Grid:
    label: str
    name: str  # the sheet's, if the file has sheets
    rows: list[list[str]]  # only those of a CSV file can differ in length
    separator: str = ""
    is_hidden: bool = False
    remarks: list[tuple[str, str]] = field(default_factory=list)  # a place and a sentence
    comments: dict[str, str] = field(default_factory=dict)  # by cell, such as B4

    def turned(self) -> "Grid":
        """With its columns as rows."""
        return replace(self, rows=turned(squared(self.rows)))


def letters(column: int) -> str:
    """A spreadsheet's name for a column, counted from 0."""
    above, last = divmod(column, 26)
    return (letters(above - 1) if above else "") + chr(ord("A") + last)


def check_extent(label: str, rows: int, columns: int) -> None:
    sizes = {"rows": (rows, limits.ROWS), "columns": (columns, limits.COLUMNS)}
    for what, (size, limit) in (sizes | {"cells": (rows * columns, limits.CELLS)}).items():
        if size > limit:
            remedy = "Split it, or clear any stray cells far from the rest."
            place = f"{label}, row {rows}"
            raise Refusal(place, f"this passes the limit of {limit:,} {what}", remedy)
