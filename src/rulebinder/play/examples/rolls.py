"""An example of a roll: its total and outcome with set dice, or its odds."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from rulebinder.model import Data, Example, ExampleStep, Keys
from rulebinder.play.blocks import Result
from rulebinder.play.examples.run import ExampleRun
from rulebinder.play.figures import agrees
from rulebinder.play.pushes import loose_dice, most_picked, push
from rulebinder.play.rollers import Roller
from rulebinder.play.throws import Setup, Throw
from rulebinder.rules import FixedDice, band_odds, mean

_NONE = "none"


def run_example(roller: Roller, example: Example, run: ExampleRun) -> None:
    given, expect, setup = example.given, dict(example.expect or {}), roller.setup(example.given)
    run.title = roller.name if roller.key else ""
    run.inputs = {item.key: item for item in roller.inputs}
    run.check_given(given, run.inputs, ("given",))
    if example.steps is not None and not roller.roll.push:
        run.fail(("steps",), "only a procedure, or a roll with a push, has steps")
    chances = expect.pop("chances", {})
    of_dice = [*roller.roll.every_pool, "outcome", *(["also"] if roller.roll.also else [])]
    of_odds = ["mean", "chances"] if roller.roll.notation else ["chances"]
    found = dict.fromkeys((*of_dice, *of_odds), Result("", "", ""))
    if expect.keys() & of_dice or example.dice is not None:
        dice = FixedDice(example.dice or ())
        throw = setup.throw(dice)
        run.check_dice(dice, ("dice",))
        for index, step in enumerate(example.steps or () if roller.roll.push else ()):
            throw = _pushed(throw, step, run, ("steps", index))
        found |= _results(throw, expect)
    if "mean" in expect and "mean" in found:
        found["mean"] = Result("mean", "Average", mean(setup.total_odds()))
    run.compare(_as_compared(expect), found, ("expect",))
    if isinstance(chances, Mapping):
        run.compare(chances, _chances(setup, chances), ("expect", "chances"))
    else:
        run.fail(("expect", "chances"), "`chances` takes bands, such as {10+: 5/18}")


def _pushed(throw: Throw, step: ExampleStep, run: ExampleRun, keys: Keys) -> Throw:
    """Where the player picks, `given: {dice: [1, 3]}` counts along those that can be picked."""
    again, most = loose_dice(throw), most_picked(throw)
    run.check_given(step.given, ["dice"] if most else [], (*keys, "given"))
    if most and isinstance(picked := step.given.get("dice"), list):
        again = [die for number, die in enumerate(again, 1) if number in picked]
    if step.do != "push":
        run.fail(keys, 'the only step of a roll is "do: push"')
    elif not again:
        run.fail(keys, "this roll has no dice that can be pushed")
    elif most and len(again) > most:
        run.fail(keys, f"this pushes {len(again)} dice, but only {most} can be picked")
    else:
        dice = FixedDice(step.dice or ())
        throw = push(throw, again, dice)
        run.check_dice(dice, (*keys, "dice"))
        expect = step.expect or {}
        run.compare(_as_compared(expect), _results(throw, expect), (*keys, "expect"))
    return throw


def _results(throw: Throw, expect: Data) -> dict[str, Result]:
    roll = throw.roll
    found = {
        key: Result(key, pool.name, throw.fallen[key].result) for key, pool in roll.pools.items()
    }
    for key in (key for key in found if isinstance(expect.get(key), bool)):
        found[key] = replace(found[key], value=bool(found[key].value))
    if throw.total is not None:
        found["total"] = Result("total", "Result", throw.total, roll.unit)
    found["outcome"] = Result("outcome", "Outcome", _outcome(throw, expect.get("outcome")))
    if roll.also:
        found["also"] = Result("also", "Also", _listed([roll.also[key].name for key in throw.also]))
    return found


def _listed(names: list[str]) -> str:
    return ", ".join(sorted(map(str, names), key=str.casefold)) or _NONE


def _as_compared(expect: Data) -> Data:
    also = expect.get("also")
    return {**expect, "also": _listed(also)} if isinstance(also, list) else expect


def _outcome(throw: Throw, expected: object) -> str:
    """An example may name an outcome by its band, its name, its text or a cell of its row."""
    roll, key = throw.roll, throw.outcome
    if key is None:
        return _NONE
    outcome = roll.outcomes.get(key)
    ways = (key, *((outcome.name, outcome.text) if outcome else roll.rows[key]))
    usual = outcome.name if outcome and roll.has_conditions else key
    return next((way for way in ways if agrees(expected, way)), usual)


def _chances(setup: Setup, asked: Data) -> dict[str, Result]:
    """By name. Any band of the total can be asked for too."""
    roll = setup.roll
    of_outcomes, of_also = (setup.outcome_odds(), setup.also_odds()) if asked else ({}, {})
    named = [(each.name, of_outcomes.get(key, Fraction())) for key, each in roll.outcomes.items()]
    named += ((each.name, of_also.get(key, Fraction())) for key, each in roll.also.items())
    found = {}
    for text in (*asked, *(name for name, _ in named if roll.has_conditions)):
        chances = [chance for name, chance in named if agrees(text, name)]
        if not chances and roll.notation and not (roll.has_conditions and text[:1].isalpha()):
            chances = list(band_odds(setup.total_odds(), [roll.band(text)]).values())
        if chances:
            found[text] = Result(text, f"Chance of {text}", sum(chances), chance=True)
    return found
