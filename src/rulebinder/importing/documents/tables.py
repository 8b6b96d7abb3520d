"""The tables of die results in an entry's text. A list is one if the words above name its die."""

import re
from dataclasses import dataclass

from rulebinder.content.wording import quoted
from rulebinder.importing.die_bands import NotRolled
from rulebinder.importing.die_tables import DieTable, dice_in, die_tables
from rulebinder.importing.documents.sections import Block, plain_words
from rulebinder.importing.drafts import Source
from rulebinder.importing.grids import Cells, squared
from rulebinder.importing.options import NONE
from rulebinder.importing.report import Report
from rulebinder.importing.text.whole import row_cells

_LONGEST_CAPTION = 50
_RESULT = re.compile(r"(?:[-*+] +)?[*_]*(\d[\d+–-]*)[*_]*(?:\\?[.):]|\t| [-–—])[*_]*\s+(\S.*)")


@dataclass
class Found:
    at: int  # among the blocks
    table: DieTable
    caption: str
    has_title: bool  # whether the caption was a row of the table


def rolled_tables(
    blocks: list[Block], name: str, origin: str, source: Source, report: Report
) -> list[Found]:
    found, die = [], source.options.die
    for at, block in enumerate(blocks if die != NONE else ()):
        near = [each.text for each in blocks[max(at - 2, 0) : at] if each.sort != "table"]
        # One die cannot suit every table of a document, so it is tried as if the text named it.
        cells, about = table_cells(block), " ".join([name, *near, die or ""])
        title = _take_title(cells)
        try:
            tables = die_tables(cells, f"{about} {title}", None) if cells else []
        except NotRolled as fault:
            report.look(origin, f"This table does not roll, as {fault}.")
            continue
        for table in tables or _of_a_list(block, near[-1] if near else "", f"{name} {die or ''}"):
            caption = "" if tables[1:] else title or _caption(blocks[at - 1] if at else None)
            found.append(Found(at, table, caption or plain_words(table.own_name), bool(title)))
            if table.is_guessed:
                said = f"A table in {quoted(name)} names no die, so it rolls {table.roll}."
                report.guess(source.label, f"{said} To change that: --die.")
            if table.caveat:
                report.look(origin, table.caveat)
    return found


def table_cells(block: Block) -> Cells:
    """Nothing if it is no table."""
    lines = block.text.split("\n")
    if block.sort == "table":
        rows = [row_cells(line.replace("[]()", "")) for line in (lines[0], *lines[2:])]
    elif block.sort == "paragraph" and all(line.startswith("|") for line in lines):
        rows = list(map(row_cells, lines))  # Jekyll takes a table with no header
    elif block.sort == "paragraph" and all("\t" in line.strip() for line in lines):
        rows = [[cell.strip() for cell in line.split("\t")] for line in lines]
    else:
        return []
    return squared(rows)


def _take_title(cells: Cells) -> str:
    """A first row that is merged across the table, above its header."""
    if len(cells) < 4 or any(cells[0][1:]) or not all(cells[1]) or cells[1][0][0].isdigit():
        return ""
    return plain_words(cells.pop(0)[0]) if len(cells[0][0]) <= _LONGEST_CAPTION else ""


def _of_a_list(block: Block, above: str, heading: str) -> list[DieTable]:
    rows = [_RESULT.fullmatch(line.rstrip()) for line in block.text.split("\n") if line]
    # Steps are numbered too, so only the sentence that leads in counts.
    lead = re.split(r"(?<=[.!?])\s", above.strip())[-1]
    if not all(rows) or not (dice := dice_in(f"{heading} {lead}")):
        return []
    try:
        tables = die_tables([[row[1], row[2]] for row in rows if row], " ".join(dice), None)
    except NotRolled:
        return []
    return [table for table in tables if not table.is_guessed]


def _caption(block: Block | None) -> str:
    is_bold = block and block.sort == "paragraph" and block.text[:2] == block.text[-2:] == "**"
    is_a_title = block and (is_bold or block.sort == "heading")
    words = plain_words(block.text.lstrip("# ")) if block and is_a_title else ""
    return words.rstrip(":") if len(words) <= _LONGEST_CAPTION else ""
