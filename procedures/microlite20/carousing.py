"""The experience and the bill from one night's carousing."""

from rulebinder.play import Action, Context, Input, Result, State, Step, View

TITLE = "XP and the bill"


def inputs(ctx: Context) -> list[Input]:
    return [ctx.value_input("major_city")]


def view(ctx: Context, state: State | None) -> View:
    possible = ctx.odds(_xp_notation(ctx))
    least, most = (xp * ctx.entry.number("gold_per_xp") for xp in (min(possible), max(possible)))
    return View(
        [Result("budget", "Possible cost", f"{least:,} to {most:,} gp")],
        [Action("carouse", "Roll XP and cost")],
    )


def act(ctx: Context, state: State | None, action: str) -> Step:
    xp = ctx.roll(_xp_notation(ctx), "XP").total
    gold = xp * ctx.entry.number("gold_per_xp")
    return Step([Result("xp", "XP gained", xp), Result("gold", "Gold spent", gold, "gp")])


def _xp_notation(ctx: Context) -> str:
    die = str(ctx.entry["xp_die"])
    return f"({die}) * {ctx.entry['city_factor']}" if ctx.flag("major_city") else die
