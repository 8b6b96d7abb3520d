"""Stopping another psycher's power."""

from rulebinder.play import Action, Block, Context, Input, Line, Result, State, Step, View

from ._counters import WOUNDS
from ._duel import ask_bonuses, chances, fight
from ._psionics import reach, too_dear

TITLE = "Counter a power"


def view(ctx: Context, state: State | None) -> View:
    higher, same, _ = chances(ctx, *ask_bonuses(ctx))
    cost = ctx.ask(Input("foe_points", "Foe's psionic points", default=1, minimum=0))
    blocks: list[Block] = [
        Result("win", "You stop it", higher + same, chance=True),
        Result("cost", "Your psionic points", cost),
        Result("reach", "Reach in arenas", reach(ctx)),
    ]
    return View([*blocks, *too_dear(ctx, cost)], [Action("duel", "Roll the duel")])


def act(ctx: Context, state: State | None, action: str) -> Step:
    won = fight(ctx, *ask_bonuses(ctx), ctx.number("foe_points")) >= 0
    wounds = ctx.roll(ctx.entry["backlash"], "Backlash").total
    ctx.change(WOUNDS, 0 if won else -wounds)
    verdict = Line("You stop the power.", "good") if won else Line("The power holds.", "bad")
    return Step([verdict, Result("backlash", f"Wounds to {'the foe' if won else 'you'}", wounds)])
