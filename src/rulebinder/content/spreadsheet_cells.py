"""A field's value as a spreadsheet's cell: `export csv` writes it, and `import` compares it."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

MARK_COLUMN = "house rule"  # Changed, New or Banned; it is no field, so an import passes over it
FIRST_COLUMNS = ("id", "game", "name")
# Beside the exported files. It tells a cell that was edited from one that is only out of date.
AS_EXPORTED = ".as-exported.json"
# A spreadsheet runs a cell that starts with one of these, in its narrow or its wide form.
_FORMULA = tuple("=+-@＝＋－＠")


def cell_text(value: Any, between: str = "\n") -> str:
    if isinstance(value, Mapping):
        return between.join(f"{key}: {cell_text(part, ', ')}" for key, part in value.items())
    if isinstance(value, list):
        return between.join(cell_text(item, ", ") for item in value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value).strip()


def guarded(text: str) -> str:
    return f"'{text}" if text.startswith(_FORMULA) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and text[1:].startswith(_FORMULA) else text


def fingerprint(value: Any) -> str:
    """The same for any two values that read alike, such as 3 and "3"."""
    return hashlib.blake2s(json.dumps(_as_texts(value)).encode(), digest_size=5).hexdigest()


def _as_texts(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _as_texts(part) for key, part in value.items()}
    return list(map(_as_texts, value)) if isinstance(value, list) else cell_text(value)


def cell_prints(data: Mapping[str, Any]) -> dict[str, str]:
    return {key: fingerprint(cell_text(value)) for key, value in data.items()}
