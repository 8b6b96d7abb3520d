"""One character's wounds: hits, worsening and healing."""

from collections.abc import Sequence

from rulebinder.play import Action, Block, Context, Input, InputError, Line, State, Step, View

from ._wounds import (
    Body,
    body_in,
    capacities,
    grave_levels,
    hit_action,
    level_names,
    succumb,
    track,
    wound,
)

TITLE = "Wound track"

RECOVERY = "rule/treatment-and-recovery"


def inputs(ctx: Context) -> list[Input]:
    return [ctx.value_input("endurance")]


def view(ctx: Context, state: State | None) -> View:
    body = body_in(ctx, state)
    if body.dead:
        return View(track(ctx, body))
    marked = [level for level, count in enumerate(body.wounds, 1) if count]
    highest = ctx.rule(RECOVERY).number("regenerates_up_to_level")
    offers = [
        ("regenerate", "Regeneration passed", [each for each in marked if each <= highest]),
        ("worsen", "Vitality failed", grave_levels(ctx, body)),
        ("heal", "Healed by a medic", marked),
    ]
    actions = [_on_a_wound(ctx, key, label, levels) for key, label, levels in offers if levels]
    return View(track(ctx, body), [hit_action("Take the hit"), *actions])


def act(ctx: Context, state: State | None, action: str) -> Step:
    body = body_in(ctx, state)
    if action == "hit":
        body, blocks = wound(ctx, body, ctx.number("levels"))
    else:
        names = level_names(ctx)
        level = names.index(ctx.text(f"{action}_wound")) + 1
        change = {"regenerate": _regenerate, "worsen": _worsen, "heal": _heal}[action]
        body, blocks = change(ctx, body, level)
    return Step(blocks, body.saved())


def _on_a_wound(ctx: Context, key: str, label: str, levels: Sequence[int]) -> Action:
    names = [level_names(ctx)[level - 1] for level in reversed(levels)]
    choice = Input(f"{key}_wound", "Wound", "choice", choices=[(name, name) for name in names])
    return Action(key, label, [choice])


def _heal(ctx: Context, body: Body, level: int) -> tuple[Body, list[Block]]:
    return body.changed(level, -1), [Line(f"Wound cleared: {level_names(ctx)[level - 1]}.", "good")]


def _regenerate(ctx: Context, body: Body, level: int) -> tuple[Body, list[Block]]:
    rule, names = ctx.rule(RECOVERY), level_names(ctx)
    lower = level - rule.number("levels_healed")
    if lower < 1:
        return _heal(ctx, body, level)
    if body.count(lower) >= capacities(ctx)[lower - 1]:
        message = f"The {names[lower - 1]} level is full. Regenerate one of those first."
        raise InputError("regenerate_wound", message)
    line = Line(f"Wound eased: {names[level - 1]} to {names[lower - 1]}.", "good")
    return body.changed(level, -1).changed(lower, 1), [line, rule.note("downgrade")]


def _worsen(ctx: Context, body: Body, level: int) -> tuple[Body, list[Block]]:
    if level == len(body.wounds):
        body, blocks = succumb(ctx, body)
    else:
        body, blocks = wound(ctx, body.changed(level, -1), level + 1, pain=False)
    return body, [*blocks, ctx.rule("rule/vitality").note("worsening")]
