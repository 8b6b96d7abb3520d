"""The save that ends a dose of Heartshredder."""

from rulebinder.play import Action, Context, Input, Line, Result, State, Step, View

from ._checks import check_chance, poison_save, poison_save_inputs, roll_check

TITLE = "When the time is up"


def inputs(ctx: Context) -> list[Input]:
    return [*poison_save_inputs(ctx), ctx.value_input("current_hp"), ctx.value_input("strength")]


def view(ctx: Context, state: State | None) -> View:
    chance = check_chance(ctx, *poison_save(ctx))
    return View(
        [Result("save_chance", "Chance to survive", chance, chance=True)],
        [Action("save", "Roll the save")],
    )


def act(ctx: Context, state: State | None, action: str) -> Step:
    left = [_left(ctx, "hp_left", "Hit points left", "current_hp")]
    left.append(_left(ctx, "strength_left", "Strength left", "strength"))
    survives = roll_check(ctx, "Save", *poison_save(ctx))
    verdict = Result("survives", "Survives", survives)
    return Step([verdict, *left] if survives else [verdict, Line("The heart bursts.", "bad")])


def _left(ctx: Context, key: str, label: str, value: str) -> Result:
    lost = ctx.calc(f"{value} / loss_divisor")
    return Result(key, label, ctx.number(value) - lost, f"{lost} lost")
