"""What a marine counts and rolls during play."""

from collections import Counter

from rulebinder.play import Context, QuickRoll, Tracker, use_trackers

from ._marine import Marine, to_level
from ._psionics import full_pool

ONCE_PER = {"Rested": "rest", "Arena": "arena"}


def psionic_points(ctx: Context, marine: Marine) -> int:
    return full_pool(ctx, **marine.values)


def trackers(ctx: Context, marine: Marine) -> list[Tracker]:
    found = [
        Tracker("wounds", "Wounds", None, start=marine.max_wounds, minimum=None)
        if any(each.slug == "righteous-fury" for each in marine.talents)
        else Tracker("wounds", "Wounds", marine.max_wounds, minimum=None),
        Tracker("awesome", "Awesome Points", None),
        Tracker("spent", "Spent towards a level", to_level(ctx, marine), start=0),
    ]
    if marine.is_librarian:
        found.append(
            Tracker("psionic", "Psionic points", psionic_points(ctx, marine), "meditation")
        )
    armour, shooting = marine.answers["armour"], ctx.rule("rule/ranged-combat")
    if armour and armour.get("powered"):
        found.append(Tracker("soak_lost", "Soak the suit has lost", None))
    for weapon, count in Counter(marine.answers["weapons"]).items():
        if "shots" in weapon:
            reloads = shooting["heavy_reloads" if weapon.get("category") == "Heavy" else "reloads"]
            found += [
                Tracker(weapon.id, f"{weapon.name} ammo", weapon["shots"] * count),
                Tracker(f"reloads:{weapon.slug}", f"{weapon.name} reloads", reloads * count),
            ]
        elif weapon.get("category") == "Grenade":
            found.append(Tracker(weapon.id, weapon.name, count))
    talents = list(dict.fromkeys(marine.talents))
    found += [
        Tracker(talent.id, talent.name, 1, ONCE_PER[talent["frequency"]])
        for talent in talents
        if talent.get("frequency") in ONCE_PER and "uses" not in talent
    ]
    return found + use_trackers(ctx, marine.rules, **marine.values)


def quick_rolls(ctx: Context, marine: Marine) -> list[QuickRoll]:
    rolls = [
        QuickRoll(rule.name, rule, rule.procedures[0] if rule.procedures else None)
        for rule in dict.fromkeys([*marine.wargear, *marine.talents])
        if rule.procedures or "roll" in rule
    ]
    types = ctx.rule("rule/melee-weapon-types")
    return [*rolls, QuickRoll("Unarmed attack", types, "attack", {"type": "Unarmed"})]
