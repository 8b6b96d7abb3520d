"""A field of dice with words after it, such as `1d4 bludgeoning`."""

import re

import regex

from rulebinder.rules import DiceError, parse

_HAS_A_FIGURE = re.compile(r"(?=.*(?:\d|d[%fF])).*[\w%!)]")
_WORDS = regex.compile(r",?\s+\(?\p{L}(?:[\p{L}\p{M}\s,.;:'’/()&]|(?<=\w)-(?=\w))*")
# These would change the roll, which a button that left them out would get wrong.
_CHANGES_THE_ROLL = re.compile(
    r",?\s+\(?(?![A-Z]$)(?i:x|r|ro|[kd][hl]?|plus|minus|times)\b|\b(?i:drop|keep|re-?roll|explod"
    r"|half\b|halved|double|(?:high|low)e(?:r|st)|best|worst|(?:dis)?advantage)"
)


def split_dice(typed: str) -> tuple[str, str]:
    """The notation, and the words after it. Anything else is all notation, mistakes included."""
    try:
        parse(typed)
    except DiceError as error:
        notation = typed[: error.position].rstrip()
        words = typed[len(notation) :]
        is_apt = _WORDS.fullmatch(words) and not _CHANGES_THE_ROLL.search(words)
        if is_apt and _HAS_A_FIGURE.fullmatch(notation):
            return notation, words
    return typed, ""
