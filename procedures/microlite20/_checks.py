"""The core check, which poisons, chases and races all roll."""

from fractions import Fraction

from rulebinder.play import Context, Input

CHECKS = "rule/checks"


def beats(total: int, dc: int) -> bool:
    return total > dc


def with_bonus(dice: str, bonus: int) -> str:
    return f"{dice} {'-' if bonus < 0 else '+'} {abs(bonus)}" if bonus else dice


def roll_check(ctx: Context, label: str, bonus: int, dc: int) -> bool:
    return beats(ctx.roll(with_bonus(ctx.rule(CHECKS)["die"], bonus), label).total, dc)


def check_chance(ctx: Context, bonus: int, dc: int) -> Fraction:
    odds = ctx.odds(with_bonus(ctx.rule(CHECKS)["die"], bonus))
    return sum((chance for total, chance in odds.items() if beats(total, dc)), Fraction())


def poison_save_inputs(ctx: Context) -> list[Input]:
    return [ctx.value_input(key) for key in ("save_dc", "save_bonus", "resistance")]


def poison_save(ctx: Context) -> tuple[int, int]:
    """The victim's bonus, and the DC."""
    return ctx.calc("save_bonus + resistance"), ctx.number("save_dc")
