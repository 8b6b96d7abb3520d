"""Reads an edited cell of `export csv` back into a list or a set of fields.

The cell has no quotes or brackets, so the old value says where its parts begin and end.
"""

import re
from collections.abc import Iterator
from typing import Any

from rulebinder.content.schema.shapes import Shape, to_data
from rulebinder.content.spreadsheet_cells import cell_text
from rulebinder.content.yaml.document import Node

_INSIDE = ", "


class Unclear(Exception):
    """The cell could be split in several ways, or in none."""


def read_back(text: str, old: Any, shape: Shape, between: str = "\n") -> Any:
    if old is not None and text == cell_text(old, between):
        return old
    fields = "|".join(map(re.escape, shape.fields))
    has_fields = bool(fields and re.match(f"(?:{fields}):(?: |$)", text))
    is_text = "string" in shape.types or not shape.types
    if has_fields or ("object" in shape.types and not is_text and _has_keys(text, old, shape)):
        return _mapping(text, old if isinstance(old, dict) else {}, shape, between)
    if isinstance(old, dict) and not shape.types:
        return _mapping(text, old, shape, between)
    if isinstance(old, list) or ("array" in shape.types and not is_text):
        return _list(text, old if isinstance(old, list) else [], shape, between)
    return to_data(Node(text, 0, 1), shape)


def _has_keys(text: str, old: Any, shape: Shape) -> bool:
    """Rows and outcomes can be either a list or a set of fields."""
    if "array" not in shape.types or isinstance(old, dict):
        return True
    return old is None and bool(re.match(r"\d[^:\n]{0,12}: ", text))


def _mapping(text: str, old: dict[str, Any], shape: Shape, between: str) -> dict[str, Any]:
    known = "|".join(map(re.escape, [*old, *shape.fields]))
    is_open = not shape.fields and (between == "\n" or not old)
    key = "|".join(filter(None, (known, r"[^:,\n]{1,60}" if is_open else "")))
    start = re.compile(rf"(?:\A|{between})({key}):(?: |$)", re.MULTILINE)
    found: dict[str, Any] = {}
    olds = {name: f"{name}: {cell_text(part, _INSIDE)}" for name, part in old.items()}
    names = list(olds)
    for run, kept in _runs(text, list(olds.values()), between):
        if isinstance(kept, int):
            parts = [(names[kept], old[names[kept]])]
        else:
            before, *pieces = start.split(run)
            if before:
                raise Unclear
            parts = [
                (name, read_back(piece.strip(), old.get(name), shape.field(name), _INSIDE))
                for name, piece in zip(pieces[::2], pieces[1::2], strict=True)
            ]
        for name, part in parts:
            if name in found:
                raise Unclear
            found[name] = part
    return found


def _list(text: str, old: list[Any], shape: Shape, between: str) -> list[Any]:
    items = []
    olds = [cell_text(item, _INSIDE) for item in old]
    for run, kept in _runs(text, olds, between):
        if isinstance(kept, int):
            items.append(old[kept])
            continue
        # An item that had the sign inside it, or a cell in the middle of a row, is still one.
        is_one = len(kept) == 1 and (between in olds[kept[0]] or between == _INSIDE)
        pieces = [run] if is_one else [each for each in run.split(between) if each.strip()]
        if not is_one and any(between in olds[at] for at in kept):
            raise Unclear
        for at, piece in enumerate(pieces):
            was = old[kept[min(at, len(kept) - 1)]] if kept else old[-1] if old else None
            # The old item is a guide only to how a list's cells are split.
            was = None if isinstance(was, list) and len(pieces) != len(kept) else was
            item = shape.item(len(items))
            is_row = was is None and any(isinstance(each, list) for each in old)
            items.append(read_back(piece.strip(), [] if is_row else was, item, _INSIDE))
    return items


def _runs(text: str, olds: list[str], between: str) -> Iterator[tuple[str, int | range]]:
    """The cell in order: each part that is as it was, with its position among the old ones; and
    each run of text between those, with the positions of the old parts that it replaces.
    """
    padded, done, next_old = f"{between}{text}{between}", 0, 0
    for at, old in enumerate(olds):
        found = padded.find(f"{between}{old}{between}", done)
        if found < 0:
            continue
        if run := padded[done + len(between) : max(found, 0)]:
            yield run, range(next_old, at)
        yield old, at
        done, next_old = found + len(between) + len(old), at + 1
    if run := padded[done + len(between) : -len(between)]:
        yield run, range(next_old, len(olds))
