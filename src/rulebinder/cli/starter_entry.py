"""The file that `rulebinder new` writes."""

import json
import textwrap
from typing import Any

import yaml

from rulebinder.content.layers.changes import UNNOTICED
from rulebinder.content.layers.starter import starter_change
from rulebinder.content.schema.field_help import types_of, what_it_takes
from rulebinder.importing.writing.yaml_text import file_text
from rulebinder.model import Data, Field, Kind

_COMMON = """
# Any entry can also have these. Remove the # from a line to use it.
# summary: One line, for lists.
# aliases: [Another Name]
{roll}
# notes: A gap in the source, or a ruling.
"""
_OUTCOMES = """# roll: 2d6
# outcomes:
#   6-: What happens on a miss.
#   7+: What happens on a hit."""
_ROWS = """# rows:
#   - 2d6 wolves
#   - A plain list takes its own die."""


def starter_text(kind: Kind, name: str) -> str:
    lines = [
        _line("name", name),
        "text: |\n  Write the rule here. Double square brackets around a name make a link.",
    ]
    for field in kind.fields:
        needed = field.key in kind.schema["required"]
        lines += [
            "",
            *_help(field),
            ("" if needed else "# ") + _line(field.key, _sample(field.schema)),
        ]
    return (
        "\n".join(lines) + "\n" + _COMMON.format(roll=_ROWS if kind.word == "table" else _OUTCOMES)
    )


def change_text(fields: Data) -> str:
    """It offers the entry's fields as they are now, as comments."""
    offered = {key: value for key, value in fields.items() if key not in UNNOTICED}
    return starter_change(file_text(offered))


def _help(field: Field) -> list[str]:
    about = field.schema.get("description") or f"{field.title}."
    text = f"{about} It takes {what_it_takes(field.schema)}."
    return textwrap.wrap(text, 96, initial_indent="# ", subsequent_indent="# ")


def _line(key: str, value: Any) -> str:
    if isinstance(value, list | dict):
        return f"{key}: {json.dumps(value, ensure_ascii=False)}"
    return yaml.safe_dump({key: value}, allow_unicode=True, width=10_000).strip()


def _sample(schema: Data) -> Any:
    if "default" in schema:
        return schema["default"]
    if offered := schema.get("examples") or schema.get("enum"):
        return offered[0]
    if schema.get("format") == "dice":
        return "1d6"
    match types_of(schema)[:1] or ["object"] * ("properties" in schema):
        case ["integer" | "number"]:
            return min(max(1, schema.get("minimum", 1)), schema.get("maximum", float("inf")))
        case ["boolean"]:
            return True
        case ["array"]:
            return [_sample(schema.get("items") or {})]
        case ["object"]:
            parts = schema.get("properties", {})
            return {
                key: _sample(parts[key]) for key in schema.get("required", parts) if key in parts
            }
    return "Another Entry" if schema.get("format") == "link" else "Fill this in"
