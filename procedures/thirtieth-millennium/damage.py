"""A weapon's hit, from its Damage level to the wound."""

from rulebinder.play import Context, Input, State, View

from ._hits import defence_inputs, destruction_input, resolve

TITLE = "Work out a hit"


def inputs(ctx: Context) -> list[Input]:
    edge = ctx.entry.get("edge")
    hint = "" if edge is None else f"Extra Successes needed on Precision: {edge}."
    return [
        Input("level", "Weapon's Damage level", default=ctx.entry.get("damage"), minimum=1),
        Input("edge_reached", "Edge reached", "toggle", help=hint),
        *([] if _is_ranged(ctx) else [destruction_input()]),
        *defence_inputs(ctx),
    ]


def view(ctx: Context, state: State | None) -> View:
    edge = ctx.rule("rule/edge")
    level, reached = ctx.number("level"), ctx.flag("edge_reached")
    destruction = 0 if _is_ranged(ctx) else ctx.number("destruction")
    working = [("Weapon", level)]
    if reached:
        working.append(("With Edge", ctx.calc(edge.notation(), edge, level=level)))
    blocks = resolve(ctx, working, destruction)
    if reached and destruction:
        blocks.append(edge.note("order"))
    if _is_ranged(ctx) and ctx.number("block"):
        blocks.append(ctx.rule("action/block").note("shots"))
    return View(blocks)


def _is_ranged(ctx: Context) -> bool:
    return bool(ctx.entry.get("type") == "Ranged")
