"""An entry and its parts. docs/reference/content.md says what each field means."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from rulebinder.model.roll import Label, Notation, Roll

Data = Mapping[str, Any]


@dataclass(frozen=True)
class Value:
    name: str = ""
    help: str = ""
    default: Any = None
    min: int | None = None
    max: int | None = None
    dice: bool = False
    formula: str | None = None
    choices: Mapping[str, Notation] = field(default_factory=dict)


@dataclass(frozen=True)
class Requirement:
    """One of: an entry's id, a value of at least `min`, any of several, or text."""

    entry: str = ""
    value: str | None = None
    min: int = 0
    any: tuple["Requirement", ...] = ()
    text: str = ""

    def entry_ids(self) -> Iterator[str]:
        yield from [self.entry] if self.entry else ()
        for each in self.any:
            yield from each.entry_ids()


@dataclass(frozen=True)
class Effect:
    to: str
    add: Notation
    of: str = ""
    when: str = ""
    label: Label = ""


@dataclass(frozen=True)
class Uses:
    times: Notation
    per: str = ""
    label: Label = ""


@dataclass(frozen=True)
class Note:
    text: str
    id: str = ""


@dataclass(frozen=True)
class ExampleStep:
    do: str | None = None
    given: Data = field(default_factory=dict)
    dice: list[int] | None = None
    expect: Data | None = None


@dataclass(frozen=True)
class Example:
    """None means that the field was left out, which differs from an empty one."""

    text: str = ""
    of: str = ""
    given: Data = field(default_factory=dict)
    dice: list[int] | None = None
    expect: Data | None = None
    steps: tuple[ExampleStep, ...] | None = None


@dataclass(frozen=True)
class Standing:
    """How an entry stands to the games that its own extends. Empty in a game that extends none."""

    layer: str = ""  # what its own game does with it: inherited, changed, added or banned
    mark: str = ""  # what all the layers come to, for readers: Changed, New, Banned or nothing
    by: str = ""  # the id of the game whose version of it this is


@dataclass(frozen=True, eq=False)
class Entry:
    id: str
    game: str
    kind: str
    slug: str
    path: str
    former_ids: tuple[str, ...]
    name: str
    aliases: tuple[str, ...]
    summary: str
    text: str
    flavour: str
    core: bool
    credit: str
    requires: tuple[Requirement, ...]
    numbers: Mapping[str, Notation | float]
    values: Mapping[str, Value]
    rolls: Mapping[str, Roll]  # the main roll, if there is one, is first and under ""
    procedures: tuple[str, ...]
    effects: tuple[Effect, ...]
    uses: Uses | None
    examples: tuple[Example, ...]
    notes: tuple[Note, ...]
    fields: Data  # the kind's own, which its schema describes
    data: Data  # what all of this was decoded from, which the public `Rule` gives to procedures
    why: str = ""
    is_secret: bool = False
    gm_notes: str = ""
    standing: Standing = Standing()

    @property
    def is_banned(self) -> bool:
        return self.standing.layer == "banned"

    @property
    def url(self) -> str:
        return f"{self.id}/"

    @property
    def mechanic_keys(self) -> list[str]:
        """The keys of what can be run: its rolls, and procedures."""
        return [*(key for key, roll in self.rolls.items() if roll.can_run), *self.procedures]

    def as_seen_by(self, roll: Roll) -> "Entry":
        """With that roll's own numbers in place of the entry's values and numbers."""
        if not roll.numbers:
            return self
        values = {key: each for key, each in self.values.items() if key not in roll.numbers}
        return replace(self, values=values, numbers={**self.numbers, **roll.numbers})

    def mechanic_key(self, name: str) -> str | None:
        """The one called `name`. With no name, that is the main roll, or else the only one."""
        keys = self.mechanic_keys
        return name if name in keys else keys[0] if not name and len(keys) == 1 else None
