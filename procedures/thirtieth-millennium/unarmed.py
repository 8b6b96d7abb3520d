"""An unarmed hit, from the Brawl test to the wound."""

from rulebinder.play import Context, Input, State, View

from ._hits import defence_inputs, destruction_input, resolve, successes_input

TITLE = "Work out a blow"


def inputs(ctx: Context) -> list[Input]:
    extra = successes_input("extra", "Extra Successes on Brawl")
    return [extra, destruction_input(), *defence_inputs(ctx)]


def view(ctx: Context, state: State | None) -> View:
    level = ctx.calc("base_level + extra * per_extra")
    return View(resolve(ctx, [("Brawl", level)], ctx.number("destruction")))
