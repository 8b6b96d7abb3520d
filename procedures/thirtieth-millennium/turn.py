"""Counts action points through a turn."""

from rulebinder.play import (
    Action,
    Boxes,
    Context,
    Input,
    Line,
    Result,
    Rule,
    State,
    Step,
    View,
)

TITLE = "Track a turn"

# No rule limits a modifier, but the boxes have to fit on a screen.
_LARGEST_MODIFIER = 20


def inputs(ctx: Context) -> list[Input]:
    modifier = Input(
        "modifier",
        "Points gained or lost",
        default=0,
        minimum=-_LARGEST_MODIFIER,
        maximum=_LARGEST_MODIFIER,
        help="Every turn, from armour, wounds or an ambush.",
    )
    return [ctx.value_input("speed"), modifier]


def view(ctx: Context, state: State | None) -> View:
    full = _full(ctx)
    left = full - (state["spent"] if state else 0)
    movement, sprint = ctx.rule("action/movement"), ctx.rule("rule/sprint")
    blocks = [
        Result("turn", "Turn", state["turn"] if state else 1),
        Result("points", "Points left", left),
        Result("move", "Move", ctx.calc(movement.notation(), movement), "squares"),
        Result("sprint", "Sprint", ctx.calc(sprint.notation(), sprint), "squares"),
    ]
    actions = [Action(key, each.name) for key, each in _priced(ctx).items() if each["cost"] <= left]
    if left:
        actions.append(Action("other", "Spend or lose a point"))
    return View(
        [*blocks, Boxes("Action points", left, full)], [*actions, Action("next", "Next turn")]
    )


def act(ctx: Context, state: State | None, action: str) -> Step:
    now = state or {"turn": 1, "spent": 0}
    if action == "next":
        turn = now["turn"] + 1
        return Step([Line(f"Turn {turn}: your points refill.")], {"turn": turn, "spent": 0})
    taken = _priced(ctx).get(action)
    cost = taken.number("cost") if taken else 1
    line = Line(f"{taken.name}: {cost} spent." if taken else "One point is gone.")
    return Step([line], now | {"spent": now["spent"] + cost})


def _full(ctx: Context) -> int:
    _, points = ctx.entry.row(ctx.number("speed")).values()
    return max(0, int(points) + ctx.number("modifier"))


def _priced(ctx: Context) -> dict[str, Rule]:
    return {f"spend_{each.slug}": each for each in ctx.rules("action") if "cost" in each}
