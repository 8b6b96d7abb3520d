"""Games and entries, frozen and typed. Standard library only, so the browser has the same ones.

`decoding` is the one place that knows how the common fields are written in YAML.
"""

from rulebinder.model.entry import (
    Data,
    Effect,
    Entry,
    Example,
    ExampleStep,
    Requirement,
    Standing,
    Value,
)
from rulebinder.model.game import Base, Chapter, Field, Game, Kind
from rulebinder.model.problem import Keys, Place, Problem
from rulebinder.model.roll import Notation, Option, Outcome, Roll

__all__ = [
    "Base", "Chapter", "Data", "Effect", "Entry", "Example", "ExampleStep", "Field", "Game", "Keys",
    "Kind", "Notation", "Option", "Outcome", "Place", "Problem", "Requirement", "Roll", "Standing",
    "Value",
]  # fmt: skip
