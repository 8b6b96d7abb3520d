"""What a site's files become once they are read: games, kinds, entries and problems."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

Data = Mapping[str, Any]


@dataclass(frozen=True, order=True)
class Place:
    path: str  # relative to the site's root, with forward slashes
    line: int = 1
    column: int = 1


@dataclass(frozen=True, order=True)
class Problem:
    place: Place
    message: str
    remedy: str = ""
    severity: Literal["error", "warning"] = "error"


@dataclass(frozen=True)
class Field:
    """One of a kind's own fields."""

    key: str
    title: str
    schema: Data
    listed: bool = False  # `"x-list": true`: a column that lists sort and filter by


@dataclass(frozen=True)
class Kind:
    word: str
    title: str
    plural: str
    description: str
    fields: tuple[Field, ...]
    schema: Data  # the common fields included


@dataclass(frozen=True, eq=False)
class Entry:
    game: str
    kind: str
    slug: str
    path: str
    data: Data
    former_ids: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return f"{self.game}/{self.kind}/{self.slug}"

    @property
    def url(self) -> str:
        return f"{self.id}/"

    @property
    def name(self) -> str:
        return str(self.data["name"])

    @property
    def aliases(self) -> tuple[str, ...]:
        return tuple(self.data.get("aliases", ()))


@dataclass(frozen=True)
class Chapter:
    """A part of a game's contents, or a panel of its screen."""

    name: str
    text: str
    entries: tuple[Entry, ...]


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    path: str
    data: Data
    kinds: Mapping[str, Kind]  # only those with entries
    entries: tuple[Entry, ...]  # by name
    contents: tuple[Chapter, ...]  # every entry, once
    screen: tuple[Chapter, ...]
    procedures: Mapping[str, str]  # source code by module name

    @property
    def name(self) -> str:
        return str(self.data["name"])

    @property
    def url(self) -> str:
        return f"{self.id}/"
