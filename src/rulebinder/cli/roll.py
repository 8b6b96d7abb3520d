"""`rulebinder roll`"""

import json
import random
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import click

from rulebinder.cli.rollable import (
    EntryRoll,
    explained,
    find_entry_roll,
    rollable_options,
    say_how_it_reads,
)
from rulebinder.rules import Die, Roll, roll

if TYPE_CHECKING:
    from rulebinder.play.tables import Told
    from rulebinder.play.throws import Throw


@click.command("roll")
@rollable_options
@click.option("--seed", type=int, help="Give the same dice each time.")
@click.option("--push", "pushes", count=True, help="Push the roll, if it can be. Repeat for more.")
def command(
    what: str, given: dict[str, str], as_json: bool, gm: bool, seed: int | None, pushes: int
) -> None:
    """Roll dice, or an entry's roll.

    WHAT is notation such as "2d6+1", an entry's id, or id#name for one of its several rolls.
    A dropped or rerolled die is in brackets; ! marks one that exploded, and * a success.
    """
    source = random.Random(seed)
    with explained(given):
        found = find_entry_roll(what, given, gm)
        if pushes and not (found and found.roller.roll.push):
            raise click.ClickException('this roll has no "push".')
        if found:
            _roll_entry(found, given, source, pushes, as_json)
        elif as_json:
            rolled = roll(what, given, source)
            click.echo(json.dumps({"total": rolled.total, **asdict(rolled)}))
        else:
            click.echo("\n".join(_dice(roll(what, given, source))))
            say_how_it_reads(what)


def _roll_entry(
    found: EntryRoll, given: dict[str, str], source: random.Random, pushes: int, as_json: bool
) -> None:
    # Imported here so that plain notation does not wait for them.
    from rulebinder.play.draw.dice import faces_text
    from rulebinder.play.pushes import loose_dice, most_picked, push
    from rulebinder.play.tables import finished_text, tell

    throw = found.setup.throw(source)
    for _ in range(pushes):
        loose, most = loose_dice(throw), most_picked(throw)
        if most and most < len(loose):
            raise click.ClickException("the player picks which dice to push, on the entry's page.")
        if not loose:
            click.echo("Warning: no die of this roll can be pushed now.", err=True)
            break
        if not as_json:
            click.echo(f"Before the push: {faces_text(throw.rolled())}")
        throw = push(throw, loose, source)
    told = tell(found.tables, found.roller, throw, given, lambda _: source)
    if as_json:
        click.echo(json.dumps(_as_json(throw) | {"text": finished_text(throw, told)}))
    else:
        click.echo("\n".join(_report(found, throw, told)))
    if told.stopped:
        click.echo(f"Warning: {told.stopped}", err=True)


def _as_json(throw: "Throw") -> dict[str, Any]:
    roll, outcome = throw.roll, throw.outcome
    data: dict[str, Any] = {"total": throw.total}
    if roll.has_conditions:
        data["outcome"] = outcome and roll.outcomes[outcome].name
    elif roll.bands:
        data["outcome"] = outcome
    data |= asdict(throw.rolled()) | {"total": throw.total}
    if roll.pools:
        data["named"] = {key: asdict(throw.rolled(key)) for key in roll.pools}
    if roll.also:
        data["also"] = [roll.also[key].name for key in throw.also]
    return data | ({"pushed": throw.setup.pushes} if roll.push else {})


def _report(found: EntryRoll, throw: "Throw", told: "Told") -> Iterator[str]:
    roll, key = throw.roll, throw.outcome
    yield found.roller.title_after(throw)
    for pool in throw.seen:
        is_named = pool in roll.pools
        lead, unit = (f"{roll.pools[pool].name}: ", "") if is_named else ("", roll.unit)
        yield from _dice(throw.rolled(pool), lead, unit, throw.setup.uses_result(pool))
    if key:
        name = roll.outcomes[key].name if roll.has_conditions else key
        yield f"{name}: {found.meaning(key, throw, told)}".removesuffix(": ")
    elif roll.bands or roll.has_conditions:
        yield "The rule gives nothing for this result."
    for each in throw.also:
        words = told.words.get(f"also {each}", roll.also[each])
        yield f"{roll.also[each].name}: {words.text}".removesuffix(": ")
    if roll.generates:
        yield told.words["generates"].text


def _dice(rolled: Roll, lead: str = "", unit: str = "", has_total: bool = True) -> Iterator[str]:
    total = f" = {click.style(rolled.total, bold=True)} {unit}" if has_total else ""
    yield f"{lead}{rolled.notation}{total}".strip()
    for pool in rolled.pools:
        yield f"  {pool.notation}: {' '.join(map(_face, pool.dice)) or 'no dice'}"


def _face(die: Die) -> str:
    face = f"{die.face}{'!' if die.exploded else ''}{'*' if die.success else ''}"
    return face if die.kept else f"({face})"
