"""YAML as a careful person types it: blocks for text, short lists on a line, and few quotes.

A library's writer would quote `name: 1984`, and refuse a block for text with a line break in it.
"""

import json
import re
from collections.abc import Mapping
from typing import Any

from yaml.nodes import ScalarNode
from yaml.resolver import Resolver

from rulebinder.importing.signed import Signed

_WIDTH = 100
_WIDE = 160  # for the parts that read best one to a line
_LONG_TEXT = 60
_RESOLVER = Resolver()
_NOT_PLAIN = re.compile(
    r"""^[\s,\[\]{}#&*!|>'"%@`]|^[-?:](?:\s|$)|^(?:---|\.\.\.)|:(?:\s|$)|\s#|\s$|[\t\n]"""
)
_NOT_IN_BRACKETS = re.compile(r"[,\[\]{}:?]")
# Any reader gives these back with the same characters, whether as text or as a number.
_FIGURE = re.compile(r"[-+]?(?:0|[1-9][0-9]{0,14})(?:\.[0-9]{0,8}[1-9])?")
_LIKE_A_NUMBER = re.compile(r"[-+]?[0-9.]+(?:[eE][-+]?[0-9]+)?|0o[0-7]+")
_ONE_TO_A_LINE = ("rows", "properties", "$defs", "phrases")
_NEVER_BLOCKS = ("name", "title", "description", "topic")


def file_text(data: Mapping[str, Any]) -> str:
    return "".join(
        f"{line}\n" for key, value in data.items() for line in field_lines(key, value, 0)
    )


def field_lines(key: str, value: Any, indent: int, width: int = _WIDTH) -> list[str]:
    start = f"{' ' * indent}{scalar(key)}:"
    if _is_on_a_line(key, value, width - len(start)) and not (value and key in _ONE_TO_A_LINE):
        return [f"{start} {inline(value)}"]
    if isinstance(value, str):
        return [f"{start} |", *_block(value, indent + 2)]
    if isinstance(value, Mapping):
        width = _WIDE if key in _ONE_TO_A_LINE else _WIDTH
        parts = (field_lines(name, part, indent + 2, width) for name, part in value.items())
        return [start, *(line for lines in parts for line in lines)]
    return [start, *(line for item in value for line in item_lines(item, indent + 2))]


def item_lines(item: Any, indent: int) -> list[str]:
    dash = f"{' ' * indent}- "
    has_text = isinstance(item, Mapping) and len(item) > 1 and item.keys() & {"text", "entries"}
    if _is_on_a_line("", item, _WIDTH - len(dash)) and not has_text:
        return [dash + inline(item)]
    if isinstance(item, str):
        return [f"{dash}|", *_block(item, indent + 2)]
    if isinstance(item, Mapping):
        lines = [line for k, v in item.items() for line in field_lines(k, v, indent + 2)]
    else:
        lines = [line for inner in item for line in item_lines(inner, indent + 2)]
    return [dash + lines[0].lstrip(), *lines[1:]]


def inline(value: Any, in_brackets: bool = False) -> str:
    if isinstance(value, Mapping):
        pairs = (f"{scalar(key, True)}: {inline(part, True)}" for key, part in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{', '.join(inline(item, True) for item in value)}]"
    return scalar(value, in_brackets)


def scalar(value: Any, in_brackets: bool = False) -> str:
    if not isinstance(value, str):
        return f"{value:+d}" if isinstance(value, Signed) else json.dumps(value)
    if _FIGURE.fullmatch(value) or _is_plain(value, in_brackets):
        return value
    if "\n" not in value and ("\\" in value or '"' in value):
        return "'" + value.replace("'", "''") + "'"
    return json.dumps(value, ensure_ascii=False)


def _is_plain(text: str, in_brackets: bool) -> bool:
    if _NOT_PLAIN.search(text) or (in_brackets and _NOT_IN_BRACKETS.search(text)):
        return False
    # Other tools would take No for false, and 010 for 8.
    tag = _RESOLVER.resolve(ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    is_a_word = text.lower() not in ("true", "false", "null", "yes", "no", "on", "off")
    return tag == Resolver.DEFAULT_SCALAR_TAG and is_a_word and not _LIKE_A_NUMBER.fullmatch(text)


def _is_on_a_line(key: str, value: Any, room: int) -> bool:
    if isinstance(value, str):
        if "\n" in value.strip() or key in _NEVER_BLOCKS or not value.strip():
            return "\n" not in value.strip()
        is_plain = scalar(value) == value
        return len(value) <= (_LONG_TEXT if key == "text" or not is_plain else room) and (
            is_plain or key != "text"
        )
    if not value or not isinstance(value, Mapping | list):
        return True
    parts = list(value.values() if isinstance(value, Mapping) else value)
    if any("\n" in part for part in parts if isinstance(part, str)):
        return False
    is_flat = isinstance(value, Mapping) or not any(
        isinstance(part, Mapping | list) for part in parts
    )
    return is_flat and len(inline(value)) < room


def _block(text: str, indent: int) -> list[str]:
    return [" " * indent + line if line.strip() else "" for line in text.strip().split("\n")]
