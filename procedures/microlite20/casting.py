"""What a spell costs, and whether it backfires."""

from dataclasses import replace
from fractions import Fraction

from rulebinder.play import Action, Context, Input, Result, State, Step, View

TITLE = "Cast a spell"


def inputs(ctx: Context) -> list[Input]:
    spell_level = replace(ctx.value_input("spell_level"), maximum=ctx.entry.number("top_level"))
    return [ctx.value_input("level"), spell_level, ctx.value_input("experimental")]


def view(ctx: Context, state: State | None) -> View:
    notation, worst = _backfire_roll(ctx)
    chance = sum((p for total, p in ctx.odds(notation).items() if total <= worst), Fraction())
    reason = _risk(ctx) or f"only on a natural {worst}"
    return View(
        [
            _cost(ctx),
            Result("backfire_chance", "Chance to backfire", chance, reason, chance=True),
        ],
        [Action("cast", "Roll for backfire")],
    )


def act(ctx: Context, state: State | None, action: str) -> Step:
    notation, worst = _backfire_roll(ctx)
    backfires = ctx.roll(notation, f"Backfires on {worst} or less").total <= worst
    detail = "something strange happens" if backfires else ""
    return Step([Result("backfires", "Backfires", backfires, detail), _cost(ctx)])


def _cost(ctx: Context) -> Result:
    return Result("cost", "Cost", ctx.calc("max(least_cost, hp_per_level * spell_level)"), "hp")


def _risk(ctx: Context) -> str:
    """Why the spell is risky, or nothing if it is not."""
    if ctx.number("spell_level") > ctx.calc(ctx.entry.notation("highest")):
        return "above your safe level"
    return "experimental" if ctx.flag("experimental") else ""


def _backfire_roll(ctx: Context) -> tuple[str, int]:
    """The dice to roll, and the highest result that backfires."""
    if _risk(ctx):
        return "d%", ctx.entry.number("risky_percent")
    return ctx.entry["casting_die"], ctx.entry.number("fumble")
