"""A valid `builder.yaml` to the model."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from rulebinder.model.entry import Data, Value
from rulebinder.model.names import label_of
from rulebinder.model.roll_decoding import several
from rulebinder.model.sheet_plan import (
    NEVER,
    Button,
    Choice,
    Limit,
    LinePlan,
    Listed,
    RollPlan,
    Rows,
    SectionPlan,
    SheetPlan,
    SheetValue,
    TrackerPlan,
)

_FORMULAS = ("when", "count", "formula", "starts", "roll", "points", "holds", "start")
FLAGS = {"yes": "1", "true": "1", "no": NEVER, "false": NEVER}
_FIGURE = re.compile(r"[-+−]?[0-9]{1,9}|[0-9]*[dD][0-9]+")
_RENAMED = {"as": "shape", "with": "given"}


def decode_sheet(data: Data, values: Mapping[str, Value], effects: Mapping[str, str]) -> SheetPlan:
    """`values` and `effects` are the game's."""
    trackers = {key: _tracker(each) for key, each in data.get("trackers", {}).items()}
    merged = {key: SheetValue() for key in effects}
    merged |= {key: SheetValue(**vars(each)) for key, each in values.items()}
    for key, own in data.get("values", {}).items():
        merged[key] = _value(own, merged.get(key, SheetValue()))
    for key in trackers:
        merged.setdefault(key, SheetValue())
    for key in effects.keys() - {*values, *trackers, *data.get("values", ())}:
        merged[key] = SheetValue(default=0)
    for key, each in merged.items():
        name = each.name or trackers.get(key, TrackerPlan()).name or effects.get(key)
        merged[key] = replace(each, name=name or label_of(key))
    return SheetPlan(
        data.get("title", "Character sheet"),
        merged,
        tuple(key for key in {**data.get("values", {}), **trackers} if key not in values),
        tuple(map(_section, data.get("sections", ()))),
        tuple(Limit(**_plain(each)) for each in data.get("limits", ())),
        trackers,
        tuple(data.get("rests", ())),
        tuple(RollPlan(**_plain(each, "of")) for each in data.get("rolls", ())),
        data,
    )


def values_for_rolls(plan: SheetPlan, values: Mapping[str, Value]) -> dict[str, Value]:
    """The game's values, and the sheet's own as inputs that a build fills in."""
    found = dict(values)
    for key in plan.own_keys:
        own, tracker = plan.values[key], plan.trackers.get(key, TrackerPlan())
        first = tracker.start or ("0" if tracker.shape == "clock" else tracker.max)
        default = number if isinstance(number := _constant(first), int) else own.default
        choices = {label: _constant(text) for label, text in own.choices.items()}
        if not own.text:
            found[key] = Value(own.name, own.help, default, dice=own.dice, choices=choices)
    return found


def _constant(formula: int | str) -> int | str:
    return int(formula) if re.fullmatch(r"-?[0-9]{1,30}", str(formula)) else formula


def _plain(item: Any, short_for: str = "") -> dict[str, Any]:
    """Its fields by the model's names, with each formula as text."""
    fields = {short_for: item} if isinstance(item, str) else dict(item)
    for key, part in fields.items():
        if key in _FORMULAS:
            fields[key] = _formula(part)
        elif key in ("set", "with", "spends") and isinstance(part, Mapping):
            fields[key] = {name: _formula(each) for name, each in part.items()}
        elif key in ("only", "brings", "effects", "array"):
            fields[key] = several(part)
    return {_RENAMED.get(key, key): part for key, part in fields.items()}


def _formula(typed: int | str) -> str:
    return FLAGS.get(str(typed).lower(), str(typed))


def _value(data: Data, under: SheetValue) -> SheetValue:
    fields = _plain(data)
    if isinstance(labels := fields.get("choices"), list):
        fields["choices"] = _meanings(labels)
    return replace(under, **fields)


def _meanings(labels: list[str]) -> dict[str, int | str]:
    """Labels that say what they count as are taken at their word. Others count by their place."""
    if all(_FIGURE.fullmatch(label) or label.lower() in FLAGS for label in labels):
        return {label: _constant(_formula(label).replace("−", "-").lstrip("+")) for label in labels}
    return {label: place for place, label in enumerate(labels)}


def _tracker(data: Data) -> TrackerPlan:
    return replace(TrackerPlan(**_plain(data)), max=str(data.get("max", "")))


def _section(data: Data) -> SectionPlan:
    rest = {key: part for key, part in data.items() if key not in ("ask", "choose", "rows")}
    if isinstance(points := rest.get("points"), Mapping):
        rest |= {"points": points["total"], "costs": points.get("costs", {})}
    rest = _plain(rest) | {
        "show": tuple(Listed(**_plain(each, "value")) for each in data.get("show", ())),
        "lines": tuple(LinePlan(**_plain(each, "text")) for each in data.get("lines", ())),
        "buttons": {
            key: Button(**_plain({"name": label_of(key), **each}))
            for key, each in data.get("buttons", {}).items()
        },
    }
    return SectionPlan(fields=tuple(_fields(data)), **rest)


def _fields(section: Data) -> Iterator[Listed | Choice | Rows]:
    for word, part in section.items():
        if word == "ask":
            yield from (Listed(**_plain(each, "value")) for each in part)
        for key, each in part.items() if word in ("choose", "rows") else ():
            fields = _plain({"key": key, "name": label_of(key), **each})
            if word == "choose":
                yield Choice(**fields | {"count": ""} if fields.get("count") == "1" else fields)
            else:
                columns = each.get("columns", {"name": {"text": True}})
                typed = {k: _value(v, SheetValue(label_of(k))) for k, v in columns.items()}
                yield replace(Rows(**fields), columns=typed)
