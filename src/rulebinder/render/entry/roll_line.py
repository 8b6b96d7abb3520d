"""The line that says what to roll or work out, unless the entry's text has said it."""

import re

from markupsafe import Markup, escape

from rulebinder.model.names import fold
from rulebinder.play.rollers import Roller
from rulebinder.play.words import in_words
from rulebinder.render.entry.scope import Scope

_REROLL = re.compile(r"re-?roll|roll again", re.IGNORECASE)


def roll_line(scope: Scope, roller: Roller) -> Markup:
    roll = roller.roll
    text = " ".join(scope.plain(each) for each in (scope.entry.text, roll.text))
    sentences = [_formula(scope, roller, text), "" if _REROLL.search(text) else _reroll(roller)]
    return Markup(" ").join(filter(None, sentences))


def only_restates(scope: Scope, roller: Roller) -> bool:
    """Whether it is a calculator that gives back the one number typed into it."""
    roll = roller.roll
    if roll.label or roll.outcomes or roll.rows or not (roll.notation and scope.entry.text):
        return False
    numbers = [item.label for item in roller.inputs if item.kind == "number"]
    return numbers == [in_words(roll.notation, roller.names())]


def _formula(scope: Scope, roller: Roller, text: str) -> Markup:
    roll = roller.roll
    if not roll.notation or roll.label is False:
        return Markup()
    said = scope.plain(str(roll.label)) if roll.label else in_words(roll.notation, roller.names())
    if _says(text, said):
        return Markup()
    words = scope.unrolled().inline(str(roll.label)) if roll.label else escape(said)
    unit = f" ({roll.unit})" if roll.unit and not roll.label else ""
    stop = "" if said.endswith((".", "!", "?")) else "."
    if roller.has_dice or roll.rows or roll.outcomes:
        lead = "Roll " if roller.has_dice else "Look up "
    else:
        lead = "" if roller.key else f"{roll.name}: "
    return Markup("{}<strong>{}</strong>{}{}").format(lead, words, unit, stop)


def _says(text: str, words: str) -> bool:
    """Short words, such as `1d6`, could be in the text for another reason."""
    whole = rf"(?<!\w){re.escape(words.casefold().rstrip('.'))}(?!\w| *[-+−×÷*/])"
    return len(fold(words).split()) > 2 and bool(re.search(whole, text.casefold()))


def _reroll(roller: Roller) -> str:
    reroll = roller.roll.reroll
    if isinstance(reroll, str):
        return f"{in_words(reroll, roller.names())}: one reroll, whose result stands."
    return "One reroll, whose result stands." if reroll else ""
