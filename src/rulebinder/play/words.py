"""Notation as players read it: a sum stays a sum, and anything else is put in words."""

import math
import re
from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction

from rulebinder.play.errors import InputError
from rulebinder.play.figures import figure
from rulebinder.play.inputs import Input
from rulebinder.play.values import Definition, Names
from rulebinder.rules import DiceError, find_dice, limits, parse
from rulebinder.rules.tree import (
    BINARY,
    KEEPS,
    Chain,
    Dice,
    Link,
    Modifier,
    Name,
    Number,
    Term,
    Unary,
)

_MOST_NAMES = 200  # spelt out in one notation, as each can hold others
_MOST_ALTERNATIVES = 3
_READS_AS_TYPED = re.compile(r"(?:[\d\s.,+\-−–*x×/()]|d[\d%f])*", re.IGNORECASE)
_FACES = {">=": "{} or more", "<=": "{} or less", ">": "above {}", "<": "below {}", "=": "{}"}


class _Binding(IntEnum):
    """How tightly a phrase holds together, which decides where it needs brackets."""

    CLAUSE = 0
    SUM = 1
    PRODUCT = 2
    WHOLE = 3


@dataclass(frozen=True)
class _Phrase:
    text: str
    binding: _Binding = _Binding.WHOLE
    number: int | Fraction | None = None  # if it is a plain number
    is_fraction: bool = False  # if it may need rounding
    is_tick_box: bool = False

    def within(self, binding: _Binding) -> str:
        return self.text if self.binding >= binding else f"({self.text})"


def in_words(notation: int | str, names: Names | None = None) -> str:
    """The game's values go by their names. The entry's own numbers and formulas are spelt out."""
    try:
        return _Reader(names).result(notation).text
    except DiceError:
        return str(notation)


def dice_in_words(notation: str) -> str:
    """Dice that a sentence holds. A sum stays as it was typed."""
    return notation.replace("-", "−") if _READS_AS_TYPED.fullmatch(notation) else in_words(notation)


def with_dice_in_words(text: str) -> str:
    """A procedure's text, which may be notation or a sentence that holds some."""
    try:
        if (parsed := parse(text)).has_dice and not parsed.names:
            return dice_in_words(text)
    except DiceError:
        pass
    for start, end in reversed(list(find_dice(text))):
        text = text[:start] + dice_in_words(text[start:end]) + text[end:]
    return text


def formulas(notation: str, names: Names) -> list[tuple[str, str]]:
    """The game's formulas that the notation uses, each with its working."""
    return [
        (definition.label, in_words(definition.value, names))
        for name, definition in names.reach([notation]).items()
        if isinstance(definition, Definition) and not names.is_own(name)
    ]


class _Reader:
    def __init__(self, names: Names | None) -> None:
        self._names = names
        self._names_left = _MOST_NAMES

    def result(self, notation: int | str) -> _Phrase:
        """A whole notation, whose result is rounded down."""
        if not isinstance(notation, str):
            return _number(int(notation))
        return self._by_tick_box(notation) or _rounded(self._term(parse(notation).root), "down")

    def _by_tick_box(self, notation: str) -> _Phrase | None:
        """A formula of one tick box has just two results, which say more than its working."""
        match self._names and self._names.inputs([notation]):
            case [Input(kind="toggle") as box] if self._names and parse(notation).names:
                if isinstance(parse(notation).root, Name) and self._names.find(notation) == box:
                    return None
                try:
                    off, on = (self._names.given({box.key: tick}).calc(notation) for tick in (0, 1))
                except (ValueError, InputError):  # it has dice
                    return None
                return _Phrase(f"{figure(off)} ({box.label}: {figure(on)})")
        return None

    def _term(self, term: Term) -> _Phrase:
        match term:
            case Number(value):
                return _number(value)
            case Name(name):
                return self._name(name)
            case Unary(function, operand):
                return _unary(function, self._term(operand))
            case Dice():
                return self._dice(term)
            case Chain(first, (Link(sign="min" | "max" as function), *_) as links):
                operands = [first, *(link.operand for link in links)]
                return _extreme(function, [self._term(each) for each in operands])
        phrase = self._term(term.first)
        for link in term.links:
            parts = phrase, link.sign, self._term(link.operand)
            phrase = _worked_out(*parts) or (_sum if link.sign in "+-" else _product)(*parts)
        return phrase

    def _name(self, name: str) -> _Phrase:
        found = self._names.find(name) if self._names else None
        self._names_left -= 1
        if found is None or self._names is None or self._names_left < 0:
            return _Phrase(found.label if found else name)
        if isinstance(found, Definition):
            return self.result(found.value) if self._names.is_own(name) else _Phrase(found.label)
        return self._alternatives(found) or _Phrase(found.label, is_tick_box=found.kind == "toggle")

    def _alternatives(self, choice: Input) -> _Phrase | None:
        """A choice between a few of the player's values names them."""
        meanings = list(dict.fromkeys(choice.meanings.values()))
        if not (0 < len(meanings) <= _MOST_ALTERNATIVES and all(map(_is_a_name, meanings))):
            return None
        phrases = [self.result(each) for each in meanings]
        if any(each.number is not None for each in phrases):
            return None
        either = " or ".join(each.within(_Binding.WHOLE) for each in phrases)
        return _Phrase(f"({either})" if phrases[1:] else either)

    def _dice(self, dice: Dice) -> _Phrase:
        count = _rounded(self._term(dice.number), "down")
        sides = _Phrase("F") if dice.sides is None else _rounded(self._term(dice.sides), "down")
        is_known = dice.sides is None or sides.number is not None
        die = "d%" if "%" in dice.text else f"d{sides.text}"
        if count.number is None:
            which = die if is_known else f"dice with {sides.within(_Binding.SUM)} sides"
            text = f"a number of {which} equal to {count.text}"
        elif is_known:
            text = die if dice.text[0] in "dD" else count.text + die
        else:
            noun = "die" if count.number == 1 else "dice"
            text = f"{count.text} {noun} with {sides.within(_Binding.SUM)} sides"
        size, clauses = count.number, []
        for modifier in dice.modifiers:
            clauses.append(self._modifier(modifier, size))
            size = size if modifier.kind == "ro" else None
        is_plain = is_known and count.number is not None and not clauses
        return _Phrase(", ".join([text, *clauses]), _Binding.WHOLE if is_plain else _Binding.CLAUSE)

    def _modifier(self, modifier: Modifier, size: int | Fraction | None) -> str:
        amount, kind = self._term(modifier.amount), modifier.kind
        if kind == "!":
            return "adding another die for each top face"
        if kind not in KEEPS:
            faces = _FACES[modifier.comparison].format(amount.within(_Binding.WHOLE))
            return f"rerolling any {faces} once" if kind == "ro" else f"counting each {faces}"
        keeps, highest = kind[0] == "k", kind[1] == "h"
        # Of 3d10kh2, the one die that is dropped is the simpler thing to name.
        if size is not None and amount.number is not None and 0 < size - amount.number < size / 2:
            keeps, highest, amount = not keeps, not highest, _number(size - amount.number)
        verb = "keeping" if keeps else "dropping"
        many = "" if amount.number == 1 else f" {amount.within(_Binding.WHOLE)}"
        return f"{verb} the {'highest' if highest else 'lowest'}{many}"


def _is_a_name(notation: int | str) -> bool:
    return isinstance(notation, str) and isinstance(parse(notation).root, Name)


def _number(value: int | Fraction) -> _Phrase:
    text = figure(value) if value.denominator == 1 else str(float(value)).replace("-", "−")
    return _Phrase(text, number=value, is_fraction=value.denominator > 1)


def _rounded(phrase: _Phrase, way: str) -> _Phrase:
    if not phrase.is_fraction:
        return phrase
    if phrase.number is not None:
        return _number((math.floor if way == "down" else math.ceil)(phrase.number))
    return _Phrase(f"{phrase.text}, rounded {way}", _Binding.CLAUSE)


def _unary(function: str, operand: _Phrase) -> _Phrase:
    if function in ("floor", "ceil"):
        return _rounded(operand, "down" if function == "floor" else "up")
    if function == "abs":
        text = f"{operand.within(_Binding.SUM)}, ignoring any minus sign"
        return _Phrase(text, _Binding.CLAUSE, is_fraction=operand.is_fraction)
    if operand.number is not None:
        return _number(-operand.number)
    return _Phrase(f"−{operand.within(_Binding.WHOLE)}", is_fraction=operand.is_fraction)


def _worked_out(left: _Phrase, sign: str, right: _Phrase) -> _Phrase | None:
    if left.number is None or not right.number:
        return None
    number = Fraction(BINARY[sign](left.number, right.number))
    return _number(number) if number.denominator == 1 and abs(number) <= limits.NUMBER else None


def _sum(left: _Phrase, sign: str, right: _Phrase) -> _Phrase:
    if right.number == 0:
        return left
    adds = sign == "+"
    if right.number is not None and right.number < 0:
        adds, right = not adds, _number(-right.number)
    first = left.within(_Binding.SUM)
    second = right.within(_Binding.SUM if adds else _Binding.PRODUCT)
    text = f"{first} {'+' if adds else '−'} {second}".replace("+ −", "− ")
    return _Phrase(text, _Binding.SUM, is_fraction=left.is_fraction or right.is_fraction)


def _product(left: _Phrase, sign: str, right: _Phrase) -> _Phrase:
    is_fraction = sign == "/" or left.is_fraction or right.is_fraction
    if right.number == 1 or (sign == "*" and left.number == 1):
        return left if right.number == 1 else right
    if sign == "/" and right.number == 2 and left.number is None:
        half = f"half of {left.within(_Binding.WHOLE)}"
        return _Phrase(half, _Binding.CLAUSE, is_fraction=True)
    if sign == "*" and (left.is_tick_box or right.is_tick_box):
        box, amount = (left, right) if left.is_tick_box else (right, left)
        text = f"{amount.within(_Binding.PRODUCT)} if {box.text}"
        return _Phrase(text, _Binding.CLAUSE, is_fraction=is_fraction)
    if sign == "/" and (left.number, right.number) == (1, 2):
        return _Phrase("½", number=Fraction(1, 2), is_fraction=True)
    symbol = "×" if sign == "*" else "÷"
    text = f"{left.within(_Binding.PRODUCT)} {symbol} {right.within(_Binding.WHOLE)}"
    return _Phrase(text, _Binding.PRODUCT, is_fraction=is_fraction)


def _extreme(function: str, operands: list[_Phrase]) -> _Phrase:
    is_fraction = any(each.is_fraction for each in operands)
    subject, *limits = sorted(operands, key=lambda each: each.number is not None)
    if len(limits) == 1 and limits[0].number is not None:
        bound = "at most" if function == "min" else "at least"
        text = f"{subject.text}, but {bound} {limits[0].text}"
        return _Phrase(text, _Binding.CLAUSE, is_fraction=is_fraction)
    *others, last = (each.within(_Binding.PRODUCT) for each in operands)
    word = ("low" if function == "min" else "high") + ("est" if others[1:] else "er")
    text = f"the {word} of {', '.join(others)} and {last}"
    return _Phrase(text, _Binding.CLAUSE, is_fraction=is_fraction)
