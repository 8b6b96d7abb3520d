"""A declared sheet as the `Sheet` that any builder gives."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from rulebinder.play.blocks import results
from rulebinder.play.builder.choices import trackers_of
from rulebinder.play.builder.context import BuildContext
from rulebinder.play.builder.declared.answers import Blank
from rulebinder.play.builder.declared.bonuses import other_bonuses
from rulebinder.play.builder.declared.buttons import buttons_of, press
from rulebinder.play.builder.declared.limits import Judge
from rulebinder.play.builder.declared.rolls import Rolls
from rulebinder.play.builder.declared.scores import review
from rulebinder.play.builder.declared.sections import section_of
from rulebinder.play.builder.declared.working import Working
from rulebinder.play.builder.fields import targets_of
from rulebinder.play.builder.sheet import Fault, Sheet
from rulebinder.play.context import Context
from rulebinder.play.counters import Tracker
from rulebinder.play.errors import MissingRule
from rulebinder.play.ruleset import Rule
from rulebinder.play.values import ADDED


def declared_sheet(ctx: Context, /, **values: int | str) -> Sheet:
    """What the game's `builder.yaml` makes of the build, with these values in place of its own."""
    plan = ctx.book.game.sheet
    if plan is None or not isinstance(ctx, BuildContext):
        raise MissingRule(f"{ctx.book.game.name} has no builder.yaml for a builder to extend")
    for key in values.keys() - plan.values.keys():
        raise MissingRule(f'builder.yaml has no value called "{key}"')
    work = Working(ctx, plan, values)
    judge, sections, faults = Judge(work), [], list[Fault]()
    for each in (section for section in plan.sections if work.holds(section.when)):
        found = list(review(work, each))
        faults += (one for one in found if isinstance(one, Fault))
        guides, buttons = (
            [one for one in found if not isinstance(one, Fault)],
            buttons_of(work, each),
        )
        sections.append(section_of(work, each, guides, buttons))
        ctx.declare(sections[-1].inputs)
        for key, button in buttons.items():
            ctx.buttons[key] = partial(press, work, button)
    sections += other_bonuses(work, results([b for each in sections for b in each.blocks]))
    faults += judge.faults()
    given = dict(_values(work))
    rolls = Rolls(work, judge, given).buttons
    # What it meets the requirements of, and the rule of a ticked box, are a part of it too.
    earned = [quick.rule for quick in rolls if _is_earned(quick.rule, judge)]
    ticked = (key for key in plan.places if key in plan.values and work.typed(key) is True)
    earned += filter(None, (work.seen(plan.values[key].see) for key in ticked))
    chosen = [*work.chosen, *(rule for rule in dict.fromkeys(earned) if rule not in work.chosen)]
    spent = (ctx.rule(key) for quick in rolls for key in quick.spends if key not in plan.trackers)
    limited = [*chosen, *(rule for rule in dict.fromkeys(spent) if rule not in chosen)]
    return Sheet(
        [each for each in sections if each.inputs or each.blocks or each.actions],
        faults,
        given,
        list(dict.fromkeys(chosen)),
        [*_trackers(work), *trackers_of(limited, partial(_times, work))],
        rolls,
        list(judge.unchecked),
        rests=plan.rests,
        objection=judge.objection,
    )


def _is_earned(rule: Rule, judge: Judge) -> bool:
    return any(not each.text for each in rule.entry.requires) and not judge.unmet(rule)


def _values(work: Working) -> Iterator[tuple[str, Any]]:
    """For rollers. A value that the sheet has no say in is left for the player to type there."""
    plan, targets = work.plan, targets_of(work.book)
    for key, value in work.book.game.values.items():
        is_own = key in plan.places or (work.is_worked_out(key) and value.formula is None)
        with suppress(Blank):
            added = work.added(key) if key in targets else 0
            is_bounded = (value.min, value.max) != (None, None) and key not in plan.trackers
            if added and (value.formula is not None or value.choices or is_bounded):
                yield ADDED + key, added
            if value.formula is not None or not (is_own or key in targets):
                continue
            is_hidden = key in plan.trackers and not work.holds(plan.trackers[key].when)
            figure = 0 if is_hidden else work.figure(key)
            if value.choices:
                yield from ((key, words) for words in work.value(key).words)
            elif value.dice or not isinstance(figure, str):
                yield key, bool(figure) if isinstance(value.default, bool) else figure


def _trackers(work: Working) -> Iterator[Tracker]:
    for key, plan in work.plan.trackers.items():
        if not work.holds(plan.when):
            continue
        if work.ctx.is_blank_form and not work.formula_of(key).isdecimal() and _varies(work, key):
            yield Tracker(key, plan.name or work.label(key), 0, plan.per, shape=plan.shape)
            continue
        with suppress(Blank):
            yield replace(work.tracker(key), text=work.said(plan.text))


def _varies(work: Working, key: str) -> bool:
    return key in work.plan.places or work.is_worked_out(key)


def _times(work: Working, rule: Rule, notation: int | str) -> int | None:
    with suppress(Blank):
        if isinstance(times := work.of_entry(rule, notation, asks=True), int):
            return times
    return None
