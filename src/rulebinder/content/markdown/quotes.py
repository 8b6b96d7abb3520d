"""The paths in `[[=path]]`, and the fields that they stand for."""

import re
from collections.abc import Mapping
from typing import Any


def split_quote(quote: str) -> tuple[str, str]:
    """The entry and the path in `[[=Name: path]]`. The entry is empty for the text's own."""
    other, _, path = quote.partition(":")
    # A row's key may hold a colon, but it comes after `rows.`.
    is_own = not path or re.match(r"[a-z][a-z0-9_]*\.\S", other)
    if not is_own and ": " in path:  # the name has a colon of its own
        other, _, path = quote.rpartition(": ")
    return ("", quote) if is_own else (other.strip(), path.strip())


def field_path(data: Mapping[str, Any], path: str) -> tuple[str, ...]:
    """The keys that `[[=path]]` stands for: a field's, or else one of `numbers`."""
    keys = tuple(key.strip() for key in path.split("."))
    return keys if keys[0] in data else ("numbers", *keys)


def field_value(data: Mapping[str, Any], path: str) -> Any:
    """What `[[=path]]` shows. Raises KeyError if the entry has no such field."""
    value: Any = data
    columns = ()
    for key in field_path(data, path):
        if isinstance(value, list):  # a row, whose cells go by their columns
            value = dict(zip(columns[1:], value, strict=False))
        if not isinstance(value, Mapping) or key not in value:
            raise KeyError(path)
        columns = value.get("columns", ()) if key == "rows" else columns
        value = value[key]
    return value
