"""Whether the force field stops an attack."""

from fractions import Fraction

from rulebinder.play import Action, Context, Input, Line, Result, State, Step, View

TITLE = "Test the field"


def inputs(ctx: Context) -> list[Input]:
    least = ctx.entry.number("threshold") + 1
    return [Input("incoming", "The attack's Wounds", default=least, minimum=0)]


def view(ctx: Context, state: State | None) -> View:
    wakes = ctx.number("incoming") > ctx.entry.number("threshold")
    faces = ctx.odds(ctx.entry["die"]).items()
    needed = ctx.entry.number("needed")
    chance = sum((share for face, share in faces if wakes and face >= needed), Fraction(0))
    figure = Result("chance", "It stops the attack", chance, chance=True)
    if not wakes:
        return View([figure, Line("The attack is too weak to wake it.")])
    return View([figure], [Action("test", "Roll for the field")])


def act(ctx: Context, state: State | None, action: str) -> Step:
    stopped = ctx.roll(ctx.entry["die"]).total >= ctx.entry.number("needed")
    verdict = Line("The field flares.", "good") if stopped else Line("It stays dark.", "bad")
    return Step([verdict, Result("wounds", "Wounds", 0 if stopped else ctx.number("incoming"))])
