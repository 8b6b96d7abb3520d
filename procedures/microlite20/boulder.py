"""A party's run from the boulder, one runner at a time."""

from dataclasses import asdict, dataclass, field, replace

from rulebinder.play import (
    Action,
    Block,
    Context,
    Input,
    Line,
    Marker,
    Result,
    State,
    Step,
    Track,
    View,
)

from ._names import names_of
from ._tunnel import Runner, Tunnel, dice_counts, dice_label, extra_dice

TITLE = "Run the tunnel"
MOST_RUNNERS = 12


@dataclass
class Progress:
    runners: list[Runner]
    turn: int = 1
    boulder: int = 0
    moved: list[int] = field(default_factory=list)
    # A runner who has rolled, and is deciding whether to stop for someone.
    mover: int | None = None
    points: int = 0
    trips: bool = False


class Run:
    """The party as typed in, and how far it has got."""

    def __init__(self, ctx: Context, state: State | None) -> None:
        self.ctx = ctx
        self.tunnel = Tunnel.of(ctx.entry)
        self.party = ctx.rows("runners")
        self.names = names_of(self.party, "Runner")
        self.now = (
            Progress(**{**state, "runners": [Runner(**each) for each in state["runners"]]})
            if state
            else Progress([Runner(self.tunnel.head_start)] * len(self.party))
        )

    def figure(self, who: int, formula: str) -> int:
        stats = {key: self.party[who][key] for key in ("strength", "dexterity")}
        return self.ctx.calc(self.ctx.entry.notation(formula), **stats)

    def status(self, who: int) -> str:
        runner = self.now.runners[who]
        if self.tunnel.is_safe(runner):
            return "safe"
        if self.tunnel.is_crushed(runner, self.now.boulder):
            return "run over"
        return "down" if runner.down else "running"

    def having(self, *statuses: str) -> list[int]:
        return [who for who in range(len(self.party)) if self.status(who) in statuses]

    def waiting(self) -> list[int]:
        return [who for who in self.having("running", "down") if who not in self.now.moved]

    def rescues(self, who: int) -> dict[int, tuple[int, int]]:
        """For each fallen runner within reach: the square to lift them from, and the whole cost."""
        here, found = self.now.runners[who], {}
        for other in [] if here.down else self.having("down"):
            fallen = self.now.runners[other].square
            beside = min(max(here.square, fallen - 1), fallen + 1)
            cost = abs(beside - here.square) + self.figure(who, "helping")
            if cost <= self.now.points:
                found[other] = (beside, cost)
        return found


def inputs(ctx: Context) -> list[Input]:
    stats = [replace(ctx.value_input(key), help="") for key in ("strength", "dexterity")]
    columns = [Input("name", "Name", "text", required=False), *stats]
    return [
        Input("runners", "Runners", "rows", [{}], minimum=1, maximum=MOST_RUNNERS, columns=columns)
    ]


def view(ctx: Context, state: State | None) -> View:
    run = Run(ctx, state)
    now, length = run.now, run.tunnel.length
    tones = {"safe": "good", "running": ""}
    markers = [Marker("Boulder", min(now.boulder, length), "bad")]
    squares = []
    for who, (name, runner) in enumerate(zip(run.names, now.runners, strict=True)):
        status = run.status(who)
        markers.append(Marker(name, runner.square, tones.get(status, "bad")))
        squares.append(Result(f"square_{who + 1}", f"{name}'s square", runner.square, status))
    blocks: list[Block] = [
        Track(f"Turn {now.turn}", 0, length, markers),
        Result("boulder", "Boulder's square", min(now.boulder, length)),
        *squares,
    ]
    if not run.waiting():
        blocks.append(Result("escaped", "Escaped", len(run.having("safe")), f"of {len(squares)}"))
    return View(blocks, _actions(run))


def _actions(run: Run) -> list[Action]:
    who = run.now.mover
    if who is not None:
        helps = [
            Action(f"help_{other + 1}", f"Help {run.names[other]} up ({_points(cost)})")
            for other, (_, cost) in run.rescues(who).items()
        ]
        return [*helps, Action("run", f"Run on ({_points(run.now.points)})")]
    waiting = [(each + 1, run.names[each]) for each in run.waiting()]
    if not waiting:
        return []
    counts = [(count, dice_label(count)) for count in dice_counts(run.ctx.entry)]
    dice = Input("dice", "Extra dice", "choice", choices=counts)
    if len(waiting) == 1:
        return [Action("roll", f"Roll for {waiting[0][1]}", [dice])]
    runner = Input("runner", "Who goes next", "choice", choices=waiting)
    return [Action("roll", "Roll and run", [runner, dice])]


def act(ctx: Context, state: State | None, action: str) -> Step:
    run = Run(ctx, state)
    who, lines = run.now.mover, []
    if who is None:
        waiting = run.waiting()
        who = waiting[0] if len(waiting) == 1 else ctx.number("runner") - 1
        lines += _roll(run, who)
    elif action != "run":
        lines += _help(run, who, int(action.removeprefix("help_")) - 1)
    if action == "run" or not run.rescues(who):
        lines += _finish_move(run, who)
        if not run.waiting() and run.having("running", "down"):
            lines += _roll_boulder(run)
    return Step(lines, asdict(run.now))


def _roll(run: Run, who: int) -> list[Line]:
    now, name = run.now, run.names[who]
    rolled = run.ctx.roll(extra_dice(run.ctx, run.ctx.number("dice")), name)
    faces = [pool.total for pool in rolled.pools]
    before, points = now.runners[who], run.figure(who, "movement") + rolled.total
    now.runners[who], now.points = run.tunnel.get_going(before, points)
    now.mover, now.trips = who, len(set(faces)) < len(faces)
    text = f"{name} has {_points(points)}"
    if now.runners[who].down:
        return [Line(f"{text}: too few to stand.", "bad")]
    if before.down or before.stumbled:
        text += f", and {now.points} after {'standing up' if before.down else 'lost momentum'}"
    return [Line(f"{text}.")]


def _help(run: Run, who: int, other: int) -> list[Line]:
    now = run.now
    beside, cost = run.rescues(who)[other]
    now.points -= cost
    now.runners[who] = replace(now.runners[who], square=beside)
    now.runners[other] = replace(now.runners[other], down=False)
    return [Line(f"{run.names[who]} helps {run.names[other]} up.", "good")]


def _finish_move(run: Run, who: int) -> list[Line]:
    now, name = run.now, run.names[who]
    runner = now.runners[who] = run.tunnel.run(now.runners[who], now.points, now.trips)
    now.moved.append(who)
    now.mover = None
    if run.tunnel.is_safe(runner):
        return [Line(f"{name} is out of the tunnel.", "good")]
    if now.trips:
        return [Line(f"{name} trips on square {runner.square}.", "bad")]
    return [Line(f"{name} ends on square {runner.square}.")]


def _roll_boulder(run: Run) -> list[Line]:
    now, in_tunnel = run.now, run.having("running", "down")
    now.boulder += run.tunnel.boulder_speed
    now.moved = []
    if run.waiting():
        now.turn += 1
    crushed = [who for who in run.having("run over") if who in in_tunnel]
    return [
        Line(f"The boulder rolls to square {min(now.boulder, run.tunnel.length)}."),
        *(Line(f"{run.names[who]} is run over.", "bad") for who in crushed),
    ]


def _points(count: int) -> str:
    return "1 point" if count == 1 else f"{count} points"
