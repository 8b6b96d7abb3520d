"""Runs an entry's worked examples."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rulebinder.play.blocks import Action, Result, State, results
from rulebinder.play.book import Data, Rule
from rulebinder.play.errors import InputError, MissingRule, ProcedureError
from rulebinder.play.figures import agrees
from rulebinder.play.inputs import Input
from rulebinder.play.procedures import Procedure, procedures
from rulebinder.play.rollers import Roller, rollers
from rulebinder.rules import DiceError, FixedDice, band_odds, mean

Path = tuple[str | int, ...]


@dataclass(frozen=True)
class Mismatch:
    path: Path
    message: str


@dataclass
class Working:
    """What running an example found, with the labels that its page needs."""

    title: str = ""
    inputs: dict[str, Input] = field(default_factory=dict)
    actions: list[Action] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)  # those that the example expects
    mismatches: list[Mismatch] = field(default_factory=list)

    def fail(self, path: Path, message: str) -> None:
        self.mismatches.append(Mismatch(path, message))

    def compare(self, expect: Data, found: Mapping[str, Result], path: Path) -> None:
        for key, expected in expect.items():
            if key not in found:
                known = ", ".join(found) or "none"
                self.fail((*path, key), f'no result is called "{key}"; the results are: {known}')
                continue
            self.results.append(found[key])
            if not agrees(expected, found[key].value):
                message = f"the example expects {expected} for {key}, but the rules give"
                self.fail((*path, key), f"{message} {found[key].value}")

    def check_given(self, given: Data, inputs: Iterable[str], path: Path) -> None:
        known = list(inputs)
        for key in given:
            if key not in known:
                listed = ", ".join(known) or "none"
                self.fail((*path, key), f'no input is called "{key}"; the inputs are: {listed}')

    def check_dice(self, dice: FixedDice, path: Path) -> None:
        if dice.unused:
            self.fail(path, "the example gives more dice than are rolled")


def run_example(rule: Rule, example: Data) -> list[Mismatch]:
    return work_example(rule, example).mismatches


def work_example(rule: Rule, example: Data) -> Working:
    working = Working()
    try:
        if example.get("of") == "builder":
            from rulebinder.play.builder.examples import work_builder_example

            work_builder_example(rule, example, working)
        elif isinstance(subject := _subject(rule, example.get("of")), Roller):
            _work_roll(subject, example, working)
        else:
            _work_procedure(subject, example, working)
    except InputError as error:
        key = error.key.partition(".")[0]
        working.fail(("given", key) if key in example.get("given", {}) else (), error.message)
    except MissingRule as error:
        working.fail(("of",) if "of" in example else (), str(error))
    except DiceError as error:
        working.fail(("dice",) if "dice" in example else (), error.message)
    except ProcedureError as error:
        working.fail((), f"the example cannot run: {error}")
    # `expect: 9` has no key of its own to point at.
    if not isinstance(example.get("expect"), Mapping):
        working.mismatches = [
            Mismatch(each.path[:1], each.message) if each.path[:1] == ("expect",) else each
            for each in working.mismatches
        ]
    return working


def _subject(rule: Rule, name: str | None) -> Roller | Procedure:
    subjects: list[Roller | Procedure] = [each for each in rollers(rule) if each.notation]
    subjects += procedures(rule)
    for subject in subjects:
        if subject.key == (name or "") or (not name and len(subjects) == 1):
            return subject
    keys = ", ".join(subject.key for subject in subjects if subject.key)
    if name:
        raise MissingRule(f'no roll or procedure is called "{name}"; there are: {keys or "none"}')
    if subjects:
        raise MissingRule(f"say which this is an example `of`: {keys}")
    raise MissingRule("the entry has no roll or procedure for this example to run")


def _expectations(fields: Data) -> dict[str, Any]:
    expect = fields.get("expect", {})
    return dict(expect) if isinstance(expect, Mapping) else {"total": expect}


def _work_roll(roller: Roller, example: Data, working: Working) -> None:
    given, expect = example.get("given", {}), _expectations(example)
    working.title = roller.name if roller.key else ""
    working.inputs = {item.key: item for item in roller.inputs}
    working.check_given(given, working.inputs, ("given",))
    if "steps" in example:
        working.fail(("steps",), "only a procedure has steps")
    chances = expect.pop("chances", {})
    found = dict.fromkeys(("total", "outcome", "mean", "chances"), Result("", "", ""))
    if "total" in expect or "outcome" in expect or "dice" in example:
        dice = FixedDice(list(example.get("dice", ())))
        total = roller.roll(given, dice).total
        working.check_dice(dice, ("dice",))
        found["total"] = Result("total", "Result", total, roller.fields.get("unit", ""))
        found["outcome"] = _outcome(roller, total, expect.get("outcome"))
    if "mean" in expect:
        found["mean"] = Result("mean", "Average", mean(roller.odds(given)))
    working.compare(expect, found, ("expect",))
    if not isinstance(chances, Mapping):
        working.fail(("expect", "chances"), "`chances` takes bands, such as {10+: 5/18}")
    elif chances:
        odds = roller.odds(given)
        by_band = {text: _chance(roller, odds, text) for text in chances}
        working.compare(chances, by_band, ("expect", "chances"))


def _outcome(roller: Roller, total: int, expected: object) -> Result:
    """An example may name an outcome by its band, its name, its text or a cell of its row."""
    band = roller.band_of(total)
    if band is None:
        return Result("outcome", "Outcome", "none")
    outcome = roller.outcomes.get(band)
    if outcome is None:
        ways = list(roller.rule.table(roller.key)[band].values())
    else:
        ways = [band, *(outcome[key] for key in ("name", "text") if key in outcome)]
    named = next((way for way in ways if agrees(expected, way)), band)
    return Result("outcome", "Outcome", named)


def _chance(roller: Roller, odds: Any, text: str) -> Result:
    named = [band for band, each in roller.outcomes.items() if agrees(text, each.get("name"))]
    bands = [roller.rule.band(each, roller.key) for each in named or [str(text)]]
    return Result(text, f"Chance of {text}", sum(band_odds(odds, bands).values()), chance=True)


def _work_procedure(procedure: Procedure, example: Data, working: Working) -> None:
    given = example.get("given", {})
    working.title = procedure.title
    shared = FixedDice(list(example.get("dice", ())))
    steps: Sequence[Data] = example.get("steps", [{}] if "dice" in example else [])
    state: State | None = None
    found = {} if steps else _standing(procedure, given, state, working)
    for index, step in enumerate(steps):
        path: Path = ("steps", index) if "steps" in example else ()
        dice = FixedDice(list(step["dice"])) if "dice" in step else shared
        try:
            turn = procedure.act({**given, **step.get("given", {})}, state, step.get("do"), dice)
        except InputError as error:
            if not path:
                raise
            working.fail(path, error.message)
            return
        state = turn.step.state
        working.actions.append(turn.action)
        working.inputs.update((item.key, item) for item in turn.inputs)
        working.check_given(step.get("given", {}), (i.key for i in turn.inputs), (*path, "given"))
        if dice is not shared:
            working.check_dice(dice, (*path, "dice"))
        found = {**_standing(procedure, given, state, working), **results(turn.step.blocks)}
        working.compare(_expectations(step), found, (*path, "expect"))
    working.check_dice(shared, ("dice",))
    working.check_given(given, working.inputs, ("given",))
    working.compare(_expectations(example), found, ("expect",))


def _standing(
    procedure: Procedure, given: Data, state: State | None, working: Working
) -> dict[str, Result]:
    standing = procedure.show(given, state)
    working.inputs.update((item.key, item) for item in standing.inputs)
    if standing.view is None:
        raise standing.problems[0]
    return results(standing.view.blocks)
