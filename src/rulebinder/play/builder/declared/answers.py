"""What a name in a sheet's formula gives: a figure, words, entries, or a list of items."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeAlias

from rulebinder.model.names import fold
from rulebinder.play.figures import figure
from rulebinder.play.ruleset import Rule

Amount: TypeAlias = int | Fraction | str  # text is notation that has dice in it


class Blank(Exception):
    """A figure cannot be had until the player fills in the field that is called `label`."""

    def __init__(self, label: str = "") -> None:
        super().__init__(label)
        self.label = label


@dataclass(frozen=True)
class Answer:
    """Its amount waits until it is wanted, as words may be all that a formula reads."""

    amount: Callable[[], Amount] = lambda: 0
    words: tuple[str, ...] = ()
    rules: tuple[Rule, ...] = ()
    is_filled: bool = True

    @property
    def text(self) -> str:
        said = (*self.words, *(rule.name for rule in self.rules))
        return ", ".join(said) or (figure(self.amount()) if self.is_filled else "none")

    def matches(self, other: "Answer") -> bool:
        """An entry goes by its name and its aliases, since a field may hold words and no link."""
        if self.rules and other.rules:
            return not set(self.rules).isdisjoint(other.rules)
        return not self._names().isdisjoint(other._names())

    def _names(self) -> set[str]:
        named = (name for rule in self.rules for name in (rule.name, *rule.entry.aliases))
        said = (*self.words, *named) or ((self.text,) if self.is_filled else ())
        # `fold` drops a sign.
        return {"-" * each.startswith(("-", "−")) + (fold(each) or each) for each in said}


NOTHING = Answer(is_filled=False)


@dataclass(frozen=True)
class Item:
    """A chosen entry, a row, or one subject of an effect."""

    name: str
    rule: Rule | None = None
    cells: Mapping[str, Answer] = field(default_factory=dict)


Scope: TypeAlias = Mapping[str, Item]  # the item that each list's key stands for just now


def whole(amount: Amount) -> int | str:
    return amount if isinstance(amount, str) else math.floor(amount)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def key_of(name: str) -> str:
    return fold(name).replace(" ", "_")


def names_of(typed: Sequence[str], fallback: str) -> list[str]:
    """A row with no name, or with another's, is told apart by its number."""
    counts = Counter(typed)
    return [
        name if name and counts[name] == 1 else f"{name or fallback} {number}"
        for number, name in enumerate(typed, 1)
    ]
