"""Finding dice in a sentence."""

import re
from collections.abc import Iterator

from .dice_parser import OTHER_D
from .errors import DiceError
from .extremes import bounds
from .parser import THOUSANDS, parse

SPACE = r"[ \u00a0\u2009\u202f]?"
LETTER = r"[^\W\d]"
# 1.000 is one in English and a thousand in German, so it joins no roll.
NUMBER = rf"(?:{THOUSANDS}|(?!{THOUSANDS})[0-9]{{1,16}}(?:\.(?![0-9]{{3}}\b)[0-9]{{1,16}})?)"
# "!" is punctuation unless the sentence or the notation plainly goes on.
EXPLODE = rf"!(?=[-+*×<>.,;:)]|[xkdr][0-9]|[kd][hl]|ro|cs|{SPACE}[-+−]{SPACE}[0-9]| (?-i:[a-z]))"
# A bare "k" is left out, as "2d6k gold" means thousands.
MODIFIER = rf"[kd][hl][0-9]*|(?:[kd]|min|max|(?:ro?|cs)(?:[<>]=?|=)?)[0-9]+|!?{EXPLODE}"
# No text may match in two ways, or a long run of dice would backtrack for ever.
POOL = r"(?:[0-9]{0,16}d(?:[0-9]+|%|(?-i:F))|[0-9]{1,16}d(?-i:f)|[0-9]{1,3}" + OTHER_D + "[0-9]+)"
DICE = rf"{POOL}(?:{MODIFIER})*(?:[<>]=?[0-9]+)?"
# A word after "/" or "/2" makes a rate, as in "1/level" and "1d6/2 levels".
RATE = rf"/(?:{LETTER}|[0-9]+{SPACE}{LETTER})"
TIMES_A_WORD = rf"{SPACE}(?:[×*]{SPACE}|x\b{SPACE})(?!d[0-9])(?:{LETTER}|\(|(?<!\*)$)"
# A number counts only if it stands whole: not the start of "10%", "1/2 level" or "2 x level".
OPERAND = rf"(?:{DICE}|{NUMBER}(?!%|{RATE}|{TIMES_A_WORD}|{SPACE}[½¼¾]| [0-9]/[0-9]))"
# In "2d6 – 10 ft. radius" the dash is punctuation: a distance follows, too long to be taken off.
DISTANCE = r"[ -]?(?:(?:ft|feet|foot|yds?|yards?|k?m|met(?:re|er)s?|squares?|hex(?:es)?)\b\.?|['′])"
AREA = r"[ -](?:radius|range|reach|cone|line|cube|sphere|burst|blast|wide|long|away)\b"
# So it is in "Roll 2d6 – 10+ is a hit" and "Roll 1d6 - 1-3 miss".
BAND = r"[0-9]+(?:\+(?![0-9d])|[-–][0-9]+\b)"
ASIDE = rf" [-–] (?:(?:[5-9]|[0-9]{{2,4}}){DISTANCE}|[0-9]{DISTANCE}{AREA}|{BAND})"
DIVISOR = rf"/[0-9]+(?!{SPACE}\w|[-–]20)"  # but 1d8/19-20 has a critical range
TAIL = rf"(?:(?!{ASIDE}){SPACE}(?:\+-|[-+−–x×*]){SPACE}{OPERAND}|{DIVISOR})*"
# Uneven spacing tells "10 + 1d6" from the band in "on a 10+ 1d6 guards come".
TERM = rf"{NUMBER}(?:[+x×*]| [+x×*] )"
# After a heading such as "Level 10" or "7-9", a spaced dash is punctuation too.
NOT_AFTER = "".join(
    rf"(?<!\b{word} )" for word in ("level", "rank", "tier", "roll", "of", "on", "or")
)
MID_SENTENCE = rf"(?<=(?-i:[a-z]{{2}}) ){NOT_AFTER}"
MINUEND = rf"(?:{NUMBER}(?:[-−–]| − )|(?:{MID_SENTENCE}|^(?=[0-9]+ . \w+$)){NUMBER} [-–] )"
# A number that ends a longer sum, as in "level*2+1d6", cannot start this one.
LEAD = rf"(?:(?<![*×/])(?<![*×/] )(?<!\bx )(?<!\w[-−–+])(?:{MINUEND}|(?:{TERM}){{1,3}}))?"
SUM = LEAD + DICE + TAIL
END = r"(?=(?:k?m|ft|kg|lb|dmg|[hxgsc]p)?(?![^\W\u2e80-\ud7ff]|[.,][0-9]))"
# Chinese, Japanese and Korean put no space between dice and a word.
# In "(level)d6", the count is a value, so a lone d6 would be the wrong roll.
START = r"(?<![^\W\u2e80-\ud7ff])(?<![#@])(?<![0-9][.,])(?!(?<=\))d)"
IN_PROSE = (
    rf"{START}(?:\({SUM}\)(?:{SPACE}[x×*]{SPACE}{NUMBER}|/[0-9]+(?! level)){TAIL}|{SUM}){END}"
)
TAKEN_FROM = rf"{NUMBER} ?[-–] ?"
TAKEN_OFF = rf" [-–] {NUMBER}$"
MAY_HOLD_DICE = re.compile(rf"d[0-9%f]|[0-9]{OTHER_D}[0-9]", re.IGNORECASE)


def find_dice(text: str) -> Iterator[tuple[int, int]]:
    """Where each roll in the text starts and ends. Only numbers join a roll, never names."""
    if not MAY_HOLD_DICE.search(text):
        return
    for found in re.finditer(IN_PROSE, text, re.IGNORECASE):
        start = found.start()
        # A text that is nothing but dice, such as a table's cell, has no sentence to end.
        is_whole = text in (found[0] + "!", found[0] + "!!") and _parses(text)
        end = len(text) if is_whole else found.end()
        # "10-1d4" is a difference, but "1-1d4" is a range.
        if (minuend := re.match(TAKEN_FROM, found[0])) and _bounds(found[0])[0] < 0:
            start += minuend.end()
        # Nothing would be left of "1d8 – 15 gp", so its dash is punctuation.
        if (last := re.search(TAKEN_OFF, found[0])) and _bounds(text[start:end])[1] <= 0:
            end = found.start() + last.start()
        if _parses(text[start:end]):
            yield start, end


def _parses(notation: str) -> bool:
    try:
        parse(notation)
    except DiceError:
        return False
    return True


def _bounds(notation: str) -> tuple[int, int]:
    try:
        return bounds(notation)
    except DiceError:
        return -1, 0
