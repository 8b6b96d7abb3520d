"""A game and its entries as procedures see them. `Rule` is public, and reads the typed model."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rulebinder.model import Data, Entry, Game, Roll
from rulebinder.model.decoding import encode
from rulebinder.play.errors import MissingRule
from rulebinder.play.values import Names

_ABSENT = object()


class Ruleset:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._rules = {entry.id: Rule(entry.id, entry, self) for entry in game.entries}
        self.former_ids = {old: entry.id for entry in game.entries for old in entry.former_ids}
        # Released procedures read these two as `ctx.book.effects` and `ctx.book.values`.
        self.effects = game.effects
        self.values: Data = encode(game.values)

    def locate(self, ref: str) -> str:
        """The id that an id, here or in a base, a former id or a `kind/slug` means; else `ref`."""
        game, _, rest = ref.partition("/")
        is_a_bases = "/" in rest and any(base.id == game for base in self.game.bases)
        for candidate in (ref, f"{self.game.id}/{rest if is_a_bases else ref}"):
            if candidate in self._rules:
                return candidate
            if candidate in self.former_ids:
                return self.former_ids[candidate]
        return ref

    def has(self, ref: str) -> bool:
        return self.locate(ref) in self._rules

    def rule(self, ref: str) -> Rule:
        if not self.has(ref):
            raise MissingRule(f'{self.game.name} has no entry "{ref}"')
        return self._rules[self.locate(ref)]

    def rules(self, kind: str | None = None) -> list[Rule]:
        found = [rule for rule in self._rules.values() if kind in (None, rule.kind)]
        return sorted(found, key=lambda rule: (rule.name.casefold(), rule.id))


@dataclass(frozen=True)
class Rule:
    id: str
    entry: Entry = field(compare=False, repr=False)
    book: Ruleset = field(compare=False, repr=False)

    @property
    def game(self) -> Game:
        return self.book.game

    @property
    def data(self) -> Data:
        return self.entry.data

    @property
    def kind(self) -> str:
        return self.entry.kind

    @property
    def slug(self) -> str:
        return self.entry.slug

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def procedures(self) -> list[str]:
        return list(self.entry.procedures)

    def __contains__(self, key: str) -> bool:
        return self.get(key, _ABSENT) is not _ABSENT

    def __getitem__(self, key: str) -> Any:
        value = self.get(key, _ABSENT)
        if value is _ABSENT:
            raise MissingRule(f'{self.name} has no field or number "{key}"')
        return value

    def get(self, key: str, default: Any = None) -> Any:
        """A field or one of `numbers`. Dots reach inside it: `costs.frigate`."""
        first, *rest = key.split(".")
        value = self.data.get(first, self.entry.numbers.get(first, _ABSENT))
        for part in rest:
            value = value.get(part, _ABSENT) if isinstance(value, Mapping) else _ABSENT
        return default if value is _ABSENT else value

    def number(self, key: str) -> int:
        value = self[key]
        if isinstance(value, str):
            return Names(self.game, self.entry).calc(value)
        if not isinstance(value, (int, float)) or value != int(value):
            raise MissingRule(f'"{key}" of {self.name} is not a whole number')
        return int(value)

    def notation(self, name: str | None = None) -> str:
        return self._roll(name, needing="roll").notation

    def columns(self, name: str | None = None) -> list[str]:
        return list(self._roll(name).headings)

    def table(self, name: str | None = None) -> dict[str, dict[str, str]]:
        return self._roll(name, needing="rows").table

    def row(self, key: int | str, name: str | None = None) -> dict[str, str]:
        roll = self._roll(name, needing="rows")
        if str(key) in roll.table:
            return roll.table[str(key)]
        for text, row in roll.table.items():
            is_label = isinstance(key, str) and text.casefold() == key.casefold()
            if is_label or (not isinstance(key, str) and key in roll.band(text)):
                return row
        raise MissingRule(f'the table of {self.name} has no row for "{key}"')

    def outcome(self, total: int, name: str | None = None) -> dict[str, Any] | None:
        roll = self._roll(name)
        if roll.has_conditions:
            raise MissingRule(f"the outcomes of {self.name} go by conditions, and not by a total")
        band = next((text for text in roll.outcomes if total in roll.band(text)), None)
        if band is None:
            return None
        written = self._written(name)["outcomes"][band]
        return {**(written if isinstance(written, Mapping) else {"text": written}), "band": band}

    def note(self, note_id: str) -> CitedNote:
        for note in self.entry.notes:
            if note.id and note.id == note_id:
                return CitedNote(note.text, self)
        raise MissingRule(f'{self.name} has no note with the id "{note_id}"')

    def _roll(self, name: str | None, needing: str = "") -> Roll:
        if name and name not in self.entry.rolls:
            raise MissingRule(f'{self.name} has no roll "{name}"')
        if needing and needing not in self._written(name):
            raise MissingRule(f"{self.name}{f' ({name})' if name else ''} has no `{needing}`")
        return self.entry.rolls.get(name or "", Roll())

    def _written(self, name: str | None) -> Data:
        written: Data = self.data["rolls"][name] if name else self.data
        return written


@dataclass(frozen=True)
class CitedNote:
    """An editor's note, as a block of a procedure."""

    text: str
    rule: Rule
