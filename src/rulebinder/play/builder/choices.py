"""What choosing an entry means: its `effects`, its `requires` and its `uses`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from rulebinder.play.book import Rule
from rulebinder.play.builder.context import BuildContext
from rulebinder.play.builder.sheet import Fault, Tracker
from rulebinder.play.context import Context
from rulebinder.play.errors import InputError
from rulebinder.play.values import Meaning, Names, label_of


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
        for effect in rule.data.get("effects", ()):
            to, add, when = effect["to"], effect.get("add", 0), effect.get("when", "")
            amount = _amount(ctx, rule, add, values)
            if amount is None:
                # It has no one figure, so it is listed and not added in.
                when = f"{add}, {when}" if when else str(add)
            found.append(Effect(rule, to, _label(ctx, to), effect.get("of", ""), amount or 0, when))
    return found


def total(effects: Iterable[Effect], to: str, of: str = "") -> int:
    return sum(each.amount for each in effects if (each.to, each.of, each.when) == (to, of, ""))


def use_trackers(ctx: Context, rules: Iterable[Rule], **values: int | str) -> list[Tracker]:
    """An entry that is chosen twice has one tracker, with twice the uses."""
    trackers: dict[str, Tracker] = {}
    for rule in rules:
        if uses := rule.data.get("uses"):
            times = _amount(ctx, rule, uses.get("times", 1), values)
            earlier = trackers[rule.id].first if rule.id in trackers else 0
            most = None if times is None else earlier + max(times, 0)
            trackers[rule.id] = Tracker(rule.id, rule.name, most, uses.get("per", ""))
    return list(trackers.values())


def unmet(
    ctx: Context, rule: Rule, chosen: Iterable[Rule], values: Mapping[str, Any]
) -> list[Fault]:
    """A requirement in plain text is for the table to judge, so it is never a fault."""
    ids = {each.id for each in chosen}

    def lacking(requirement: Any) -> str:
        if isinstance(requirement, str):
            needed = ctx.rule(requirement)
            return "" if needed.id in ids else needed.name
        if "any" in requirement:
            ways = [lacking(each) for each in requirement["any"]]
            return " or ".join(ways) if all(ways) else ""
        if "value" not in requirement:
            return ""
        key, least = requirement["value"], requirement["min"]
        has = values[key] if isinstance(values.get(key), int) else _calc(ctx, None, key, values)
        if has is not None and has >= least:
            return ""
        return f"{_label(ctx, key)} {least}" + ("" if has is None else f" (this build has {has})")

    missing = [lacking(each) for each in rule.data.get("requires", ())]
    return [Fault(f"{rule.name} needs {each}.", rule) for each in missing if each]


def _amount(ctx: Context, rule: Rule, notation: int | str, values: Mapping[str, Any]) -> int | None:
    # An entry's author cannot know the builder's keys, so the entry's own numbers come first.
    names = Names(ctx.book, rule)
    own = {
        key: meaning.value
        for key in (*ctx.declared, *values)
        if (key in rule.data.get("numbers", {}) or (key in rule.data and key not in values))
        and isinstance(meaning := names.find(key), Meaning)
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


def _label(ctx: Context, key: str) -> str:
    named = ctx.book.effects.get(key) or ctx.book.values.get(key, {}).get("name")
    return str(named or label_of(key))
