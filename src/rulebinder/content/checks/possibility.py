"""A roll with conditions can be made, and each of its outcomes can happen."""

import random
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from rulebinder import rules
from rulebinder.content.checks.checked_file import CheckedFile
from rulebinder.content.checks.trials import trials
from rulebinder.content.wording import quoted
from rulebinder.model import Keys, Problem, Roll
from rulebinder.play.counters import within
from rulebinder.play.errors import InputError
from rulebinder.play.inputs import Input
from rulebinder.play.throws import Setup, value_names

_SETS_OF_VALUES = 300
_THROWS = 8  # for each of those
_DICE_IN_ALL = 100_000

Seen = set[tuple[str, str | None]]  # each a field, and a key in it


def check(checked: CheckedFile) -> Iterator[Problem]:
    for keys, roll in checked.rolls():
        if not roll.reads_dice:
            continue
        names = checked.names_of(roll)
        mentioned = value_names(roll, names)
        try:
            seen = _first_that_works([Setup(roll, n) for n in trials(names, mentioned)])
        except rules.OddsTooLarge:
            continue
        except rules.DiceError as error:
            typed = (m.keys for m in checked.parsed.mentions if m.target == error.notation)
            yield checked.dice_problem(next(typed, (*keys, "mechanic")), error)
            continue
        yield from _gap(checked, keys, roll, seen)
        # A move may well fix a value so that one of its mechanic's outcomes is out of reach.
        if roll.mechanic:
            continue
        inputs = names.inputs(mentioned)
        is_exact = not inputs and not roll.push
        wanted: Seen = {("outcomes", key) for key in roll.outcomes if roll.has_conditions}
        wanted |= {("also", key) for key in roll.also}
        for found in () if is_exact or wanted <= seen else _search(checked, roll, inputs):
            if wanted <= (seen := seen | found):
                break
        for field, key in wanted - seen:
            yield _never(checked, (*keys, field), roll, str(key), is_exact)


def _first_that_works(setups: list[Setup]) -> Seen:
    """All that can come up with the first values that give a roll."""
    errors = []
    for setup in setups:
        try:
            _thrown(setup, random.Random(0))
            odds = {"outcomes": setup.outcome_odds(), "also": setup.also_odds()}
        except rules.OddsTooLarge:
            raise
        except (rules.DiceError, InputError) as error:
            errors.append(
                error if isinstance(error, rules.DiceError) else rules.DiceError(str(error))
            )
        else:
            seen: Seen = {(field, key) for field, each in odds.items() for key in each if each[key]}
            return seen | ({("outcomes", None)} if sum(odds["outcomes"].values()) < 1 else set())
    raise errors[0]


def _thrown(setup: Setup, source: rules.Source) -> Seen:
    throw, push = setup.throw(source), setup.roll.push
    for notation in (push.when, push.pick, push.times) if push else ():
        throw.figure(notation or 0)
    return {("outcomes", throw.outcome), *(("also", key) for key in throw.also)}


class _LoadedDice:
    """Favours the lowest face, the highest and one other, so that rare hands come up."""

    def __init__(self) -> None:
        self.random, self.thrown = random.Random(0), 0
        self.load()

    def load(self) -> None:
        self.weights = [self.random.random() ** 4 for _ in range(4)]
        self.share = self.random.random()

    def randint(self, a: int, b: int, /) -> int:
        self.thrown += 1
        faces = a, b, a + int(self.share * (b - a + 1)), self.random.randint(a, b)
        return self.random.choices(faces, self.weights)[0]


def _search(checked: CheckedFile, roll: Roll, inputs: list[Input]) -> Iterator[Seen]:
    """What comes up with many values, among them those next to each number in the file."""
    dice, written = _LoadedDice(), map(int, re.findall(r"[0-9]{1,4}", checked.document.text))
    numbers = sorted(
        {near for each in (1, 4, 10, *written) for near in (each - 1, each, each + 1, -each)}
    )
    for _ in range(_SETS_OF_VALUES):
        given = {item.key: _any_value(item, numbers, dice.random) for item in inputs}
        pushes = dice.random.randint(0, 3) if roll.push else 0
        setup = Setup(roll, checked.names_of(roll).given(given), pushes)
        for _ in range(_THROWS):
            if dice.thrown > _DICE_IN_ALL:
                return
            dice.load()
            with suppress(rules.DiceError, InputError):
                yield _thrown(setup, dice)


def _any_value(item: Input, numbers: list[int], source: random.Random) -> Any:
    if item.kind != "number":
        others: dict[str, list[Any]] = {
            "toggle": [True, False],
            "dice": [item.default or "1d6", "1", "4d6", "1d100"],
        }
        return source.choice(others.get(item.kind) or list(item.meanings))
    number = source.choice([*numbers, item.default or 0, item.minimum or 0, item.maximum or 100])
    return within(number, item.minimum, item.maximum)


def _gap(checked: CheckedFile, keys: Keys, roll: Roll, seen: Seen) -> Iterator[Problem]:
    if roll.has_conditions and ("outcomes", None) in seen:
        message = "on some rolls, none of these outcomes holds"
        remedy = 'End the list with one that has no "when".'
        yield checked.document.problem((*keys, "outcomes"), message, remedy, severity="warning")


def _never(checked: CheckedFile, keys: Keys, roll: Roll, key: str, is_exact: bool) -> Problem:
    outcomes = roll.also if keys[-1] == "also" else roll.outcomes
    name = quoted(outcomes[key].name)
    message = f"{name} can never happen" + ("" if is_exact else ", with any values that were tried")
    remedy = 'Check its "when".'
    if keys[-1] == "outcomes" and key != next(iter(outcomes)):
        remedy = 'The first outcome that holds wins, so check their order, and each "when".'
    at = checked.item_at(keys, outcomes, key)
    return checked.document.problem(at, message, remedy, on_key=True, severity="warning")
