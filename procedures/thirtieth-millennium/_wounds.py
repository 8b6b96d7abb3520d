"""The wound track, which fire and poison mark as well. Levels count from 1, a Scratch."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rulebinder.play import Action, Block, Boxes, Context, Input, Line, Result, State

WOUNDS = "rule/wounds"
CAPACITY = "table/wound-capacity"


@dataclass(frozen=True)
class Body:
    wounds: tuple[int, ...]
    dead: bool = False

    def saved_in(self, ctx: Context, state: State | None) -> State:
        """The rest of the state is a fire's or a poison's. The open sheet is marked to match."""
        for (key, before), after in zip(on_sheet(ctx).items(), self.wounds, strict=False):
            ctx.change(key, after - before)
        return (state or {}) | {"wounds": list(self.wounds), "dead": self.dead}

    def count(self, level: int) -> int:
        return self.wounds[level - 1]

    def changed(self, level: int, by: int) -> "Body":
        counts = list(self.wounds)
        counts[level - 1] += by
        return replace(self, wounds=tuple(counts))


def level_names(ctx: Context) -> list[str]:
    return ctx.rule(CAPACITY).columns()[1:]


def capacities(ctx: Context) -> list[int]:
    row = ctx.rule(CAPACITY).row(ctx.number("endurance"))
    return [int(row[name]) for name in level_names(ctx)]


def on_sheet(ctx: Context) -> dict[str, int]:
    """The open build's wounds by their trackers, if this is its wound track."""
    counts = {name.lower(): ctx.count(name.lower()) for name in level_names(ctx)}
    if None in counts.values() or not ctx.ask(
        Input("own", "Mark my sheet", "toggle", default=True)
    ):
        return {}
    return {key: count or 0 for key, count in counts.items()}


def body_in(ctx: Context, state: State | None) -> Body:
    if marked := on_sheet(ctx):
        return Body(tuple(marked.values()), bool(state and state["dead"]))
    if state is None:
        return Body((0,) * len(level_names(ctx)))
    return Body(tuple(state["wounds"]), state["dead"])


def harm_actions(ctx: Context, body: Body, hit_label: str = "Mark another wound") -> list[Action]:
    """What can befall a character whatever else is going on."""
    hit = Action("hit", hit_label, [Input("levels", "Damage level", default=1, minimum=1)])
    grave = grave_levels(ctx, body)
    return [hit, on_a_wound(ctx, "worsen", "Vitality failed", grave)] if grave else [hit]


def take_harm(ctx: Context, body: Body, action: str) -> tuple[Body, list[Block]]:
    if action == "hit":
        return wound(ctx, body, ctx.number("levels"))
    level, vitality = chosen_level(ctx, action), ctx.rule("rule/vitality")
    if level == len(body.wounds):
        fatal = Line("The wound is fatal.", "bad", vitality)
        return replace(body, dead=True), [fatal, vitality.note("worsening")]
    body, blocks = wound(ctx, body.changed(level, -1), level + 1, pain=False)
    return body, [*blocks, vitality.note("worsening")]


def on_a_wound(ctx: Context, key: str, label: str, levels: Sequence[int]) -> Action:
    names = [level_names(ctx)[level - 1] for level in reversed(levels)]
    choice = Input(f"{key}_wound", "Wound", "choice", choices=[(name, name) for name in names])
    return Action(key, label, [choice])


def chosen_level(ctx: Context, action: str) -> int:
    return level_names(ctx).index(ctx.text(f"{action}_wound")) + 1


def wound(ctx: Context, body: Body, damage: int, *, pain: bool = True) -> tuple[Body, list[Block]]:
    """Marks one wound, and says which tests follow. `pain` is off where a rule has its own test."""
    if damage < 1:
        return body, []
    rule, names, room = ctx.rule(WOUNDS), level_names(ctx), capacities(ctx)
    first = min(damage, len(names))
    notes: list[Block] = [rule.note("above_deadly")] if damage > first else []
    levels = range(first, len(names) + 1)
    level = next((each for each in levels if body.count(each) < room[each - 1]), None)
    if level is None:
        # Vitality decides every Deadly wound, so one with no room is still marked and tested.
        level = len(names)
        notes.append(rule.note("overflow"))
    moved = f", moved up from {names[first - 1]}" if level > first else ""
    tests = _tests_after(ctx, level, pain)
    if moved and tests:
        notes.append(rule.note("moved_up"))
    line = Line(f"Wound marked: {names[level - 1]}{moved}.")
    return body.changed(level, 1), [line, *tests, *notes]


def track(ctx: Context, body: Body) -> list[Block]:
    levels = list(zip(level_names(ctx), body.wounds, capacities(ctx), strict=True))
    blocks: list[Block] = [
        *(Result(name.lower(), name, count, f"of {room}") for name, count, room in levels),
        *(Boxes(name, count, room) for name, count, room in levels),
    ]
    if body.dead:
        return [*blocks, Line("The character is dead.", "bad")]
    if grave_levels(ctx, body):
        reminder = "Test Vitality every full round, until the worst wounds are treated."
        blocks.append(Line(reminder, "bad", ctx.rule("rule/vitality")))
    return blocks


def grave_levels(ctx: Context, body: Body) -> Sequence[int]:
    """The levels with a wound that can worsen by itself."""
    first = ctx.rule("rule/vitality").number("untreated_from_level")
    return [level for level in range(first, len(body.wounds) + 1) if body.count(level)]


def _tests_after(ctx: Context, level: int, pain: bool) -> list[Block]:
    resist, vitality = ctx.rule("rule/resist-pain"), ctx.rule("rule/vitality")
    tests: list[Block] = []
    if pain and level >= resist.number("from_level"):
        tests.append(Line("Test Resist Pain, or stop and miss your next turn.", "bad", resist))
    if level >= vitality.number("survival_from_level"):
        tests.append(Line("Test Vitality now, to survive.", "bad", vitality))
    return tests
