"""Merges what a source says now with a file that may have been edited by hand."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rulebinder.content.spreadsheet_cells import cell_text, fingerprint
from rulebinder.content.wording import quoted

_BLANK = fingerprint(None)
_TABLE = ("roll", "columns", "rows")
_SHORT = 40


@dataclass
class Merged:
    data: dict[str, Any]
    changes: list[str] = field(default_factory=list)  # in words
    kept: list[str] = field(default_factory=list)  # the keys that only a hand has changed
    conflicts: list[str] = field(default_factory=list)  # and those that both have
    overwritten: list[str] = field(default_factory=list)


def merge(
    current: Mapping[str, Any], incoming: Mapping[str, Any], last: dict[str, str], overwrite: bool
) -> Merged:
    """`last` has the fingerprints of the last import's values, and is brought up to date."""
    merged, before = Merged(dict(current)), ""
    marks = {
        key: (fingerprint(value), fingerprint(current.get(key)), last.get(key, _BLANK))
        for key, value in incoming.items()
    }
    clashes = {key for key, three in marks.items() if len(set(three)) == 3}
    if clashes.intersection(_TABLE):
        # Half of a change to a table would leave rows that its die does not fit.
        together = (*_TABLE, *(["text"] if incoming.get("rows") is None else []))
        clashes |= {key for key in marks.keys() & together if marks[key][0] not in marks[key][1:]}
    for key, (new, now, was) in marks.items():
        is_by_hand = new != now and (key in clashes or new == was)
        if new == was == _BLANK:
            pass  # a field that only a hand has given is never touched
        elif is_by_hand and not overwrite:
            (merged.conflicts if key in clashes else merged.kept).append(key)
        else:
            if new != now:
                merged.data = _with(merged.data, key, incoming[key], before)
                merged.changes.append(_change(key, current.get(key), incoming[key]))
                merged.overwritten += [key] if now != was else []
            last[key] = new
        if last.get(key) == _BLANK:
            del last[key]
        before = key if key in merged.data else before
    return merged


def _with(data: dict[str, Any], key: str, value: Any, before: str) -> dict[str, Any]:
    if value is None:
        return {each: part for each, part in data.items() if each != key}
    if key in data or not before:
        return data | {key: value}
    pairs, at = list(data.items()), list(data).index(before) + 1
    return dict([*pairs[:at], (key, value), *pairs[at:]])


def _change(key: str, old: Any, new: Any) -> str:
    was, now = cell_text(old, ", "), cell_text(new, ", ")
    if was == now or len(was) > _SHORT or len(now) > _SHORT:
        return f"{key} {'changed' if was and now else 'added' if now else 'removed'}"
    if was and now:
        return f"{key} from {quoted(was)} to {quoted(now)}"
    return f"{key} added: {quoted(now)}" if now else f"{key} removed: {quoted(was)}"
