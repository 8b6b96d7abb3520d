"""Rolling notation, with a record of every die."""

import math
import random
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, Protocol

from . import limits, tree
from .errors import DiceError
from .tree import Chain, Dice, Exact, Number, Operation, Term, Unary
from .values import Values, resolve


class Source(Protocol):
    """Where faces come from: `random.Random(seed)`, or FixedDice."""

    def randint(self, a: int, b: int, /) -> int: ...


@dataclass(frozen=True)
class Die:
    """One die as it fell. The die that an explosion or a reroll adds comes next in its pool.

    A `rerolled` die is not `kept`. `success` is None unless the die is counted against a target.
    """

    sides: int | Literal["F"]
    face: int
    kept: bool = True
    exploded: bool = False
    rerolled: bool = False
    success: bool | None = None


@dataclass(frozen=True)
class Pool:
    """The dice of one term, such as `4d6kh3`."""

    notation: str
    dice: tuple[Die, ...]
    total: int


@dataclass(frozen=True)
class Roll:
    notation: str
    total: int
    pools: tuple[Pool, ...]


class FixedDice:
    """A source that gives set faces in order, for worked examples and tests."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = deque(faces)

    @property
    def unused(self) -> list[int]:
        return list(self._faces)

    def randint(self, a: int, b: int, /) -> int:
        die = f"d{b}" if a == 1 else "dF"
        if not self._faces:
            raise DiceError(f"the dice given run out before a {die}. Add a face for it.")
        if not a <= self._faces[0] <= b:
            raise DiceError(f"a {die} cannot show {self._faces[0]}. Give a face from {a} to {b}.")
        return self._faces.popleft()


def roll(notation: str, values: Values | None = None, source: Source | None = None) -> Roll:
    """Roll notation. Dice fall from left to right, each pool's modifiers after its dice."""
    thrower = _Thrower(source or random.SystemRandom())
    total = thrower.evaluate(resolve(notation, values))
    return Roll(notation, math.floor(total), tuple(thrower.pools))


class _Thrower:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.pools: list[Pool] = []
        self.thrown = 0

    def evaluate(self, term: Term) -> Exact:
        if isinstance(term, Number):
            return term.value
        if isinstance(term, Unary):
            return tree.UNARY[term.function](self.evaluate(term.operand))
        if isinstance(term, Chain):
            result = self.evaluate(term.first)
            for link in term.links:
                result = tree.calculate(link, result, self.evaluate(link.operand))
            return result
        assert isinstance(term, Dice)
        self.pools.append(self.pool(term))
        return self.pools[-1].total

    def pool(self, term: Dice) -> Pool:
        count = tree.dice_count(self.evaluate(term.number), term.origin)
        sides = None if term.sides is None else self.evaluate(term.sides)
        faces = tree.die_faces(sides, term.sides_origin)
        operations = [tree.operation(each, self.evaluate(each.amount)) for each in term.modifiers]
        dice = [self.throw(term, faces) for _ in range(count)]
        for operation in operations:
            if operation.kind in tree.KEEPS:
                dice = _keep(dice, operation)
            else:
                dice = [new for die in dice for new in self.modify(die, operation, term, faces)]
        total = sum(die.face if die.success is None else die.success for die in dice if die.kept)
        return Pool(term.text, tuple(dice), total)

    def throw(self, term: Dice, faces: range) -> Die:
        self.thrown = tree.dice_count(self.thrown + 1, term.origin)
        sides: int | Literal["F"] = "F" if term.sides is None else len(faces)
        return Die(sides, self.source.randint(faces[0], faces[-1]))

    def modify(self, die: Die, operation: Operation, term: Dice, faces: range) -> list[Die]:
        if not die.kept:
            return [die]
        if operation.kind == "count":
            return [replace(die, success=operation.matches(die.face))]
        if operation.kind == "ro":
            if not operation.matches(die.face):
                return [die]
            return [replace(die, kept=False, rerolled=True), self.throw(term, faces)]
        chain = [die]
        while chain[-1].face == faces[-1] and len(chain) <= limits.EXPLOSIONS:
            chain[-1:] = replace(chain[-1], exploded=True), self.throw(term, faces)
        return chain


def _keep(dice: list[Die], operation: Operation) -> list[Die]:
    ranked = sorted((die.face, index) for index, die in enumerate(dice) if die.kept)
    dropped = {index for _, index in set(ranked) - set(ranked[operation.keep(len(ranked))])}
    return [replace(die, kept=False) if i in dropped else die for i, die in enumerate(dice)]
