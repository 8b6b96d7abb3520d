"""Burning, turn by turn."""

from rulebinder.play import Action, Block, Context, Input, Line, Result, State, Step, View

from ._rising import first_tn, first_tn_input, target_number
from ._wounds import WOUNDS, body_in, harm_actions, take_harm, track, wound

TITLE = "On fire"
SHARES = WOUNDS
TEST = "Resist Pain"


def inputs(ctx: Context) -> list[Input]:
    return [ctx.value_input("endurance")]


def view(ctx: Context, state: State | None) -> View:
    body, fire = body_in(ctx, state), state or {}
    turns = fire.get("turns", 0)
    blocks: list[Block] = [Result("turns", "Turns on fire", turns)]
    usual = ctx.entry.number("levels_per_turn")
    hint = "Change it for fuel, atmosphere or armour."
    damage = Input("fire_levels", "Damage this turn", default=usual, minimum=0, help=hint)
    actions = [Action("burn", "Burn for a turn", [damage, first_tn_input(TEST)])]
    if turns:
        blocks.append(Result("pain_tn", f"{TEST} TN", _pain_tn(ctx, fire)))
        actions = [Action("burn", "Burn for a turn", [damage]), Action("douse", "Put the fire out")]
    actions += harm_actions(ctx, body)
    return View([*blocks, *track(ctx, body)], [] if body.dead else actions)


def act(ctx: Context, state: State | None, action: str) -> Step:
    body, fire = body_in(ctx, state), state or {}
    if action == "douse":
        return Step([Line("The fire is out.", "good")], fire | {"turns": 0})
    if action != "burn":
        body, blocks = take_harm(ctx, body, action)
        return Step(blocks, body.saved_in(ctx, state))
    if not fire.get("turns"):
        fire = fire | {"turns": 0, "first_tn": ctx.optional("first_tn")}
    fire = fire | {"turns": fire["turns"] + 1}
    body, blocks = wound(ctx, body, ctx.number("fire_levels"), pain=False)
    test = f"Test {TEST} against {_pain_tn(ctx, fire)}."
    blocks.insert(1, Line(test, "bad", ctx.rule("rule/resist-pain")))
    return Step([*blocks, ctx.entry.note("one_test")], body.saved_in(ctx, fire))


def _pain_tn(ctx: Context, fire: State) -> int | str:
    rise = (fire["turns"] - 1) * ctx.entry.number("tn_rise")
    return target_number(first_tn(ctx, fire, TEST), rise)
