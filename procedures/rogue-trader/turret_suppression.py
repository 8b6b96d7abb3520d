"""Fighters attack an enemy's turrets."""

from rulebinder.play import Action, Chart, Context, Input, Result, State, Step, View

from ._tests import Verdict, chances, prospects, roll_test, verdict_results

TITLE = "Launch the fighters"


def inputs(ctx: Context) -> list[Input]:
    return [ctx.value_input("piloting"), ctx.value_input("modifier")]


def view(ctx: Context, state: State | None) -> View:
    target = _target(ctx)
    odds = chances(ctx, target, lambda verdict: str(_suppressed(ctx, verdict)))
    chart = Chart("Turret points suppressed", odds)
    return View([*prospects(ctx, target), chart], [Action("roll", "Roll Piloting")])


def act(ctx: Context, state: State | None, action: str) -> Step:
    verdict = roll_test(ctx, _target(ctx))
    suppressed = Result("suppressed", "Turret points suppressed", _suppressed(ctx, verdict))
    return Step([suppressed, *verdict_results(verdict), ctx.entry.note("duration")])


def _target(ctx: Context) -> int:
    return ctx.calc("piloting + difficulty + modifier")


def _suppressed(ctx: Context, verdict: Verdict) -> int:
    if not verdict.success:
        return 0
    return ctx.entry.number("on_success") + verdict.degrees * ctx.entry.number("per_degree")
