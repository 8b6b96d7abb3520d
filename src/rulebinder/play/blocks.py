"""What a procedure shows. Blocks are plain data, and their text is plain text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, TypeAlias

from rulebinder.play.inputs import Input
from rulebinder.play.ruleset import CitedNote, Rule

State: TypeAlias = dict[str, Any]
Figure: TypeAlias = int | Fraction | bool | str


@dataclass(frozen=True)
class Result:
    key: str
    label: str
    value: Figure
    detail: str = ""
    chance: bool = False
    rule: Rule | None = None
    # How it is worked out: pairs of a figure and its sum, its own first.
    working: Sequence[tuple[str, str]] = field(default=(), kw_only=True)


@dataclass(frozen=True)
class Line:
    text: str
    tone: str = ""
    rule: Rule | None = None


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Figure | None]]
    highlight: int | None = None


@dataclass(frozen=True)
class Chart:
    title: str
    odds: Mapping[int, Fraction] | Mapping[str, Fraction]


@dataclass(frozen=True)
class Marker:
    label: str
    square: int
    tone: str = ""


@dataclass(frozen=True)
class Track:
    title: str
    first: int
    last: int
    markers: Sequence[Marker]


@dataclass(frozen=True)
class Boxes:
    label: str
    filled: int
    total: int


Block: TypeAlias = Result | Line | CitedNote | Table | Chart | Track | Boxes


@dataclass(frozen=True)
class Action:
    key: str
    label: str
    inputs: Sequence[Input] = ()


@dataclass(frozen=True)
class View:
    blocks: Sequence[Block]
    actions: Sequence[Action] = ()


@dataclass(frozen=True)
class Step:
    blocks: Sequence[Block]
    state: State | None = None


def results(blocks: Sequence[Block]) -> dict[str, Result]:
    return {block.key: block for block in blocks if isinstance(block, Result)}
