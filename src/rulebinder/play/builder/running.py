"""Runs a game's builder: works out a build's sheet, and takes an action."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rulebinder.play.blocks import Block
from rulebinder.play.book import Book, Rule
from rulebinder.play.builder.context import BuildContext
from rulebinder.play.builder.sheet import Fault, QuickRoll, Section, Sheet, Tracker
from rulebinder.play.errors import InputError, MissingInput
from rulebinder.play.inputs import Input
from rulebinder.play.loading import blamed, load_procedure
from rulebinder.play.rollers import rollers
from rulebinder.rules import Roll

MODULE = "builder"


@dataclass(frozen=True)
class Worked:
    """A sheet, with what is wrong in the build's inputs. It is not `whole` if they stopped it."""

    sheet: Sheet
    inputs: Mapping[str, Input]
    mistakes: Mapping[str, InputError]
    whole: bool


def title(book: Book) -> str:
    return str(getattr(load_procedure(book, MODULE), "TITLE", "Builder"))


def work(book: Book, given: Mapping[str, Any]) -> Worked:
    ctx = BuildContext(book, given)
    whole = True
    try:
        sheet = _sheet(ctx)
    except InputError as error:
        ctx.report(error)
        sheet, whole = Sheet([Section("Details", list(ctx.declared.values()))]), False
    shown = {item.key: item for section in sheet.sections for item in section.inputs}
    ctx.declare(shown.values())
    # A chosen entry may have values of its own, which no builder can know of in advance.
    if extra := [item for key, item in ctx.implied.items() if key not in ctx.declared]:
        sheet = replace(sheet, sections=[*sheet.sections, Section("Other figures", extra)])
        ctx.declare(extra)
    for key in ctx.declared:
        ctx.value(key)
    return Worked(sheet, ctx.declared, ctx.mistakes, whole)


def act(
    book: Book, given: Mapping[str, Any], key: str, source: Any
) -> tuple[dict[str, Any], Sequence[tuple[str, Roll]]]:
    """The inputs that an action changes, and the dice that it rolled."""
    ctx = BuildContext(book, given)
    actions = {each.key: each for section in _sheet(ctx).sections for each in section.actions}
    if key not in actions:
        raise InputError("", f'No action "{key}" can be taken now.')
    ctx.declare(actions[key].inputs)
    for problem in ctx.problems(actions[key].inputs):
        if not isinstance(problem, MissingInput):
            raise problem
    ctx.source = source
    with blamed(book, MODULE):
        changes = load_procedure(book, MODULE).act(ctx, key)
        _expect([changes], dict, "what `act` returns")
        return json.loads(json.dumps(changes, allow_nan=False)), ctx.rolled


def _sheet(ctx: BuildContext) -> Sheet:
    with blamed(ctx.book, MODULE):
        sheet: Sheet = load_procedure(ctx.book, MODULE).sheet(ctx)
        _expect([sheet], Sheet, "what `sheet` returns")
        _expect(sheet.sections, Section, "a sheet's section")
        for section in sheet.sections:
            _expect(section.inputs, Input, f'an input of "{section.title}"')
            _expect(section.blocks, Block, f'a block of "{section.title}"')
        _expect(sheet.faults, Fault, "a sheet's fault")
        _expect([*sheet.chosen, *(fault.rule for fault in sheet.faults)], Rule, "a rule")
        _expect(sheet.trackers, Tracker, "a sheet's tracker")
        _expect(sheet.rolls, QuickRoll, "a sheet's roll")
        for quick in sheet.rolls:
            subject(quick)
        json.dumps([dict(sheet.values), *(dict(each.values) for each in sheet.rolls)])
    return sheet


def subject(quick: QuickRoll) -> str:
    """The key of the roll or procedure that a quick roll runs. The main roll's is empty."""
    keys = [each.key for each in rollers(quick.rule) if each.notation] + quick.rule.procedures
    if (quick.name or "") in keys:
        return quick.name or ""
    if not quick.name and len(keys) == 1:
        return keys[0]
    known = ", ".join(filter(None, keys)) or "none"
    raise ValueError(f'"{quick.label}" must name a roll or procedure of {quick.rule.name}: {known}')


def _expect(items: Sequence[object], kind: Any, what: str) -> None:
    if not isinstance(items, (list, tuple)):
        raise TypeError(f"{what} must be in a list, not a {type(items).__name__}")
    for item in items:
        if not isinstance(item, kind):
            raise TypeError(f"{what} must be a {getattr(kind, '__name__', 'block')}, not {item!r}")
