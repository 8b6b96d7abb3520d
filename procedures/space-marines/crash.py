"""A crash in one vehicle."""

from dataclasses import replace

from rulebinder.play import Context, Input, Result, State, View

TITLE = "In a crash"


def inputs(ctx: Context) -> list[Input]:
    top = ctx.entry.number("top_speed")
    return [replace(ctx.value_input("speed"), default=top, maximum=top, memory="")]


def view(ctx: Context, state: State | None) -> View:
    crashes = ctx.rule("rule/crashes")

    def wounds(key: str, label: str, roll: str, strapped: bool = False) -> Result:
        values = {"ruggedness": ctx.entry.number("ruggedness"), "strapped": strapped}
        amount = ctx.calc(crashes.notation(roll), crashes, **values)
        return Result(key, label, amount, "Wounds", rule=crashes)

    return View(
        [
            wounds("strapped", "Strapped in", "occupants", strapped=True),
            wounds("loose", "Not strapped in", "occupants"),
            wounds("target", "Whatever it hits", "target"),
        ]
    )
