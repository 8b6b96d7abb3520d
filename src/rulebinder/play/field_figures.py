"""What a schema works out from a field: the figure beside it, and the roll at a tap on it."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulebinder.model import Data, Entry, Game
from rulebinder.play.filled import in_numbers
from rulebinder.play.values import Names, mentions
from rulebinder.rules import DiceError, bounds, parse


@dataclass(frozen=True)
class FieldFigures:
    """Each method raises DiceError if the schema's notation cannot be worked out."""

    game: Game
    entry: Entry
    schema: Data
    value: object

    def beside(self, value: int | str | None = None) -> int | None:
        notation, value = self.schema.get("x-beside"), self._figure if value is None else value
        if not isinstance(notation, str) or value is None:
            return None
        names = self._names(notation, {"value": value})
        return None if names.has_dice(notation) else names.calc(notation)

    def is_beside_signed(self) -> bool:
        """A figure that can be below zero is a modifier."""
        try:
            least = self.beside(self.schema.get("minimum", 0))
        except DiceError:
            return False
        return self.schema.get("x-signed") is True or min(least or 0, self.beside() or 0) < 0

    def dice(self) -> str:
        notation, value = self.schema.get("x-roll"), self._figure
        if not isinstance(notation, str) or value is None:
            return ""
        beside = {} if (figure := self.beside()) is None else {"beside": figure}
        dice = in_numbers(notation, self._names(notation, {"value": value, **beside}))
        bounds(dice)
        return dice

    @property
    def _figure(self) -> int | str | None:
        """None for words, which have nothing to work from."""
        if isinstance(self.value, int):
            return int(self.value)
        try:
            text = str(self.value)
            return None if parse(text).names else text
        except DiceError:
            return None

    def _names(self, notation: str, fixed: Mapping[str, int | str]) -> Names:
        names = Names(self.game, self.entry, fixed=fixed.get)
        parse(notation)
        for name in (each for each in mentions(notation) if each not in fixed):
            if not names.find(name) or names.inputs([name]):
                raise DiceError(f'this entry has no figure called "{name}".', notation, name=name)
        return names
