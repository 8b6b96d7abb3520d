"""Text that YAML drops, splits or joins without complaint, and that no schema would miss."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from rulebinder.content.schema.dice_fields import split_dice
from rulebinder.content.schema.shapes import Shape, to_data
from rulebinder.content.wording import quoted
from rulebinder.content.yaml.document import Document, Node
from rulebinder.model import Problem

_COMMENT = 'everything from "#" on is a comment, and is left out'
_BESIDE = re.compile(r"[,:]?([ \t]+)(#.*)")
_ABOVE = re.compile(r":(?: |\s*\n *)#")
_BELOW = re.compile(r"[ \t,:]*(\n\s*?)^( +)(#.*)", re.MULTILINE)
# "#1" and "# of dice" are never comments, wherever they stand.
_NUMBER_SIGN = re.compile(r"#\d|# (?:of\b|=)")
_FIGURE_OR_WORD = re.compile(r"#[^\s#]|# \d")
# After a full stop, "# hits" may be a number of hits, but these start a remark.
_REMARK = re.compile(r"# (?:[A-Z]|(?:an?|the|this|was|from|see|per|todo|note|check)\b)")
_PARAGRAPH_BREAK = re.compile(r"[.!?:][ \t]*\n[ \t]*\n[ \t]*(?=[\w\[])(?!\d+[.)] )")
_THOUSANDS = re.compile(r"(?<![\d,])\d{1,3}(,)\d{3}(?!\d|,\d{1,2}\b)")
_CLOSERS = {"“": "”", "„": "“", "‘": "’", "«": "»", "「": "」", "(": ")"}
# Tools write \n, \" and \\, and a tab or a return between lines. Nobody means the others.
_ESCAPE = re.compile(r"\\(?:([0abefvLNP_]|(?<=\w\w\\)[rt](?=[a-z]))|.)", re.DOTALL)
_STARTS_AN_ITEM = re.compile(r"^[ \t]*(?:[-*•|]|\d+\.)[ \t]", re.MULTILINE)


def find_losses(document: Document, node: Node, shape: Shape) -> Iterator[Problem]:
    if node.key:
        yield from _comment_on_its_own_line(document, node.key)
    if isinstance(node.value, dict):
        for key, child in node.value.items():
            yield from find_losses(document, child, shape.field(key))
    elif isinstance(node.value, list):
        for index, child in enumerate(node.value):
            yield from find_losses(document, child, shape.item(index))
        if node.style and _takes_text(shape.item(0)):
            yield from _split_numbers(document, node, node.value)
            yield from _split_phrase(document, node.value)
    elif _takes_text(shape):
        yield from _of_text(document, node, node.value, shape)
    if node.style or isinstance(node.value, str):
        yield from _comment_on_its_own_line(document, node)


def _takes_text(shape: Shape) -> bool:
    return "string" in shape.types or not shape.types


def _warning(document: Document, offset: int, message: str, remedy: str) -> Problem:
    return replace(document.problem_at(offset, message, remedy), severity="warning")


def _of_text(document: Document, node: Node, value: str, shape: Shape) -> Iterator[Problem]:
    typed = document.text[node.start : node.end]
    if not node.style:
        yield from _comment_in_text(document, node, value, shape)
    elif node.style == '"' and (escape := next((e for e in _ESCAPE.finditer(typed) if e[1]), None)):
        message = f"in double quotes, {quoted(escape[0])} is read as one invisible character"
        remedy = "Type the backslash twice, or use single quotes."
        yield _warning(document, node.start + escape.start(), message, remedy)
    elif node.style in "|>" and not value.strip() and typed.split()[0] not in ("|", "|-"):
        sign = quoted(typed.split()[0])
        message = f"{sign} is read as the start of a block of text, so this is empty"
        yield _warning(document, node.start, message, f"Put it in quotes: {sign}")
    if node.style != "|" and "\n" in typed:
        items = list(_STARTS_AN_ITEM.finditer(typed))
        remedy = 'To keep them apart, put "|" after the colon, and all of the text below it.'
        if (gap := _PARAGRAPH_BREAK.search(typed)) and "\n\n" not in value:
            message = "this paragraph is joined to the one above"
            yield _warning(document, node.start + gap.end(), message, remedy)
        elif len(items) > max(1, len(_STARTS_AN_ITEM.findall(value))):
            yield _warning(
                document, node.start + items[0].end() - 2, "these lines are joined into one", remedy
            )


def _comment_in_text(document: Document, node: Node, value: str, shape: Shape) -> Iterator[Problem]:
    """A "#" before, beside or under text that has no quotes."""
    text = document.text
    above = node.key and _ABOVE.match(text, node.key.end, node.start)
    beside, below = _BESIDE.match(text, node.end), _BELOW.match(text, node.end)
    if not (above or beside or below):
        return
    is_prose = _is_prose(node, value, shape)
    if beside:
        gap, comment = beside.groups()
        is_sure = _FIGURE_OR_WORD.match(comment) and (gap == " " or comment[1] != " ")
        is_remark = value.endswith((".", "!", "?")) and _REMARK.match(comment)
        runs_on = beside[0][:2] == " #" and is_prose and not is_remark
        if is_sure and not value:  # such as #fff, which is lost for certain
            yield document.problem_at(beside.start(2), _COMMENT, _how_to_keep(value, comment))
        elif is_sure or runs_on or _NUMBER_SIGN.match(comment):
            yield _warning(document, beside.start(2), _COMMENT, _how_to_keep(value, comment))
    if not is_prose or (not value and shape.types & {"array", "object"}):
        return
    remedy = 'If it is text, put "|" after the colon, and all of the text below it.'
    if above and not _NUMBER_SIGN.match(text, above.end() - 1):
        yield _warning(document, above.end() - 1, _COMMENT, remedy)
    if below and below[1] == "\n" and not _NUMBER_SIGN.match(below[3]):
        margin = document.place_at(node.key.start if node.key else node.start - 1).column
        if len(below[2]) >= margin:
            yield _warning(document, below.start(3), _COMMENT, remedy)


def _is_prose(node: Node, value: str, shape: Shape) -> bool:
    """Whether it is words, which could go on, and not a number, a choice, a link or notation."""
    if shape.format == "dice":
        return bool(split_dice(value)[1])
    is_text = not value or isinstance(to_data(node, shape), str)
    return is_text and shape.format not in ("link", "formula", "entry") and not shape.choices


def _how_to_keep(value: str, comment: str) -> str:
    if value:
        return 'Put the whole text in quotes. For a real comment, put two spaces before "# ".'
    return f"Put it in quotes: {quoted(comment)}"


def _comment_on_its_own_line(document: Document, after: Node) -> Iterator[Problem]:
    below = _BELOW.match(document.text, after.end)
    if below and _NUMBER_SIGN.match(below[3]):
        remedy = 'If it is text, put it in quotes. For a real comment, start it with "## ".'
        yield _warning(document, below.start(3), _COMMENT, remedy)


def _split_numbers(document: Document, row: Node, items: list[Node]) -> Iterator[Problem]:
    remedy = "Put the item in quotes, or a space after the comma."
    spaced_elsewhere = ", " in document.text[row.start : row.end]
    for left, right in pairwise(items):
        if left.style or right.style or right.start != left.end + 1:
            continue
        both = f"{left.value},{right.value}"
        number = _THOUSANDS.search(both)
        if number and (spaced_elsewhere or str(right.value).startswith("0")):
            message = f"this comma splits {quoted(number[0])} into two items"
            yield document.problem_at(left.end, message, remedy)
        elif re.match(r"\d,\d", document.text[left.end - 1 : left.end + 2]) and " " in both:
            message = f"this comma splits {quoted(both)} into two items"
            yield _warning(document, left.end, message, remedy)


def _split_phrase(document: Document, items: list[Node]) -> Iterator[Problem]:
    """A comma between curly quotes or round brackets still ends a list's item."""
    unquoted = [(item, str(item.value)) for item in items if not item.style]
    for opener, closer in _CLOSERS.items():
        first = None
        for item, words in unquoted:
            if first and closer in words.partition(opener)[0]:
                phrase = quoted(document.text[first.start : item.end])
                message = f"this comma splits {phrase} into several items"
                yield _warning(document, first.end, message, "Put it in straight quotes.")
                first = None
            if opener in words.rpartition(closer)[2]:
                first = item
