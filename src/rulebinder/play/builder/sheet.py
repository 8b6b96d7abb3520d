"""What a game's builder gives back. All text here is plain text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rulebinder.play.blocks import Action, Block
from rulebinder.play.counters import Tracker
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
class QuickRoll:
    label: str
    rule: Rule
    name: str | None = None
    values: Mapping[str, Any] = field(default_factory=dict)
    spends: str = ""  # the key of a counter that each such roll lowers by one


@dataclass(frozen=True)
class Sheet:
    sections: Sequence[Section]
    faults: Sequence[Fault] = ()
    values: Mapping[str, Any] = field(default_factory=dict)
    chosen: Sequence[Rule] = ()
    trackers: Sequence[Tracker] = ()
    rolls: Sequence[QuickRoll] = ()
    unchecked: Sequence[str] = ()  # what cannot be judged until the player fills it in
