"""Words for the arithmetic and the conditions in notation, and where they need brackets."""

import math
from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction

from rulebinder.play.figures import figure
from rulebinder.rules import limits
from rulebinder.rules.tree import BINARY, COMPARE

FACES = {
    **{">=": "{} or more", "<=": "{} or less", ">": "above {}", "<": "below {}"},
    **{"=": "{}", "!=": "not {}"},
}
_NUMBERS = {sign: f"is {words}" for sign, words in FACES.items()}
_AMOUNTS = _NUMBERS | {
    **{">=": "is at least {}", "<=": "is at most {}"},
    **{"=": "equals {}", "!=": "does not equal {}"},
}
_OPPOSITE = {">=": "<", "<=": ">", ">": "<=", "<": ">=", "=": "!=", "!=": "="}


class Binding(IntEnum):
    """How tightly a phrase holds together, which decides where it needs brackets."""

    CLAUSE = 0
    SUM = 1
    PRODUCT = 2
    WHOLE = 3


@dataclass(frozen=True)
class Phrase:
    text: str
    binding: Binding = Binding.WHOLE
    number: int | Fraction | None = None  # if it is a plain number
    is_fraction: bool = False  # if it may need rounding
    is_tick_box: bool = False
    denial: str = ""  # of a condition: the words for its opposite
    joined_by: str = ""  # "and" or "or"

    def within(self, binding: Binding) -> str:
        return self.text if self.binding >= binding else f"({self.text})"


def of_number(value: int | Fraction) -> Phrase:
    text = figure(value) if value.denominator == 1 else str(float(value)).replace("-", "−")
    return Phrase(text, number=value, is_fraction=value.denominator > 1)


def rounded(phrase: Phrase, way: str) -> Phrase:
    if not phrase.is_fraction:
        return phrase
    if phrase.number is not None:
        return of_number((math.floor if way == "down" else math.ceil)(phrase.number))
    return Phrase(f"{phrase.text}, rounded {way}", Binding.CLAUSE)


def unary(function: str, operand: Phrase) -> Phrase:
    if function in ("floor", "ceil"):
        return rounded(operand, "down" if function == "floor" else "up")
    if function == "abs":
        text = f"{operand.within(Binding.SUM)}, ignoring any minus sign"
        return Phrase(text, Binding.CLAUSE, is_fraction=operand.is_fraction)
    if operand.number is not None:
        return of_number(-operand.number)
    return Phrase(f"−{operand.within(Binding.WHOLE)}", is_fraction=operand.is_fraction)


def linked(left: Phrase, sign: str, right: Phrase) -> Phrase:
    return _worked_out(left, sign, right) or (_sum if sign in "+-" else _product)(left, sign, right)


def _worked_out(left: Phrase, sign: str, right: Phrase) -> Phrase | None:
    if left.number is None or not right.number:
        return None
    number = Fraction(BINARY[sign](left.number, right.number))
    return of_number(number) if number.denominator == 1 and abs(number) <= limits.NUMBER else None


def _sum(left: Phrase, sign: str, right: Phrase) -> Phrase:
    if right.number == 0:
        return left
    adds = sign == "+"
    if right.number is not None and right.number < 0:
        adds, right = not adds, of_number(-right.number)
    first = left.within(Binding.SUM)
    second = right.within(Binding.SUM if adds else Binding.PRODUCT)
    text = f"{first} {'+' if adds else '−'} {second}".replace("+ −", "− ")
    return Phrase(text, Binding.SUM, is_fraction=left.is_fraction or right.is_fraction)


def _product(left: Phrase, sign: str, right: Phrase) -> Phrase:
    is_fraction = sign == "/" or left.is_fraction or right.is_fraction
    if right.number == 1 or (sign == "*" and left.number == 1):
        return left if right.number == 1 else right
    if sign == "/" and right.number == 2 and left.number is None:
        half = f"half of {left.within(Binding.WHOLE)}"
        return Phrase(half, Binding.CLAUSE, is_fraction=True)
    if sign == "*" and (left.is_tick_box or right.is_tick_box):
        box, amount = (left, right) if left.is_tick_box else (right, left)
        text = f"{amount.within(Binding.PRODUCT)} if {box.text}"
        return Phrase(text, Binding.CLAUSE, is_fraction=is_fraction)
    if sign == "/" and (left.number, right.number) == (1, 2):
        return Phrase("½", number=Fraction(1, 2), is_fraction=True)
    symbol = "×" if sign == "*" else "÷"
    text = f"{left.within(Binding.PRODUCT)} {symbol} {right.within(Binding.WHOLE)}"
    return Phrase(text, Binding.PRODUCT, is_fraction=is_fraction)


def extreme(function: str, operands: list[Phrase]) -> Phrase:
    is_fraction = any(each.is_fraction for each in operands)
    subject, *limits = sorted(operands, key=lambda each: each.number is not None)
    if len(limits) == 1 and limits[0].number is not None:
        bound = "at most" if function == "min" else "at least"
        text = f"{subject.text}, but {bound} {limits[0].text}"
        return Phrase(text, Binding.CLAUSE, is_fraction=is_fraction)
    *others, last = (each.within(Binding.PRODUCT) for each in operands)
    word = ("low" if function == "min" else "high") + ("est" if others[1:] else "er")
    text = f"the {word} of {', '.join(others)} and {last}"
    return Phrase(text, Binding.CLAUSE, is_fraction=is_fraction)


def compared(left: Phrase, sign: str, right: Phrase, lead: str = "") -> Phrase:
    """`lead` goes before the number, as in "is a natural 20"."""
    if left.number is not None and right.number is not None:
        return of_number(int(COMPARE[sign](left.number, right.number)))
    forms = _AMOUNTS if right.number is None else _NUMBERS
    text, denial = (
        f"{left.within(Binding.SUM)} {forms[each].format(lead + right.text)}"
        for each in (sign, _OPPOSITE[sign])
    )
    return Phrase(text, Binding.CLAUSE, denial=denial)


def counted(noun: str, verb: str, rest: str, sign: str, number: int) -> Phrase:
    """A condition on how many dice do something: "at least 2 Action dice show 6"."""

    def words(sign: str, number: int) -> str:
        sign, number = {">": (">=", number + 1), "<": ("<=", number - 1)}.get(sign, (sign, number))
        amount = {">=": "at least", "<=": "at most", "=": "exactly", "!=": "other than"}[sign]
        if number == 0 and sign != ">=":
            return f"{'any' if sign == '!=' else 'no'} {noun}die {verb}s {rest}"
        if number == 1:
            return f"{'any' if sign == '>=' else f'{amount} one'} {noun}die {verb}s {rest}"
        return f"{amount} {number} {noun}dice {verb} {rest}"

    text, denial = (words(each, number).strip() for each in (sign, _OPPOSITE[sign]))
    return Phrase(text, Binding.CLAUSE, denial=denial)


def as_test(phrase: Phrase) -> Phrase:
    """Anything but 0 holds."""
    if phrase.number is not None:
        return of_number(int(bool(phrase.number)))
    if phrase.is_tick_box:
        return Phrase(phrase.text, denial=f"not {phrase.text}")
    return phrase if phrase.denial else compared(phrase, "!=", of_number(0))


def denied(test: Phrase) -> Phrase:
    if test.number is not None:
        return of_number(int(not test.number))
    other = {"and": "or", "or": "and"}.get(test.joined_by, "")
    return Phrase(test.denial, Binding.CLAUSE, denial=test.text, joined_by=other)


def both_or_either(left: Phrase, word: str, right: Phrase) -> Phrase:
    for known, other in ((left, right), (right, left)):
        if known.number is not None:
            return known if bool(known.number) == (word == "or") else other

    def join(sides: tuple[Phrase, Phrase], word: str) -> str:
        texts = (each.text if each.joined_by in ("", word) else f"({each.text})" for each in sides)
        return f" {word} ".join(texts)

    denial = join((denied(left), denied(right)), "or" if word == "and" else "and")
    return Phrase(join((left, right), word), Binding.CLAUSE, denial=denial, joined_by=word)


def as_amount(phrase: Phrase) -> Phrase:
    """A condition in a sum counts as 1 or 0."""
    return Phrase(f"1 if {phrase.text}", Binding.CLAUSE) if phrase.denial else phrase


def chosen(test: Phrase, yes: Phrase, no: Phrase) -> Phrase:
    if test.number is not None:
        return yes if test.number else no
    otherwise = "" if no.number == 0 else f"; otherwise {no.text}"
    text = f"{yes.text}{',' * (yes.binding == Binding.CLAUSE)} if {test.text}{otherwise}"
    return Phrase(text, Binding.CLAUSE, is_fraction=yes.is_fraction or no.is_fraction)
