"""How typed notation was read, for the tray and the command line."""

import re
from collections.abc import Iterator
from itertools import pairwise

from rulebinder.play.words import in_words
from rulebinder.rules import parse, tree
from rulebinder.rules.tree import Dice, Number

_LOOKALIKES = (
    (r"[1-9]\.000(?![0-9])", "A point is a decimal point. For a thousand, write 1000."),
    (
        r"(?i)d([0-9]+)x\1(?![0-9])",
        'Here "x" multiplies, unlike on Foundry. To explode, write "!".',
    ),
)


def how_it_reads(notation: str) -> str:
    """Empty for a plain sum. Where other rollers would read it otherwise, it says so."""
    dice = [term for term in tree.walk(parse(notation).root) if isinstance(term, Dice)]
    remarks = list(dict.fromkeys(remark for each in dice for remark in _remarks(each)))
    remarks += (remark for pattern, remark in _LOOKALIKES if re.search(pattern, notation))
    words = in_words(notation)
    is_as_typed = _bare(words) == _bare(notation)
    return " ".join(remarks if is_as_typed else [f"Read as {words}.", *remarks])


def _bare(text: str) -> str:
    return re.sub(r"[\s,()]", "", text.lower().translate(str.maketrans("−–×xх÷", "--***/")))


def _remarks(dice: Dice) -> Iterator[str]:
    if dice.by_digit and isinstance(dice.sides, Number):
        sides = dice.sides.value
        yield f"A d{sides} is a d6 for each digit. For {sides} sides, write d({sides})."
    for first, second in pairwise(dice.modifiers):
        if first.kind in ("!", "!!") and second.kind == "count" and "cs" not in dice.text.lower():
            yield "Only the top face explodes. On Roll20, this comparison would say which faces do."
            return
    for each in dice.modifiers:
        if each.comparison in ("<", ">"):
            yield (
                f'Here "{each.comparison}" leaves out the number itself, unlike on Roll20. '
                f'To take it in, write "{each.comparison}=".'
            )
