"""Dice whose faces are kept, so that a result can be drawn again without rolling again."""

from rulebinder.rules import Source


class Recorder:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.faces: list[int] = []

    def randint(self, a: int, b: int, /) -> int:
        self.faces.append(self.source.randint(a, b))
        return self.faces[-1]
