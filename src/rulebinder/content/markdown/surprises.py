"""Text that readers would not see as its writer expects, and that has no one right reading."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from rulebinder.content.markdown.parser import parse

Surprise = Literal["comment", "stars", "cells", "numbers", "fence"]

MAY_SURPRISE = re.compile(r"<!--|%%|[*|]|```|~~~|^[ \t>]*\d+[.)]\s", re.MULTILINE)
_COMMENT = re.compile(r"<!--|%%[^%]+%%")
_LANGUAGE = re.compile("|text|txt|plain|md|markdown|ya?ml|json|csv|html|js|py|python|sh|console")
_IN_A_WORD = re.compile(r"(?<=[A-Za-z])\*([A-Za-z]+)\*[A-Za-z]")


def find_surprises(text: str) -> Iterator[tuple[Surprise, int]]:
    """The first of each sort, with its offset."""
    blocks = parse(text)
    spans = [span for block in blocks for span in block.children or ()]
    words = " ".join(span.content for span in spans if span.type != "code_inline")
    if found := _COMMENT.search(words):
        yield "comment", max(text.find(found[0][:2]), 0)
    stressed = {inner.content for span, inner in pairwise(spans) if span.type == "em_open"}
    if found := next((each for each in _IN_A_WORD.finditer(text) if each[1] in stressed), None):
        yield "stars", found.start()
    titles = (block.info.strip() for block in blocks if block.type == "fence")
    if title := next((each for each in titles if not _LANGUAGE.fullmatch(each)), ""):
        yield "fence", max(text.find(title), 0)
    if number := next(_skipped_numbers(blocks), ""):
        found = re.search(rf"(?<!\S){number}[.)]\s", text)
        yield "numbers", found.start() if found else 0
    if cell := next(_extra_cells(blocks), ""):
        yield "cells", max(text.rfind(cell), 0)


def _skipped_numbers(blocks: list[Token]) -> Iterator[str]:
    """A list counts on from its first number, whatever the later ones are."""
    open_lists: list[list[int]] = []
    for block in blocks:
        if block.type == "ordered_list_open":
            open_lists.append([])
        elif block.type == "list_item_open" and block.info:
            open_lists[-1].append(int(block.info))
        elif block.type == "ordered_list_close" and len(set(typed := open_lists.pop())) > 1:
            yield from (str(after) for before, after in pairwise(typed) if after != before + 1)


def _extra_cells(blocks: list[Token]) -> Iterator[str]:
    """A table leaves out the cells that it has no heading for."""
    width = 0
    for block in blocks:
        if block.type in ("table_open", "th_open"):
            width = width + 1 if block.type == "th_open" else 0
        elif block.type == "tr_open":
            cells = escapedSplit(block.meta["typed"].strip().removeprefix("|"))
            yield from filter(None, map(str.strip, cells[width:] if width else ()))
