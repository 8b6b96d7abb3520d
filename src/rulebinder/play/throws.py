"""A roll with one player's values filled in: its odds, and its dice as they fall."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache

from rulebinder import rules
from rulebinder.model import Notation, Outcome, Roll
from rulebinder.model.roll import TOTAL
from rulebinder.play.filled import in_numbers
from rulebinder.play.values import PUSHED, Names, mentions
from rulebinder.play.words import dice_in_words, term_in_words
from rulebinder.rules import Band, Source, named_pools, tree
from rulebinder.rules.joint_chances import joint_odds
from rulebinder.rules.named_pools import Fallen, Reader
from rulebinder.rules.tree import Choice, Number, Reading, Term
from rulebinder.rules.values import resolve
from rulebinder.rules.weights import Work

Staying = Mapping[str, Mapping[str, Sequence[int]]]  # the throws that a push leaves, by pool


def readable_pools(roll: Roll, names: Names, within: str | None = None) -> list[str]:
    """The pools that notation can name: those above the one that it is `within`, or else all."""
    every = list(roll.every_pool)
    above = every if within is None else every[: every.index(within)]
    return [key for key in above if key in roll.pools or not names.find(key)]


def value_names(roll: Roll, names: Names) -> list[str]:
    """The names in all of a roll's notation, in order, less those of its pools."""
    found: list[str] = []

    def add(notations: Iterable[Notation | None], pools: Sequence[str] = ()) -> None:
        found.extend(n for each in notations for n in mentions(each or 0) if n not in pools)

    for key, pool in roll.every_pool.items():
        add([pool.notation, pool.when], readable_pools(roll, names, key))
    pools, outcomes = readable_pools(roll, names), [*roll.outcomes.values(), *roll.also.values()]
    add((each.when for each in outcomes), pools)
    add([roll.reroll, *(each for option in roll.options for each in (option.cost, option.first))])
    add((each for outcome in outcomes for each in (outcome.pick, outcome.hold)), pools)
    add([roll.push.when, roll.push.pick, roll.push.times] if roll.push else [], pools)
    return list(dict.fromkeys(found))


@dataclass(frozen=True)
class Setup:
    roll: Roll
    names: Names
    pushes: int = 0

    def term(self, notation: Notation, within: str | None = None) -> Term:
        text = notation if isinstance(notation, str) else str(int(notation))
        pools = readable_pools(self.roll, self.names, within)
        values: dict[str, int | str] = {PUSHED: self.pushes} if self.roll.push else {}
        for name in mentions(text):
            values |= {} if name in pools else self.names.values(name)
        return resolve(text, values, pools)

    @cached_property
    def terms(self) -> dict[str, Term]:
        """A pool whose `when` does not hold is 0, and has no dice."""
        terms = {}
        for key, pool in self.roll.every_pool.items():
            terms[key] = self.term(pool.notation, key)
            if pool.when:
                terms[key] = Choice(self.term(pool.when, key), terms[key], Number(0))
        return terms

    @cached_property
    def dice_to_roll(self) -> str:
        """What to pick up, in words and numbers. A pool that waits on others is left out."""
        roll = self.roll
        is_alone = roll.notation and not (roll.pools or roll.push)
        if is_alone and not any(isinstance(each, Choice) for each in tree.walk(self.terms[TOTAL])):
            return dice_in_words(in_numbers(roll.notation, self.names))
        terms = map(named_pools.simplified, self.terms.values())
        return " · ".join(
            term_in_words(t) for t in terms if tree.has_dice(t) and not tree.readings(t)
        )

    @cached_property
    def outcome_tests(self) -> dict[str, Term]:
        return self._tests(self.roll.outcomes) if self.roll.has_conditions else {}

    @cached_property
    def also_tests(self) -> dict[str, Term]:
        return self._tests(self.roll.also)

    def _tests(self, outcomes: Mapping[str, Outcome]) -> dict[str, Term]:
        return {key: self.term(each.when or 1) for key, each in outcomes.items()}

    def uses_result(self, pool: str) -> bool:
        """The sum of two dice that are only ever read one by one means nothing."""
        terms = [*self.terms.values(), *self.outcome_tests.values(), *self.also_tests.values()]
        ways = {r.function for term in terms for r in tree.readings(term) if r.pool == pool}
        return not ways or "result" in ways or (pool == TOTAL and bool(self.roll.bands))

    def falling(
        self, source: Source, staying: Staying | None = None
    ) -> Iterator[tuple[str, Fallen]]:
        return named_pools.throw(self.terms, source, staying)

    def throw(self, source: Source) -> "Throw":
        return Throw(self, dict(self.falling(source)))

    def odds(self, goal: Term) -> dict[int, Fraction]:
        """After a push, those of the dice that the rule leaves."""
        staying = self.kept_faces if self.pushes else {}
        notation = self.roll.notation or next((p.notation for p in self.roll.pools.values()), "")
        found = _odds(notation, tuple(self.terms.items()), goal, tuple(staying.items()))
        if isinstance(found, rules.OddsTooLarge):
            raise found.with_traceback(None)
        return dict(found)

    def total_odds(self) -> dict[int, Fraction]:
        return self.odds(Reading("result", TOTAL)) if self.roll.notation else {}

    def outcome_odds(self) -> dict[str, Fraction]:
        """By the key of each outcome, or else of each row."""
        roll = self.roll
        if not roll.has_conditions:
            return rules.band_odds(self.total_odds(), roll.bands.values()) if roll.bands else {}
        odds = self.odds(named_pools.first_that_holds(list(self.outcome_tests.values())))
        return {key: odds.get(at, Fraction()) for at, key in enumerate(roll.outcomes)}

    def also_odds(self) -> dict[str, Fraction]:
        tests = self.also_tests.items()
        return {key: 1 - self.odds(tree.Unary("holds", t)).get(0, Fraction()) for key, t in tests}

    def named_outcome_odds(self) -> dict[str, Fraction]:
        """By name, or else by band. Outcomes that share a name are added together."""
        return _by_name(self.roll.outcomes if self.roll.has_conditions else {}, self.outcome_odds())

    def named_also_odds(self) -> dict[str, Fraction]:
        return _by_name(self.roll.also, self.also_odds())

    @cached_property
    def kept_faces(self) -> dict[str, tuple[Band, ...]]:
        """For each pool that a push rolls again."""
        keep = self.roll.push.keep if self.roll.push else {}
        return {pool: tuple(map(rules.parse_band, bands)) for pool, bands in keep.items()}

    def once_pushed(self) -> "Setup | None":
        """None unless the odds are known: no one chooses, and no dice decide what others are."""
        push = self.roll.push
        if not push or push.pick != 0 or push.when or not all(map(_is_set, self.terms.values())):
            return None
        pushed = Setup(self.roll, self.names, 1)
        rolled = [key for key, term in self.terms.items() if tree.has_dice(term)]
        return pushed if all(pushed.terms[key] == self.terms[key] for key in rolled) else None


def _by_name(outcomes: Mapping[str, Outcome], odds: Mapping[str, Fraction]) -> dict[str, Fraction]:
    named: dict[str, Fraction] = {}
    for key, chance in odds.items():
        name = outcomes[key].name if key in outcomes else key
        named[name] = named.get(name, Fraction()) + chance
    return named


def _is_set(term: Term) -> bool:
    """Whether it rolls the same dice every time."""
    for part in tree.walk(term):
        match part:
            case Choice(test=test) if tree.has_dice(part):
                settings = [test]
            case tree.Dice(number, sides, modifiers):
                settings = [number, sides or Number(0), *(each.amount for each in modifiers)]
            case _:
                continue
        if any(tree.has_dice(each) or tree.readings(each) for each in settings):
            return False
    return True


@lru_cache(maxsize=512)
def _odds(
    notation: str,
    terms: tuple[tuple[str, Term], ...],
    goal: Term,
    staying: tuple[tuple[str, tuple[Band, ...]], ...],
) -> dict[int, Fraction] | rules.OddsTooLarge:
    """A refusal is kept too, as it takes the longest to reach."""
    try:
        return joint_odds(Work(notation), dict(terms), goal, dict(staying))
    except rules.OddsTooLarge as refusal:
        return refusal


@dataclass(frozen=True)
class Throw:
    setup: Setup
    fallen: Mapping[str, Fallen]

    @property
    def roll(self) -> Roll:
        return self.setup.roll

    @cached_property
    def reader(self) -> Reader:
        return Reader(self.setup.terms, self.fallen)

    def figure(self, notation: Notation) -> int:
        return math.floor(self.reader.result(self.setup.term(notation)))

    def holds(self, condition: str | None, within: str | None = None) -> bool:
        return not condition or bool(self.reader.result(self.setup.term(condition, within)))

    @property
    def total(self) -> int | None:
        return self.fallen[TOTAL].result if self.roll.notation else None

    @cached_property
    def outcome(self) -> str | None:
        """The key of the outcome or the row."""
        if self.roll.has_conditions:
            return next(
                (k for k, each in self.roll.outcomes.items() if self.holds(each.when)), None
            )
        return None if self.total is None else self.roll.band_of(self.total)

    @cached_property
    def also(self) -> list[str]:
        return [key for key, each in self.roll.also.items() if self.holds(each.when)]

    @cached_property
    def seen(self) -> list[str]:
        """The pools that were rolled, and that readers are shown."""
        pools = self.roll.every_pool.items()
        return [key for key, pool in pools if pool.is_seen and self.holds(pool.when, key)]

    def deciding_dice(self) -> set[tuple[str, int]]:
        """The pool and position of each die that the outcome turned on."""
        if self.roll.bands and not self.fallen[TOTAL].placed:
            return self.reader.deciding_dice(Reading("result", TOTAL))
        tests = self.setup.outcome_tests
        if self.outcome in tests and self.roll.outcomes[self.outcome].when:
            return self.reader.deciding_dice(tests[self.outcome])
        # With no condition of its own, it came about as the last one failed.
        failed = [test for key, test in tests.items() if self.roll.outcomes[key].when]
        return self.reader.deciding_dice(failed[-1]) if failed else set()

    def also_dice(self) -> set[tuple[str, int]]:
        tests = self.setup.also_tests
        return {die for key in self.also for die in self.reader.deciding_dice(tests[key])}

    def rolled(self, pool: str | None = None) -> rules.Roll:
        """One pool, or all the dice, as the rules module gives a roll."""
        if pool:
            fallen = self.fallen[pool]
            return rules.Roll(self.roll.every_pool[pool].notation, fallen.result, fallen.pools)
        dice = tuple(each for fallen in self.fallen.values() for each in fallen.pools)
        return rules.Roll(self.roll.notation, self.total or 0, dice)
