"""A round of a chase or a race: initiative, the winner's conditions, and everyone's checks."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulebinder.play import Action, Block, Context, Input, Line, Result

from ._checks import roll_check

CHASE = "rule/chase"
HAZARDS = "Damage and speed"


@dataclass(frozen=True)
class Entrant:
    key: str
    name: str
    check: int
    speed: int


def speed_choices(ctx: Context) -> list[tuple[str, str]]:
    return [(margin, margin) for margin in ctx.rule(CHASE).table()]


def speed_bonus(ctx: Context, margin: str) -> int:
    _, bonus = ctx.rule(CHASE).row(margin).values()
    return int(bonus)


def win_initiative(ctx: Context, rollers: Sequence[tuple[str, str]]) -> str:
    """The name of the highest of these names and notations. Those who tie roll again."""
    while len(rollers) > 1:
        totals = [ctx.roll(notation, name).total for name, notation in rollers]
        rollers = [
            each for each, total in zip(rollers, totals, strict=True) if total == max(totals)
        ]
    return rollers[0][0]


def next_action(ctx: Context, chooser: str | None, entrants: Sequence[Entrant]) -> Action:
    if chooser is None:
        return Action("initiative", "Roll initiative")
    chase = ctx.rule(CHASE)
    conditions = [
        Input("dc", "DC", default=chase.number("safe_dc")),
        Input("gain", "Lead gained on a success", default=chase.number("safe_gain")),
        Input("loss", "Lead lost on a failure", default=chase.number("safe_loss"), minimum=0),
        Input("failure_damage", "Damage on a failure", "dice", required=False, group=HAZARDS),
        Input("success_damage", "Damage on a success", "dice", required=False, group=HAZARDS),
        Input("speed_helps", "Speed helps", "toggle", default=True, group=HAZARDS),
    ]
    failing = [
        Input(f"{each.key}_fails", each.name, "toggle", group="Failing on purpose")
        for each in entrants
    ]
    return Action("checks", "Roll the checks", [*conditions, *failing])


def take_check(ctx: Context, entrant: Entrant) -> tuple[int, list[Block]]:
    """The Lead that one entrant wins or loses this round, and the account of it."""
    on_purpose = ctx.flag(f"{entrant.key}_fails")
    bonus = entrant.check + (entrant.speed if ctx.flag("speed_helps") else 0)
    passed = not on_purpose and roll_check(ctx, entrant.name, bonus, ctx.number("dc"))
    change = ctx.number("gain") if passed else -ctx.number("loss")
    verdict = "success" if passed else "failure on purpose" if on_purpose else "failure"
    text = f"{entrant.name}: {verdict}, {'losing' if change < 0 else 'gaining'} {abs(change)} Lead."
    blocks: list[Block] = [Line(text, "good" if passed else "bad")]
    if dice := ctx.text("success_damage" if passed else "failure_damage"):
        label = f"Damage to {entrant.name}"
        blocks.append(Result(f"{entrant.key}_damage", label, ctx.roll(dice, label).total))
    return change, blocks
