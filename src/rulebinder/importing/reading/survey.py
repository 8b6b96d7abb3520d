"""What calamine does not tell of a sheet: how its numbers look, its errors and what it hides.

A survey comes first, as calamine sets memory aside for every cell up to the farthest one.
"""

import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field

from lxml import etree

from rulebinder.importing.reading.grid import check_extent, letters

HIDDEN = "This is hidden in the spreadsheet, but readers will see it."
Cell = tuple[int, int]  # its row and column, from 0


@dataclass
class Survey:
    label: str
    height: int = 0
    width: int = 0
    shown: dict[Cell, str] = field(default_factory=dict)  # where the saved value would mislead
    comments: dict[Cell, str] = field(default_factory=dict)
    merged_down: dict[Cell, int] = field(default_factory=dict)  # to this row
    remarks: list[tuple[str, str]] = field(default_factory=list)  # a place and a sentence

    def reach(self, row: int, column: int) -> None:
        if row >= self.height or column >= self.width:
            self.height, self.width = max(self.height, row + 1), max(self.width, column + 1)
            check_extent(self.label, self.height, self.width)

    def remark(self, cell: Cell, sentence: str) -> None:
        self.remarks.append((f"cell {letters(cell[1])}{cell[0] + 1}", sentence))


def elements(archive: zipfile.ZipFile, part: str, *names: str) -> Iterator[etree._Element]:
    """Each element of these names, in any namespace. It is emptied when the next is asked for."""
    with archive.open(part) as file:
        tags = [f"{{*}}{name}" for name in names]
        for _, element in etree.iterparse(file, tag=tags, resolve_entities=False):
            yield element
            element.clear()


def attributes(element: etree._Element) -> dict[str, str]:
    """By name, without their namespaces."""
    return {key.rpartition("}")[2]: value for key, value in element.items()}
