"""One check against a DC."""

from rulebinder.play import Action, Context, Input, Result, State, Step, View

from ._checks import check_chance, roll_check

TITLE = "Make a check"


def inputs(ctx: Context) -> list[Input]:
    # The skill and the score that these choose are asked for when the bonus is worked out.
    return [ctx.value_input(key) for key in ("skill", "stat", "dc")]


def view(ctx: Context, state: State | None) -> View:
    chance = check_chance(ctx, *_bonus_and_dc(ctx))
    return View(
        [Result("chance", "Chance to succeed", chance, chance=True)],
        [Action("roll", "Roll the check")],
    )


def act(ctx: Context, state: State | None, action: str) -> Step:
    return Step([Result("success", "Success", roll_check(ctx, "Check", *_bonus_and_dc(ctx)))])


def _bonus_and_dc(ctx: Context) -> tuple[int, int]:
    return ctx.calc("skill + stat"), ctx.number("dc")
