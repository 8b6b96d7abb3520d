"""What a game's builder gives back. All text here is plain text."""

from collections.abc import Callable, Mapping, Sequence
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
    is_in_play: bool = field(default=False, kw_only=True)  # whether Play has its inputs too
    recap: Sequence[Block] = field(default=(), kw_only=True)  # what Play starts it with
    guides: Sequence[Block] = field(default=(), kw_only=True)  # blocks on how to fill it in


@dataclass(frozen=True)
class Fault:
    """Something illegal in a build, and the rule that says so."""

    message: str
    rule: Rule | None
    about: str = field(default="", kw_only=True)  # what an example calls one that has no rule

    @property
    def name(self) -> str:
        return self.rule.name if self.rule else self.about or self.message


@dataclass(frozen=True)
class QuickRoll:
    label: str
    rule: Rule
    name: str | None = None
    values: Mapping[str, Any] = field(default_factory=dict)
    spends: str | Mapping[str, int] = ""  # a counter's key, to lower it by one, or amounts by key
    way: tuple[str, str] = field(default=("", ""), kw_only=True)  # such as Leap, and Strength
    opens: bool = field(default=False, kw_only=True)  # it shows the whole entry, and rolls nothing


@dataclass(frozen=True)
class Sheet:
    sections: Sequence[Section]
    faults: Sequence[Fault] = ()
    values: Mapping[str, Any] = field(default_factory=dict)
    chosen: Sequence[Rule] = ()
    trackers: Sequence[Tracker] = ()
    rolls: Sequence[QuickRoll] = ()
    unchecked: Sequence[str] = ()  # what cannot be judged until the player fills it in
    rests: Sequence[str] = field(default=(), kw_only=True)  # each also resets those before it
    # Why the input of that key should not take that entry. It is empty if nothing is against it.
    objection: Callable[[str, Rule], str] | None = field(default=None, kw_only=True)
