"""What a power costs this Librarian, and how far it reaches."""

from rulebinder.play import Block, Context, Line, Result, State, View

TITLE = "Cost"


def view(ctx: Context, state: State | None) -> View:
    power, points = ctx.entry, ctx.rule("rule/psionic-points")
    cost = power.get("cost", 0)
    if "cost_each" in power:
        cost += power.number("cost_each") * ctx.ask(ctx.value_input("count"))
    if not ctx.ask(ctx.value_input("aegis")):
        cost *= points.number("unhooded")
    pool = ctx.calc(points.notation(), points)
    blocks: list[Block] = [
        Result("cost", "Psionic points", cost),
        Result("pool", "Your full pool", pool, rule=points),
    ]
    if "awareness_per_arena" in power:
        reach = ctx.calc("max(awareness, 0) / awareness_per_arena")
        blocks.append(Result("reach", "Arenas away", reach))
    if cost > pool:
        blocks.append(Line("This costs more than a full pool at your level."))
    return View(blocks)
