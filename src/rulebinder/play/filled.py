"""Notation with a player's values filled in."""

import re

from rulebinder.play.values import Names, rename
from rulebinder.rules import DiceError, parse, roll, tree
from rulebinder.rules.parser import REMARK

_GROUP = re.compile(r"(?:floor|ceil|min|max|abs)?\([^()]*\)", re.IGNORECASE)
_SINGLE = re.compile(r"[\w%!]+")
_DEEPEST = 8


def in_numbers(notation: str, names: Names) -> str:
    """The dice to pick up, with every value filled in and the sums done: `1d20 + 5`."""
    return _signs(_typeset(_summed(_filled(notation, names, 0))))


def _filled(notation: str, names: Names, depth: int) -> str:
    def number(name: str) -> str:
        if not names.has_dice(name):
            return f"({names.calc(name)})"
        if depth == _DEEPEST:
            return name
        inner = _filled(str(names.values(name)[name]), names, depth + 1)
        return _bracketed(f"floor({inner})" if "/" in inner else inner, name, notation)

    text = rename(re.sub(REMARK, "", notation), number)
    while (simpler := _GROUP.sub(_worked_out, text)) != text:
        text = simpler
    return text


def _worked_out(group: re.Match[str]) -> str:
    number = _whole(group[0])
    # Beside a letter, brackets keep a negative number from reading as a subtraction.
    before, after = group.string[: group.start()][-1:], group.string[group.end() :][:1]
    if number is None or (number < 0 and (before.isalpha() or after.isalpha())) or before.isdigit():
        return group[0]
    if number in tree.DIGIT_DICE and before.isalpha():
        return f"({number})"
    return str(number)


def _summed(text: str) -> str:
    """Gathers the plain numbers of a sum into one, at its end."""
    if not _can_be_gathered(text):
        return text
    terms, depth = [""], 0
    for character in text.replace("−", "-").replace("–", "-"):
        last = terms[-1].rstrip()[-1:]
        if character in "+-" and depth == 0 and last and last not in "+-*/x×<>=":
            terms.append("")
        depth += (character == "(") - (character == ")")
        terms[-1] += character
    numbers = [_whole(term) for term in terms]
    if numbers[0] is not None:
        return text
    kept = "".join(term for term, number in zip(terms, numbers, strict=True) if number is None)
    total = sum(number or 0 for number in numbers)
    return kept.strip() + (f" {'+' if total > 0 else '-'} {abs(total)}" if total else "")


def _can_be_gathered(text: str) -> bool:
    """Not a comparison. Nor what fails to parse once filled in, as `if(0, 6 / 0, 1)` does."""
    try:
        return not tree.is_test(parse(text).root)
    except DiceError:
        return False


def _whole(text: str) -> int | None:
    """The value of text with no dice, unless rounding it here would change the result."""
    text = text.strip().removeprefix("+")
    try:
        if parse(text).has_dice:
            return None
        number = roll(text).total
        return number if roll(f"-({text})").total == -number else None
    except DiceError:
        return None


def _bracketed(text: str, name: str, notation: str) -> str:
    plain = _SINGLE.fullmatch(text.removeprefix("−")) or notation.strip().lower() == name
    return text if plain else f"({text})"


def _typeset(notation: str) -> str:
    return notation.replace("*", "×").replace("-", "−")


def _signs(text: str) -> str:
    return re.sub(r"− *− *", "+ ", re.sub(r"\+ *− *", "− ", text))
