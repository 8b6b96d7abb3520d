"""Which of a move's options can be taken, given the picks that its outcome allows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Option:
    text: str
    id: str = ""
    times: int | None = 1  # None: any number of times
    cost: int = 1
    needs: tuple[str, ...] = ()
    first: bool = False
    group: str = ""


@dataclass(frozen=True)
class Picks:
    options: Sequence[Option]
    allowed: int
    taken: tuple[int, ...] = ()  # positions in `options`, in the order picked

    @property
    def left(self) -> int:
        return self.allowed - sum(self.options[index].cost for index in self.taken)

    def refusal(self, index: int) -> str:
        """Why the option cannot be taken now, or nothing if it can."""
        option = self.options[index]
        if option.times is not None and self.taken.count(index) >= option.times:
            return "Already taken"
        if option.cost > self.left or not self.allowed:
            return f"Costs {option.cost} picks" if self.left else "No picks left"
        before = [
            other
            for place, other in enumerate(self.options)
            if place not in self.taken
            and (other.id in option.needs or (other.first and not option.first))
        ]
        return f"First take: {before[0].text}" if before else ""

    def take(self, indices: Iterable[int]) -> "Picks":
        """Takes each in turn, passing over any that the rules refuse."""
        picks = self
        for index in indices:
            if 0 <= index < len(self.options) and not picks.refusal(index):
                picks = replace(picks, taken=(*picks.taken, index))
        return picks

    def drop(self, index: int) -> "Picks":
        """Gives back one pick of an option, and with it any that depended on it."""
        kept = list(reversed(self.taken))
        if index in kept:
            kept.remove(index)
        return replace(self, taken=()).take(reversed(kept))
