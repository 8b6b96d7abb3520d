"""`rulebinder odds`"""

import json
import textwrap
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

import click

from rulebinder.cli.rollable import Rollable, explained, find_rollable, rollable_options
from rulebinder.rules import band_odds, mean, odds, percent

BAR = 30


@click.command("odds")
@rollable_options
def command(what: str, given: dict[str, str], as_json: bool) -> None:
    """Show the exact odds of a roll.

    WHAT is notation such as "2d6+1", an entry's id, or id#name for one of its several rolls.
    """
    with explained(given):
        rollable = find_rollable(what, given)
        totals = odds(rollable.notation, rollable.values)
    outcomes = band_odds(totals, rollable.bands)
    if as_json:
        banded = {"outcomes": _exact(outcomes)} if outcomes else {}
        click.echo(json.dumps({"totals": _exact(totals), **banded}))
    else:
        click.echo("\n".join(_report(rollable, totals, outcomes)))


def _exact(chances: Mapping[Any, Fraction]) -> dict[str, str]:
    return {str(key): str(chance) for key, chance in chances.items()}


def _report(
    rollable: Rollable, totals: dict[int, Fraction], outcomes: dict[str, Fraction]
) -> list[str]:
    lines = [rollable.title] if rollable.title else []
    average = f"{float(mean(totals)):.2f}".rstrip("0").rstrip(".")
    lines.append(f"{rollable.notation}: {min(totals)} to {max(totals)}, average {average}")
    width = max(len(str(key)) for key in ("Total", *totals, *outcomes))
    lines += ["", f"{'Total':>{width}}  Chance  At least"]
    likeliest, at_least = max(totals.values()), Fraction(1)
    for total, chance in totals.items():
        # Plain ASCII survives any terminal's encoding.
        bar = "#" * round(BAR * chance / likeliest)
        lines.append(f"{total:>{width}}  {percent(chance):>6}  {percent(at_least):>8}  {bar}")
        at_least -= chance
    if outcomes:
        lines += ["", f"{'Band':>{width}}  Chance"]
    for band, chance in outcomes.items():
        meaning = textwrap.shorten(rollable.meanings[band], 64, placeholder="...")
        lines.append(f"{band:>{width}}  {percent(chance):>6}  {meaning}")
    return [line.rstrip() for line in lines]
