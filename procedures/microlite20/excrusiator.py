"""A dose of Excrusiator: how long it lasts, and the running total of its pain."""

from rulebinder.play import Action, Context, Input, Result, State, Step, View

from ._checks import check_chance, poison_save, poison_save_inputs, roll_check
from ._counters import HIT_POINTS, is_own_victim

TITLE = "Track the pain"


def inputs(ctx: Context) -> list[Input]:
    is_own_victim(ctx)
    return poison_save_inputs(ctx)


def view(ctx: Context, state: State | None) -> View:
    if state is None:
        chance = check_chance(ctx, *poison_save(ctx))
        return View(
            [Result("save_chance", "Chance to save", chance, chance=True)],
            [Action("poison", "Roll duration and save")],
        )
    natural = Input("natural", "Natural result", minimum=1, help="What the victim's dice showed.")
    return View(
        [
            Result("hours", "Hours it lasts", state["hours"]),
            Result("saved", "Saved", state["saved"]),
            Result("total_damage", "Damage so far", state["damage"]),
        ],
        [Action("suffer", "Take the damage", [natural])],
    )


def act(ctx: Context, state: State | None, action: str) -> Step:
    if state is None:
        hours = ctx.roll(ctx.entry["hours"], "Hours").total
        saved = roll_check(ctx, "Save", *poison_save(ctx))
        return Step([], {"hours": hours, "saved": saved, "damage": 0})
    damage = ctx.calc("natural / pain_divisor" + (" / save_divisor" if state["saved"] else ""))
    ctx.change(HIT_POINTS, -damage * is_own_victim(ctx))
    result = Result("damage", "Damage", damage, f"from a natural {ctx.number('natural')}")
    return Step([result], {**state, "damage": state["damage"] + damage})
