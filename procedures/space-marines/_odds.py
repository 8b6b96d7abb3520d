"""A weapon's attack, and its exact odds against a target."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import lcm

from rulebinder.play import Context, InputError, Rule
from rulebinder.rules import odds

from ._blow import BONUSES, Blow, ask_count, ask_value
from ._melee import melee_blow
from ._shooting import ranged_blow
from ._target import Harm, Target


def ask_blow(ctx: Context, weapon: Rule) -> Blow:
    is_melee = weapon.kind != "weapon" or "type" in weapon
    blow = (melee_blow if is_melee else ranged_blow)(ctx, weapon)
    battlemaster = ctx.rule("talent/battlemaster")
    spent = ask_count(ctx, "battlemaster", "Battlemaster points", None, BONUSES, once=True)
    if spent > (level := ask_value(ctx, "level")):
        raise InputError("battlemaster", f"At level {level}, you can spend at most {level}.")
    if spent:
        blow.awesome_points += spent
        blow.bonus += spent * battlemaster.number("to_hit")
        blow.remarks.append(battlemaster.note("each"))
    blow.bonus += ask_value(ctx, "hit_bonus")
    blow.more_wounds += ask_value(ctx, "damage_bonus")
    return blow


def harm_odds(blow: Blow, target: Target) -> dict[Harm | None, Fraction]:
    """A miss is None."""
    (rolls, a), (damages, b), (soaks, c) = map(_ways, (blow.dice, blow.damage, blow.soak))
    strikes: Counter[tuple[int, int]] = Counter()
    for (damage, first), (soak, second) in product(damages.items(), soaks.items()):
        wounds = blow.wounds(damage)
        strikes[wounds, blow.ignored(soak, wounds)] += first * second
    found: Counter[Harm | None] = Counter()
    for total, ways in rolls.items():
        roll = total + blow.bonus
        soak_met = target.armour_soak(roll)
        for strike, more in strikes.items():
            found[None if soak_met is None else target.harm(roll, soak_met, *strike)] += ways * more
    return {harm: Fraction(ways, a * b * c) for harm, ways in found.items()}


@lru_cache(maxsize=64)
def _ways(notation: str) -> tuple[dict[int, int], int]:
    """The odds over one denominator, as whole numbers add far faster than fractions."""
    chances = odds(notation)
    common = lcm(*(chance.denominator for chance in chances.values()))
    return {total: int(chance * common) for total, chance in chances.items()}, common


def wound_odds(harms: dict[Harm | None, Fraction]) -> dict[int, Fraction]:
    found: dict[int, Fraction] = defaultdict(Fraction)
    for harm, chance in harms.items():
        found[harm.wounds if harm else 0] += chance
    return dict(found)
