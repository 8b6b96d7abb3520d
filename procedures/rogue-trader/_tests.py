"""The d100 test, shared by everything that calls for one."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from rulebinder.play import Context, Result

TESTS = "rule/tests"


@dataclass(frozen=True)
class Verdict:
    success: bool
    degrees: int


def roll_test(ctx: Context, target: int) -> Verdict:
    return _judge(ctx, target, ctx.roll(ctx.rule(TESTS)["percentile"]).total)


def chances(ctx: Context, target: int, name: Callable[[Verdict], str]) -> dict[str, Fraction]:
    """The chance of each verdict, worst first. Verdicts with one name are added together."""
    named: dict[str, Fraction] = defaultdict(Fraction)
    for rolled, chance in reversed(ctx.odds(ctx.rule(TESTS)["percentile"]).items()):
        named[name(_judge(ctx, target, rolled))] += chance
    return dict(named)


def prospects(ctx: Context, target: int) -> list[Result]:
    odds = ctx.odds(ctx.rule(TESTS)["percentile"])
    chance = sum((each for rolled, each in odds.items() if rolled <= target), Fraction())
    return [
        Result("target", "Roll at or under", target),
        Result("chance", "Chance of success", chance, chance=True),
    ]


def verdict_results(verdict: Verdict) -> list[Result]:
    label = "Degrees of success" if verdict.success else "Degrees of failure"
    return [
        Result("success", "Success", verdict.success),
        Result("degrees", label, verdict.degrees),
    ]


def _judge(ctx: Context, target: int, rolled: int) -> Verdict:
    margin = ctx.rule(TESTS).number("degree_margin")
    return Verdict(rolled <= target, abs(target - rolled) // margin)
