"""Fighting off a poison, test by test. How it acts comes from its entry's fields."""

from dataclasses import asdict, dataclass, replace

from rulebinder.play import Action, Block, Context, Input, Line, Result, State, Step, View

from ._wounds import (
    Body,
    body_in,
    death_actions,
    first_tn_input,
    hit_action,
    succumb,
    target_number,
    track,
    wound,
)

TITLE = "Fight the poison"


@dataclass(frozen=True)
class Course:
    run: list[int]  # the levels of Success of the tests that still count
    failures: int = 0
    vitality_due: bool = False


def inputs(ctx: Context) -> list[Input]:
    return [ctx.value_input("endurance"), first_tn_input("Regeneration")]


def view(ctx: Context, state: State | None) -> View:
    if missing := [key for key in ("successes_needed", "run_length") if key not in ctx.entry]:
        return View([Line(f"To run this poison, give its entry {' and '.join(missing)}.")])
    body, course = body_in(ctx, state), _course_in(state)
    status, actions = _status(ctx, body, course)
    rise = course.failures * ctx.entry.get("tn_rise", 0)
    needed = ctx.entry.number("successes_needed")
    blocks = [
        Result("status", "Status", status),
        Result("gained", "Successes", sum(course.run), f"of {needed} needed"),
        Result("failures", "Failures", course.failures),
        Result("tn", "Regeneration TN", target_number(ctx, rise)),
    ]
    return View([*blocks, *track(ctx, body)], actions)


def act(ctx: Context, state: State | None, action: str) -> Step:
    body, course = body_in(ctx, state), _course_in(state)
    blocks: list[Block]
    if action == "test":
        body, course, blocks = _regenerate(ctx, body, course)
    elif action == "hit":
        body, blocks = wound(ctx, body, ctx.number("levels"))
    elif action == "succumb":
        body, blocks = succumb(ctx, body)
    elif action == "survive":
        course = replace(course, vitality_due=False)
        body, harm = wound(ctx, body, ctx.entry.get("survival_damage", 0))
        blocks = [Line("Vitality passed.", "good"), *harm, *_notes(ctx, "vitality")]
    else:
        body, blocks = replace(body, dead=True), [Line("The poison kills.", "bad")]
    return Step(blocks, body.saved() | {"course": asdict(course)})


def _course_in(state: State | None) -> Course:
    return Course(**state["course"]) if state else Course([])


def _is_resisted(ctx: Context, course: Course) -> bool:
    return sum(course.run) >= ctx.entry.number("successes_needed")


def _status(ctx: Context, body: Body, course: Course) -> tuple[str, list[Action]]:
    if body.dead:
        return "Dead", []
    if _is_resisted(ctx, course):
        return "Resisted", []
    if course.vitality_due:
        outcomes = [Action("survive", "Vitality passed"), Action("die", "Vitality failed")]
        return "Test Vitality", outcomes
    levels = Input("successes", "Levels of Success", minimum=0, help="0 for a failed test.")
    test = Action("test", "Record a Regeneration test", [levels])
    return "Poisoned", [test, hit_action("Mark another wound"), *death_actions(body)]


def _regenerate(ctx: Context, body: Body, course: Course) -> tuple[Body, Course, list[Block]]:
    poison, successes = ctx.entry, ctx.number("successes")
    course = replace(course, run=[*course.run, successes][-poison.number("run_length") :])
    if _is_resisted(ctx, course):
        return body, course, [Line("The poison is resisted.", "good"), _run_note(ctx)]
    lethal = bool(poison.get("lethal_every_turn"))
    blocks: list[Block]
    if successes:
        blocks = [Line(f"Regeneration passed with {successes}: not enough yet."), _run_note(ctx)]
    else:
        failures = course.failures + 1
        course = Course([] if poison.get("failure_resets") else course.run, failures)
        lethal = lethal or ("lethal_failure" in poison and failures >= poison["lethal_failure"])
        body, harm = wound(ctx, body, poison.get("failure_damage", 0))
        blocks = [Line("Regeneration failed.", "bad"), *harm]
    if lethal:
        blocks.insert(1, Line("Test Vitality against death.", "bad", ctx.rule("rule/vitality")))
        blocks += _notes(ctx, "failures")
    return body, replace(course, vitality_due=lethal), blocks


def _run_note(ctx: Context) -> Block:
    """Every poison totals its tests in the same way, so the reading is written on only one."""
    return ctx.rule("poison/mild-poison").note("run")


def _notes(ctx: Context, note_id: str) -> list[Block]:
    """The note, if this poison has it: one that a contributor adds may need no reading."""
    notes = ctx.entry.get("notes", [])
    has_it = any(isinstance(each, dict) and each.get("id") == note_id for each in notes)
    return [ctx.entry.note(note_id)] if has_it else []
