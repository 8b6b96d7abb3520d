"""Merges what a source says now with a file that may have been edited by hand."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rulebinder.content.spreadsheet_cells import cell_text, fingerprint
from rulebinder.content.wording import quoted

_BLANK = fingerprint(None)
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
    for key, value in incoming.items():
        new, now, was = fingerprint(value), fingerprint(current.get(key)), last.get(key, _BLANK)
        is_added_by_hand = new == was == _BLANK
        if new != now and not is_added_by_hand and (now == was or overwrite):
            merged.data = _with(merged.data, key, value, before)
            merged.changes.append(_change(key, current.get(key), value))
            merged.overwritten += [key] if now != was else []
        elif new != now and not is_added_by_hand:
            (merged.kept if new == was else merged.conflicts).append(key)
            new = was
        last[key] = new
        if new == _BLANK:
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
    if len(was) > _SHORT or len(now) > _SHORT:
        return f"{key} {'changed' if was and now else 'added' if now else 'removed'}"
    if was and now:
        return f"{key} from {quoted(was)} to {quoted(now)}"
    return f"{key} added: {quoted(now)}" if now else f"{key} removed: {quoted(was)}"
