"""Exact odds of notation."""

import math
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import partial
from typing import Any, TypeVar

from . import limits, tree
from .pool_chances import pool_weights
from .tree import Chain, Choice, Dice, Exact, Faces, Link, Number, Operation, Term, Unary
from .values import Values, resolve
from .weights import Weights, Work, bits

T = TypeVar("T")

# Steps that one sum takes when it involves a Fraction.
FRACTION_COST = 40


def odds(notation: str, values: Values | None = None) -> dict[int, Fraction]:
    """The chance of each possible total, from the lowest up."""
    work = Work(notation)
    return as_odds(work, weigh(work, Unary("floor", resolve(notation, values))))


def as_odds(work: Work, weights: Weights[int]) -> dict[int, Fraction]:
    whole = sum(weights.values())
    if whole.bit_length() > limits.ODDS_DIGITS * math.log2(10):
        raise work.refusal(f"need very long fractions. The limit is {limits.ODDS_DIGITS:,} digits")
    work.spend(8 * len(weights), bits(weights), bits(weights) // 4)
    return {int(total): Fraction(weights[total], whole) for total in sorted(weights)}


def mean(odds: Mapping[int, Fraction]) -> Fraction:
    # With one common denominator, a long fraction is not reduced at each addition.
    whole = math.lcm(*{chance.denominator for chance in odds.values()})
    shares = (total * p.numerator * (whole // p.denominator) for total, p in odds.items())
    return Fraction(sum(shares), whole)


def percent(chance: Fraction) -> str:
    """A chance to a tenth of a percent. Only the impossible is 0% and only the certain 100%."""
    if 0 < chance < Fraction(1, 1000):
        return "<0.1%"
    if Fraction(999, 1000) < chance < 1:
        return ">99.9%"
    whole, tenth = divmod(math.floor(chance * 1000 + Fraction(1, 2)), 10)
    return f"{whole}.{tenth}%" if tenth else f"{whole}%"


def weigh(work: Work, term: Term) -> Weights[Any]:
    if isinstance(term, Number):
        return {term.value: 1}
    if isinstance(term, Unary):
        operand = weigh(work, term.operand)
        return work.apply(operand, tree.UNARY[term.function], 2 if _whole(operand) else 20)
    if isinstance(term, Chain):
        weights = weigh(work, term.first)
        for link in term.links:
            weights = _join(work, link, weights, weigh(work, link.operand))
        return weights
    if isinstance(term, Choice):
        return weigh_choice(work, term, partial(weigh, work))
    assert isinstance(term, Dice)
    return weigh_dice(work, term, partial(pool_weights, work))


def weigh_choice(work: Work, term: Choice, of_branch: Callable[[Term], Weights[T]]) -> Weights[T]:
    tests = work.apply(weigh(work, term.test), bool)
    return work.either(tests, lambda holds: of_branch(term.yes if holds else term.no))


def _join(work: Work, link: Link, left: Weights[Exact], right: Weights[Exact]) -> Weights[Exact]:
    if link.sign == "/" or link.sign in tree.COMPARE or not (_whole(left) and _whole(right)):
        return work.combine(left, right, partial(tree.calculate, link), FRACTION_COST)
    # Whole numbers cannot fail except by size, which is quicker to check afterwards.
    joined = work.combine(left, right, tree.BINARY[link.sign], 1)
    work.spend(len(joined))
    tree.sized(max(max(joined), -min(joined)), link.origin)
    return joined


def _whole(weights: Weights[Exact]) -> bool:
    return all(isinstance(result, int) for result in weights)


def weigh_dice(
    work: Work, term: Dice, of_pool: Callable[[int, Faces, list[Operation]], Weights[T]]
) -> Weights[T]:
    """Any of a pool's numbers may itself be rolled, so weigh each set of them."""
    parts = [term.number, term.sides, *(modifier.amount for modifier in term.modifiers)]
    settings: Weights[tuple[Any, ...]] = {(): 1}
    for part in parts:
        numbers = {None: 1} if part is None else weigh(work, Unary("floor", part))
        settings = work.combine(settings, numbers, lambda known, number: (*known, number))

    counts = [max(0, setting[0]) for setting in settings]
    work.fewest_dice = tree.dice_count(work.fewest_dice + min(counts), term.origin)
    work.most_dice += max(counts)
    if work.most_dice > limits.DICE:
        highest = f"the highest roll, which takes {work.most_dice:,} dice in all"
        raise work.refusal(f"include {highest}. The limit is {limits.DICE:,} in one roll")

    def of_setting(setting: tuple[Any, ...]) -> Weights[T]:
        count, sides, *amounts = setting
        count = tree.dice_count(count, term.origin)
        faces = tree.die_faces(sides, term.sides_origin, term.by_digit)
        return of_pool(count, faces, tree.operations(term, amounts, faces))

    return work.branch(settings, of_setting)
