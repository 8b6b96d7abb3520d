"""Exact odds of a term that reads named pools.

The pools are weighed in order. After each, a state holds just the readings that are still needed.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any

from . import tree
from .bands import Band
from .chances import as_odds
from .named_pools import figure_of, simplified
from .rolling import worked_out
from .tallies import Tally, tallies
from .tree import Exact, Operation, Reading, Term, Unary
from .weights import Weights, Work

_STEPS_PER_TERM = 2


@dataclass(frozen=True)
class _Push(Operation):
    """Rerolls once each face that does not stay."""

    staying: Sequence[Band] = ()

    def matches(self, face: int) -> bool:
        return not any(face in band for band in self.staying)


def joint_odds(
    work: Work,
    terms: Mapping[str, Term],
    goal: Term,
    staying: Mapping[str, tuple[Band, ...]] | None = None,
) -> dict[int, Fraction]:
    """With `staying`, those pools have been pushed once, and these are the faces that stayed."""
    work.fewest_dice = work.most_dice = 0
    pushes = {name: _Push("ro", "", 0, staying=bands) for name, bands in (staying or {}).items()}
    stages = {**terms, "": Unary("floor", goal)}
    order = {name: position for position, name in enumerate(stages)}
    needed, plan = [Reading("result", "")], []
    for name, term in reversed(stages.items()):
        if own := [reading for reading in needed if reading.pool == name]:
            after = needed
            wanted = [
                each for part in (term, *(r.amount for r in own)) for each in _asked(part, order)
            ]
            needed = list(dict.fromkeys([*(r for r in after if r.pool != name), *wanted]))
            plan.append(_Stage(work, term, own, needed, after, pushes.get(name)))
    states: Weights[Tally] = {(): 1}
    for stage in reversed(plan):
        states = stage.following(states)
    return as_odds(work, {result: weight for (result,), weight in states.items()})


def _asked(term: Term, order: Mapping[str, int]) -> list[Reading]:
    """A count needs its pool's whole hand if its target is not known until later."""

    def is_early(reading: Reading) -> bool:
        inner = tree.readings(reading.amount)
        return any(order[each.pool] >= order[reading.pool] for each in inner)

    return [Reading("hand", r.pool) if is_early(r) else r for r in tree.readings(term)]


def _reader(known: Mapping[Reading, Any]) -> Callable[[Reading], Exact]:
    def read(reading: Reading) -> Exact:
        figure: Exact | None = known.get(reading)
        if figure is not None:
            return figure
        hand, amount = known[Reading("hand", reading.pool)], worked_out(reading.amount, read)
        return figure_of(reading.function, hand, reading.comparison, amount)

    return read


@dataclass(frozen=True)
class _Stage:
    """A pool, which gives its `own` readings. States list the readings `before` and `after` it."""

    work: Work
    term: Term
    own: Sequence[Reading]
    before: Sequence[Reading]
    after: Sequence[Reading]
    push: Operation | None

    def following(self, states: Weights[Tally]) -> Weights[Tally]:
        work, term, both = self.work, self.term, [*self.before, *self.own]
        positions = [both.index(reading) for reading in self.after]
        parts = [term, *(reading.amount for reading in self.own)]
        used = [reading for part in parts for reading in tree.readings(part)]
        cost = _STEPS_PER_TERM * (len(both) + sum(1 for part in parts for _ in tree.walk(part)))

        def extended(state: Tally, figures: Tally) -> Tally:
            whole = state + figures
            return tuple([whole[at] for at in positions])

        def reader(state: Tally) -> Callable[[Reading], Exact]:
            return _reader(dict(zip(self.before, state, strict=True)))

        @cache
        def of_pool(figures: Tally) -> Weights[Tally]:
            work.spend(10 * cost)
            known = dict(zip(used, figures, strict=True))
            own = [each._replace(amount=simplified(each.amount, known)) for each in self.own]
            return tallies(work, simplified(term, known), own, self.push)

        def of_state(state: Tally) -> Weights[Tally]:
            work.spend(cost)
            figures = of_pool(tuple(map(reader(state), used)))
            return work.combine({state: 1}, figures, extended)

        if not used:
            return work.combine(states, of_pool(()), extended)
        if tree.has_dice(term) or [reading.function for reading in self.own] != ["result"]:
            return work.either(states, of_state)
        whole = Unary("floor", term)
        return work.apply(states, lambda s: extended(s, (worked_out(whole, reader(s)),)), cost)
