"""A weapon's attack, and its exact odds against a target."""

from collections import defaultdict
from fractions import Fraction

from rulebinder.play import Context, Rule
from rulebinder.rules import odds

from ._blow import BONUSES, Blow, ask_count, ask_value
from ._melee import melee_blow
from ._shooting import ranged_blow
from ._target import Harm, Target


def ask_blow(ctx: Context, weapon: Rule) -> Blow:
    is_melee = weapon.kind != "weapon" or "type" in weapon
    blow = (melee_blow if is_melee else ranged_blow)(ctx, weapon)
    battlemaster = ctx.rule("talent/battlemaster")
    if spent := ask_count(ctx, "battlemaster", "Battlemaster points", None, BONUSES):
        blow.bonus += spent * battlemaster.number("to_hit")
        blow.remarks.append(battlemaster.note("each"))
    blow.bonus += ask_value(ctx, "hit_bonus")
    blow.more_wounds += ask_value(ctx, "damage_bonus")
    return blow


def harm_odds(blow: Blow, target: Target) -> dict[Harm | None, Fraction]:
    """A miss is None."""
    strikes: dict[tuple[int, int], Fraction] = defaultdict(Fraction)
    soak_odds = odds(blow.soak)
    for damage, first in odds(blow.damage).items():
        wounds = blow.wounds(damage)
        for soak, second in soak_odds.items():
            strikes[wounds, blow.ignored(soak, wounds)] += first * second
    found: dict[Harm | None, Fraction] = defaultdict(Fraction)
    for total, chance in odds(blow.dice).items():
        roll = total + blow.bonus
        armour_soak = target.armour_soak(roll)
        if armour_soak is None:
            found[None] += chance
            continue
        for strike, share in strikes.items():
            found[target.harm(roll, armour_soak, *strike)] += chance * share
    return found


def wound_odds(harms: dict[Harm | None, Fraction]) -> dict[int, Fraction]:
    found: dict[int, Fraction] = defaultdict(Fraction)
    for harm, chance in harms.items():
        found[harm.wounds if harm else 0] += chance
    return dict(found)
