"""A psycher's pool of points, and how far a power reaches."""

from rulebinder.play import Context

POINTS = "rule/psionic-points"


def full_pool(ctx: Context, **values: int | str) -> int:
    points = ctx.rule(POINTS)
    return ctx.calc(points.notation(), points, **values)


def reach(ctx: Context) -> int:
    return ctx.calc("max(awareness, 0) / awareness_per_arena")
