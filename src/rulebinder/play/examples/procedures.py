"""An example of a procedure: its results after each step."""

from rulebinder.model import Data, Example, ExampleStep, Keys
from rulebinder.play.blocks import Result, State, results
from rulebinder.play.errors import InputError
from rulebinder.play.examples.run import ExampleRun
from rulebinder.play.procedures import Procedure
from rulebinder.rules import FixedDice


def run_example(procedure: Procedure, example: Example, run: ExampleRun) -> None:
    given, steps = example.given, example.steps
    run.title = procedure.title
    shared = FixedDice(example.dice or ())
    if steps is None:  # dice alone mean the first action
        steps = () if example.dice is None else (ExampleStep(),)
    state: State | None = None
    found = {} if steps else _in_view(procedure, given, state, run)
    for index, step in enumerate(steps):
        keys: Keys = ("steps", index) if example.steps else ()
        dice = shared if step.dice is None else FixedDice(step.dice)
        try:
            turn = procedure.act({**given, **step.given}, state, step.do, dice)
        except InputError as error:
            if not keys:
                raise
            run.report(keys, error.message)
            return
        state = turn.step.state
        run.actions.append(turn.action)
        run.inputs.update((item.key, item) for item in turn.inputs)
        run.check_given(step.given, [item.key for item in turn.inputs], (*keys, "given"))
        if dice is not shared:
            run.check_dice(dice, (*keys, "dice"))
        found = _in_view(procedure, given, state, run) | results(turn.step.blocks)
        run.compare(step.expect, found, (*keys, "expect"))
    run.check_dice(shared, ("dice",))
    run.check_given(given, run.inputs, ("given",))
    run.compare(example.expect, found, ("expect",))


def _in_view(
    procedure: Procedure, given: Data, state: State | None, run: ExampleRun
) -> dict[str, Result]:
    current = procedure.show(given, state)
    run.inputs.update((item.key, item) for item in current.inputs)
    if current.view is None:
        raise current.problems[0]
    return results(current.view.blocks)
