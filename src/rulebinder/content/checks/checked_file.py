"""One file under check: a game's or an entry's, with what the checks need to know of its game."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from rulebinder.content.checks.code_names import gives_name
from rulebinder.content.schema.parsed import ParsedFile
from rulebinder.content.yaml.document import Document
from rulebinder.model import Entry, Game, Keys, Problem, Roll
from rulebinder.model.problem import cause_and_remedy
from rulebinder.play.values import Names
from rulebinder.rules import DiceError


@dataclass(frozen=True)
class CheckedFile:
    game: Game
    entry: Entry | None  # None for the game's own file
    parsed: ParsedFile
    has_every_name: bool  # false if a mistake that is already reported may have hidden one

    @property
    def document(self) -> Document:
        return self.parsed.document

    @cached_property
    def names(self) -> Names:
        return Names(self.game, self.entry)

    def code_gives(self, name: str) -> bool:
        return any(gives_name(source, name) for source in self.game.procedures.values())

    def rolls(self) -> Iterator[tuple[Keys, Roll]]:
        for key, roll in self.entry.rolls.items() if self.entry else ():
            yield ("rolls", key) if key else (), roll

    def dice_problem(self, keys: Keys, error: DiceError, *, on_key: bool = False) -> Problem:
        said, offset = cause_and_remedy(error.message), None if on_key else error.position
        return self.document.problem(keys, *said, on_key=on_key, offset=offset)
