"""The parts of parsed notation, and what each one means."""

from __future__ import annotations

import math
import operator
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Any, NamedTuple, TypeAlias

from . import limits
from .errors import LimitError, Origin

Exact: TypeAlias = int | Fraction
Faces: TypeAlias = Sequence[int]  # those of one die, from low to high

UNARY: dict[str, Callable[[Any], Exact]] = {
    "-": operator.neg,
    "floor": math.floor,
    "ceil": math.ceil,
    "abs": abs,
    "not": lambda number: int(not number),
    "holds": lambda number: int(bool(number)),
}
COMPARE: dict[str, Callable[[Any, Any], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
    "!=": operator.ne,
}
BINARY: dict[str, Callable[[Any, Any], Exact]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "min": min,
    "max": max,
    **COMPARE,
}
KEEPS = ("kh", "kl", "dh", "dl")
READINGS = ("highest", "lowest", "natural", "count", "matching")
# The faces of d66 and d666, by the number after the "d".
DIGIT_DICE = {
    int("6" * size): tuple(int("".join(digits)) for digits in product("123456", repeat=size))
    for size in (2, 3)
}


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
    """`kind` is as typed, or "count". That one, "r" and "ro" have a `comparison`."""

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
    by_digit: bool = False


class Choice(NamedTuple):
    """Only the branch that is taken is rolled. `and` and `or` are choices too."""

    test: Term
    yes: Term
    no: Term
    word: str = "if"


class Reading(NamedTuple):
    """A figure of a named pool: its "result", or one of READINGS. A count has a comparison."""

    function: str
    pool: str
    comparison: str = ""
    amount: Term = Number(0)
    origin: Origin | None = None  # dropped once the pool is found, so that equal readings are one


Term: TypeAlias = Number | Name | Unary | Chain | Dice | Choice | Reading


class Expression(NamedTuple):
    """Parsed notation. `names` and `has_dice` do not look inside named values."""

    notation: str
    root: Term
    names: frozenset[str]
    has_dice: bool
    depth: int


@dataclass(frozen=True)
class Operation:
    """A modifier whose amount is known."""

    kind: str
    comparison: str
    amount: int
    earlier: Operation | None = None  # in `r1r2`, the second reroll must not end on a 1

    def matches(self, face: int) -> bool:
        is_own = COMPARE[self.comparison](face, self.amount)
        return is_own or bool(self.earlier and self.earlier.matches(face))

    def keep(self, size: int) -> slice:
        """Which of `size` dice, sorted from low to high, a keep or a drop leaves."""
        amount = min(self.amount, size)
        return {
            "kh": slice(size - amount, size),
            "kl": slice(0, amount),
            "dh": slice(0, size - amount),
            "dl": slice(amount, size),
        }[self.kind]


def rebuilt(term: Term, change: Callable[[Term], Term]) -> Term:
    """The term with `change` applied to each term directly inside it."""
    match term:
        case Unary(function, operand):
            return Unary(function, change(operand))
        case Chain(first, links):
            start = change(first)
            return Chain(start, tuple(e._replace(operand=change(e.operand)) for e in links))
        case Choice(test, yes, no, word):
            return Choice(change(test), change(yes), change(no), word)
        case Reading():
            return term._replace(amount=change(term.amount))
        case Dice(number, sides, modifiers):
            return term._replace(
                number=change(number),
                sides=None if sides is None else change(sides),
                modifiers=tuple(each._replace(amount=change(each.amount)) for each in modifiers),
            )
    return term


def walk(term: Term) -> Iterator[Term]:
    """The term, and every term inside it."""
    waiting = [term]

    def note(inner: Term) -> Term:
        waiting.append(inner)
        return inner

    while waiting:
        yield (current := waiting.pop())
        rebuilt(current, note)


def has_dice(term: Term) -> bool:
    return any(isinstance(each, Dice) for each in walk(term))


def readings(term: Term) -> list[Reading]:
    return list(dict.fromkeys(each for each in walk(term) if isinstance(each, Reading)))


def is_test(term: Term) -> bool:
    """Whether it is a condition, which gives 1 or 0."""
    match term:
        case Chain(_, links):
            return links[0].sign in COMPARE
        case Unary(function):
            return function in ("not", "holds")
    return isinstance(term, Choice) and term.word != "if"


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
    return int(top) if bottom == 1 else number


def dice_count(number: Exact, origin: Origin) -> int:
    count = math.floor(number)
    if count < 0:
        raise origin.error(f"this asks for {count} dice. Use max(0, ...) to stop at none.")
    if count > limits.DICE:
        message = f"this rolls too many dice. The limit is {limits.DICE:,} in one roll."
        raise origin.error(message, LimitError)
    return count


def die_faces(sides: Exact | None, origin: Origin, by_digit: bool = False) -> Faces:
    if sides is None:
        return range(-1, 2)
    if by_digit:
        return DIGIT_DICE[int(sides)]
    count = math.floor(sides)
    if count < 1:
        raise origin.error(f"a die cannot have {count} sides. Give it 1 or more, as in 1d6.")
    if count > limits.SIDES:
        message = f"this die has too many sides. The limit is {limits.SIDES:,}."
        raise origin.error(message, LimitError)
    return range(1, count + 1)


def operation(modifier: Modifier, amount: Exact, earlier: Operation | None = None) -> Operation:
    whole = math.floor(amount)
    if modifier.kind in KEEPS and whole < 0:
        raise modifier.origin.error(f"this keeps or drops {whole} dice. Use 0 or more.")
    if modifier.kind in ("b", "p"):
        dice_count(abs(whole), modifier.origin)
        return Operation("b", "", whole if modifier.kind == "b" else -whole)
    return Operation(modifier.kind, modifier.comparison, whole, earlier)


def operations(term: Dice, amounts: Iterable[Exact], faces: Faces) -> list[Operation]:
    found: list[Operation] = []
    last_reroll, edges = None, [faces[0], faces[-1]]
    for modifier, amount in zip(term.modifiers, amounts, strict=True):
        found.append(operation(modifier, amount, last_reroll if modifier.kind == "r" else None))
        if modifier.kind == "r":
            # If any face passes, so does one at an end of the die or next to a target.
            last_reroll, at = found[-1], bisect_left(faces, found[-1].amount)
            edges += faces[max(at - 1, 0) : at + 2]
            if all(map(last_reroll.matches, edges)):
                message = 'this rerolls every face, so it would never stop. "ro" rerolls once.'
                raise modifier.origin.error(message)
    return found


def with_tens(face: int, tens: int) -> int:
    """A d100's face with another tens die, from 0 to 9. Two zeros are 100."""
    return tens * 10 + face % 10 or 100
