"""A duel of minds to the death."""

from rulebinder.play import Action, Context, Line, Result, State, Step, View

from ._blow import ask_flag
from ._counters import PSIONIC
from ._duel import ask_bonuses, chances, fight
from ._psionics import power_cost, too_dear

TITLE = "Fight a Mind War"


def view(ctx: Context, state: State | None) -> View:
    win, tie, lose = chances(ctx, *_bonuses(ctx))
    figures = [
        Result("win", "The foe dies", win, chance=True),
        Result("tie", "A tie", tie, chance=True),
        Result("lose", "You die", lose, chance=True),
    ]
    warnings = too_dear(ctx, cost) if (cost := _cost(ctx)) else []
    return View([*figures, *warnings], [Action("duel", "Roll the duel")])


def act(ctx: Context, state: State | None, action: str) -> Step:
    lead = fight(ctx, *_bonuses(ctx), _cost(ctx))
    if lead == 0:
        return Step([Line("A tie: the GM decides.")])
    return Step([Line("The foe dies.", "good") if lead > 0 else Line("You die.", "bad")])


def _cost(ctx: Context) -> int:
    """With no sheet to take it from, the cost is left to the entry's other procedure."""
    return 0 if ctx.count(PSIONIC) is None else power_cost(ctx)


def _bonuses(ctx: Context) -> tuple[int, int]:
    factor = ctx.rule("power/shield-mind").number("factor")
    own = ask_flag(ctx, "shielded", "You are shielded", "Shield Mind")
    foe = ask_flag(ctx, "foe_shielded", "The foe is shielded", "Shield Mind")
    return ask_bonuses(ctx, factor if own else 1, factor if foe else 1)
