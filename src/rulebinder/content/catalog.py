"""A whole site's content, linked."""

import copy
from collections import defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from rulebinder.content.document import Keys
from rulebinder.content.index import Index
from rulebinder.content.mentions import Mention
from rulebinder.content.model import Entry, Game, Kind, Place, Problem
from rulebinder.content.sources import Source
from rulebinder.play.book import Book

FORMAT = 1

Reference = tuple[Mention, Entry]


@dataclass(frozen=True, eq=False, repr=False)
class Catalog:
    """While there are `errors`, entries may lack fields, and nothing should be published."""

    root: Path
    games: Mapping[str, Game]
    entries: Mapping[str, Entry]
    problems: tuple[Problem, ...]
    # The rest is for the checks and for the next load. Keys are the ids of entries and games.
    index: Index
    sources: Mapping[str, Source]
    references: Mapping[str, tuple[Reference, ...]]
    image_paths: Mapping[str, Mapping[str, str]]
    memo: Mapping[Hashable, tuple[Problem, ...]]
    _books: dict[str, Book] = field(default_factory=dict)

    @property
    def errors(self) -> tuple[Problem, ...]:
        return tuple(problem for problem in self.problems if problem.severity == "error")

    def kind(self, entry: Entry) -> Kind:
        return self.games[entry.game].kinds[entry.kind]

    def resolve(self, target: str, game_id: str) -> Entry:
        """The entry that `[[target]]` means in a game. Raises LinkError."""
        return self.index.resolve(target, game_id)

    def links(self, entry: Entry) -> tuple[Entry, ...]:
        """The other entries that this one links to, embeds or requires, as first mentioned."""
        targets = dict.fromkeys(target for _, target in self.references[entry.id])
        return tuple(target for target in targets if target is not entry)

    def backlinks(self, entry: Entry) -> tuple[Entry, ...]:
        """The entries that have this one among their links, by game and name."""
        return tuple(self._backlinks.get(entry, ()))

    def images(self, owner: Entry | Game) -> dict[str, str]:
        """The path from the site's root of each image in its text, by its `src` as typed."""
        return dict(self.image_paths.get(owner.id, {}))

    def place(self, owner: Entry | Game, keys: Keys = ()) -> Place:
        """Where a value was typed, such as `("options", 0)`."""
        return self.sources[owner.id].document.place(keys)

    def book(self, game_id: str) -> Book:
        if game_id not in self._books:
            self._books[game_id] = Book(self.book_data(game_id))
        return self._books[game_id]

    def book_data(self, game_id: str) -> dict[str, Any]:
        """All that a game's rollers and procedures need, ready for JSON."""
        game = self.games[game_id]
        return {
            "format": FORMAT,
            "id": game.id,
            "name": game.name,
            "values": game.data.get("values", {}),
            "effects": game.data.get("effects", {}),
            "entries": {entry.id: self._with_ids(entry) for entry in game.entries},
            "formerly": {old: entry.id for entry in game.entries for old in entry.former_ids},
            "procedures": dict(game.procedures),
        }

    def _with_ids(self, entry: Entry) -> dict[str, Any]:
        data = dict(entry.data)
        for mention, target in self.references[entry.id]:
            if mention.role == "name" and mention.keys[0] in data:
                holder: Any = data
                for key in mention.keys[:-1]:
                    holder[key] = copy.copy(holder[key])
                    holder = holder[key]
                holder[mention.keys[-1]] = target.id
        return data

    @cached_property
    def _backlinks(self) -> Mapping[Entry, list[Entry]]:
        found = defaultdict(list)
        for game in self.games.values():
            for entry in game.entries:
                for target in self.links(entry):
                    found[target].append(entry)
        return found
