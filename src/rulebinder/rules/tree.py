"""The parts of parsed notation, and what each one means."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

from . import limits
from .errors import LimitError, Origin

Exact: TypeAlias = int | Fraction

UNARY: dict[str, Callable[[Any], Exact]] = {
    "-": operator.neg,
    "floor": math.floor,
    "ceil": math.ceil,
    "abs": abs,
}
BINARY: dict[str, Callable[[Any, Any], Exact]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "min": min,
    "max": max,
}
COMPARE: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
KEEPS = ("kh", "kl", "dh", "dl")


class Number(NamedTuple):
    value: Exact


class Name(NamedTuple):
    name: str
    origin: Origin
    depth: int


class Unary(NamedTuple):
    function: str
    operand: Term


class Link(NamedTuple):
    sign: str
    operand: Term
    origin: Origin


class Chain(NamedTuple):
    """Operands joined left to right. It is flat so that a long sum is not a deep tree."""

    first: Term
    links: tuple[Link, ...]


class Modifier(NamedTuple):
    """`kind` is one of KEEPS, "!", "ro" or "count"; the last two have a `comparison`."""

    kind: str
    comparison: str
    amount: Term
    origin: Origin


class Dice(NamedTuple):
    """`sides` is None for Fudge dice."""

    number: Term
    sides: Term | None
    modifiers: tuple[Modifier, ...]
    text: str
    origin: Origin
    sides_origin: Origin


Term: TypeAlias = Number | Name | Unary | Chain | Dice


class Expression(NamedTuple):
    """Parsed notation. `names` and `has_dice` do not look inside named values."""

    notation: str
    root: Term
    names: frozenset[str]
    has_dice: bool
    depth: int


class Operation(NamedTuple):
    """A modifier whose amount is known."""

    kind: str
    comparison: str
    amount: int

    def matches(self, face: int) -> bool:
        return COMPARE[self.comparison](face, self.amount)

    def keep(self, size: int) -> slice:
        """Which of `size` dice, sorted from low to high, a keep or a drop leaves."""
        amount = min(self.amount, size)
        return {
            "kh": slice(size - amount, size),
            "kl": slice(0, amount),
            "dh": slice(0, size - amount),
            "dl": slice(amount, size),
        }[self.kind]


def calculate(link: Link, left: Exact, right: Exact) -> Exact:
    if link.sign == "/" and right == 0:
        raise link.origin.error("this divides by zero. Divide by something that cannot be 0.")
    return sized(BINARY[link.sign](left, right), link.origin)


def sized(number: Exact, origin: Origin) -> Exact:
    """The number, if it is within the limit, and as an int if it is whole."""
    top, bottom = number.numerator, number.denominator
    if abs(top) > limits.NUMBER or bottom > limits.NUMBER:
        message = f"this number is too large or too fine. The limit is {limits.NUMBER:,}."
        raise origin.error(message, LimitError)
    return top if bottom == 1 else number


def dice_count(number: Exact, origin: Origin) -> int:
    count = math.floor(number)
    if count < 0:
        raise origin.error(f"this asks for {count} dice. Use max(0, ...) to stop at none.")
    if count > limits.DICE:
        message = f"this rolls too many dice. The limit is {limits.DICE:,} in one roll."
        raise origin.error(message, LimitError)
    return count


def die_faces(sides: Exact | None, origin: Origin) -> range:
    if sides is None:
        return range(-1, 2)
    count = math.floor(sides)
    if count < 1:
        raise origin.error(f"a die cannot have {count} sides. Give it 1 or more, as in 1d6.")
    if count > limits.SIDES:
        message = f"this die has too many sides. The limit is {limits.SIDES:,}."
        raise origin.error(message, LimitError)
    return range(1, count + 1)


def operation(modifier: Modifier, amount: Exact) -> Operation:
    whole = math.floor(amount)
    if modifier.kind in KEEPS and whole < 0:
        raise modifier.origin.error(f"this keeps or drops {whole} dice. Use 0 or more.")
    return Operation(modifier.kind, modifier.comparison, whole)
