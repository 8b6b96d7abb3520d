"""What a spell costs, and whether it backfires."""

from dataclasses import replace
from fractions import Fraction

from rulebinder.play import Action, Context, Input, Result, State, Step, View

from ._counters import HIT_POINTS

TITLE = "Cast a spell"
TOME = "feat/tome-of-knowledge"


def inputs(ctx: Context) -> list[Input]:
    spell_level = replace(ctx.value_input("spell_level"), maximum=ctx.entry.number("top_level"))
    return [ctx.value_input("level"), spell_level, ctx.value_input("experimental")]


def view(ctx: Context, state: State | None) -> View:
    notation, worst = _backfire_roll(ctx)
    chance = sum((p for total, p in ctx.odds(notation).items() if total <= worst), Fraction())
    reason = _risk(ctx) or f"only on a natural {worst}"
    return View(
        [
            _cost_result(ctx),
            Result("backfire_chance", "Chance to backfire", chance, reason, chance=True),
        ],
        [Action("cast", "Roll for backfire")],
    )


def act(ctx: Context, state: State | None, action: str) -> Step:
    notation, worst = _backfire_roll(ctx)
    backfires = ctx.roll(notation, f"Backfires on {worst} or less").total <= worst
    ctx.change(HIT_POINTS, -_cost(ctx))
    ctx.change(ctx.rule(TOME).id, -_is_prepared(ctx))
    detail = "something strange happens" if backfires else ""
    return Step([Result("backfires", "Backfires", backfires, detail), _cost_result(ctx)])


def _is_prepared(ctx: Context) -> bool:
    """Asked only while the open build has today's use of its tome."""
    tome = ctx.rule(TOME)
    asked = Input("prepared", f"Prepared in my {tome.name}", "toggle", once=True)
    return bool(ctx.count(tome.id) and ctx.ask(asked))


def _cost(ctx: Context) -> int:
    return 0 if _is_prepared(ctx) else ctx.calc("max(least_cost, hp_per_level * spell_level)")


def _cost_result(ctx: Context) -> Result:
    return Result("cost", "Cost", _cost(ctx), "hp")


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
