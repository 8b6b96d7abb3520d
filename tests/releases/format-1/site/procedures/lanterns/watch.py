from rulebinder.play import (
    Action,
    Boxes,
    Chart,
    Input,
    Line,
    Marker,
    Result,
    Step,
    Table,
    Track,
    View,
)

from ._oil import full_lamp

TITLE = "Keep watch"


def inputs(ctx):
    charms = [(rule.id, rule.name) for rule in ctx.rules("charm")]
    friend = [Input("name", "Name", "text"), Input("oil", "Oil", default=0)]
    return [
        ctx.value_input("lit"),
        Input("spare", "Spare oil", minimum=0, required=False),
        Input("keeper", "Keeper", "text", default="You", help="Who holds the lamp."),
        Input("carried", "Charms", "entries", choices=charms, repeat=True, group="More"),
        Input("friends", "Friends", "rows", columns=friend, group="More"),
    ]


def view(ctx, state):
    full = full_lamp(ctx)
    oil, hours = (state["oil"], state["hours"]) if state else (full, 0)
    omens, move, spark = map(ctx.rule, ("table/omens", "move/brave-the-dark", "charm/spark"))
    carried = ", ".join(f"{rule.kind} {rule.slug}" for rule in ctx.chosen("carried"))
    blocks = [
        Result("oil", "Oil left", oil, rule=ctx.entry),
        Result("hours", "Hours", hours),
        Result("omen", "Omen", omens.row(4)["Omen"]),
        Result("band", "Band", move.outcome(8)["band"], detail=move.notation("strike")),
        Result("charms", "Charms", len(ctx.rules("charm")), detail=carried),
        Result("counter", "Counter", spark.data["counter"], detail=str(spark.get("costs.oil"))),
        Line(f"{ctx.text('keeper')} keeps {ctx.entry.procedures[0]}.", "good", spark),
        Boxes("Lamp", max(oil, 0), full),
        Track("Night", 0, ctx.entry.number("flask"), [Marker("Now", hours)]),
        Table(
            "Omens", ["Roll", "Omen"], [[key, row["Omen"]] for key, row in omens.table().items()]
        ),
        Chart("Burnt", ctx.odds("burn")),
        ctx.entry.note("dry"),
    ]
    return View(blocks, [Action("hour", "Roll an hour", [Input("wind", "Wind", default=0)])])


def act(ctx, state, action):
    state = state or {"oil": full_lamp(ctx), "hours": 0}
    burnt = ctx.roll("burn", "Burnt").total + ctx.number("wind") + ctx.flag("lit")
    after = {"oil": state["oil"] - burnt, "hours": state["hours"] + 1}
    return Step([Result("burnt", "Burnt", burnt)], after)
