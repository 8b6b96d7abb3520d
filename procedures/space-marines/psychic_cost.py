"""What a power costs this Librarian, and how far it reaches."""

from rulebinder.play import Block, Context, Line, Result, State, View

from ._psionics import POINTS, full_pool, reach

TITLE = "Cost"


def view(ctx: Context, state: State | None) -> View:
    power, points = ctx.entry, ctx.rule(POINTS)
    count = ctx.ask(ctx.value_input("count")) if "cost_each" in power else 0
    cost = power.get("cost", 0) + power.get("cost_each", 0) * count
    if not ctx.ask(ctx.value_input("aegis")):
        cost *= points.number("unhooded")
    pool = full_pool(ctx)
    blocks: list[Block] = [
        Result("cost", "Psionic points", cost),
        Result("pool", "Your full pool", pool, rule=points),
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
    if cost > pool:
        blocks.append(Line("This costs more than a full pool at your level."))
    return View(blocks)
