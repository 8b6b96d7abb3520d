"""What a power costs this Librarian, and how far it reaches."""

from rulebinder.play import Action, Block, Context, Line, Result, State, Step, View

from ._counters import PSIONIC, use_talent
from ._psionics import POINTS, full_pool, power_cost, reach, too_dear

TITLE = "Cost"


def view(ctx: Context, state: State | None) -> View:
    power, count = ctx.entry, _count(ctx)
    cost = power_cost(ctx, count)
    blocks: list[Block] = [
        Result("cost", "Psionic points", cost),
        Result("pool", "Your full pool", full_pool(ctx), rule=ctx.rule(POINTS)),
    ]
    if "awareness_per_arena" in power:
        arenas = reach(ctx)
        blocks.append(Result("reach", "Reach in arenas", arenas))
        if count > arenas:
            blocks.append(Line(f"Too far: your Awareness gives a reach of {arenas}.", "bad"))
    if "allies_per_commitment" in power:
        allies = ctx.calc("max(commitment, 0) * allies_per_commitment")
        if count > allies + 1:
            message = f"Too many: your Commitment covers you and {allies} more."
            blocks.append(Line(message, "bad"))
    # A power with a procedure of its own is paid for there.
    can_use = ctx.count(PSIONIC) is not None and len(power.procedures) == 1
    return View([*blocks, *too_dear(ctx, cost)], [Action("use", "Use the power")] * can_use)


def act(ctx: Context, state: State | None, action: str) -> Step:
    use_talent(ctx, power_cost(ctx, _count(ctx)))
    return Step([Line(f"You use {ctx.entry.name}.")])


def _count(ctx: Context) -> int:
    return int(ctx.ask(ctx.value_input("count"))) if "cost_each" in ctx.entry else 0
