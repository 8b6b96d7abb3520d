"""Puts fighters in order from their Initiative tests."""

from itertools import groupby
from typing import Any

from rulebinder.play import Block, Context, Input, Line, Result, State, Table, View

TITLE = "Action queue"


def inputs(ctx: Context) -> list[Input]:
    columns = [
        Input("name", "Name", "text", required=False),
        Input("successes", "Levels of Success", minimum=0),
        Input("initiative", "Initiative level", minimum=0, required=False),
        Input("speed", "Speed", minimum=0, required=False),
    ]
    hint = "Initiative level and Speed are needed only to settle a tie."
    return [Input("fighters", "Fighters", "rows", columns=columns, help=hint)]


def view(ctx: Context, state: State | None) -> View:
    fighters = [
        row | {"name": row["name"] or f"Fighter {number}"}
        for number, row in enumerate(ctx.rows("fighters"), 1)
    ]
    if not fighters:
        return View([Line("Add each fighter to see the order of play.")])
    rows: list[list[int | str]] = []
    places, advice = [], list[Block]()
    for group, missing in _places(fighters, ["successes", "initiative", "speed"]):
        names = [each["name"] for each in group]
        place = len(rows) + 1
        rows += [[place, each["name"], each["successes"]] for each in group]
        places.append(" = ".join(names))
        if len(group) > 1:
            remedy = f"fill in their {missing.capitalize()}" if missing else "they test again"
            advice.append(Line(f"{' and '.join(names)} are tied: {remedy}.", "bad"))
    table = Table("Queue", ["Place", "Fighter", "Successes"], rows)
    return View([Result("order", "Order", ", ".join(places)), *advice, table])


def _places(
    fighters: list[dict[str, Any]], keys: list[str]
) -> list[tuple[list[dict[str, Any]], str]]:
    """Groups that share a place, best first, each with the blank figure that might part them."""
    if len(fighters) == 1 or not keys:
        return [(fighters, "")]
    key, *rest = keys
    if any(each[key] is None for each in fighters):
        return [(fighters, key)]
    ranked = sorted(fighters, key=lambda each: -each[key])
    return [
        place
        for _, tied in groupby(ranked, key=lambda each: each[key])
        for place in _places(list(tied), rest)
    ]
