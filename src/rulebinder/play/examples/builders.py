"""An example that is `of: builder`: a build's results, values and faults."""

from rulebinder.model import Data, Example, Keys
from rulebinder.model.names import fold
from rulebinder.play.blocks import Result, results
from rulebinder.play.builder import running
from rulebinder.play.builder.sheet import Fault, Sheet
from rulebinder.play.errors import MissingRule
from rulebinder.play.examples.run import RULE_CHANGED, ExampleRun
from rulebinder.play.inputs import as_list
from rulebinder.play.ruleset import Rule
from rulebinder.rules import FixedDice


def run_example(rule: Rule, example: Example, run: ExampleRun) -> None:
    ruleset, game = rule.book, rule.game
    if not game.has_builder:
        raise MissingRule(f"{game.name} has no builder: add content/{game.id}/builder.yaml")
    run.title = running.title(ruleset)
    build, shared = dict(example.given), FixedDice(example.dice or ())
    for index, step in enumerate(example.steps or ()):
        dice = shared if step.dice is None else FixedDice(step.dice)
        build |= step.given
        sections = running.evaluate(ruleset, build).sheet.sections
        actions = {each.key: each for section in sections for each in section.actions}
        key = step.do or next(iter(actions), "")
        build |= running.act(ruleset, build, key, dice)[0]
        run.actions.append(actions[key])
        run.inputs.update((item.key, item) for item in actions[key].inputs)
        if dice is not shared:
            run.check_dice(dice, ("steps", index, "dice"))
        if step.expect:
            sheet = running.evaluate(ruleset, build).sheet
            _compare(rule, sheet, step.expect, ("steps", index, "expect"), run)
    run.check_dice(shared, ("dice",))
    evaluation = running.evaluate(ruleset, build)
    run.inputs.update(evaluation.inputs)
    if evaluation.errors:
        raise evaluation.errors[0]
    run.check_given(example.given, run.inputs, ("given",))
    _compare(rule, evaluation.sheet, example.expect or {}, ("expect",), run)


def _compare(rule: Rule, sheet: Sheet, expect: Data, keys: Keys, run: ExampleRun) -> None:
    found = {key: Result(key, rule.game.label(key), value) for key, value in sheet.values.items()}
    for section in sheet.sections:
        found |= results(section.blocks)
    if "total" in expect and "total" not in found:
        run.fail(keys, "a builder has many results: name one, as in {hit_points: 12}")
        return
    run.compare({key: each for key, each in expect.items() if key != "faults"}, found, keys)
    if "faults" not in expect:
        return
    names = ", ".join(dict.fromkeys(fault.name for fault in sheet.faults)) or "none"
    run.results.append(Result("faults", "Rules broken", names))
    expected = [str(each) for each in as_list(expect["faults"])]
    for ref in expected:
        if not any(_is_called(each, ref) for each in sheet.faults):
            message = f'the example expects a fault under "{ref}"; the rules broken are: {names}'
            run.fail((*keys, "faults"), message, RULE_CHANGED)
    for fault in sheet.faults:
        if not any(_is_called(fault, ref) for ref in expected):
            message = f"the build also breaks {fault.name}: {fault.message}"
            run.report((*keys, "faults"), message)


def _is_called(fault: Fault, ref: str) -> bool:
    rule = fault.rule
    called = (ref, fault.name, fault.about, *(rule.entry.aliases if rule else ()))
    wanted, *names = (fold(each).replace(" ", "") for each in called)
    return wanted in names or bool(rule and rule.book.locate(ref) == rule.id)
