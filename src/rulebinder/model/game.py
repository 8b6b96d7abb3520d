"""A game: its entries, their kinds, and what they share."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rulebinder.model.entry import Data, Entry, Value
from rulebinder.model.names import label_of
from rulebinder.model.sheet_plan import SheetPlan

BUILDER = "builder"  # the name of a game's sheet, in YAML or in Python


@dataclass(frozen=True)
class Field:
    """One of a kind's own fields."""

    key: str
    title: str
    schema: Data
    listed: bool = False  # `"x-list": true`: a column that lists sort and filter by

    @property
    def group(self) -> str:
        """The name of the row that it stands in, if any."""
        group = self.schema.get("x-group")
        return group if isinstance(group, str) else ""

    @property
    def is_hidden(self) -> bool:
        return self.schema.get("x-hidden") is True

    @property
    def is_subtitle(self) -> bool:
        return self.schema.get("x-subtitle") is True


@dataclass(frozen=True)
class Kind:
    word: str
    title: str
    plural: str
    description: str
    fields: tuple[Field, ...]
    schema: Data  # the common fields included


@dataclass(frozen=True)
class Chapter:
    """A part of a game's contents, or a panel of its screen."""

    name: str
    text: str
    entries: tuple[Entry, ...]
    table: str = ""  # the word of a kind that a panel shows as one table
    columns: tuple[str, ...] = ()


@dataclass(frozen=True)
class Base:
    """A game that another extends."""

    id: str
    name: str
    folder: str  # from the site's root
    is_layer: bool  # whether it extends others in turn


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    name: str
    values: Mapping[str, Value]
    effects: Mapping[str, str]  # the name of each thing that effects can change, besides values
    entries: tuple[Entry, ...]  # by name
    procedures: Mapping[str, str]  # source code by module name
    bases: tuple[Base, ...] = ()  # all that lie under it, the lowest first
    sheet: SheetPlan | None = None
    # The browser's copy has none of these.
    path: str = ""
    summary: str = ""
    text: str = ""
    colour: str = ""
    cover: str = ""  # the path of an image, from the site's root
    credit: str = ""
    licence: str = ""
    phrases: Mapping[str, str] = field(default_factory=dict)  # words in text, and what they roll
    kinds: Mapping[str, Kind] = field(default_factory=dict)  # only those with entries
    contents: tuple[Chapter, ...] = ()  # every entry, once
    screen: tuple[Chapter, ...] = ()
    is_secret: bool = False
    gm_notes: str = ""
    procedure_paths: Mapping[str, str] = field(default_factory=dict)

    @property
    def url(self) -> str:
        return f"{self.id}/"

    @property
    def has_builder(self) -> bool:
        return bool(self.sheet) or BUILDER in self.procedures

    @property
    def folder(self) -> str:
        return self.path.rpartition("/")[0]

    def label(self, key: str) -> str:
        """What players call one of the game's values or effects."""
        return self.values.get(key, Value()).name or self.effects.get(key) or label_of(key)
