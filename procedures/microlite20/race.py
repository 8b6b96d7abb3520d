"""A race to a finish line, round by round."""

from rulebinder.play import Block, Context, Input, Line, Marker, Result, State, Step, Track, View

from ._names import names_of
from ._rounds import Entrant, next_action, speed_bonus, speed_choices, take_check, win_initiative

TITLE = "Run a race"
MOST_PLAYERS = 12
LONGEST_COURSE = 200
NO_EDGE = "No faster"


def inputs(ctx: Context) -> list[Input]:
    columns = [
        Input("name", "Name", "text", required=False),
        Input("check", "Check bonus", default=0),
        Input("speed", "Speed", "choice", choices=[(NO_EDGE, NO_EDGE), *speed_choices(ctx)]),
    ]
    finish = ctx.entry.number("finish_lead")
    return [
        Input("racers", "Racers", "rows", [{}, {}], 2, MOST_PLAYERS, columns=columns),
        Input("finish", "Finish line", default=finish, minimum=1, maximum=LONGEST_COURSE),
        Input("spectators", "Spectators who roll", default=0, minimum=0, maximum=MOST_PLAYERS),
    ]


def view(ctx: Context, state: State | None) -> View:
    racers, finish = _racers(ctx), ctx.number("finish")
    state = state or _start(racers)
    leads = dict(zip((racer.name for racer in racers), state["leads"], strict=True))
    best = max(leads.values())
    winners = [name for name, lead in leads.items() if lead == best >= finish]
    markers = [Marker(name, lead, "good" * (name in winners)) for name, lead in leads.items()]
    blocks: list[Block] = [Track(f"Round {state['round']}", 0, finish, markers)]
    blocks += [
        Result(f"lead_{number}", f"{name}'s Lead", lead)
        for number, (name, lead) in enumerate(leads.items(), 1)
    ]
    if winners:
        label = "Winner" if len(winners) == 1 else "Dead heat"
        return View([*blocks, Result("winner", label, " and ".join(winners))])
    if state["chooser"]:
        blocks.append(Result("chooser", "Conditions set by", state["chooser"]))
    return View(blocks, [next_action(ctx, state["chooser"], racers)])


def act(ctx: Context, state: State | None, action: str) -> Step:
    racers = _racers(ctx)
    state = state or _start(racers)
    if action == "initiative":
        names = [racer.name for racer in racers]
        names += [f"Spectator {index + 1}" for index in range(ctx.number("spectators"))]
        chooser = win_initiative(ctx, [(name, ctx.entry["initiative_die"]) for name in names])
        return Step([Line(f"{chooser} wins initiative.")], {**state, "chooser": chooser})
    pace = ctx.entry.number("pace")
    leads, blocks = [], []
    for racer, lead in zip(racers, state["leads"], strict=True):
        change, account = take_check(ctx, racer)
        leads.append(lead + change + pace)
        blocks += account
    blocks.append(Line(f"Everyone also gains {pace} Lead."))
    next_round = state["round"] + (0 if max(leads) >= ctx.number("finish") else 1)
    return Step(blocks, {"leads": leads, "round": next_round, "chooser": None})


def _start(racers: list[Entrant]) -> State:
    return {"leads": [0] * len(racers), "round": 1, "chooser": None}


def _racers(ctx: Context) -> list[Entrant]:
    rows = ctx.rows("racers")
    return [
        Entrant(
            f"racer_{number}",
            name,
            row["check"],
            0 if row["speed"] == NO_EDGE else speed_bonus(ctx, row["speed"]),
        )
        for number, (name, row) in enumerate(zip(names_of(rows, "Racer"), rows, strict=True), 1)
    ]
