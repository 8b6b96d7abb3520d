"""A chase between two sides, round by round."""

from rulebinder.play import Block, Context, Input, Line, Marker, Result, State, Step, Track, View

from ._checks import with_bonus
from ._rounds import Entrant, next_action, speed_bonus, speed_choices, take_check, win_initiative

TITLE = "Run a chase"
SIDES = {"pursued": "Pursued", "pursuers": "Pursuers"}


def inputs(ctx: Context) -> list[Input]:
    start, escape = ctx.entry.number("start_lead"), ctx.entry.number("escape_lead")
    faster = Input("faster", "Faster side", "choice", choices=[("none", "Neither"), *SIDES.items()])
    margin = Input("margin", "How much faster", "choice", choices=speed_choices(ctx))
    return [
        Input("start", "Starting Lead", default=start, minimum=1, maximum=escape - 1),
        *(
            Input(f"{side}_check", f"{name}: check bonus", default=0)
            for side, name in SIDES.items()
        ),
        *(Input(f"{side}_mind", f"{name}: Mind bonus", default=0) for side, name in SIDES.items()),
        faster,
        *([margin] if ctx.ask(faster) in SIDES else []),
        Input("outnumber", "Pursuers outnumber the pursued", "toggle"),
    ]


def view(ctx: Context, state: State | None) -> View:
    state, sides = state or _start(ctx), _sides(ctx)
    lead, escape = state["lead"], ctx.entry.number("escape_lead")
    markers = [Marker(SIDES["pursuers"], 0, "bad"), Marker(SIDES["pursued"], lead)]
    blocks: list[Block] = [
        Track(f"Round {state['round']}", 0, escape, markers),
        Result("lead", "Lead", lead),
    ]
    if any(side.speed for side in sides):
        blocks += [Result(f"{s.key}_speed", f"Speed bonus of the {s.key}", s.speed) for s in sides]
    if ending := _ending(ctx, lead):
        return View([*blocks, Result("ending", "The pursued are", ending)])
    if state["chooser"]:
        blocks.append(Result("chooser", "Conditions set by", state["chooser"]))
    return View(blocks, [next_action(ctx, state["chooser"], sides)])


def act(ctx: Context, state: State | None, action: str) -> Step:
    state = state or _start(ctx)
    if action == "initiative":
        chooser = win_initiative(ctx, [_initiative(ctx, side) for side in SIDES])
        return Step([Line(f"The {chooser.lower()} win initiative.")], {**state, "chooser": chooser})
    (fled, fleeing), (followed, following) = (take_check(ctx, side) for side in _sides(ctx))
    lead = state["lead"] + fled - followed
    next_round = state["round"] + (0 if _ending(ctx, lead) else 1)
    return Step([*fleeing, *following], {"lead": lead, "round": next_round, "chooser": None})


def _start(ctx: Context) -> State:
    return {"lead": ctx.number("start"), "round": 1, "chooser": None}


def _sides(ctx: Context) -> list[Entrant]:
    return [
        Entrant(
            side,
            name,
            ctx.number(f"{side}_check"),
            speed_bonus(ctx, ctx.text("margin")) if ctx.text("faster") == side else 0,
        )
        for side, name in SIDES.items()
    ]


def _initiative(ctx: Context, side: str) -> tuple[str, str]:
    edge = "pursued_bonus" if side == "pursued" else "outnumber * outnumber_bonus"
    return SIDES[side], with_bonus(ctx.entry["initiative_die"], ctx.calc(f"{side}_mind + {edge}"))


def _ending(ctx: Context, lead: int) -> str:
    if lead <= 0:
        return "caught"
    return "away" if lead >= ctx.entry.number("escape_lead") else ""
