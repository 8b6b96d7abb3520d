"""Rules in play: rollers, procedures and builders. Standard library only, so it runs in Pyodide."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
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

# Each is imported when it is first used, as a plain roll in the browser needs few of them.
_NAMES_BY_MODULE = {
    "blocks": "Action Block Boxes Chart Line Marker Result State Step Table Track View",
    "builder.choices": "Effect effects total unmet use_trackers",
    "builder.declared.sheet": "declared_sheet",
    "builder.sheet": "Fault QuickRoll Section Sheet",
    "context": "Context",
    "counters": "Tracker",
    "errors": "InputError",
    "inputs": "Input",
    "ruleset": "Rule",
}


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> object:
        for module, names in _NAMES_BY_MODULE.items():
            if name in names.split():
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
