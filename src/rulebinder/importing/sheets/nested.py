"""Brings nested records down to what a reader can take in: lists, named parts and paragraphs."""

import re
from collections import Counter
from typing import Any

from rulebinder.importing.drafts import Value
from rulebinder.importing.headings import DETAILS
from rulebinder.importing.phrases import phrase
from rulebinder.importing.report import Report
from rulebinder.model.names import fold

_POINTERS = {"index", "url", "id", "_id", "slug", "uuid"}
_TEXTS = ("text", "desc", "description", "effect", "entries")
_NUMBER = re.compile(r"[-+]?\d+")
_SHARE_REPEATED = 0.7
Record = dict[str, Value]


def flattened(records: list[Record], label: str, report: Report) -> list[Record]:
    def simple(value: Value, own: str = "") -> Value:
        if isinstance(value, list):
            return [part for item in value if (part := simple(item, own))]
        if isinstance(value, str):
            return value
        if "name" in value and len(value) > 1 and value.keys() <= {"name", *_POINTERS}:
            said = "Where a part only points at another record, its name is kept, and not its id."
            report.guess(label, said)
            return simple(value["name"])
        # Under "dc", "dc_type" can be "type".
        short = [key.removeprefix(f"{own}_") for key in value]
        keys = short if len(set(short)) == len(short) else list(value)
        pairs = zip(keys, value.values(), strict=True)
        return {key: part for key, item in pairs if (part := simple(item, key))}

    records = [{key: simple(value, key) for key, value in record.items()} for record in records]
    columns: dict[str, dict[int, Value]] = {}
    for at, record in enumerate(records):
        for key, value in record.items():
            columns.setdefault(key, {}).update({at: value} if value else {})
    flat: list[Record] = [{} for _ in records]
    for key, column in columns.items():
        for heading, values in _columns_for(key, column).items():
            # Each record gets every heading, so that the columns keep their order.
            own = heading if heading == key or heading not in columns else f"{key} {heading}"
            for at, record in enumerate(flat):
                record[own] = values.get(at, "")
    return flat


def _columns_for(key: str, column: dict[int, Any]) -> dict[str, dict[int, Value]]:
    values = list(column.values())
    if values and all(isinstance(each, dict) for each in values):
        parts = dict.fromkeys(part for each in values for part in each)
        is_deep = any(isinstance(part, dict) for each in values for part in each.values())
        if is_deep and len(parts) <= len(values) + 10 and not _NUMBER.match(next(iter(parts))):
            return {
                f"{key} {part}": {at: each[part] for at, each in column.items() if part in each}
                for part in parts
            }
    if values and all(isinstance(each, list) for each in values):
        items = [item for each in values for item in each]
        if all(isinstance(item, dict) and _text_key(item) and "name" in item for item in items):
            return _paragraphs(key, column)
        figures = {at: _named_figures(each) for at, each in column.items()}
        if all(figures.values()) and len(items) > 1.5 * len(values):
            return _by_prefix(key, figures)
    return {key: column}


def _by_prefix(key: str, figures: dict[int, dict[str, Value]]) -> dict[str, dict[int, Value]]:
    """Names such as "Skill: Stealth" and "Save: Dex" make a column each for Skill and Save."""
    columns: dict[str, dict[int, Any]] = {}
    for at, named in figures.items():
        for name, figure in named.items():
            prefix, _, rest = name.rpartition(": ")
            columns.setdefault(f"{prefix}s" if prefix else key, {}).setdefault(at, {})[rest] = (
                figure
            )
    return columns


def _text_key(item: dict[str, Value]) -> str:
    return next((key for key in _TEXTS if key in item), "")


def _named_figures(items: list[Value]) -> dict[str, Value]:
    """`[{skill: Stealth, value: 4}]` says no more than `{Stealth: 4}`."""
    found: dict[str, Value] = {}
    for item in items:
        parts = list(item.values()) if isinstance(item, dict) else []
        words = sorted((p for p in parts if isinstance(p, str)), key=lambda p: not _NUMBER.match(p))
        if len(parts) != 2 or len(words) != 2 or not _NUMBER.fullmatch(words[0]):
            return {}
        found[words[1]] = words[0]
    return found if len(found) == len(items) else {}


def _paragraphs(key: str, column: dict[int, Any]) -> dict[str, dict[int, Value]]:
    """A paragraph's other parts follow its name, unless its text says the same."""
    repeated = _repeated([item for items in column.values() for item in items])
    paragraphs: dict[int, Value] = {}
    details: dict[int, Value] = {}
    for at, items in column.items():
        made: list[Value] = []
        said: list[Value] = []
        for item in items:
            name, others = phrase(item["name"]), _others(item)
            aside = ", ".join(
                phrase(each if isinstance(each, dict) else {part: each})
                for part, each in others.items()
                if part not in repeated
            )
            made.append(
                {"name": f"{name} ({aside})" if aside else name, "text": item[_text_key(item)]}
            )
            if rest := {part: each for part, each in others.items() if part in repeated}:
                said.append(f"{name}: {'; '.join(phrase({k: v}) for k, v in rest.items())}")
        paragraphs[at], details[at] = made, said
    return {key: paragraphs} | ({key + DETAILS: details} if any(details.values()) else {})


def _others(item: dict[str, Value]) -> dict[str, Value]:
    return {key: part for key, part in item.items() if key not in ("name", _text_key(item))}


def _repeated(items: list[dict[str, Value]]) -> set[str]:
    """The parts that are there for programs: ids, deep structure, and what the text has too."""
    found, total, deep = Counter[str](), Counter[str](), set[str]()
    for item in items:
        text = set(fold(phrase(item[_text_key(item)])).split())
        for key, part in _others(item).items():
            words = [word for leaf in _leaves(part) for word in fold(leaf).split()]
            words = [word for word in words if word[0].isdigit()] or words
            found[key] += sum(word in text for word in words)
            total[key] += len(words)
            if key in _POINTERS or key.endswith("_type") or len(_leaves(part)) > 5:
                deep.add(key)
    return deep | {key for key in total if found[key] >= _SHARE_REPEATED * total[key]}


def _leaves(value: Value) -> list[str]:
    if isinstance(value, str):
        return [value]
    parts = value.values() if isinstance(value, dict) else value
    return [leaf for part in parts for leaf in _leaves(part)]
