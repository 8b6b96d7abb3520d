"""The data that a roller carries, so that it always matches the text on its page."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from markdown_it.token import Token
from markupsafe import escape

from rulebinder.content import LinkError
from rulebinder.content.table_rolls import Table, asks_again, in_reach, table_meant
from rulebinder.model import Entry, Game, Outcome, Roll
from rulebinder.model.decoding import encode
from rulebinder.play.rollers import Roller
from rulebinder.play.specs import write_spec
from rulebinder.play.tables import GAP, ROOT, Slot, Tables, Template, texts_of
from rulebinder.play.values import GAMES_OWN
from rulebinder.render.entry import prose
from rulebinder.render.entry.rulesets import browser_ruleset
from rulebinder.render.entry.scope import Scope
from rulebinder.rules import DiceError, bounds, parse

# As in "a dagger (1d4)", "with a d4" and "roll 1d6 each day", where a total would make no sense.
_DESCRIBES = re.compile(r"(?:\([^)]*|\b(?:an?|the|die|rolls?) )$", re.IGNORECASE)


def tables_of(scope: Scope, key: str) -> Tables:
    """For the entry's roll of that key."""
    own = Table(scope.entry, key)
    if not (own.roll.rows or own.roll.generates or any("[[?" in t for _, t in texts_of(own.roll))):
        return Tables()
    rollers = {table: _roller(scope, table) for table in (own, *in_reach(scope.catalog, own))}
    if not rollers[own].has_dice:
        return Tables()
    templates = {each.ref: dict(_templates(scope, t, each.ref)) for t, each in rollers.items()}
    slots = (s for each in templates.values() for template in each.values() for s in template.slots)
    used = {slot.table for slot in slots}
    # The page has drawn its own plain rows already.
    if (ref := rollers[own].ref) not in used:
        templates[ref] = {k: v for k, v in templates[ref].items() if v.slots or k == "generates"}
    reached = {each.ref: each for each in rollers.values() if each.ref in used}
    return Tables(reached, {ref: each for ref, each in templates.items() if each})


def roller_spec(scope: Scope, roller: Roller, tables: Tables) -> str:
    game = roller.rule.game
    by_entry: dict[str, dict[str, Roller]] = {}
    for each in (roller, *tables.rollers.values()):
        by_entry.setdefault(each.rule.id, {})[each.key] = each
    alone = [_alone(scope, list(rollers.values())) for rollers in by_entry.values()]
    values = {key: game.values[key] for _, used in alone for key in game.values if key in used}
    entries = tuple(entry for entry, _ in alone)
    return write_spec(Game(game.id, game.name, values, {}, entries, {}), tables)


def _roller(scope: Scope, table: Table) -> Roller:
    return Roller(browser_ruleset(scope.of(table.entry)).rule(table.entry.id), table.key)


def _alone(scope: Scope, rollers: list[Roller]) -> tuple[Entry, set[str]]:
    """An entry with just these rolls, and the names that they use."""
    game, entry = rollers[0].rule.game, rollers[0].rule.entry
    used = {n.removeprefix(GAMES_OWN) for r in rollers for n in r.names().reach(r.mentioned)}
    if any(item.kind == "dice" for each in rollers for item in each.inputs):
        used |= {*game.values, *entry.values, *entry.numbers}  # typed dice can name any value

    def among(named: Mapping[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in named.items() if key in used}

    own = scope.of(scope.catalog.entries[entry.id])
    rolls = {each.key: encode(_plain(own, each.roll)) for each in rollers}
    data = {"name": entry.name, **among(entry.fields), "numbers": among(entry.numbers)}
    data |= rolls.pop("", {}) | ({"rolls": rolls} if rolls else {})
    values = among(entry.values)
    if game.id != scope.game.id:
        hidden = {*entry.numbers, *entry.fields}
        values, used = (
            {k: v for k, v in among(game.values).items() if k not in hidden} | values,
            set(),
        )
    return replace(entry, data=data, values=values, notes=(), former_ids=()), used


def _plain(scope: Scope, roll: Roll) -> Roll:
    def plain(outcomes: Mapping[str, Outcome]) -> dict[str, Outcome]:
        return {key: replace(each, text=scope.plain(each.text)) for key, each in outcomes.items()}

    return replace(
        roll,
        text="",
        label="",
        outcomes=plain(roll.outcomes),
        also=plain(roll.also),
        options=tuple(replace(each, text=scope.plain(each.text)) for each in roll.options),
        rows={key: tuple(map(scope.plain, cells)) for key, cells in roll.rows.items()},
    )


def _templates(scope: Scope, table: Table, ref: str) -> Iterator[tuple[str, Template]]:
    """Those of the texts that are more than plain words."""
    own, roll = replace(scope.of(table.entry), root=ROOT), table.roll
    row_keys = {f"row {key} 0": key for key, cells in roll.rows.items() if not any(cells[1:])}
    for name, text in texts_of(roll):
        # An outcome's dice are for later, so they stay buttons.
        template = _template(own, text, rolls_dice=not name.startswith(("outcome", "also")))
        if name in row_keys and len(roll.rows) > 1 and (again := asks_again(text)):
            ignoring = row_keys[name] if again.ignores_itself else None
            slot = Slot(table=ref, times=str(again.times), ignoring=ignoring)
            words, colon = (template.text, template.html), ":" * template.text[-1].isalnum()
            plain, html = (f"{each}{colon} {GAP}" if again.says_more else GAP for each in words)
            template = Template(plain, html, (slot,))
        is_plain = not template.slots and template.html == escape(template.text)
        if text and (name == "generates" or not is_plain):
            yield name, template


def _template(scope: Scope, text: str, rolls_dice: bool) -> Template:
    slots: list[Slot] = []

    def gap_for(token: Token, before: str) -> str:
        try:
            if token.type == "table_roll":
                table, column = table_meant(scope.catalog, scope.game.id, token.meta)
                ref = _roller(scope, table).ref
                times, label = token.meta["times"] or "1", token.meta["label"]
                slots.append(Slot(table=ref, column=column, times=times, label=label))
            elif rolls_dice and (dice := _dice_of(scope, token)) and not _DESCRIBES.search(before):
                bounds(dice)
                slots.append(Slot(dice=dice))
            else:
                return ""
        except (LinkError, DiceError):
            return ""
        return GAP

    plain, html = prose.with_gaps(scope, text, gap_for)
    return Template(plain, str(html), tuple(slots))


def _dice_of(scope: Scope, token: Token) -> str:
    """Those that are typed, or quoted from one of the entry's numbers."""
    if token.type != "field_value":
        return token.content if token.type == "dice" else ""
    number = str(scope.entry.numbers.get(token.meta["path"], 0))
    return number if parse(number).has_dice else ""
