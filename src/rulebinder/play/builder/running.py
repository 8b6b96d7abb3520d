"""Runs a game's builder: works out a build's sheet, and takes an action."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rulebinder.model.game import BUILDER
from rulebinder.play.blocks import Block
from rulebinder.play.builder.bans import with_bans
from rulebinder.play.builder.context import BuildContext
from rulebinder.play.builder.declared.sheet import declared_sheet
from rulebinder.play.builder.sheet import Fault, QuickRoll, Section, Sheet
from rulebinder.play.counters import Tracker
from rulebinder.play.errors import InputError, MissingInput
from rulebinder.play.inputs import Input
from rulebinder.play.loading import load_procedure, running_code
from rulebinder.play.rollers import Roller
from rulebinder.play.ruleset import Rule, Ruleset
from rulebinder.rules import Roll


@dataclass(frozen=True)
class Evaluation:
    """A build's sheet, and the mistakes in its inputs."""

    sheet: Sheet
    inputs: Mapping[str, Input]
    mistakes: Mapping[str, InputError]
    is_complete: bool  # false if a mistake stopped the builder, so that the sheet has only inputs

    @property
    def errors(self) -> list[InputError]:
        """A blank field is only a prompt, unless the sheet cannot do without it."""
        prompts = MissingInput if self.is_complete else ()
        return [each for each in self.mistakes.values() if not isinstance(each, prompts)]


def title(ruleset: Ruleset) -> str:
    game = ruleset.game
    code = load_procedure(game, BUILDER) if BUILDER in game.procedures else None
    return str(getattr(code, "TITLE", game.sheet.title if game.sheet else "Builder"))


def evaluate(
    ruleset: Ruleset,
    given: Mapping[str, Any],
    counts: Mapping[str, int] | None = None,
    is_blank_form: bool = False,
) -> Evaluation:
    ctx = BuildContext(ruleset, given, counts, is_blank_form)
    is_complete = True
    try:
        sheet = _sheet(ctx)
    except InputError as error:
        ctx.report(error)
        sheet, is_complete = Sheet([Section("Details", list(ctx.declared.values()))]), False
    shown = {item.key: item for section in sheet.sections for item in section.inputs}
    ctx.declare(shown.values())
    # A chosen entry may have values of its own, which no builder can know of in advance.
    if extra := [item for key, item in ctx.implied.items() if key not in ctx.declared]:
        sheet = replace(sheet, sections=[*sheet.sections, Section("Other figures", extra)])
        ctx.declare(extra)
    for key in ctx.declared:
        ctx.value(key)
    return Evaluation(with_bans(sheet, ctx), ctx.declared, ctx.mistakes, is_complete)


def act(
    ruleset: Ruleset,
    given: Mapping[str, Any],
    key: str,
    source: Any,
    counts: Mapping[str, int] | None = None,
) -> tuple[dict[str, Any], Sequence[tuple[str, Roll]]]:
    """The inputs that an action changes, and the dice that it rolled."""
    ctx = BuildContext(ruleset, given, counts)
    actions = {each.key: each for section in _sheet(ctx).sections for each in section.actions}
    if key not in actions:
        raise InputError("", f'No action "{key}" can be taken now.')
    ctx.declare(actions[key].inputs)
    for problem in ctx.problems(actions[key].inputs):
        if not isinstance(problem, MissingInput):
            raise problem
    ctx.source = source
    if key in ctx.buttons:
        return ctx.buttons[key](), ctx.rolled
    with running_code(ruleset.game, BUILDER):
        changes = load_procedure(ruleset.game, BUILDER).act(ctx, key)
        _expect([changes], dict, "what `act` returns")
        return json.loads(json.dumps(changes, allow_nan=False)), ctx.rolled


def _sheet(ctx: BuildContext) -> Sheet:
    if BUILDER not in ctx.book.game.procedures:
        return declared_sheet(ctx)
    with running_code(ctx.book.game, BUILDER):
        sheet: Sheet = load_procedure(ctx.book.game, BUILDER).sheet(ctx)
        _expect([sheet], Sheet, "what `sheet` returns")
        _expect(sheet.sections, Section, "a sheet's section")
        for section in sheet.sections:
            _expect(section.inputs, Input, f'an input of "{section.title}"')
            _expect(section.blocks, Block, f'a block of "{section.title}"')
        _expect(sheet.faults, Fault, "a sheet's fault")
        cited = (fault.rule for fault in sheet.faults if fault.rule is not None)
        _expect([*sheet.chosen, *cited], Rule, "a rule")
        _expect(sheet.trackers, Tracker, "a sheet's tracker")
        _expect(sheet.rolls, QuickRoll, "a sheet's roll")
        _expect(sheet.unchecked, str, "what is unchecked")
        for quick in sheet.rolls:
            quick_roll_key(quick)
        json.dumps([dict(sheet.values), *(dict(each.values) for each in sheet.rolls)])
    return sheet


def quick_roll_key(quick: QuickRoll) -> str:
    """The key of the roll or procedure that a quick roll runs. The main roll's is empty."""
    if quick.opens:
        return ""
    if (key := quick.rule.entry.mechanic_key(quick.name or "")) is not None:
        return key
    known = ", ".join(filter(None, quick.rule.entry.mechanic_keys)) or "none"
    raise ValueError(f'"{quick.label}" must name a roll or procedure of {quick.rule.name}: {known}')


def is_rolled(quick: QuickRoll) -> bool:
    """Whether it has dice of its own. If not, what it spends is spent at the tap."""
    key = quick_roll_key(quick)
    return not quick.opens and key in quick.rule.entry.rolls and Roller(quick.rule, key).has_dice


def _expect(items: Sequence[object], kind: Any, what: str) -> None:
    if not isinstance(items, (list, tuple)):
        raise TypeError(f"{what} must be in a list, not a {type(items).__name__}")
    for item in items:
        if not isinstance(item, kind):
            raise TypeError(f"{what} must be a {getattr(kind, '__name__', 'block')}, not {item!r}")
