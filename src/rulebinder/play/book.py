"""One game's rules as plain data, which is all that rollers and procedures can see."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rulebinder.play.blocks import Note
from rulebinder.play.errors import MissingRule
from rulebinder.play.values import Names
from rulebinder.rules import Band, parse_band

Data = Mapping[str, Any]

FORMAT = 1
_PERCENTILE = re.compile(r"d\s*(%|100(?![0-9]))", re.IGNORECASE)
_ABSENT = object()


class Book:
    def __init__(self, data: Data) -> None:
        if data.get("format", FORMAT) != FORMAT:
            raise ValueError(f"this book has format {data['format']}; only {FORMAT} can be read")
        self.data = data
        self.id: str = data["id"]
        self.name: str = data.get("name", self.id)
        self.values: Data = data.get("values") or {}
        self.effects: Data = data.get("effects") or {}
        self.procedures: Mapping[str, str] = data.get("procedures") or {}
        self._entries: Mapping[str, Data] = data.get("entries") or {}
        self._formerly: Mapping[str, str] = data.get("formerly") or {}
        self._rules: dict[str, Rule] = {}

    def locate(self, ref: str) -> str:
        """The id of the entry that an id, a former id or a `kind/slug` names; else `ref`."""
        for candidate in (ref, f"{self.id}/{ref}"):
            if candidate in self._entries:
                return candidate
            if self._formerly.get(candidate) in self._entries:
                return self._formerly[candidate]
        return ref

    def has(self, ref: str) -> bool:
        return self.locate(ref) in self._entries

    def rule(self, ref: str) -> Rule:
        entry_id = self.locate(ref)
        if entry_id not in self._entries:
            raise MissingRule(f'{self.name} has no entry "{ref}"')
        if entry_id not in self._rules:
            self._rules[entry_id] = Rule(entry_id, self._entries[entry_id], self)
        return self._rules[entry_id]

    def rules(self, kind: str | None = None) -> list[Rule]:
        found = [self.rule(each) for each in self._entries if kind in (None, each.split("/")[1])]
        return sorted(found, key=lambda rule: (rule.name.casefold(), rule.id))


@dataclass(frozen=True)
class Rule:
    id: str
    data: Data = field(compare=False, repr=False)
    book: Book = field(compare=False, repr=False)
    _tables: dict[str | None, dict[str, dict[str, str]]] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )

    @property
    def kind(self) -> str:
        return self.id.split("/")[1]

    @property
    def slug(self) -> str:
        return self.id.split("/")[2]

    @property
    def name(self) -> str:
        return str(self.data["name"])

    @property
    def procedures(self) -> list[str]:
        named = self.data.get("procedure") or []
        return [named] if isinstance(named, str) else list(named)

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
        value = self.data.get(first, self.data.get("numbers", {}).get(first, _ABSENT))
        for part in rest:
            value = value.get(part, _ABSENT) if isinstance(value, Mapping) else _ABSENT
        return default if value is _ABSENT else value

    def number(self, key: str) -> int:
        value = self[key]
        if isinstance(value, str):
            return Names(self.book, self).calc(value)
        if not isinstance(value, (int, float)) or value != int(value):
            raise MissingRule(f'"{key}" of {self.name} is not a whole number')
        return int(value)

    def part(self, name: str | None = None) -> Data:
        """The fields of the main roll or of a named one."""
        if not name:
            return self.data
        rolls: Mapping[str, Data] = self.data.get("rolls", {})
        if name not in rolls:
            raise MissingRule(f'{self.name} has no roll "{name}"')
        return rolls[name]

    def notation(self, name: str | None = None) -> str:
        return str(self._field("roll", name))

    def band(self, text: str, name: str | None = None) -> Band:
        return parse_band(text, bool(_PERCENTILE.search(str(self.part(name).get("roll", "")))))

    def table(self, name: str | None = None) -> dict[str, dict[str, str]]:
        if name in self._tables:
            return self._tables[name]
        rows = {
            str(key): [str(key), *map(str, cells if isinstance(cells, list) else [cells])]
            for key, cells in self._field("rows", name).items()
        }
        columns = self.columns(name)
        self._tables[name] = {
            key: dict(zip(columns, cells + [""] * len(columns), strict=False))
            for key, cells in rows.items()
        }
        return self._tables[name]

    def columns(self, name: str | None = None) -> list[str]:
        part = self.part(name)
        if part.get("columns"):
            return [str(column) for column in part["columns"]]
        cells = [len(row) for row in part.get("rows", {}).values() if isinstance(row, list)]
        more = [f"Result {number}" for number in range(2, max(cells, default=1) + 1)]
        return ["Roll" if "roll" in part else "Name", "Result", *more]

    def row(self, key: int | str, name: str | None = None) -> dict[str, str]:
        table = self.table(name)
        if str(key) in table:
            return table[str(key)]
        for text, row in table.items():
            if isinstance(key, str):
                if text.casefold() == key.casefold():
                    return row
            elif key in self.band(text, name):
                return row
        raise MissingRule(f'the table of {self.name} has no row for "{key}"')

    def outcome(self, total: int, name: str | None = None) -> dict[str, Any] | None:
        for text, fields in self.part(name).get("outcomes", {}).items():
            if total in self.band(str(text), name):
                return {**as_fields(fields), "band": str(text)}
        return None

    def note(self, note_id: str) -> Note:
        notes = self.data.get("notes", [])
        for note in notes if isinstance(notes, list) else [notes]:
            if isinstance(note, Mapping) and note.get("id") == note_id:
                return Note(note["text"], self)
        raise MissingRule(f'{self.name} has no note with the id "{note_id}"')

    def _field(self, key: str, name: str | None) -> Any:
        part = self.part(name)
        if key not in part:
            raise MissingRule(f"{self.name}{f' ({name})' if name else ''} has no `{key}`")
        return part[key]


def as_fields(item: object) -> Data:
    """An outcome or an option, which may be written as just its text."""
    return item if isinstance(item, Mapping) else {"text": "" if item is None else str(item)}
