"""A game's `builder.yaml`. docs/reference/sheets.md says what each field means.

A formula is kept as text, and a link in it holds an id. An empty `when` always holds.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from rulebinder.model.entry import Data, Value

ANY = "any"  # as a count
NEVER = "0"  # as a `when`


@dataclass(frozen=True)
class SheetValue(Value):
    text: bool = False
    starts: str = ""
    signed: bool = False
    see: str = ""


@dataclass(frozen=True)
class Listed:
    """A value that a section asks for, or shows."""

    value: str
    when: str = ""
    text: str = ""


@dataclass(frozen=True)
class Choice:
    key: str
    name: str
    kind: str
    count: str = ""  # empty for one entry
    only: tuple[str, ...] = ()
    repeat: bool = False
    brings: tuple[str, ...] = ()
    when: str = ""
    help: str = ""
    see: str = ""


@dataclass(frozen=True)
class Rows:
    key: str
    name: str
    columns: Mapping[str, SheetValue] = field(default_factory=dict)
    effects: tuple[str, ...] = ()
    count: str = ANY
    when: str = ""
    help: str = ""
    see: str = ""


@dataclass(frozen=True)
class LinePlan:
    text: str = ""
    note: str = ""
    when: str = ""
    each: str = ""
    tone: str = ""
    see: str = ""


@dataclass(frozen=True)
class Button:
    name: str
    set: Mapping[str, str]
    when: str = ""


@dataclass(frozen=True)
class SectionPlan:
    name: str
    fields: tuple[Listed | Choice | Rows, ...]  # in the order of the file
    text: str = ""
    when: str = ""
    see: str = ""
    roll: str = ""
    points: str = ""
    costs: Mapping[str, int] = field(default_factory=dict)
    array: tuple[int, ...] = ()
    show: tuple[Listed, ...] = ()
    lines: tuple[LinePlan, ...] = ()
    buttons: Mapping[str, Button] = field(default_factory=dict)
    in_play: bool = False

    @property
    def ask(self) -> list[Listed]:
        return [each for each in self.fields if isinstance(each, Listed)]


@dataclass(frozen=True)
class Limit:
    holds: str
    message: str
    name: str = ""
    see: str = ""
    each: str = ""
    when: str = ""


@dataclass(frozen=True)
class TrackerPlan:
    name: str = ""
    max: str = ""
    min: int | None = None
    start: str = ""
    shape: str = "counter"
    per: str = ""
    lasting: bool = False
    text: str = ""
    when: str = ""
    see: str = ""


@dataclass(frozen=True)
class RollPlan:
    of: str  # a choice's key, a kind's word, or an id with any `#name`
    name: str = ""
    each: str = ""
    given: Mapping[str, str] = field(default_factory=dict)
    spends: Mapping[str, str] | str = ""  # or one of a tracker, or of an entry's uses
    when: str = ""


@dataclass(frozen=True, eq=False)
class SheetPlan:
    title: str
    values: Mapping[str, SheetValue]  # the game's too, with what the sheet adds to them
    own_keys: tuple[str, ...]  # of the values and trackers that the game itself lacks
    sections: tuple[SectionPlan, ...]
    limits: tuple[Limit, ...]
    trackers: Mapping[str, TrackerPlan]
    rests: tuple[str, ...]
    rolls: tuple[RollPlan, ...]
    data: Data  # what this was decoded from

    @cached_property
    def choices(self) -> dict[str, Choice]:
        return {part.key: part for _, part in self._parts() if isinstance(part, Choice)}

    @cached_property
    def rows(self) -> dict[str, Rows]:
        return {part.key: part for _, part in self._parts() if isinstance(part, Rows)}

    @cached_property
    def places(self) -> dict[str, list[tuple[str, str]]]:
        """For each field, the two conditions of each place that has it. Several can ask for one."""
        found: dict[str, list[tuple[str, str]]] = {}
        for section, part in self._parts():
            key = part.value if isinstance(part, Listed) else part.key
            found.setdefault(key, []).append((section.when, part.when))
        return found

    @cached_property
    def shown(self) -> set[str]:
        """The keys of the values that any section shows."""
        return {each.value for section in self.sections for each in section.show}

    def holds_several(self, key: str) -> bool:
        return key in self.rows or (key in self.choices and bool(self.choices[key].count))

    def _parts(self) -> Iterator[tuple[SectionPlan, Listed | Choice | Rows]]:
        return ((section, part) for section in self.sections for part in section.fields)
