"""Which of a move's options can be taken, given the picks that its outcome allows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from rulebinder.model import Option


@dataclass(frozen=True)
class Picks:
    options: Sequence[Option]
    # Each option's `cost` and `first`, worked out with the player's values.
    costs: Sequence[int]
    first: Sequence[bool]
    allowed: int
    taken: tuple[int, ...] = ()  # positions in `options`, in the order picked

    @property
    def left(self) -> int:
        return self.allowed - sum(self.costs[index] for index in self.taken)

    def affords(self, index: int) -> bool:
        times = self.options[index].times
        is_used_up = times is not None and self.taken.count(index) >= times
        return not is_used_up and self.allowed > 0 and self.costs[index] <= self.left

    def waits_for(self, index: int) -> Option | None:
        """An option that has to be taken before this one."""
        for at, other in enumerate(self.options):
            is_needed = other.id in self.options[index].needs
            if at not in self.taken and (is_needed or (self.first[at] and not self.first[index])):
                return other
        return None

    def can_take(self, index: int) -> bool:
        return self.affords(index) and not self.waits_for(index)

    def take(self, indices: Iterable[int]) -> "Picks":
        """Takes each in turn, passing over any that the rules refuse."""
        picks = self
        for index in indices:
            if 0 <= index < len(self.options) and picks.can_take(index):
                picks = replace(picks, taken=(*picks.taken, index))
        return picks

    def drop(self, index: int) -> "Picks":
        """Gives back one pick of an option, and with it any that depended on it."""
        kept = list(reversed(self.taken))
        if index in kept:
            kept.remove(index)
        return replace(self, taken=()).take(reversed(kept))
