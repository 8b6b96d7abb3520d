"""Escapes what Markdown would drop or replace, so that readers see each word as it was typed."""

import re

from markdown_it.rules_block.table import escapedSplit

from rulebinder.content.markdown.surprises import MAY_SURPRISE, find_surprises
from rulebinder.importing.masks import Masks

_IN_A_WORD = re.compile(r"(?<=[A-Za-z])\*([A-Za-z]+)\*(?=[A-Za-z])")
_NUMBERED = re.compile(r"^([ \t>]*\d+)([.)])(?=\s)", re.MULTILINE)
_TITLED_FENCE = re.compile(r"^([ \t>]*)(`{3,}|~{3,}) *(\S.*)$", re.MULTILINE)
_TABLE = re.compile(r"^(.*\|.*)\n([ >]*[|:-][|: -]*)((?:\n.*\S.*)+)", re.MULTILINE)


def kept_whole(text: str) -> str:
    found = {surprise for surprise, _ in find_surprises(text)} if MAY_SURPRISE.search(text) else ()
    if "fence" in found:
        text = _TITLED_FENCE.sub(r"\1\2\n\1\3", text)
    masks = Masks()
    text = masks.hide_code(text)
    if "stars" in found:
        text = _IN_A_WORD.sub(r"\\*\1\\*", text)
    if "numbers" in found:
        text = re.sub(r"\n{3,}", "\n\n", _NUMBERED.sub(r"\n\1\\\2", text)).strip()
    if "cells" in found:
        text = _TABLE.sub(_with_every_heading, text)
    return masks.show(text)


def row_cells(line: str) -> list[str]:
    inner = re.sub(r"(?<!\\)\|$", "", line.strip().removeprefix("|"))
    # The bar of [[Name|label]] ends no cell.
    inner = re.sub(r"\[\[[^\[\]]*\]\]", lambda link: re.sub(r"\\?\|", r"\\|", link[0]), inner)
    return [cell.strip() for cell in escapedSplit(inner)]


def _with_every_heading(table: re.Match[str]) -> str:
    header, rule, body = table.groups()
    more = max(len(row_cells(row)) for row in body.split("\n")) - len(row_cells(header))
    if more <= 0:
        return table[0]
    header, rule = (line.rstrip().removesuffix("|") for line in (header, rule))
    return f"{header}|{' |' * more}\n{rule}|{' --- |' * more}{body}"
