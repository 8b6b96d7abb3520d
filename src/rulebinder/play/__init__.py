"""Rules in play: rollers, procedures and builders. Standard library only, so it runs in Pyodide."""

from rulebinder.play.blocks import (
    Action,
    Block,
    Boxes,
    Chart,
    Line,
    Marker,
    Result,
    State,
    Step,
    Table,
    Track,
    View,
)
from rulebinder.play.builder.choices import Effect, effects, total, unmet, use_trackers
from rulebinder.play.builder.declared.sheet import declared_sheet
from rulebinder.play.builder.sheet import Fault, QuickRoll, Section, Sheet
from rulebinder.play.context import Context
from rulebinder.play.counters import Tracker
from rulebinder.play.errors import InputError
from rulebinder.play.inputs import Input
from rulebinder.play.ruleset import Rule

__all__ = [
    "Action",
    "Block",
    "Boxes",
    "Chart",
    "Context",
    "Effect",
    "Fault",
    "Input",
    "InputError",
    "Line",
    "Marker",
    "QuickRoll",
    "Result",
    "Rule",
    "Section",
    "Sheet",
    "State",
    "Step",
    "Table",
    "Track",
    "Tracker",
    "View",
    "declared_sheet",
    "effects",
    "total",
    "unmet",
    "use_trackers",
]
