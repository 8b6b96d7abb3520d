"""Rolling notation, with a record of every die."""

import math
import random
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Protocol

from . import limits, tree
from .errors import DiceError
from .tree import Chain, Choice, Dice, Exact, Faces, Number, Operation, Reading, Term, Unary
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
        die = f"d{b}" if a == 1 else "tens die" if a == 0 else "dF"
        if not self._faces:
            raise DiceError(f"the dice given run out before a {die}. Add a face for it.")
        if not a <= self._faces[0] <= b:
            raise DiceError(f"a {die} cannot show {self._faces[0]}. Give a face from {a} to {b}.")
        return self._faces.popleft()


def roll(notation: str, values: Values | None = None, source: Source | None = None) -> Roll:
    """Roll notation. Dice fall from left to right, each pool's modifiers after its dice."""
    thrower = Thrower(source or random.SystemRandom())
    total = thrower.evaluate(resolve(notation, values))
    return Roll(notation, math.floor(total), tuple(thrower.pools))


def worked_out(term: Term, read: Callable[[Reading], Exact]) -> Exact:
    """The result of a term that has no dice."""
    return _Evaluator(read).evaluate(term)


class Placed(NamedTuple):
    """A die, and the first throw that it stems from: explosions and rerolls share its `place`."""

    place: str
    die: Die


def _no_pools(reading: Reading) -> Exact:
    raise KeyError(reading.pool)


class _Evaluator:
    def __init__(self, read: Callable[[Reading], Exact]) -> None:
        self.read = read

    def evaluate(self, term: Term) -> Exact:
        if isinstance(term, Number):
            return term.value
        if isinstance(term, Reading):
            return self.read(term)
        if isinstance(term, Chain):
            result = self.evaluate(term.first)
            for link in term.links:
                result = tree.calculate(link, result, self.evaluate(link.operand))
            return result
        if isinstance(term, Unary):
            return tree.UNARY[term.function](self.evaluate(term.operand))
        if isinstance(term, Choice):
            return self.evaluate(term.yes if self.setting(term.test) else term.no)
        assert isinstance(term, Dice)
        return self.dice(term)

    def setting(self, term: Term) -> Exact:
        """A figure that only decides what else is rolled."""
        return self.evaluate(term)

    def dice(self, term: Dice) -> int:
        raise term.origin.error('dice cannot be rolled here. Give them a name under "pools".')


class Thrower(_Evaluator):
    """`staying` holds the throws to use again, by place. `thrown` dice count toward the limit."""

    def __init__(
        self,
        source: Source,
        read: Callable[[Reading], Exact] = _no_pools,
        staying: Mapping[str, Sequence[int]] | None = None,
        thrown: int = 0,
    ) -> None:
        super().__init__(read)
        self.source, self.staying, self.thrown = source, staying or {}, thrown
        self.pools: list[Pool] = []
        self.placed: list[Placed] = []
        self.settings: set[int] = set()  # positions in `placed`, as of the d4 in (1d4)d6
        self.throws: dict[str, list[int]] = {}

    def setting(self, term: Term) -> Exact:
        start, result = len(self.placed), self.evaluate(term)
        self.settings.update(range(start, len(self.placed)))
        return result

    def dice(self, term: Dice) -> int:
        count = tree.dice_count(self.setting(term.number), term.origin)
        sides = None if term.sides is None else self.setting(term.sides)
        faces = tree.die_faces(sides, term.sides_origin, term.by_digit)
        operations = tree.operations(term, [self.setting(e.amount) for e in term.modifiers], faces)
        places = [f"{len(self.pools)}d{faces[-1]}.{index}" for index in range(count)]
        placed = [Placed(place, self.throw(place, term, faces)) for place in places]
        for operation in operations:
            if operation.kind in tree.KEEPS:
                placed = _keep(placed, operation)
            else:
                placed = [
                    Placed(place, new)
                    for place, die in placed
                    for new in (
                        self.modify(place, die, operation, term, faces) if die.kept else [die]
                    )
                ]
        dice = tuple(die for _, die in placed)
        total = sum(die.face if die.success is None else die.success for die in dice if die.kept)
        self.pools.append(Pool(term.text, dice, total))
        self.placed += placed
        return total

    def draw(self, place: str, term: Dice, low: int, high: int) -> int:
        self.thrown = tree.dice_count(self.thrown + 1, term.origin)
        made, earlier = self.throws.setdefault(place, []), self.staying.get(place, ())
        is_made = len(made) < len(earlier) and low <= earlier[len(made)] <= high
        made.append(earlier[len(made)] if is_made else self.source.randint(low, high))
        return made[-1]

    def throw(self, place: str, term: Dice, faces: Faces) -> Die:
        if term.by_digit:
            digits = [str(self.draw(place, term, 1, 6)) for _ in str(faces[-1])]
            return Die(faces[-1], int("".join(digits)))
        sides: int | Literal["F"] = "F" if term.sides is None else len(faces)
        return Die(sides, self.draw(place, term, faces[0], faces[-1]))

    def modify(
        self, place: str, die: Die, operation: Operation, term: Dice, faces: Faces
    ) -> list[Die]:
        kind, chain = operation.kind, [die]
        if kind == "count":
            return [replace(die, success=operation.matches(die.face))]
        if kind in ("min", "max"):
            face = (max if kind == "min" else min)(die.face, operation.amount)
            return chain if face == die.face else [replace(die, kept=False), Die(die.sides, face)]
        if kind == "b":
            tens = [self.draw(place, term, 0, 9) for _ in range(abs(operation.amount))]
            chain += (Die(die.sides, tree.with_tens(die.face, each)) for each in tens)
            best = (min if operation.amount > 0 else max)(chain, key=lambda each: each.face)
            return [replace(each, kept=each is best) for each in chain]
        if kind in ("r", "ro"):
            while operation.matches(chain[-1].face) and (kind == "r" or len(chain) == 1):
                gone = replace(chain[-1], kept=False, rerolled=True)
                chain[-1:] = gone, self.throw(place, term, faces)
            return chain
        while chain[-1].face == faces[-1] and len(chain) <= limits.EXPLOSIONS:
            chain[-1:] = replace(chain[-1], exploded=True), self.throw(place, term, faces)
        return [replace(chain[0], face=sum(e.face for e in chain))] if kind == "!!" else chain


def _keep(placed: list[Placed], operation: Operation) -> list[Placed]:
    ranked = sorted((die.face, index) for index, (_, die) in enumerate(placed) if die.kept)
    dropped = {index for _, index in set(ranked) - set(ranked[operation.keep(len(ranked))])}
    return [
        Placed(place, replace(die, kept=False) if index in dropped else die)
        for index, (place, die) in enumerate(placed)
    ]
