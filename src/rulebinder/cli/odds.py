"""`rulebinder odds`"""

import json
import textwrap
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any

import click

from rulebinder.cli.rollable import (
    EntryRoll,
    explained,
    find_entry_roll,
    rollable_options,
    say_how_it_reads,
)
from rulebinder.rules import mean, odds, percent

if TYPE_CHECKING:
    from rulebinder.play.throws import Setup

BAR = 30


@click.command("odds")
@rollable_options
def command(what: str, given: dict[str, str], as_json: bool, gm: bool) -> None:
    """Show the exact odds of a roll.

    WHAT is notation such as "2d6+1", an entry's id, or id#name for one of its several rolls.
    """
    with explained(given):
        found = find_entry_roll(what, given, gm)
        if found and found.roller.roll.generates:
            raise click.ClickException(
                "a generator has no odds. Ask for those of one of its tables."
            )
        totals = found.setup.total_odds() if found else odds(what, given)
        if as_json:
            click.echo(json.dumps({"totals": _exact(totals), **(_as_json(found) if found else {})}))
        elif found:
            click.echo("\n".join(line.rstrip() for line in _report(found, totals)))
        else:
            click.echo("\n".join(line.rstrip() for line in _totals(what, totals, _width(totals))))
            say_how_it_reads(what)


def _chances(setup: "Setup") -> dict[str, dict[str, Fraction]]:
    groups = {"outcomes": setup.named_outcome_odds(), "also": setup.named_also_odds()}
    return {name: chances for name, chances in groups.items() if chances}


def _as_json(found: EntryRoll) -> dict[str, Any]:
    def exact(setup: "Setup") -> dict[str, Any]:
        return {name: _exact(chances) for name, chances in _chances(setup).items()}

    pushed = found.setup.once_pushed()
    return exact(found.setup) | ({"pushed": exact(pushed)} if pushed else {})


def _exact(chances: Mapping[Any, Fraction]) -> dict[str, str]:
    return {str(key): str(chance) for key, chance in chances.items()}


def _width(*columns: Mapping[Any, Fraction]) -> int:
    return max(len(str(key)) for column in (["Total"], *columns) for key in column)


def _totals(notation: str, totals: dict[int, Fraction], width: int) -> Iterator[str]:
    average = f"{float(mean(totals)):.2f}".rstrip("0").rstrip(".")
    yield f"{notation}: {min(totals)} to {max(totals)}, average {average}"
    yield from ("", f"{'Total':>{width}}  Chance  At least")
    likeliest, at_least = max(totals.values()), Fraction(1)
    for total, chance in totals.items():
        # Plain ASCII survives any terminal's encoding.
        bar = "#" * round(BAR * chance / likeliest)
        yield f"{total:>{width}}  {percent(chance):>6}  {percent(at_least):>8}  {bar}"
        at_least -= chance


def _report(found: EntryRoll, totals: dict[int, Fraction]) -> Iterator[str]:
    roll, groups, pushed = found.roller.roll, _chances(found.setup), found.setup.once_pushed()
    headings = {"outcomes": "Outcome" if roll.has_conditions else "Band", "also": "Also"}
    width = max(_width(totals, *groups.values()), len(headings["outcomes"]))
    after = _chances(pushed) if pushed else {}
    yield found.roller.title
    yield from _totals(roll.notation, totals, width) if totals else ()
    for group, chances in groups.items():
        yield from ("", f"{headings[group]:>{width}}  Chance{'  Pushed' if after else ''}")
        for key, chance in chances.items():
            figures = [chance, after[group][key]] if after else [chance]
            meaning = found.meaning(key) if key in (*roll.outcomes, *roll.rows) else ""
            meaning = textwrap.shorten(meaning, 64, placeholder="...")
            yield "  ".join([f"{key:>{width}}", *(f"{percent(p):>6}" for p in figures), meaning])
