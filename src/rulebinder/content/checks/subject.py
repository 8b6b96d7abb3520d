"""One file under check, with what the checks need to know of its game."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from rulebinder.content.document import Document, Keys
from rulebinder.content.model import Data, Entry, Game, Problem
from rulebinder.content.sources import Source
from rulebinder.play.book import Book, Rule
from rulebinder.play.values import Names
from rulebinder.rules import DiceError


@dataclass(frozen=True)
class Subject:
    game: Game
    entry: Entry | None  # None for the game's own file
    source: Source
    code_words: frozenset[str]  # procedures can give names that no file declares
    whole: bool  # false if a name may be missing only because of a mistake already reported

    @property
    def data(self) -> Data:
        return self.source.data

    @property
    def document(self) -> Document:
        return self.source.document

    @cached_property
    def book(self) -> Book:
        """Only this entry is in it, so that its checks stand while other files change."""
        entries = {self.entry.id: self.data} if self.entry else {}
        return Book({**self.game.data, "id": self.game.id, "entries": entries})

    @property
    def rule(self) -> Rule:
        assert self.entry, "a game's file is no rule"
        return self.book.rule(self.entry.id)

    @cached_property
    def names(self) -> Names:
        return Names(self.book, self.rule if self.entry else None)

    def rolls(self) -> Iterator[tuple[Keys, str, Data]]:
        """The main roll and each named one: the way to it, its name and its fields."""
        yield (), "", self.data
        for name, fields in self.data.get("rolls", {}).items():
            yield ("rolls", name), name, fields

    def dice_problem(self, keys: Keys, error: DiceError, *, on_key: bool = False) -> Problem:
        cause, _, remedy = error.message.partition(". ")
        offset = None if on_key else error.position
        return self.document.problem(keys, cause.rstrip("."), remedy, on_key=on_key, offset=offset)


def words_in(code: Iterable[str]) -> frozenset[str]:
    return frozenset(word for source in code for word in re.findall(r"[a-z]\w*", source))
