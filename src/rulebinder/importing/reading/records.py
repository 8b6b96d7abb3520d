"""Lists of records, in JSON or YAML. Every scalar comes out as the text that was typed."""

import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulebinder.content import limits as content_limits
from rulebinder.content.schema.json_text import json_problem
from rulebinder.content.schema.losses import find_losses
from rulebinder.content.schema.shapes import Shape
from rulebinder.content.wording import quoted, series
from rulebinder.content.yaml.document import Node, UnreadableFile
from rulebinder.content.yaml.reader import read_yaml
from rulebinder.importing import limits
from rulebinder.importing.drafts import Value
from rulebinder.importing.reading.grid import check_extent
from rulebinder.importing.reading.opening import cleaned, read_text, unfenced
from rulebinder.importing.report import Refusal, Report
from rulebinder.model.names import fold

_NAMES = {"name", "title", "label"}


@dataclass
class Records:
    label: str
    name: str  # the key that the list stands under, if any
    items: list[Value]
    about: dict[str, Value]  # what stands beside the list


def read_records(path: Path, label: str, report: Report) -> list[Records]:
    text = unfenced(read_text(path, label, report))
    if not text.strip():
        return []
    is_json = path.suffix.lower() == ".json"
    data = _json(text, label, report) if is_json else read_values(text, label, report)
    found = _lists(data, label)
    for each in found:
        keys = {key for item in each.items if isinstance(item, dict) for key in item}
        check_extent(each.label, len(each.items), len(keys))
    return found


def read_values(text: str, label: str, report: Report) -> Value:
    """Some YAML's values."""
    try:
        document, problems = read_yaml(text, label, 2 * limits.CELLS, limits.FILE_BYTES)
    except UnreadableFile as error:
        raise Refusal.of(error.problem) from error
    for problem in (*problems, *find_losses(document, document.root, Shape([], {}))):
        if problem.severity == "error":
            raise Refusal.of(problem)
        place = f"{label}, line {problem.place.line}"
        report.look(place, f"In YAML, {problem.message}. {problem.remedy}")

    def bare(node: Node) -> Any:
        if isinstance(node.value, dict):
            return {key: bare(child) for key, child in node.value.items()}
        if isinstance(node.value, list):
            return list(map(bare, node.value))
        return None if not node.style and node.value in ("null", "~") else node.value

    return _typed(bare(document.root), label, report)


def _json(text: str, label: str, report: Report) -> Value:
    def record(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(whole := dict(pairs)) < len(pairs):
            ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
            place = f"{label}, the record that starts {quoted(pairs[0][1])}"
            raise Refusal(place, f"{quoted(key)} is given twice", "Keep one, or join the two.")
        return whole

    as_typed: dict[str, Any] = dict.fromkeys(("parse_int", "parse_float", "parse_constant"), str)
    try:
        return _typed(json.loads(text, object_pairs_hook=record, **as_typed), label, report)
    except json.JSONDecodeError as error:
        raise Refusal.of(json_problem(error, label)) from error
    except RecursionError as error:
        raise _too_deep(label) from error


def _too_deep(label: str) -> Refusal:
    return Refusal(
        label, f"this is nested deeper than the limit of {content_limits.NESTING} levels"
    )


def _typed(value: Any, label: str, report: Report, depth: int = 0) -> Value:
    if depth > content_limits.NESTING:
        raise _too_deep(label)
    if isinstance(value, list):
        return [_typed(item, label, report, depth + 1) for item in value]
    if isinstance(value, dict):
        return {
            cleaned(key, label, report): _typed(item, label, report, depth + 1)
            for key, item in value.items()
        }
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return cleaned(value or "", label, report).strip()


def _lists(data: Value, label: str) -> list[Records]:
    if isinstance(data, list):
        return [Records(label, "", data, {})]
    if isinstance(data, dict):
        if _is_by_name(data):
            return [Records(label, "", _named(data), {})]
        if (
            len(data) > 1
            and all(isinstance(each, str) for each in data.values())
            and not _NAMES & set(map(fold, data))
        ):
            return [
                Records(label, "", [{"name": key, "text": each} for key, each in data.items()], {})
            ]
        if data and all(isinstance(each, list) for each in data.values()):
            return _by_key(data, {}, label)
        lists = {key: items for key, value in data.items() if (items := _items(value))}
        about = {key: value for key, value in data.items() if key not in lists}
        is_one = any(fold(key) == "name" for key in data) and len(about) > 3 * len(lists)
        if not any(_depth(value) > 2 for value in about.values()):
            if is_one:
                return [Records(label, "", [data], {})]
            if lists:
                return _by_key(lists, about, label)
    parts = f" It holds {series(map(quoted, data), most=8)}." if isinstance(data, dict) else ""
    remedy = 'Save the part that you want as a list, such as [{"name": "Dagger", "cost": 2}].'
    raise Refusal(label, "this file is not a list of records", f"{parts}\n{remedy}".strip())


def _by_key(lists: dict[str, Any], about: dict[str, Value], label: str) -> list[Records]:
    return [
        Records(f"{label}, {quoted(key)}", key, items, {} if at else about)
        for at, (key, items) in enumerate(lists.items())
    ]


def _items(value: Value) -> list[Value]:
    is_list = isinstance(value, list) and all(isinstance(item, dict) for item in value)
    return value if isinstance(value, list) and is_list else []


def _is_by_name(data: dict[str, Value]) -> bool:
    """Whether it is records, each under its name."""
    return all(
        isinstance(value, dict) and any(isinstance(part, str) for part in value.values())
        for value in data.values()
    )


def _named(data: dict[str, Any]) -> list[Value]:
    has_names = any(fold(key) in _NAMES for record in data.values() for key in record)
    used = {key for record in data.values() for key in record}
    heading = "name" if not has_names else "key" + "_" * ("key" in used)
    return [{heading: key, **record} for key, record in data.items()]


def _depth(value: Value) -> int:
    if isinstance(value, str):
        return 0
    return 1 + max(map(_depth, value.values() if isinstance(value, dict) else value), default=0)
