"""The one widget that draws every procedure."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from rulebinder.model import Data
from rulebinder.play.blocks import Action, Chart, Table
from rulebinder.play.draw.blocks import draw_blocks
from rulebinder.play.draw.canvas import Canvas, draw_defaults, draw_prompt, draw_status
from rulebinder.play.draw.dice import draw_receipt, draw_rolls
from rulebinder.play.draw.fields import draw_inputs
from rulebinder.play.draw.markup import Html, button, controls, join, tag
from rulebinder.play.errors import InputError, ProcedureError
from rulebinder.play.inputs import Input, problems
from rulebinder.play.procedures import CurrentView, Turn
from rulebinder.play.ruleset import CitedNote


@dataclass(frozen=True)
class Progress:
    """How far a player has got."""

    key: str = ""
    last: Turn | None = None
    under_way: bool = False
    can_undo: bool = False
    can_restart: bool = False
    can_clear: bool = False
    problem: InputError | None = None
    remarks: Sequence[str] = ()


def draw_procedure(
    current: CurrentView, given: Data, canvas: Canvas, progress: Progress | None = None
) -> Html:
    progress = progress or Progress()
    blocks = list(current.view.blocks) if current.view else []
    actions = current.view.actions if current.view else ()
    # Charts, tables and notes go last, to keep the buttons near the fields and the figures.
    near = list(takewhile(lambda block: not isinstance(block, (Chart, Table, CitedNote)), blocks))
    further = blocks[len(near) :]
    if not canvas.controls:
        return join(draw_defaults(current.inputs, canvas), draw_blocks(blocks, canvas.root))

    asked = current.step_inputs
    raised = [progress.problem] if progress.problem else []
    faults = [*raised, *current.problems]
    prompt = draw_prompt(raised if current.view else faults, [*current.inputs, *asked])
    faults += problems(asked, given)
    last = progress.last
    repeated = [each for each in further if isinstance(each, CitedNote)]
    fresh = [each for each in last.step.blocks if each not in repeated] if last else []
    step = last and join(
        draw_rolls(last.rolled), draw_blocks(fresh, canvas.root), draw_receipt(last.receipt)
    )
    view = {"class": "rb-view", "role": "status" if current.view and not actions else None}
    return join(
        bool(current.inputs) and _own_inputs(current.inputs, given, faults, progress.under_way),
        bool(blocks) and draw_defaults(current.inputs, canvas),
        tag("div", view, draw_blocks(near, canvas.root)),
        controls(
            "rb-turn",
            _actions(actions, given, faults),
            (tag("p", "rb-prompt", remark) for remark in progress.remarks),
            draw_status(progress.key, prompt, step),
            _rewind(progress),
        ),
        tag("div", "rb-further", draw_blocks(further, canvas.root)),
    )


def draw_broken(error: ProcedureError, saved: bool) -> Html:
    cause = "The rule may have changed since these steps were saved. " if saved else ""
    message = f"This cannot be worked out. {cause}({error})"
    return join(
        tag("p", {"class": "rb-error", "role": "alert"}, message),
        _rewind(Progress(can_undo=saved, can_restart=saved, can_clear=not saved)),
    )


def _rewind(progress: Progress) -> Html:
    buttons = join(
        progress.can_undo and button("Undo", "undo"),
        progress.can_restart and button("Start again", "restart"),
        progress.can_clear and button("Clear fields", "clear"),
    )
    return buttons and tag("div", "rb-rewind", buttons)


def _own_inputs(
    inputs: Sequence[Input], given: Data, faults: Sequence[InputError], locked: bool
) -> Html:
    fields = draw_inputs(inputs, given, faults, locked)
    if locked:
        summary = tag("summary", None, "Set-up, locked until you start again")
        fields = tag("details", {"class": "rb-more", "data-key": "locked"}, summary, fields)
    return controls("rb-form", fields)


def _actions(actions: Sequence[Action], given: Data, faults: Sequence[InputError]) -> Html:
    """Actions share a row until one brings a field that has not been drawn yet."""
    groups: list[tuple[list[Input], list[Html]]] = []
    drawn: set[str] = set()
    for action in actions:
        fresh = [item for item in action.inputs if item.key not in drawn]
        drawn.update(item.key for item in fresh)
        if fresh or not groups:
            groups.append((fresh, []))
        primary = action is actions[0]
        groups[-1][1].append(button(action.label, f"act:{action.key}", primary=primary))
    return join(
        tag("div", "rb-action", draw_inputs(inputs, given, faults), tag("div", "rb-buttons", row))
        for inputs, row in groups
    )
