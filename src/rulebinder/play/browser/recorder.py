"""Dice whose faces are kept, so that a result can be drawn again without rolling again."""

from collections.abc import Iterable

from rulebinder.rules import Source


class FaceWanted(Exception):
    """The player is rolling real dice, and has not yet said what this one shows."""

    def __init__(self, low: int, high: int) -> None:
        super().__init__(low, high)
        self.low, self.high = low, high


class Recorder:
    """Gives the `known` faces, and then those of the source. With no source, it asks for one."""

    def __init__(self, source: Source | None, known: Iterable[int] = ()) -> None:
        self.source = source
        self.faces = list(known)
        self.used = 0

    def randint(self, a: int, b: int, /) -> int:
        if self.used == len(self.faces):
            if self.source is None:
                raise FaceWanted(a, b)
            self.faces.append(self.source.randint(a, b))
        self.used += 1
        return self.faces[self.used - 1]
