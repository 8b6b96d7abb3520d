"""A roll's valid fields to the model. Its shorthands are expanded here."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import fields
from typing import Any

from rulebinder.model.entry import Data
from rulebinder.model.names import label_of
from rulebinder.model.roll import TOTAL, Option, Outcome, Pool, Push, Roll
from rulebinder.rules import DiceError, odds, parse_band, tree

_NAMES = {each.metadata.get("yaml", each.name): each.name for each in fields(Roll)}
# Those that, among an entry's fields, are its main roll's.
ROLL_FIELDS = tuple(key for key in _NAMES if key != "numbers")

_LINE_END = re.compile(r"(?<=\S) *\n(?=\S)")
_DIGIT_DIE = re.compile(r"(?<=d)\s*(666?)(?![0-9])", re.IGNORECASE)


def decode_roll(data: Data, default_name: str) -> Roll:
    parts = {_NAMES[key]: value for key, value in data.items()}
    notation, rows, columns = data.get("roll", ""), data.get("rows", {}), data.get("columns", [])
    if isinstance(rows, list):
        notation = notation or (_own_die(len(rows)) if rows else "")
        if columns and all(len(several(row)) == len(columns) for row in rows):
            columns = ["Roll", *columns]
        rows = dict(zip(_bands_for(notation, len(rows)), rows, strict=True))
    else:
        notation = as_its_bands_mean(notation, [*rows, *outcomes_by_key(data.get("outcomes", {}))])
    pools = {key: _pool(key, each) for key, each in data.get("pools", {}).items()}
    parts |= {
        "name": data.get("name") or default_name,
        "notation": notation,
        "pools": pools,
        "outcomes": _outcomes(data.get("outcomes", {})),
        "also": _outcomes(data.get("also", {})),
        "options": tuple(map(_option, data.get("options", ()))),
        "push": _push(data.get("push", False), [*pools, *([TOTAL] if notation else [])]),
        # A generator's lines stay lines, which in Markdown takes two spaces.
        "generates": _LINE_END.sub("  \n", data.get("generates", "").strip()),
        "columns": tuple(columns),
        "rows": {key: several(cells) for key, cells in rows.items()},
    }
    return Roll(**parts)


def several(value: Any) -> tuple[Any, ...]:
    return tuple(value) if isinstance(value, list | tuple) else (value,)


def spelt_out(item: Any, key: str = "text") -> dict[str, Any]:
    """An outcome, an option or a note can be written as just its text, and a pool as its roll."""
    return dict(item) if isinstance(item, Mapping) else {key: item}


def outcomes_by_key(written: Any) -> dict[str, dict[str, Any]]:
    """Outcomes with conditions go by name. Several can have one name, so those are numbered."""
    if isinstance(written, Mapping):
        found = {key: spelt_out(each) for key, each in written.items()}
        if not any("when" in each for each in found.values()):
            return found
        return {key: {"name": key, "when": "", **each} for key, each in found.items()}
    found = {}
    for position, each in enumerate(spelt_out(item, "name") for item in written):
        key = f"{each['name']} ({position + 1})" if each["name"] in found else each["name"]
        found[key] = {"when": "", **each}
    return found


def _outcomes(written: Any) -> dict[str, Outcome]:
    return {key: Outcome(**each) for key, each in outcomes_by_key(written).items()}


def _pool(key: str, item: Any) -> Pool:
    parts = {"name": label_of(key), **spelt_out(item, "roll")}
    return Pool(parts.pop("roll"), **parts)


def _push(item: Any, every_pool: Sequence[str]) -> Push | None:
    if item is False:
        return None
    parts = {} if item is True else dict(item)
    keep, pools = parts.pop("keep", []), several(parts.pop("pools", []))
    if not isinstance(keep, Mapping):
        keep = dict.fromkeys(pools or every_pool, keep)
    if parts.get("pick") == "any":
        parts["pick"] = None
    return Push(**parts, keep={pool: several(keep.get(pool, [])) for pool in (*pools, *keep)})


def _option(item: Any) -> Option:
    parts = spelt_out(item)
    if parts.get("times") == "any":
        parts["times"] = None
    parts["needs"] = several(parts.get("needs", []))
    return Option(**parts)


def _own_die(rows: int) -> str:
    return f"1d({rows})" if rows in tree.DIGIT_DICE else f"1d{rows}"


def _bands_for(notation: str, rows: int) -> list[str]:
    """A list shares the roll's totals evenly. If it cannot, it counts from 1."""
    with suppress(DiceError):
        totals = range(1, rows + 1) if notation == _own_die(rows) else list(odds(notation))
        if rows and len(totals) % rows == 0:
            size = len(totals) // rows
            ends = zip(totals[::size], totals[size - 1 :: size], strict=True)
            return [str(low) if low == high else f"{low}-{high}" for low, high in ends]
    return [str(number) for number in range(1, rows + 1)]


def as_its_bands_mean(notation: str, bands: Sequence[str]) -> str:
    """A d66 table whose rows run from 1, as format 1 first required, has a die of 66 sides."""
    if not (found := _DIGIT_DIE.search(notation)):
        return notation
    with suppress(DiceError):
        ends = [end for band in map(parse_band, bands) for end in (band.low, band.high)]
        least = tree.DIGIT_DICE[int(found[1])][0]
        if any(end is not None and end < least for end in ends):
            return _DIGIT_DIE.sub(r"(\1)", notation)
    return notation
