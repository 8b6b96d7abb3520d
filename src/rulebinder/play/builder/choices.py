"""What choosing an entry means: its `effects`, its `requires` and its `uses`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from rulebinder.model import Requirement
from rulebinder.play.builder.context import BuildContext
from rulebinder.play.builder.sheet import Fault
from rulebinder.play.context import Context
from rulebinder.play.counters import Tracker
from rulebinder.play.errors import InputError
from rulebinder.play.ruleset import Rule
from rulebinder.play.values import Definition, Names


@dataclass(frozen=True)
class Effect:
    """One change that a chosen entry makes. `label` is the name of what it changes."""

    rule: Rule
    to: str
    label: str
    of: str
    amount: int
    when: str


def effects(ctx: Context, rules: Iterable[Rule], **values: int | str) -> list[Effect]:
    found = []
    for rule in rules:
        for effect in rule.entry.effects:
            to, add, when = effect.to, effect.add, effect.when
            amount = _amount(ctx, rule, add, values)
            if amount is None:
                # Dice have no single amount, so the effect is listed but not added in.
                when = f"{add}, {when}" if when else str(add)
            found.append(Effect(rule, to, rule.game.label(to), effect.of, amount or 0, when))
    return found


def total(effects: Iterable[Effect], to: str, of: str = "") -> int:
    return sum(each.amount for each in effects if (each.to, each.of, each.when) == (to, of, ""))


def use_trackers(ctx: Context, rules: Iterable[Rule], **values: int | str) -> list[Tracker]:
    return trackers_of(rules, lambda rule, times: _amount(ctx, rule, times, values))


def trackers_of(
    rules: Iterable[Rule], amount: Callable[[Rule, int | str], int | None]
) -> list[Tracker]:
    """An entry that is chosen twice has one tracker, with twice the uses."""
    trackers: dict[str, Tracker] = {}
    for rule in rules:
        if uses := rule.entry.uses:
            times = amount(rule, uses.times)
            earlier = trackers[rule.id].first if rule.id in trackers else 0
            most = None if times is None else earlier + max(times, 0)
            trackers[rule.id] = Tracker(rule.id, rule.name, most, uses.per)
    return list(trackers.values())


def unmet(
    ctx: Context, rule: Rule, chosen: Iterable[Rule], values: Mapping[str, Any]
) -> list[Fault]:
    """What the build cannot show is for the table to judge, so it is never a fault: text, an
    entry of another game, or a figure that this builder does not work out."""
    ids = {each.id for each in chosen}

    def figure(key: str, least: int) -> int | None:
        if not (key in values or key in ctx.declared or ctx._lookup().find(key)):
            return least
        return values[key] if isinstance(values.get(key), int) else _calc(ctx, None, key, values)

    return unmet_given(rule, ids.__contains__, figure)


def unmet_given(
    rule: Rule, has_entry: Callable[[str], bool], figure: Callable[[str, int], int | None]
) -> list[Fault]:
    """`figure` gives a value, or None if it is blank. It is told the least that will do."""

    def lacking(requirement: Requirement) -> str:
        if rule.book.has(requirement.entry):
            return "" if has_entry(requirement.entry) else rule.book.rule(requirement.entry).name
        if requirement.any:
            ways = [lacking(each) for each in requirement.any]
            return " or ".join(ways) if all(ways) else ""
        key, least = requirement.value or "", requirement.min
        has = figure(key, least)
        if has is not None and has >= least:
            return ""
        now = "" if has is None else f" (this build has {has})"
        return f"{rule.game.label(key)} {least}{now}"

    missing = [lacking(each) for each in rule.entry.requires]
    return [Fault(f"{rule.name} needs {each}.", rule) for each in missing if each]


def _amount(ctx: Context, rule: Rule, notation: int | str, values: Mapping[str, Any]) -> int | None:
    # An entry's author cannot know the builder's keys, so the entry's own numbers come first.
    names = Names(rule.game, rule.entry)
    own = {
        key: definition.value
        for key in (*ctx.declared, *values)
        if (key in rule.entry.numbers or (key in rule.entry.fields and key not in values))
        and isinstance(definition := names.find(key), Definition)
    }
    return _calc(ctx, rule, notation, {**values, **own})


def _calc(
    ctx: Context, rule: Rule | None, notation: int | str, values: Mapping[str, Any]
) -> int | None:
    """None if the notation has dice in it, or waits for an input."""
    names = ctx._names(rule, {key: value for key, value in values.items() if value is not None})
    try:
        return None if names.has_dice(str(notation)) else names.calc(notation)
    except InputError as error:
        if not isinstance(ctx, BuildContext):
            raise
        ctx.report(error)
        return None
