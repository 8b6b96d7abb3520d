"""The save that ends a dose of Heartshredder."""

from rulebinder.play import Action, Context, Input, Line, Result, State, Step, View

from ._checks import check_chance, poison_save, poison_save_inputs, roll_check
from ._counters import HIT_POINTS, is_own_victim

TITLE = "When the time is up"


def inputs(ctx: Context) -> list[Input]:
    typed_hp = [] if is_own_victim(ctx) else [ctx.value_input("current_hp")]
    return [*poison_save_inputs(ctx), *typed_hp, ctx.value_input("strength")]


def view(ctx: Context, state: State | None) -> View:
    chance = check_chance(ctx, *poison_save(ctx))
    return View(
        [Result("save_chance", "Chance to survive", chance, chance=True)],
        [Action("save", "Roll the save")],
    )


def act(ctx: Context, state: State | None, action: str) -> Step:
    is_own = is_own_victim(ctx)
    hit_points = (ctx.count(HIT_POINTS) or 0) if is_own else ctx.number("current_hp")
    left = [
        _left(ctx, "hp_left", "Hit points left", hit_points),
        _left(ctx, "strength_left", "Strength left", ctx.number("strength")),
    ]
    survives = roll_check(ctx, "Save", *poison_save(ctx))
    ctx.change(HIT_POINTS, -_loss(ctx, hit_points) if survives and is_own else 0)
    verdict = Result("survives", "Survives", survives)
    return Step([verdict, *left] if survives else [verdict, Line("The heart bursts.", "bad")])


def _loss(ctx: Context, before: int) -> int:
    return ctx.calc("before / loss_divisor", before=before)


def _left(ctx: Context, key: str, label: str, before: int) -> Result:
    lost = _loss(ctx, before)
    return Result(key, label, before - lost, f"{lost} lost")
