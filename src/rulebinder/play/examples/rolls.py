"""An example of a roll: its total and outcome with set dice, or its odds."""

from collections.abc import Mapping

from rulebinder.model import Data, Example, Roll
from rulebinder.play.blocks import Result
from rulebinder.play.examples.run import ExampleRun
from rulebinder.play.figures import agrees
from rulebinder.play.rollers import Roller
from rulebinder.rules import FixedDice, band_odds, mean


def run_example(roller: Roller, example: Example, run: ExampleRun) -> None:
    given, expect = example.given, dict(example.expect or {})
    run.title = roller.name if roller.key else ""
    run.inputs = {item.key: item for item in roller.inputs}
    run.check_given(given, run.inputs, ("given",))
    if example.steps is not None:
        run.fail(("steps",), "only a procedure has steps")
    chances = expect.pop("chances", {})
    found = dict.fromkeys(("total", "outcome", "mean", "chances"), Result("", "", ""))
    if "total" in expect or "outcome" in expect or example.dice is not None:
        dice = FixedDice(example.dice or ())
        total = roller.roll_dice(given, dice).total
        run.check_dice(dice, ("dice",))
        found["total"] = Result("total", "Result", total, roller.roll.unit)
        outcome = _outcome(roller.roll, total, expect.get("outcome"))
        found["outcome"] = Result("outcome", "Outcome", outcome)
    if "mean" in expect:
        found["mean"] = Result("mean", "Average", mean(roller.odds(given)))
    run.compare(expect, found, ("expect",))
    if isinstance(chances, Mapping):
        by_band = {text: _chance(roller, given, text) for text in chances}
        run.compare(chances, by_band, ("expect", "chances"))
    else:
        run.fail(("expect", "chances"), "`chances` takes bands, such as {10+: 5/18}")


def _outcome(roll: Roll, total: int, expected: object) -> str:
    """An example may name an outcome by its band, its name, its text or a cell of its row."""
    band = roll.band_of(total)
    if band is None:
        return "none"
    outcome = roll.outcomes.get(band)
    ways = (band, *((outcome.name, outcome.text) if outcome else roll.rows[band]))
    return next((way for way in ways if agrees(expected, way)), band)


def _chance(roller: Roller, given: Data, text: str) -> Result:
    named = [band for band, each in roller.roll.outcomes.items() if agrees(text, each.name)]
    chances = band_odds(roller.odds(given), map(roller.roll.band, named or [text]))
    return Result(text, f"Chance of {text}", sum(chances.values()), chance=True)
