"""Runs an entry's worked examples, of a roll, a procedure or the game's builder."""

from rulebinder.model import Example
from rulebinder.play.errors import InputError, MissingRule, ProcedureError
from rulebinder.play.examples import builders, procedures, rolls
from rulebinder.play.examples.run import ExampleRun
from rulebinder.play.procedures import Procedure
from rulebinder.play.rollers import Roller
from rulebinder.play.ruleset import Rule
from rulebinder.rules import DiceError


def run_example(rule: Rule, example: Example) -> ExampleRun:
    run = ExampleRun(rule.entry.path)
    try:
        if example.of == "builder":
            builders.run_example(rule, example, run)
        elif (key := _key(rule, example.of)) in rule.entry.rolls:
            rolls.run_example(Roller(rule, key), example, run)
        else:
            procedures.run_example(Procedure(rule, key), example, run)
    except InputError as error:
        key = error.key.partition(".")[0]
        run.report(("given", key) if key in example.given else (), error.message)
    except MissingRule as error:
        run.report(("of",) if example.of else (), str(error))
    except DiceError as error:
        run.report(() if example.dice is None else ("dice",), error.message)
    except ProcedureError as error:
        run.report((), f"the example cannot run: {error}")
    return run


def _key(rule: Rule, name: str) -> str:
    if (key := rule.entry.mechanic_key(name)) is not None:
        return key
    known = ", ".join(filter(None, rule.entry.mechanic_keys))
    if name:
        raise MissingRule(f'no roll or procedure is called "{name}"; there are: {known or "none"}')
    if known:
        raise MissingRule(f"say which this is an example `of`: {known}")
    raise MissingRule("the entry has no roll or procedure for this example to run")
