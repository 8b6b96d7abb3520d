"""What a marine counts and rolls during play."""

from collections import Counter

from rulebinder.play import Context, QuickRoll, Rule, Tracker, use_trackers

from ._counters import AWESOME, PSIONIC, SPENT, WOUNDS, Carried
from ._marine import Marine, to_level
from ._psionics import full_pool

ONCE_PER = {"Rested": "rest", "Arena": "arena"}


def psionic_points(ctx: Context, marine: Marine) -> int:
    return full_pool(ctx, **marine.values)


def trackers(ctx: Context, marine: Marine) -> list[Tracker]:
    towards = f"Spent towards a level ({to_level(ctx, marine)} needed)"
    found = [
        Tracker(WOUNDS, "Wounds", None, start=marine.max_wounds, minimum=None)
        if any(each.slug == "righteous-fury" for each in marine.talents)
        else Tracker(WOUNDS, "Wounds", marine.max_wounds, minimum=None),
        Tracker(AWESOME, "Awesome Points", None, lasting=True),
        Tracker(SPENT, towards, None, lasting=True),
    ]
    if marine.is_librarian:
        found.append(Tracker(PSIONIC, "Psionic points", psionic_points(ctx, marine), "meditation"))
    if (armour := marine.answers["armour"]) and armour.get("powered"):
        found.append(Tracker("soak_lost", "Soak the suit has lost", None))
    for weapon, count in Counter(marine.answers["weapons"]).items():
        if "shots" in weapon:
            found += _gun_trackers(ctx, weapon, count)
        elif weapon.get("category") == "Grenade":
            found.append(Tracker(Carried(weapon).ammo, weapon.name, count))
    talents = list(dict.fromkeys(marine.talents))
    found += [
        Tracker(talent.id, talent.name, 1, ONCE_PER[talent["frequency"]])
        for talent in talents
        if talent.get("frequency") in ONCE_PER and "uses" not in talent
    ]
    return found + use_trackers(ctx, marine.rules, **marine.values)


def _gun_trackers(ctx: Context, weapon: Rule, count: int) -> list[Tracker]:
    """The first release counted all the copies of a gun as one, hence `overflow`."""
    shooting = ctx.rule("rule/ranged-combat")
    reloads = shooting["heavy_reloads" if weapon.get("category") == "Heavy" else "reloads"]
    found = []
    for copy, name in _copies(weapon, count):
        gun, spare = Carried(weapon, copy), Carried(weapon, copy + 1)
        ammo_on, reloads_on = (spare.ammo, spare.reloads) if copy < count else ("", "")
        found += [
            Tracker(gun.ammo, f"{name} ammo", weapon["shots"], overflow=ammo_on),
            Tracker(gun.reloads, f"{name} reloads", reloads, overflow=reloads_on),
        ]
    return found


def _copies(rule: Rule, count: int) -> list[tuple[int, str]]:
    """The number and the name of each one that keeps its own ammo."""
    if count == 1 or "shots" not in rule:
        return [(1, rule.name)]
    return [(copy, f"{rule.name} {copy}") for copy in range(1, count + 1)]


def quick_rolls(ctx: Context, marine: Marine) -> list[QuickRoll]:
    rolls = [
        QuickRoll(name, rule, next(iter(rule.procedures), None), {"copy": copy})
        for rule, count in Counter([*marine.wargear, *marine.talents]).items()
        if rule.procedures or "roll" in rule
        for copy, name in _copies(rule, count)
    ]
    types = ctx.rule("rule/melee-weapon-types")
    return [*rolls, QuickRoll("Unarmed attack", types, "attack", {"type": "Unarmed"})]
