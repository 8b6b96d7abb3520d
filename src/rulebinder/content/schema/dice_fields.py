"""A field of dice with words after it, such as `1d4 bludgeoning`."""

import re

import regex

from rulebinder.rules import DiceError, parse
from rulebinder.rules.tree import is_test

_AND_OR = re.compile(r"\s(?:and|or)\s", re.IGNORECASE)
_HAS_A_FIGURE = re.compile(r"(?=.*(?:\d|d[%fF])).*[\w%!)]")
_WORDS = regex.compile(r",?\s+\(?\p{L}(?:[\p{L}\p{M}\s,.;:'’/()&]|(?<=\w)-(?=\w))*")
# These would change the roll, which a button that left them out would get wrong.
_CHANGES_THE_ROLL = re.compile(
    r",?\s+\(?(?![A-Z]$)(?i:x|r|ro|[kd][hl]?|plus|minus|times)\b|\b(?i:drop|keep|re-?roll|explod"
    r"|half\b|halved|double|(?:high|low)e(?:r|st)|best|worst|(?:dis)?advantage)"
)


def split_dice(typed: str) -> tuple[str, str]:
    """The notation, and the words after it. Anything else is all notation, mistakes included."""
    notation = typed[: _end_of_notation(typed)].rstrip()
    words = typed[len(notation) :]
    is_apt = _WORDS.fullmatch(words) and not _CHANGES_THE_ROLL.search(words)
    return (notation, words) if is_apt and _HAS_A_FIGURE.fullmatch(notation) else (typed, "")


def _end_of_notation(typed: str) -> int:
    try:
        # In "level + 1 or more", the "or" joins no conditions.
        if (joint := _AND_OR.search(typed)) and not _is_condition(typed[: joint.start()]):
            return joint.start()
        parse(typed)
    except DiceError as error:
        return error.position
    return len(typed)


def _is_condition(start: str) -> bool:
    return start.count("(") > start.count(")") or is_test(parse(start).root)
