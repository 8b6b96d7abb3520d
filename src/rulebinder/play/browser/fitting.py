"""Passes over values that suited another rule or an earlier step, and do not fit this one."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulebinder.model import Data
from rulebinder.play.blocks import State
from rulebinder.play.draw.fields import described
from rulebinder.play.errors import MissingInput
from rulebinder.play.inputs import Input, memory_of, problems
from rulebinder.play.procedures import CurrentView, Procedure


@dataclass(frozen=True)
class Fitted:
    given: Data
    current: CurrentView
    remarks: Sequence[str]


def fit(procedure: Procedure, given: Data, state: State | None) -> Fitted:
    """What was typed into this procedure's own fields is left as it is, to be mended there."""
    given, remarks = dict(given), list[str]()
    while True:
        current = procedure.show(given, state)
        unlocked = [*current.step_inputs, *(current.inputs if state is None else ())]
        wrong = {
            problem.key: problem.message
            for problem in (*problems(current.step_inputs, given), *reversed(current.problems))
            if not isinstance(problem, MissingInput)
        }
        stale = (each for each in unlocked if each.key in wrong and _is_stale(each, given))
        if (item := next(stale, None)) is None:
            return Fitted(given, current, remarks)
        if item.key in given:
            del given[item.key]
        else:
            value = described(item, given.pop(f"@{memory_of(item)}"))
            remarks.append(f"{item.label} is {value} elsewhere, but not here. {wrong[item.key]}")


def _is_stale(item: Input, given: Data) -> bool:
    if item.key not in given:
        return bool(memory_of(item)) and f"@{memory_of(item)}" in given
    # A menu cannot be mistyped, so this choice was on it earlier.
    return item.kind in ("choice", "entry") and bool(problems([item], given))
