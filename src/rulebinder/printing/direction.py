"""Keeps dice, names and cells in their own order, beside Hebrew or Arabic."""

import re
from dataclasses import replace

from rulebinder.printing.passages import Run, Span, plain
from rulebinder.render.direction import RIGHT_TO_LEFT, is_right_to_left
from rulebinder.rules import find_dice

_SIGNED = re.compile(r"(?<!\w)(?:[-+−]\d+|\d+\+)(?!\w)")
# Unicode's isolates: the text between one of the first two and the last has its own direction.
_LEFT_TO_RIGHT_START, _RIGHT_TO_LEFT_START, _END = "\u2066\u2067\u2069"


def with_whole_dice(run: Run) -> Run:
    """Beside right-to-left letters, the 1 of 1d6 would go with them, and the d6 would not."""
    if not RIGHT_TO_LEFT.search(plain(run)):
        return run
    return tuple(replace(span, text=_isolate_dice(span)) for span in run)


def _isolate_dice(span: Span) -> str:
    text = span.text
    found = [(0, len(text))] if "dice" in span.styles else _figures(text)
    for start, end in reversed(found):
        text = f"{text[:start]}{_LEFT_TO_RIGHT_START}{text[start:end]}{_END}{text[end:]}"
    return text


def _figures(text: str) -> list[tuple[int, int]]:
    """Where it has dice, or a number with a sign: +3 and 3+ must not look alike."""
    dice = list(find_dice(text))
    taken = {offset for start, end in dice for offset in range(start, end)}
    signed = (found.span() for found in _SIGNED.finditer(text))
    return sorted([*dice, *(span for span in signed if taken.isdisjoint(range(*span)))])


def in_own_direction(run: Run, among_right_to_left: bool = False) -> Run:
    """For a name, a cell or a stat, which stands among text that may run the other way."""
    run = with_whole_dice(run)
    if not run or is_right_to_left(plain(run)) == among_right_to_left:
        return run
    start = _LEFT_TO_RIGHT_START if among_right_to_left else _RIGHT_TO_LEFT_START
    return Span(start), *run, Span(_END)
