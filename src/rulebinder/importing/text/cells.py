"""A cell's words as Markdown."""

import re
from itertools import pairwise

from rulebinder.importing.grids import without_empty_columns
from rulebinder.importing.text.tags import without_html

_STARTS_A_BLOCK = re.compile(r"\s*(?:[-*+•#>|]|\d+[.)]\s|```)")
_HTML = re.compile(r"</(?:p|div|span|[uo]l|table|[bia]|strong|em|h[1-6])>", re.IGNORECASE)
_LONGEST_ITEM = 40


def as_text(cell: str) -> str:
    """Markdown would run a cell's lines together, so each gets the two spaces that end one."""
    if _HTML.search(cell):
        cell = without_html(cell)
    if "\n" not in cell or "```" in cell:
        return cell
    lines = [line.rstrip() for line in cell.split("\n")]
    for at, (line, below) in enumerate(pairwise(lines)):
        has_wrapped = below[:1].islower() and len(line) > _LONGEST_ITEM
        if line and below and not (has_wrapped or _STARTS_A_BLOCK.match(below) or "\t" in line):
            lines[at] += "\n" if _STARTS_A_BLOCK.match(line) and below[0] != " " else "  "
    return "\n".join(lines)


def pipe_table(cells: list[list[str]]) -> str:
    """The first row is the header."""
    rows = [
        [cell.replace("|", "\\|").replace("\n", "<br>") for cell in row]
        for row in without_empty_columns(cells)
    ]
    rows.insert(1, ["---"] * len(rows[0]) if rows else [])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
