"""A psycher's pool of points, and how far a power reaches."""

from rulebinder.play import Block, Context, Line

from ._counters import PSIONIC

POINTS = "rule/psionic-points"


def full_pool(ctx: Context, **values: int | str) -> int:
    points = ctx.rule(POINTS)
    return ctx.calc(points.notation(), points, **values)


def power_cost(ctx: Context, count: int = 0) -> int:
    cost: int = ctx.entry.get("cost", 0) + ctx.entry.get("cost_each", 0) * count
    hooded = ctx.ask(ctx.value_input("aegis"))
    return cost if hooded else cost * ctx.rule(POINTS).number("unhooded")


def too_dear(ctx: Context, cost: int) -> list[Block]:
    """A warning, if the psycher cannot pay."""
    left, points = ctx.count(PSIONIC), ctx.rule(POINTS)
    if cost > full_pool(ctx):
        return [Line("This costs more than a full pool at your level.", "bad", points)]
    if left is not None and cost > left:
        return [Line(f"This costs {cost}, and you have {left} left.", "bad", points)]
    return []


def reach(ctx: Context) -> int:
    return ctx.calc("max(awareness, 0) / awareness_per_arena")
