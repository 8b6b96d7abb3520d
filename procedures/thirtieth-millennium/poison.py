"""Fighting off a poison, test by test. How it acts comes from its entry's fields."""

from dataclasses import asdict, dataclass, replace

from rulebinder.play import Action, Block, Context, Input, Line, Result, State, Step, View

from ._rising import first_tn, first_tn_input, target_number
from ._wounds import WOUNDS, Body, body_in, harm_actions, take_harm, track, wound

TITLE = "Fight the poison"
SHARES = WOUNDS
TEST = "Regeneration"


@dataclass(frozen=True)
class Course:
    run: list[int]  # the levels of Success of the tests that still count
    failures: int = 0
    vitality_due: bool = False
    first_tn: int | None = None


def inputs(ctx: Context) -> list[Input]:
    return [ctx.value_input("endurance")]


def view(ctx: Context, state: State | None) -> View:
    if missing := [key for key in ("successes_needed", "run_length") if key not in ctx.entry]:
        return View([Line(f"To run this poison, give its entry {' and '.join(missing)}.")])
    body, under_way = body_in(ctx, state), _course_in(ctx, state)
    status, actions = _status(ctx, body, under_way)
    course = under_way or Course([])
    rise = course.failures * ctx.entry.get("tn_rise", 0)
    needed = ctx.entry.number("successes_needed")
    blocks = [
        Result("status", "Status", status),
        Result("gained", "Successes", sum(course.run), f"of {needed} needed"),
        Result("failures", "Failures", course.failures),
        Result("tn", f"{TEST} TN", target_number(course.first_tn, rise)),
    ]
    return View([*blocks, *track(ctx, body)], actions)


def act(ctx: Context, state: State | None, action: str) -> Step:
    body, course = body_in(ctx, state), _course_in(ctx, state)
    blocks: list[Block]
    if action == "test":
        course = course or Course([], first_tn=ctx.optional("first_tn"))
        body, course, blocks = _regenerate(ctx, body, course)
    elif action == "dose":
        course, blocks = None, [Line("Poisoned again.", "bad")]
    elif action == "die":
        body, blocks = replace(body, dead=True), [Line("The poison kills.", "bad")]
    elif action == "survive" and course:
        course = replace(course, vitality_due=False)
        body, harm = wound(ctx, body, ctx.entry.get("survival_damage", 0))
        blocks = [Line("Vitality passed.", "good"), *harm, *_notes(ctx, "vitality")]
    else:
        body, blocks = take_harm(ctx, body, action)
    courses = _courses(ctx, state) | {ctx.entry.id: course and asdict(course)}
    return Step(blocks, body.saved_in(ctx, state) | {"poisons": courses})


def _courses(ctx: Context, state: State | None) -> dict[str, State | None]:
    """Each poison in the character, by its id. A run from the first release has just this one."""
    state = state or {}
    courses = state.get("poisons", {ctx.entry.id: state.get("course")})
    return {ctx.book.locate(poison): course for poison, course in courses.items()}


def _course_in(ctx: Context, state: State | None) -> Course | None:
    saved = _courses(ctx, state).get(ctx.entry.id)
    return replace(Course(**saved), first_tn=first_tn(ctx, saved, TEST)) if saved else None


def _is_resisted(ctx: Context, course: Course) -> bool:
    return sum(course.run) >= ctx.entry.number("successes_needed")


def _status(ctx: Context, body: Body, course: Course | None) -> tuple[str, list[Action]]:
    if body.dead:
        return "Dead", []
    if course and _is_resisted(ctx, course):
        return "Resisted", [Action("dose", "Take another dose"), *harm_actions(ctx, body)]
    if course and course.vitality_due:
        outcomes = [Action("survive", "Vitality passed"), Action("die", "Vitality failed")]
        return "Test Vitality", outcomes
    levels = Input("successes", "Levels of Success", minimum=0, help="0 for a failed test.")
    asked = [levels] if course else [levels, first_tn_input(TEST)]
    return "Poisoned", [Action("test", f"Record a {TEST} test", asked), *harm_actions(ctx, body)]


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
        run = [] if poison.get("failure_resets") else course.run
        course = replace(course, run=run, failures=failures)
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
