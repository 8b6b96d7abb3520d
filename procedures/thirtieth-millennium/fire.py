"""Burning, turn by turn."""

from rulebinder.play import Action, Block, Context, Input, Line, Result, State, Step, View

from ._wounds import (
    body_in,
    death_actions,
    first_tn_input,
    hit_action,
    succumb,
    target_number,
    track,
    wound,
)

TITLE = "On fire"


def inputs(ctx: Context) -> list[Input]:
    return [ctx.value_input("endurance"), first_tn_input("Resist Pain")]


def view(ctx: Context, state: State | None) -> View:
    body = body_in(ctx, state)
    turns = state["turns"] if state else 0
    blocks: list[Block] = [Result("turns", "Turns on fire", turns)]
    if turns:
        blocks.append(Result("pain_tn", "Resist Pain TN", _pain_tn(ctx, turns)))
    usual = ctx.entry.number("levels_per_turn")
    hint = "Change it for fuel, atmosphere or armour."
    damage = Input("fire_levels", "Damage this turn", default=usual, minimum=0, help=hint)
    actions = [Action("burn", "Burn for a turn", [damage]), hit_action("Mark another wound")]
    return View([*blocks, *track(ctx, body)], [] if body.dead else [*actions, *death_actions(body)])


def act(ctx: Context, state: State | None, action: str) -> Step:
    body = body_in(ctx, state)
    turns = state["turns"] if state else 0
    if action == "hit":
        body, blocks = wound(ctx, body, ctx.number("levels"))
    elif action == "succumb":
        body, blocks = succumb(ctx, body)
    else:
        turns += 1
        body, blocks = wound(ctx, body, ctx.number("fire_levels"), pain=False)
        test = f"Test Resist Pain against {_pain_tn(ctx, turns)}."
        blocks.insert(1, Line(test, "bad", ctx.rule("rule/resist-pain")))
        blocks.append(ctx.entry.note("one_test"))
    return Step(blocks, body.saved() | {"turns": turns})


def _pain_tn(ctx: Context, turn: int) -> int | str:
    return target_number(ctx, (turn - 1) * ctx.entry.number("tn_rise"))
