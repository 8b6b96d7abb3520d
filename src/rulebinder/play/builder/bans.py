"""What a ban does to a sheet. No builder has to know of it, so a base's works in any layer."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from rulebinder.play.builder.context import BuildContext
from rulebinder.play.builder.sheet import Fault, Sheet
from rulebinder.play.inputs import Input
from rulebinder.play.ruleset import Rule


def with_bans(sheet: Sheet, ctx: BuildContext) -> Sheet:
    """A banned entry stays in the build, as a fault, so that a player's old build opens whole."""
    if not any(entry.is_banned for entry in ctx.book.game.entries):
        return sheet
    banned = {rule.id: rule for rule in ctx.book.rules() if rule.entry.is_banned}
    named = (text for key in list(ctx.declared) for text in _texts(ctx.value(key)))
    chosen = dict.fromkeys([*(rule.id for rule in sheet.chosen), *named])
    faults = [ban_of(banned[key]) for key in chosen if key in banned]
    sections = [
        replace(section, inputs=[_labelled(item, banned) for item in section.inputs])
        for section in sheet.sections
    ]
    rolls = [quick for quick in sheet.rolls if quick.rule.id not in banned]
    return replace(sheet, sections=sections, faults=[*faults, *sheet.faults], rolls=rolls)


def ban_of(rule: Rule) -> Fault:
    return Fault(f"{rule.name} is banned. {rule.entry.why}".strip(), rule)


def _labelled(item: Input, banned: Mapping[str, Rule]) -> Input:
    allowed = [choice for choice in item.choices if choice[0] not in banned]
    last = [(key, f"{label} (banned)") for key, label in item.choices if key in banned]
    columns = tuple(_labelled(column, banned) for column in item.columns)
    return replace(item, choices=(*allowed, *last), columns=columns)


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts(part)
