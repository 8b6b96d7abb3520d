"""The dice that Precision gains or loses at each range."""

from rulebinder.play import Block, Context, Input, Line, Result, State, Table, View
from rulebinder.rules import Band, parse_band

TITLE = "Range"

RANGES = "table/effective-range"


def inputs(ctx: Context) -> list[Input]:
    choices = [(name, name) for name in ctx.rule(RANGES).table()]
    known = ctx.entry.get("range")
    return [
        Input("weapon_range", "Weapon's range", "choice", known, choices=choices, required=False),
        Input("distance", "Distance in metres", minimum=0, required=False),
    ]


def view(ctx: Context, state: State | None) -> View:
    if not ctx.text("weapon_range"):
        return View([Line("Choose the weapon's effective range.")])
    table = ctx.rule(RANGES).table()
    names, metres = list(table), [row["Metres"] for row in table.values()]
    dice = [_dice(ctx, names, step) for step in range(len(names))]
    distance = ctx.optional("distance")
    steps = [] if distance is None else _steps_at(distance, [_band(each) for each in metres])
    blocks: list[Block] = []
    if steps:
        blocks.append(
            Result("target_range", "Target's range", " or ".join(names[s] for s in steps))
        )
    if len(steps) == 1:
        blocks.append(Result("dice", "Precision dice", dice[steps[0]]))
    elif steps:
        for key, step in zip(("dice_nearer", "dice_further"), steps, strict=True):
            blocks.append(Result(key, f"Dice if {names[step].lower()}", dice[step]))
        blocks.append(Line("That distance lies between two ranges: use common sense."))
    rows = list(zip(names, metres, dice, strict=True))
    highlight = steps[0] if len(steps) == 1 else None
    blocks.append(Table("At each range", ["Range", "Metres", "Dice"], rows, highlight))
    if steps and steps[-1] > names.index(ctx.text("weapon_range")):
        blocks.append(ctx.rule(RANGES).note("beyond"))
    return View(blocks)


def _dice(ctx: Context, names: list[str], step: int) -> str:
    limit = ctx.entry.get("out_of_reach")
    if limit and step >= names.index(limit):
        return "Out of reach"
    closer = names.index(ctx.text("weapon_range")) - step
    dice = closer * ctx.rule(RANGES).number("dice_gained" if closer > 0 else "dice_lost")
    return f"{dice:+}" if dice else "0"


def _steps_at(distance: int, bands: list[Band]) -> list[int]:
    """The range that holds a distance or, in a gap, the ranges on either side of it."""
    if inside := [step for step, band in enumerate(bands) if distance in band]:
        return inside[:1]
    passed = sum(band.high is not None and band.high < distance for band in bands)
    return [step for step in (passed - 1, passed) if 0 <= step < len(bands)]


def _band(metres: str) -> Band:
    word, _, number = metres.partition(" ")
    if word == "under":
        return parse_band(f"{int(number) - 1} or less")
    return parse_band(f"{int(number) + 1}+" if word == "over" else metres)
