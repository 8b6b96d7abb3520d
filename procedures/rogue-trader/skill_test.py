"""A skill test, with its degrees of success or failure."""

from rulebinder.play import Action, Chart, Context, Input, State, Step, View

from ._tests import Verdict, chances, prospects, roll_test, verdict_results

TITLE = "Make a test"


def inputs(ctx: Context) -> list[Input]:
    return [ctx.value_input("skill"), ctx.value_input("modifier")]


def view(ctx: Context, state: State | None) -> View:
    target = _target(ctx)
    chart = Chart("Result and degrees", chances(ctx, target, _name))
    return View([*prospects(ctx, target), chart], [Action("roll", "Roll the test")])


def act(ctx: Context, state: State | None, action: str) -> Step:
    return Step(verdict_results(roll_test(ctx, _target(ctx))))


def _target(ctx: Context) -> int:
    return ctx.calc("skill + modifier")


def _name(verdict: Verdict) -> str:
    return f"{'Pass' if verdict.success else 'Fail'} {verdict.degrees}"
