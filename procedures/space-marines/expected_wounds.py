"""The average Wounds of every weapon against every armour."""

from fractions import Fraction
from itertools import groupby

from rulebinder.play import Context, Result, Rule, State, Table, View
from rulebinder.rules import mean

from ._odds import ask_blow, harm_odds, wound_odds
from ._target import Target, armours

TITLE = "Average Wounds"


def view(ctx: Context, state: State | None) -> View:
    by_roll, worn = ctx.rule("table/armour-by-attack-roll"), armours(ctx)
    targets = [Target(by_roll, armour) for armour in (None, *worn)]
    averages = {
        weapon.name: _averages(ctx, weapon, targets)
        for weapon in ctx.rules("weapon")
        if "attack" in weapon.procedures and "fires" not in weapon
    }
    columns = ["Weapon", "None", *(armour.name.removesuffix(" Armour") for armour in worn)]
    alike = groupby(averages, lambda name: (name.split()[0], averages[name]))
    rows = [
        [_together(list(names)), *(f"{float(each):.1f}" for each in row)]
        for (_, row), names in alike
    ]
    best = max(averages, key=lambda name: averages[name][-1])
    return View([Result("best", f"Best against {worn[-1].name}", best), Table("", columns, rows)])


def _together(names: list[str]) -> str:
    """Weapons with one first word and the same averages share a row: Chain Axe or Sword."""
    *first, last = [names[0], *(name.partition(" ")[2] for name in names[1:])]
    return f"{', '.join(first)} or {last}" if first else last


def _averages(ctx: Context, weapon: Rule, targets: list[Target]) -> list[Fraction]:
    given = {
        "rate": max((burst["ammo"] for burst in weapon.get("bursts", [])), default=None),
        "fired": weapon.get("shots_per_attack"),
    }
    blow = ask_blow(Context(ctx.book, weapon, given), weapon)
    return [mean(wound_odds(harm_odds(blow, target))) for target in targets]
