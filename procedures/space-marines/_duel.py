"""A psychic duel: a die each, plus the best of level, Commitment and Wounds."""

from fractions import Fraction

from rulebinder.play import Context, Input

from ._blow import ask_count
from ._counters import spend_awesome_points, use_talent


def ask_bonuses(ctx: Context, own_factor: int = 1, foe_factor: int = 1) -> tuple[int, int]:
    best = max(ctx.ask(ctx.value_input(key)) for key in ("level", "commitment", "wounds"))
    spent = ask_count(ctx, "spent", "Awesome Points", None, once=True)
    hint = "Level, Commitment or Wounds."
    foe_best = ctx.ask(Input("foe_best", "Foe's best", default=best, help=hint))
    foe_spent = ask_count(ctx, "foe_spent", "Foe's Awesome Points", None, once=True)
    each = ctx.entry.number("per_point")
    return best * own_factor + spent * each, foe_best * foe_factor + foe_spent * each


def chances(ctx: Context, own: int, foe: int) -> tuple[Fraction, Fraction, Fraction]:
    """Of rolling higher, the same and lower."""
    die = ctx.entry["die"]
    margins = ctx.odds(f"{die} - {die} + lead", lead=own - foe)
    higher = sum((chance for margin, chance in margins.items() if margin > 0), Fraction(0))
    same = margins.get(0, Fraction(0))
    return higher, same, 1 - higher - same


def fight(ctx: Context, own: int, foe: int, psionic_points: int) -> int:
    """Pays for the duel, and gives how far your roll is above the foe's."""
    use_talent(ctx, psionic_points)
    spend_awesome_points(ctx, ctx.number("spent"))
    die = ctx.entry["die"]
    yours, theirs = (
        ctx.roll(f"{die} + {bonus}", label).total for label, bonus in (("You", own), ("Foe", foe))
    )
    return yours - theirs
