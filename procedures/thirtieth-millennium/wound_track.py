"""One character's wounds: hits, worsening and healing."""

from rulebinder.play import Block, Context, Input, InputError, Line, State, Step, View

from ._wounds import (
    WOUNDS,
    Body,
    body_in,
    capacities,
    chosen_level,
    harm_actions,
    level_names,
    on_a_wound,
    on_sheet,
    take_harm,
    track,
)

TITLE = "Wound track"
SHARES = WOUNDS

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
        ("heal", "Healed by a medic", marked),
    ]
    cures = [on_a_wound(ctx, key, label, levels) for key, label, levels in offers if levels]
    return View(track(ctx, body), [*harm_actions(ctx, body, "Take the hit"), *cures])


def act(ctx: Context, state: State | None, action: str) -> Step:
    body = body_in(ctx, state)
    if cure := {"regenerate": _regenerate, "heal": _heal}.get(action):
        body, blocks = cure(ctx, body, chosen_level(ctx, action))
    else:
        body, blocks = take_harm(ctx, body, action)
    saved = body.saved_in(ctx, state)
    # A sheet holds its own wounds, so there is no run to tie this page to it.
    return Step(blocks, None if on_sheet(ctx) and not (state or body.dead) else saved)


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
