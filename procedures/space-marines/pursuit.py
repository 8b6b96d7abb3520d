"""A vehicle chase, round by round."""

from rulebinder.play import Action, Block, Context, Input, Line, Result, State, Step, Table, View

from ._blow import notes_of, number

TITLE = "Run a pursuit"
SIDES = {"quarry": "Quarry", "pursuer": "Pursuer"}
DISABLED = "Disabled"


def inputs(ctx: Context) -> list[Input]:
    bands = [(band, band) for band in ctx.entry.table()][:-1]
    return [
        Input("band", "Starting band", "choice", default=bands[1][0], choices=bands),
        *(Input(f"{side}_flies", f"{name} flies", "toggle") for side, name in SIDES.items()),
    ]


def view(ctx: Context, state: State | None) -> View:
    state, bands = state or _start(ctx), list(ctx.entry.table())
    band = bands[state["band"]]
    blocks: list[Block] = [
        Result("round", "Round", state["round"]),
        Result("now", "Range band", band, ctx.entry.row(band)["What it allows"]),
    ]
    if state["disabled"] or band == bands[-1]:
        return View([*blocks, *(Line(f"{name}: disabled.", "bad") for name in state["disabled"])])
    asked = [
        *(
            Input(f"{s}_speed", f"{name}'s speed", default=1, minimum=0)
            for s, name in SIDES.items()
        ),
        ctx.value_input("arena", ctx.rule("table/arena-types")),
        Input("raised", "Added difficulty", default=0, minimum=0),
        *(Input(f"{side}_roll", f"{name}'s roll") for side, name in SIDES.items()),
    ]
    return View([*blocks, *notes_of(ctx.entry)], [Action("round", "Settle the round", asked)])


def act(ctx: Context, state: State | None, action: str) -> Step:
    state, failure = state or _start(ctx), ctx.rule("table/chase-failure")
    totals = {side: ctx.number(f"{side}_roll") for side in SIDES}
    difficulties = {side: _difficulty(ctx, side) for side in SIDES}
    failed = [side for side in SIDES if totals[side] < difficulties[side]]
    rows = [
        [SIDES[s], totals[s], difficulties[s], "Fails" if s in failed else "Holds"] for s in SIDES
    ]
    blocks: list[Block] = [Table("", ["Side", "Roll", "Difficulty", "Control"], rows)]
    disabled = []
    for side in failed:
        row = failure.row(ctx.roll(failure.notation(), f"{SIDES[side]}'s mishap", failure).total)
        edge = row["Foe's roll"]
        totals[next(other for other in SIDES if other != side)] += number(edge)
        mishap = f"{SIDES[side]}: {row['Mishap']}{f' ({edge})' if edge else ''}."
        blocks.append(Line(mishap, "bad", failure))
        disabled += [SIDES[side]] if row["Mishap"] == DISABLED else []
    lead = totals["quarry"] - totals["pursuer"]
    winner = "quarry" if lead > 0 else "pursuer"
    moved = 0 if winner in failed else abs(lead) // ctx.entry.number("margin")
    last = len(ctx.entry.table()) - 1
    band = min(max(state["band"] + (moved if lead > 0 else -moved), 0), last)
    blocks.append(Result("moved", "Bands moved", abs(band - state["band"])))
    is_over = disabled or band == last
    return Step(
        blocks, {"band": band, "round": state["round"] + (not is_over), "disabled": disabled}
    )


def _start(ctx: Context) -> State:
    return {"band": list(ctx.entry.table()).index(ctx.text("band")), "round": 1, "disabled": []}


def _difficulty(ctx: Context, side: str) -> int:
    speeds, arenas = ctx.rule("rule/vehicle-speed"), ctx.rule("table/arena-types")
    flying = speeds.number("flying_divisor") if ctx.flag(f"{side}_flies") else 1
    speed = ctx.number(f"{side}_speed")
    control = ctx.calc(speeds.notation("control"), speeds, speed=speed, flying=flying)
    return ctx.calc(arenas.notation("adjusted"), arenas, difficulty=control + ctx.number("raised"))
