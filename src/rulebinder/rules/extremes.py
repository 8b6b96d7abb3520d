"""The lowest and highest totals of notation, mostly without working out its odds."""

import math
from typing import TypeAlias

from . import limits, tree
from .chances import odds
from .errors import OddsTooLarge
from .tree import Chain, Choice, Dice, Exact, Link, Number, Term, Unary
from .values import Values, resolve

Interval: TypeAlias = tuple[Exact, Exact]


def bounds(notation: str, values: Values | None = None) -> tuple[int, int]:
    """The lowest and highest totals.

    A few shapes, such as `abs(2d6 - 7)`, need the odds. If those are too large the bounds may be
    wider than the truth, but never narrower.
    """
    spans = _Spans()
    low, high = spans.of(Unary("floor", resolve(notation, values)))
    if not spans.exact:
        try:
            totals = odds(notation, values)
            return min(totals), max(totals)
        except OddsTooLarge:
            pass
    return int(low), int(high)


class _Spans:
    """Interval arithmetic. Every die is independent, so the ends of a span can be reached."""

    def __init__(self) -> None:
        self.exact = True
        self.thrown = 0

    def of(self, term: Term) -> Interval:
        if isinstance(term, Number):
            return term.value, term.value
        if isinstance(term, Unary):
            low, high = self.of(term.operand)
            ends = [tree.UNARY[term.function](end) for end in (low, high)]
            if term.function == "abs" and low < 0 < high:
                self.exact = False
                ends.append(0)
            if tree.is_test(term) and low != high:
                return self.either_way()
            return min(ends), max(ends)
        if isinstance(term, Chain):
            span = self.of(term.first)
            for link in term.links:
                span = self.join(link, span, self.of(link.operand))
            return span
        if isinstance(term, Choice):
            return self.choice(term)
        assert isinstance(term, Dice)
        return self.dice(term)

    def either_way(self) -> Interval:
        self.exact = False
        return 0, 1

    def choice(self, term: Choice) -> Interval:
        low, high = self.of(term.test)
        if low == high:
            return self.of(term.yes if low else term.no)
        self.exact, before = False, self.thrown
        yes = self.of(term.yes)
        self.thrown = before
        no = self.of(term.no)
        self.thrown = before
        return min(yes[0], no[0]), max(yes[1], no[1])

    def join(self, link: Link, left: Interval, right: Interval) -> Interval:
        if link.sign in tree.COMPARE and (left[0] != left[1] or right[0] != right[1]):
            return self.either_way()
        if link.sign == "/" and right[0] < 0 < right[1]:
            self.exact = False
            return -limits.NUMBER, limits.NUMBER
        if self.exact:
            ends = [tree.calculate(link, a, b) for a in left for b in right]
            return min(ends), max(ends)
        # The roll may never reach this end of the interval, so it must not cause an error.
        if link.sign == "/" and 0 in right:
            return -limits.NUMBER, limits.NUMBER
        ends = [tree.BINARY[link.sign](a, b) for a in left for b in right]
        return _within(math.floor(min(ends)), math.ceil(max(ends)), -limits.NUMBER, limits.NUMBER)

    def whole(self, term: Term, least: int, most: int) -> Interval:
        low, high = self.of(Unary("floor", term))
        return (low, high) if self.exact else _within(low, high, least, most)

    def dice(self, term: Dice) -> Interval:
        counts = self.whole(term.number, 0, limits.DICE)
        fewest, most = (tree.dice_count(count, term.origin) for count in counts)
        self.thrown = tree.dice_count(self.thrown + fewest, term.origin)
        sides = (None, None) if term.sides is None else self.whole(term.sides, 1, limits.SIDES)
        _, faces = (tree.die_faces(count, term.sides_origin, term.by_digit) for count in sides)
        low, high = faces[0], faces[-1]
        kinds = {modifier.kind for modifier in term.modifiers}
        self.exact &= not (kinds & {"r", "!!", "min", "max"} or (term.by_digit and kinds))
        for modifier in term.modifiers:
            largest = limits.DICE if modifier.kind in ("b", "p") else limits.NUMBER
            least = 0 if modifier.kind in tree.KEEPS else -largest
            amounts = self.whole(modifier.amount, least, largest)
            ends = [tree.operation(modifier, amount) for amount in amounts]
            if modifier.kind == "!":
                most *= limits.EXPLOSIONS + 1
                self.exact &= low == 1 < high and not kinds & {"count", "dh", "kl"}
            elif modifier.kind == "!!":
                high *= limits.EXPLOSIONS + 1
            elif modifier.kind in ("min", "max"):
                low, high = min(low, ends[0].amount), max(high, ends[1].amount)
            elif modifier.kind in tree.KEEPS:
                sizes = [len(range(n)[end.keep(n)]) for n in (fewest, most) for end in ends]
                fewest, most = min(sizes), max(sizes)
            elif modifier.kind == "count":
                # A target that some faces meet and some miss can give anything from none to all.
                self.exact &= ends[0] == ends[1] and low < ends[0].amount <= high
                self.exact &= ends[0].amount < high or modifier.comparison not in (">", "<=")
                low, high = 0, 1
        return min(fewest * low, most * low), most * high


def _within(low: Exact, high: Exact, least: int, most: int) -> Interval:
    return min(max(low, least), most), min(max(high, least), most)
