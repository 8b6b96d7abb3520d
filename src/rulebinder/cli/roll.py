"""`rulebinder roll`"""

import json
import random
from dataclasses import asdict

import click

from rulebinder.cli.rollable import explained, find_rollable, rollable_options
from rulebinder.rules import Die, roll


@click.command("roll")
@rollable_options
@click.option("--seed", type=int, help="Give the same dice each time.")
def command(what: str, given: dict[str, str], as_json: bool, seed: int | None) -> None:
    """Roll dice, or an entry's roll.

    WHAT is notation such as "2d6+1", an entry's id, or id#name for one of its several rolls.
    A dropped or rerolled die is in brackets; ! marks one that exploded, and * a success.
    """
    with explained(given):
        rollable = find_rollable(what, given)
        rolled = roll(rollable.notation, rollable.values, random.Random(seed))
    band = next((band.text for band in rollable.bands if rolled.total in band), None)
    if as_json:
        outcome = {"outcome": band} if rollable.bands else {}
        click.echo(json.dumps({"total": rolled.total, **outcome, **asdict(rolled)}))
        return
    if rollable.title:
        click.echo(rollable.title)
    total = click.style(rolled.total, bold=True)
    click.echo(f"{rolled.notation} = {total} {rollable.unit}".strip())
    for pool in rolled.pools:
        click.echo(f"  {pool.notation}: {' '.join(map(_face, pool.dice)) or 'no dice'}")
    if band:
        click.echo(f"{band}: {rollable.meanings[band]}".removesuffix(": "))


def _face(die: Die) -> str:
    face = f"{die.face}{'!' if die.exploded else ''}{'*' if die.success else ''}"
    return face if die.kept else f"({face})"
