"""What a game's builder gives back. All text here is plain text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rulebinder.play.blocks import Action, Block
from rulebinder.play.inputs import Input
from rulebinder.play.ruleset import Rule


@dataclass(frozen=True)
class Section:
    title: str
    inputs: Sequence[Input] = ()
    blocks: Sequence[Block] = ()
    actions: Sequence[Action] = ()


@dataclass(frozen=True)
class Fault:
    """Something illegal in a build, and the rule that says so."""

    message: str
    rule: Rule


@dataclass(frozen=True)
class Tracker:
    """A counter for play. A `maximum` or `minimum` of None leaves that end open."""

    key: str
    label: str
    maximum: int | None
    per: str = ""
    start: int | None = None
    minimum: int | None = 0

    @property
    def first(self) -> int:
        return (self.maximum or 0) if self.start is None else self.start

    def reading(self, change: int) -> int:
        """A build saves the change since the start, so a wound outlasts a rise in the maximum."""
        now = self.first + change
        now = now if self.minimum is None else max(now, self.minimum)
        return now if self.maximum is None else min(now, self.maximum)


@dataclass(frozen=True)
class QuickRoll:
    label: str
    rule: Rule
    name: str | None = None
    values: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Sheet:
    sections: Sequence[Section]
    faults: Sequence[Fault] = ()
    values: Mapping[str, Any] = field(default_factory=dict)
    chosen: Sequence[Rule] = ()
    trackers: Sequence[Tracker] = ()
    rolls: Sequence[QuickRoll] = ()
