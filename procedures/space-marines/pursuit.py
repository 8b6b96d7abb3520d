"""A vehicle chase, round by round."""

from dataclasses import replace

from rulebinder.play import Action, Block, Context, Input, Line, Result, State, Step, Table, View

TITLE = "Run a pursuit"
SIDES = {"quarry": "Quarry", "pursuer": "Pursuer"}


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
    if "gap" in state:
        blocks.append(Result("gap", "Gap in arenas", state["gap"]))
    # The speeds and the arena hold until a driver changes them.
    held, arena = state.get("held", {}), ctx.value_input("arena", ctx.rule("table/arena-types"))
    asked = [
        *(
            Input(f"{s}_speed", f"{name}'s speed", default=held.get(f"{s}_speed", 1), minimum=0)
            for s, name in SIDES.items()
        ),
        replace(arena, default=held.get("arena", arena.default), memory=""),
        Input("raised", "Added difficulty", default=0, minimum=0),
        *(Input(f"{side}_roll", f"{name}'s roll") for side, name in SIDES.items()),
    ]
    return View(blocks, [Action("round", "Settle the round", asked)])


def act(ctx: Context, state: State | None, action: str) -> Step:
    state, failure = state or _start(ctx), ctx.rule("table/chase-failure")
    state |= {"held": {key: ctx.value(key) for key in ("quarry_speed", "pursuer_speed", "arena")}}
    totals = {side: ctx.number(f"{side}_roll") for side in SIDES}
    moves = {side: ctx.number(f"{side}_speed") for side in SIDES}
    difficulties = {side: _difficulty(ctx, side) for side in SIDES}
    failed = [side for side in SIDES if totals[side] < difficulties[side]]
    rows = [
        [SIDES[s], totals[s], difficulties[s], "Fails" if s in failed else "Holds"] for s in SIDES
    ]
    blocks: list[Block] = [Table("", ["Side", "Roll", "Difficulty", "Control"], rows)]
    disabled = []
    for side in failed:
        mishap = ctx.roll(failure.notation(), f"{SIDES[side]}'s mishap", failure).total
        words = failure.row(mishap)["Mishap"].replace("[[=edge]]", str(failure["edge"]))
        blocks.append(Line(f"{SIDES[side]}: {words}.", "bad", failure))
        if mishap == failure["slowed_on"]:
            moves[side] //= 2
        elif mishap == failure["edge_on"]:
            totals[next(other for other in SIDES if other != side)] += failure.number("edge")
        elif mishap == failure["disabled_on"]:
            disabled.append(SIDES[side])
    if disabled:
        return Step([*blocks, Result("moved", "Bands moved", 0)], state | {"disabled": disabled})

    lead = totals["quarry"] - totals["pursuer"]
    winner, direction = ("quarry", 1) if lead > 0 else ("pursuer", -1)
    shift = 0 if winner in failed else direction * (abs(lead) // ctx.entry.number("margin"))
    gain = moves["quarry"] - moves["pursuer"]
    band, gap, lines = _new_range(ctx, state, gain, shift)
    blocks += [*lines, Result("moved", "Bands moved", abs(band - state["band"]))]
    is_over = band == len(ctx.entry.table()) - 1
    return Step(blocks, state | {"band": band, "gap": gap, "round": state["round"] + (not is_over)})


def _new_range(ctx: Context, state: State, gain: int, shift: int) -> tuple[int, int, list[Line]]:
    """The band and the gap, after the quarry gains `gain` arenas and the rolls shift the band."""
    bands, limits = list(ctx.entry.table()), _limits(ctx)

    def band_at(gap: int) -> int:
        return sum(gap > limit for limit in limits)

    def gap_at(band: int) -> int:
        return limits[band] if band < len(limits) else limits[-1] + 1

    # A run has no gap before its first round, or if an earlier release saved it.
    band, gap = state["band"], state.get("gap", gap_at(state["band"]))
    lines = []
    if gain:
        gap = max(gap + gain, 0)
        band = band_at(gap)
        side, arenas = "quarry" if gain > 0 else "pursuer", "arena" if abs(gain) == 1 else "arenas"
        lines.append(Line(f"The {side} gains {abs(gain)} {arenas} by speed: {bands[band]}."))
    shifted = min(max(band + shift, 0), len(bands) - 1)
    if shifted < band_at(gain):
        shifted = band_at(gain)
        lines.append(Line(f"The pursuer is too slow to come closer than {bands[shifted]}."))
    return shifted, gap if shifted == band else gap_at(shifted), lines


def _limits(ctx: Context) -> list[int]:
    """The widest gap in Engagement, Behind and Following."""
    closest, speed = ctx.entry.number("engagement"), ctx.number("pursuer_speed")
    return [closest, max(speed // 2, closest), max(speed, closest)]


def _start(ctx: Context) -> State:
    return {"band": list(ctx.entry.table()).index(ctx.text("band")), "round": 1, "disabled": []}


def _difficulty(ctx: Context, side: str) -> int:
    speeds, arenas = ctx.rule("rule/vehicle-speed"), ctx.rule("table/arena-types")
    flying = speeds.number("flying_divisor") if ctx.flag(f"{side}_flies") else 1
    speed = ctx.number(f"{side}_speed")
    control = ctx.calc(speeds.notation("control"), speeds, speed=speed, flying=flying)
    return ctx.calc(arenas.notation("adjusted"), arenas, difficulty=control + ctx.number("raised"))
