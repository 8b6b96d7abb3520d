"""Spending a healing surge."""

from rulebinder.play import Action, Context, Line, Result, State, Step, View

from ._counters import HIT_POINTS, SURGES

TITLE = "Spend a surge"


def view(ctx: Context, state: State | None) -> View:
    counts = {HIT_POINTS: "Hit points", SURGES: "Surges left"}
    figures = [
        Result(key, label, count)
        for key, label in counts.items()
        if (count := ctx.count(key)) is not None
    ]
    if ctx.count(SURGES) == 0:
        return View([*figures, Line("You have no more surges today.", "bad")])
    return View(figures, [Action("heal", f"Roll {ctx.entry['healing']}")])


def act(ctx: Context, state: State | None, action: str) -> Step:
    healed = ctx.roll(ctx.entry.notation("heal"), "Healing").total
    ctx.change(HIT_POINTS, healed)
    ctx.change(SURGES, -1)
    return Step([Result("healed", "Heals", healed, "hp")])
