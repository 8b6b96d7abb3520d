"""Finding dice in a sentence."""

import re
from collections.abc import Iterator

from .errors import DiceError
from .parser import parse

SPACE = r"[ \u00a0\u2009\u202f]?"
NUMBER = r"[0-9]{1,16}(?:\.[0-9]{1,16})?"
# "!" is punctuation unless the sentence or the notation plainly goes on.
EXPLODE = rf"!(?=[-+*×<>.,;:)]|x[0-9]|[kd][hl]|ro|{SPACE}[-+−]{SPACE}[0-9]| (?-i:[a-z]))"
MODIFIER = rf"[kd][hl][0-9]*|ro(?:[<>]=?|=)?[0-9]+|{EXPLODE}"
# No text may match in two ways, or a long run of dice would backtrack for ever.
POOL = r"(?:[0-9]{0,16}d(?:[0-9]+|%|(?-i:F))|[0-9]{1,16}d(?-i:f))"
DICE = rf"{POOL}(?:{MODIFIER})*(?:[<>]=?[0-9]+)?"
# A number counts only if it is whole as written: not the start of "1,000", "10%" or "2 x level".
OPERAND = rf"(?:{DICE}|{NUMBER}(?!%|/[^\W\d]|{SPACE}[x×*]{SPACE}(?!d[0-9]|p\b)[^\W\d]))"
# A word after "/2" makes it a rate, as in "1d6/2 levels".
TAIL = rf"(?:{SPACE}(?:\+-|[-+−–x×*]){SPACE}{OPERAND}|/[0-9]+(?!{SPACE}\w))*"
# Uneven spacing tells "10 + 1d6" from the band in "on a 10+ 1d6 guards come".
LEAD = rf"(?:{NUMBER}(?:[+x×*]| [+x×*] ))?"
SUM = LEAD + DICE + TAIL
END = r"(?=(?:k?m|ft|kg|lb|[hxgsc]p)?(?!\w|[.,][0-9]))"
IN_PROSE = rf"(?<![\w#@])(?<![0-9][.,])(?:\({SUM}\){SPACE}[x×*]{SPACE}{NUMBER}{TAIL}|{SUM}){END}"


def find_dice(text: str) -> Iterator[tuple[int, int]]:
    """Where each roll in the text starts and ends. Only numbers join a roll, never names."""
    if not re.search(r"[dD][0-9%fF]", text):
        return
    for found in re.finditer(IN_PROSE, text, re.IGNORECASE):
        # A text that is nothing but dice, such as a table's cell, has no sentence to end.
        end = found.end() + (text == found[0] + "!" and _parses(text))
        if _parses(text[found.start() : end]):
            yield found.start(), end


def _parses(notation: str) -> bool:
    try:
        parse(notation)
    except DiceError:
        return False
    return True
