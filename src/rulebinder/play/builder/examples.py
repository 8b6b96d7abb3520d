"""Runs a worked example that is `of: builder`."""

from collections.abc import Mapping
from typing import Any

from rulebinder.play.blocks import Result, results
from rulebinder.play.book import Data, Rule
from rulebinder.play.builder import running
from rulebinder.play.builder.context import as_list
from rulebinder.play.builder.sheet import Sheet
from rulebinder.play.errors import MissingInput, MissingRule
from rulebinder.play.examples import Path, Working
from rulebinder.play.values import label_of
from rulebinder.rules import FixedDice


def work_builder_example(rule: Rule, example: Data, working: Working) -> None:
    book = rule.book
    if running.MODULE not in book.procedures:
        raise MissingRule(f"{book.name} has no builder: add procedures/{book.id}/builder.py")
    working.title = running.title(book)
    build = dict(example.get("given", {}))
    shared = FixedDice(example.get("dice", ()))
    for index, step in enumerate(example.get("steps", ())):
        dice = FixedDice(step["dice"]) if "dice" in step else shared
        build |= step.get("given", {})
        sections = running.work(book, build).sheet.sections
        actions = {each.key: each for section in sections for each in section.actions}
        key = step.get("do") or next(iter(actions), "")
        build |= running.act(book, build, key, dice)[0]
        working.actions.append(actions[key])
        working.inputs.update((item.key, item) for item in actions[key].inputs)
        if dice is not shared:
            working.check_dice(dice, ("steps", index, "dice"))
        if "expect" in step:
            sheet = running.work(book, build).sheet
            _compare(rule, sheet, step["expect"], ("steps", index, "expect"), working)
    working.check_dice(shared, ("dice",))
    worked = running.work(book, build)
    working.inputs.update(worked.inputs)
    for mistake in worked.mistakes.values():
        if not worked.whole or not isinstance(mistake, MissingInput):
            raise mistake
    working.check_given(example.get("given", {}), working.inputs, ("given",))
    _compare(rule, worked.sheet, example.get("expect", {}), ("expect",), working)


def _compare(rule: Rule, sheet: Sheet, expect: Any, path: Path, working: Working) -> None:
    if not isinstance(expect, Mapping):
        working.fail(path, "a builder has many results: name one, as in {hit_points: 12}")
        return
    found = {
        key: Result(key, rule.book.values.get(key, {}).get("name") or label_of(key), value)
        for key, value in sheet.values.items()
    }
    for section in sheet.sections:
        found |= results(section.blocks)
    working.compare({key: each for key, each in expect.items() if key != "faults"}, found, path)
    if "faults" not in expect:
        return
    broken = list(dict.fromkeys(fault.rule for fault in sheet.faults))
    names = ", ".join(each.name for each in broken) or "none"
    working.results.append(Result("faults", "Rules broken", names))
    expected = [str(each) for each in as_list(expect["faults"])]
    for ref in expected:
        if not any(_is_called(each, ref) for each in broken):
            message = f'the example expects a fault under "{ref}"; the rules broken are: {names}'
            working.fail((*path, "faults"), message)
    for fault in sheet.faults:
        if not any(_is_called(fault.rule, ref) for ref in expected):
            message = f"the build also breaks {fault.rule.name}: {fault.message}"
            working.fail((*path, "faults"), message)


def _is_called(rule: Rule, ref: str) -> bool:
    names = [rule.name, *rule.data.get("aliases", ())]
    return rule.book.locate(ref) == rule.id or _plain(ref) in map(_plain, names)


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
