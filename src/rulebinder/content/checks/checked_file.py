"""One file under check: a game's or an entry's, with what the checks need to know of its game."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from rulebinder.content.checks.code_names import gives_name
from rulebinder.content.schema.parsed import ParsedFile
from rulebinder.content.yaml.document import Document
from rulebinder.model import Entry, Game, Keys, Problem, Roll
from rulebinder.model.problem import cause_and_remedy
from rulebinder.model.roll_decoding import ROLL_FIELDS
from rulebinder.play.throws import readable_pools
from rulebinder.play.values import PUSHED, Names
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

    def names_of(self, roll: Roll | None) -> Names:
        return Names(self.game, self.entry.as_seen_by(roll)) if self.entry and roll else self.names

    def names_at(self, keys: Keys) -> Names:
        return self.names_of(self.roll_at(keys))

    def is_of_a_roll(self, keys: Keys) -> bool:
        is_kinds_own = self.entry is not None and keys[0] in self.entry.fields
        return keys[0] in (*ROLL_FIELDS, "rolls") and not is_kinds_own

    def roll_at(self, keys: Keys) -> Roll | None:
        """The roll that the value at `keys` is a part of."""
        if not (self.entry and self.is_of_a_roll(keys)):
            return None
        return self.entry.rolls.get(str(keys[1]) if keys[0] == "rolls" else "")

    def pools_at(self, keys: Keys) -> frozenset[str]:
        """The names of pools and pushes that the notation at `keys` can use."""
        if not (roll := self.roll_at(keys)):
            return frozenset()
        match keys[2:] if keys[0] == "rolls" else keys:
            case ("pools", str(name), *_):
                pools = readable_pools(roll, self.names, name)
            case ("roll",):
                pools = list(roll.pools)
            case ("outcomes" | "also" | "push", *_):
                pools = readable_pools(roll, self.names)
            case _:
                return frozenset()
        return frozenset([*pools, *([PUSHED] if roll.push else [])])

    def item_at(self, keys: Keys, items: Iterable[str], key: str) -> Keys:
        """Where an outcome or a row was typed, in a list or under its key."""
        is_list = isinstance(self.document.node(keys).value, list)
        return (*keys, list(items).index(key) if is_list else key)

    def dice_problem(self, keys: Keys, error: DiceError, *, on_key: bool = False) -> Problem:
        said, offset = cause_and_remedy(error.message), None if on_key else error.position
        return self.document.problem(keys, *said, on_key=on_key, offset=offset)
