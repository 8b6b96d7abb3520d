"""The tables of die results in an entry's text."""

from dataclasses import dataclass

from rulebinder.content.wording import quoted
from rulebinder.importing.die_tables import DieTable, NotRolled, die_tables
from rulebinder.importing.documents.sections import Block, plain_words
from rulebinder.importing.drafts import Source
from rulebinder.importing.options import NONE
from rulebinder.importing.report import Report
from rulebinder.importing.text.whole import row_cells

_LONGEST_CAPTION = 50


@dataclass
class Found:
    at: int  # among the blocks
    table: DieTable
    caption: str


def rolled_tables(
    blocks: list[Block], name: str, origin: str, source: Source, report: Report
) -> list[Found]:
    found = []
    for at, block in enumerate(blocks):
        cells = _cells(block)
        near = [each.text for each in blocks[max(at - 2, 0) : at] if each.sort != "table"]
        # One die cannot suit every table of a document, so it is tried as if the text named it.
        die = source.options.die
        about = " ".join([name, *near, die or ""])
        try:
            tables = die_tables(cells, about, NONE if die == NONE else None) if cells else []
        except NotRolled as fault:
            report.look(origin, f"This table does not roll, as {fault}.")
            continue
        for table in tables:
            own = table.columns[1] if len(table.columns) == 2 else ""
            caption = "" if tables[1:] else _caption(blocks[at - 1] if at else None)
            found.append(Found(at, table, caption or plain_words(own)))
            if table.is_guessed:
                said = f"A table in {quoted(name)} names no die, so it rolls {table.roll}."
                report.guess(source.label, f"{said} To change that: --die.")
    return found


def _cells(block: Block) -> list[list[str]]:
    lines = block.text.split("\n")
    if block.sort == "table":
        rows = [row_cells(line.replace("[]()", "")) for line in (lines[0], *lines[2:])]
    elif block.sort == "paragraph" and all(line.startswith("|") for line in lines):
        rows = list(map(row_cells, lines))  # Jekyll takes a table with no header
    elif block.sort == "paragraph" and all("\t" in line.strip() for line in lines):
        rows = [[cell.strip() for cell in line.split("\t")] for line in lines]
    else:
        return []
    width = max(map(len, rows))
    return [row + [""] * (width - len(row)) for row in rows]


def _caption(block: Block | None) -> str:
    is_bold = block and block.sort == "paragraph" and block.text[:2] == block.text[-2:] == "**"
    words = (
        plain_words(block.text.lstrip("# "))
        if block and (is_bold or block.sort == "heading")
        else ""
    )
    return words.rstrip(":") if len(words) <= _LONGEST_CAPTION else ""
