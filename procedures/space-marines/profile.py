"""What a weapon rolls and does, and what armour stops: for stat blocks, lists and the sheet."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

from rulebinder.play import Context, Result, Rule, State, View
from rulebinder.rules import bounds

from ._blow import Blow, number, plus
from ._odds import ask_blow
from ._shooting import launcher_and_payload, rate_in_words
from ._target import UNARMOURED, Target

TITLE = "Profile"
BY_ROLL = "table/armour-by-attack-roll"

Figures = Iterator[tuple[str, int | str]]


def view(ctx: Context, state: State | None) -> View:
    """Each result fills the field of that key, for a marine in a powered suit."""
    figures = (_armour if ctx.entry.kind == "armour" else _weapon)(ctx, ctx.entry)
    return View([Result(key, key, value) for key, value in figures if value != ""])


def summary(ctx: Context, weapon: Rule, values: Mapping[str, Any]) -> tuple[str, ...]:
    """The roll, the Wounds and the rest, with one marine's figures. Empty if it has no attack."""
    if not _has_attack(weapon):
        return ()
    blow = _blow(ctx, weapon, values)
    soak = _soak(weapon, blow)
    rest = [
        blow.attribute and f"{blow.attribute} added to hit",
        soak and f"ignores {soak} soak",
        "critical" in weapon and f"criticals {weapon['critical']:+}",
        "advantages" in weapon and f"{weapon['advantages']} advantages",
        "shots_per_attack" in weapon and f"up to {weapon['shots_per_attack']} shots",
        "range" in weapon and f"{weapon['range'].lower()} range",
        _rates(weapon),
    ]
    return _roll(blow), str(_damage(weapon, blow)), "; ".join(each for each in rest if each)


def _has_attack(weapon: Rule) -> bool:
    return "attack" in weapon.procedures or weapon.get("category") == "Grenade"


def _blow(ctx: Context, weapon: Rule, values: Mapping[str, Any]) -> Blow:
    """The attack with nothing bought, in the attacker's own arena, which every weapon reaches."""
    return ask_blow(Context(ctx.book, weapon, {**values, "distance": 0}), weapon)


def _weapon(ctx: Context, weapon: Rule) -> Figures:
    if not _has_attack(weapon):
        return
    blow = _blow(ctx, weapon, {"brawn": 0})  # so that a light weapon's roll adds nothing yet
    yield "to_hit", _roll(blow) + (" + an attribute" if blow.attribute else "")
    hits = [band for band, row in ctx.rule(BY_ROLL).table().items() if row[UNARMOURED].isdigit()]
    yield "hits_on", _joined(hits)
    yield "damage", _damage(weapon, blow)
    yield "soak", _soak(weapon, blow)
    yield "rates", _rates(weapon)
    if "type" not in weapon:
        yield "reach", _reach(ctx, launcher_and_payload(ctx, weapon)[0])
        return
    others = (
        f"{size} ({_in_brief(weapon, _blow(ctx, weapon, {'type': size}))})"
        for size in weapon.get("other_types", [])
    )
    yield "variants", ", ".join(others)
    needed = [ctx.rule(each.entry) for each in weapon.entry.requires if ctx.book.has(each.entry)]
    if not any(each.get("powered") for each in needed):
        unpowered = _blow(ctx, weapon, {"suited": False})
        yield (
            "unpowered",
            f"{_in_brief(weapon, unpowered)}, ignoring {_soak(weapon, unpowered)} soak",
        )


def _in_brief(weapon: Rule, blow: Blow) -> str:
    return f"{_roll(blow)} to hit, {_damage(weapon, blow)} Wounds"


def _roll(blow: Blow) -> str:
    return plus(blow.dice, blow.bonus - blow.range_bonus)


def _damage(weapon: Rule, blow: Blow) -> int | str:
    """Before any extra or advantage is spent."""
    if "fires" in weapon:
        return f"By {weapon['fires'].lower()}"
    fixed = _added(blow.damage, blow.more_wounds)
    if "wounds_per_shot" not in weapon:
        return fixed
    each = f"{weapon['wounds_per_shot']} a shot"
    return f"{fixed} + {each}" if fixed else each


def _soak(weapon: Rule, blow: Blow) -> int | str:
    """Blank if it ignores none, or if that depends on the shot."""
    if "fires" in weapon or "soak_per_shot" in weapon:
        return ""
    return _added(blow.soak, blow.more_soak) or ""


def _added(notation: str, more: int) -> int | str:
    least, most = bounds(notation)
    return least + more if least == most else plus(notation, more)


def _rates(weapon: Rule) -> str:
    rates = ((each["ammo"], each["extras"]) for each in weapon.get("bursts", []))
    return ", ".join(rate_in_words(*rate) for rate in rates)


def _reach(ctx: Context, weapon: Rule) -> str:
    if "range" in weapon:
        columns = [weapon["range"], *weapon.get("other_ranges", [])]
        return ". ".join(f"{column}: {_by_range(ctx, column)}" for column in columns)
    most = weapon.get("max_range", ctx.rule("rule/ranged-combat")["next_arena"])
    return {0: "Your arena", 1: "Your arena or the next"}.get(most, f"Up to {most} arenas away")


def _by_range(ctx: Context, column: str) -> str:
    rows = ctx.rule("table/gun-ranges").table()
    parts: list[str] = []
    for modifier, bands in groupby(rows, lambda band: rows[band][column].rpartition(" ")[2]):
        if not modifier[-1].isdigit():
            return ", ".join([*parts, "and no further"])
        if number(modifier):
            span = _joined(list(bands))
            where = "in your arena" if span == "0" else f"at {span} arenas"
            parts.append(f"{modifier} {where}" if parts else f"{modifier} to hit {where}")
    return ", ".join(parts) + " if in sight"


def _armour(ctx: Context, armour: Rule) -> Figures:
    if "grade" not in armour:
        return
    target = Target(ctx.rule(BY_ROLL), armour)
    parts: list[str] = []
    for soak, bands in groupby(target.by_roll.table(), lambda b: target.armour_soak(_ends(b)[0])):
        if soak is not None:
            span = _joined(list(bands))
            parts.append(f"{soak} on {span}" if parts else f"{soak} on an attack roll of {span}")
    yield "stops", "; ".join(parts)
    grade = ctx.rule("table/armour-grades").row(armour["grade"])
    yield "cunning_penalty", number(grade["Cunning"])
    yield "encumbrance", 0 if armour.get("powered") else number(grade["Loads"])


def _ends(band: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d+", band)]


def _joined(bands: list[str]) -> str:
    """Neighbouring bands as one: 2 and 3-5 give 2–5."""
    first, last = _ends(bands[0])[0], _ends(bands[-1])[-1]
    if bands[-1].endswith("+"):
        return f"{first}+"
    return str(first) if first == last else f"{first}–{last}"
