"""Exact odds of what conditions read from one pool, without listing every hand.

A tally holds only the figures that are asked for, such as the highest face and the number of
sixes. The 293,930 hands of 12d10 come to a few hundred tallies.
"""

import math
import operator
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeAlias

from . import tree
from .chances import FRACTION_COST, weigh, weigh_choice, weigh_dice
from .named_pools import figure_of
from .pool_chances import Hand, hands_of, kept_ranks, split_at_keep
from .tree import KEEPS, Chain, Choice, Dice, Faces, Link, Number, Operation, Reading, Term, Unary
from .weights import Weights, Work, bits

# The result so far, and then one figure for each reading.
Tally: TypeAlias = tuple[Any, ...]

_JOINS: dict[str, Callable[[Any, Any], Any]] = {
    "highest": max,
    "lowest": min,
    "matching": max,  # right only for hands with no face in common
    "hand": lambda left, right: tuple(sorted(left + right)),
}
_OF_NO_DICE = {"highest": -math.inf, "lowest": math.inf}


def tallies(
    work: Work, term: Term, readings: Sequence[Reading], push: Operation | None
) -> Weights[Tally]:
    """The figures of `readings`, in order. Besides `tree.READINGS`, "hand" gives all the faces."""
    functions = {reading.function for reading in readings}
    if functions == {"result"} and not push:
        return work.apply(weigh(work, Unary("floor", term)), lambda result: (result,))
    of_faces = [reading for reading in readings if reading.function != "result"]
    # Equal faces can be in two sets of dice, and only the whole hand shows that.
    by_hand = "matching" in functions and sum(isinstance(e, Dice) for e in tree.walk(term)) > 1
    asked = [Reading("hand", "")] if by_hand else of_faces
    tallier = _Tallier(work, asked, "result" in functions, push)

    def figures(tally: Tally) -> Tally:
        result, *found = tally
        if by_hand:
            found = [_figure(reading, found[0]) for reading in of_faces]
        each = iter(0 if figure in _OF_NO_DICE.values() else figure for figure in found)
        return tuple(math.floor(result) if r.function == "result" else next(each) for r in readings)

    return work.apply(tallier.of(term), figures, tallier.cost * 3)


def _figure(reading: Reading, hand: Hand) -> Any:
    if reading.function == "hand":
        return hand
    if not hand:
        return _OF_NO_DICE.get(reading.function, 0)
    assert isinstance(reading.amount, Number)
    return figure_of(reading.function, hand, reading.comparison, reading.amount.value)


class _Tallier:
    def __init__(
        self, work: Work, readings: Sequence[Reading], with_result: bool, push: Operation | None
    ) -> None:
        self.work, self.readings, self.with_result, self.push = work, readings, with_result, push
        self.functions = {reading.function for reading in readings}
        self.joins = [operator.add, *(_JOINS.get(each.function, operator.add) for each in readings)]
        self.cost = 3 + len(readings) + 6 * ("hand" in self.functions)

    def join(self, left: Tally, right: Tally) -> Tally:
        return tuple(map(operator.call, self.joins, left, right))

    def tally(self, hand: Hand, score: Callable[[int], int] = int) -> Tally:
        result = sum(map(score, hand)) if self.with_result else 0
        return result, *(_figure(reading, hand) for reading in self.readings)

    def of(self, term: Term) -> Weights[Tally]:
        work = self.work
        match term:
            case Number(value):
                return {(value if self.with_result else 0, *self.tally(())[1:]): 1}
            case Unary(function, operand):
                change = tree.UNARY[function] if self.with_result else int
                return work.apply(self.of(operand), lambda tally: (change(tally[0]), *tally[1:]))
            case Chain(first, links):
                weights = self.of(first)
                for link in links:
                    cost = FRACTION_COST if link.sign == "/" else 2 * self.cost
                    joined = partial(self.linked, link)
                    weights = work.combine(weights, self.of(link.operand), joined, cost)
                return weights
            case Choice():
                return weigh_choice(work, term, self.of)
        assert isinstance(term, Dice)
        return weigh_dice(work, term, self.of_dice)

    def linked(self, link: Link, left: Tally, right: Tally) -> Tally:
        result = tree.calculate(link, left[0], right[0]) if self.with_result else 0
        return result, *self.join(left, right)[1:]

    def of_dice(self, count: int, faces: Faces, operations: list[Operation]) -> Weights[Tally]:
        work = self.work
        score: Callable[[int], int] = int
        if operations and operations[-1].kind == "count":
            score = operations.pop().matches
        operations = [self.push, *operations] if self.push else operations
        before, after = split_at_keep(operations)

        def tallied(hands: Weights[Hand]) -> Weights[Tally]:
            cost = self.cost * (3 + max(map(len, hands)) // 4)
            return work.apply(hands, partial(self.tally, score=score), cost)

        if not after and not self.functions & {"matching", "hand"}:
            die, weights = tallied(hands_of(work, 1, faces, before)), {self.tally(()): 1}
            for _ in range(count):
                weights = work.combine(weights, die, self.join, self.cost)
            return weights
        explodes = any(operation.kind == "!" for operation in before)
        if count < 2 or explodes or any(operation.kind not in KEEPS for operation in after):
            return tallied(hands_of(work, count, faces, operations))
        one = work.apply(hands_of(work, 1, faces, before), lambda hand: hand[0])
        return self.face_by_face(one, count, kept_ranks(count, after), score)

    def face_by_face(
        self, die: Weights[int], count: int, ranks: range, score: Callable[[int], int]
    ) -> Weights[Tally]:
        """Decides how many dice show each face, from the lowest up. Those at `ranks` are kept."""
        by_placed: list[Weights[Tally]] = [{self.tally(()): 1}, *({} for _ in range(count))]
        size, top = bits(die) * count, max(die)
        for face, weight in sorted(die.items()):
            for placed in reversed(range(count)):
                free, so_far = count - placed, by_placed[placed]
                for showing in range(free if face == top else 1, free + 1) if so_far else ():
                    self.work.spend(self.cost * (len(so_far) + 4) + showing, size, size // 4)
                    kept = len(range(max(placed, ranks.start), min(placed + showing, ranks.stop)))
                    gain, into = self.tally((face,) * kept, score), by_placed[placed + showing]
                    ways = math.comb(free, showing) * weight**showing
                    for tally, share in so_far.items():
                        joined = self.join(tally, gain)
                        into[joined] = into.get(joined, 0) + share * ways
        return by_placed[count]
