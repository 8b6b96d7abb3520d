"""A nested value as words, for a field that takes text."""

import re
from itertools import pairwise

from rulebinder.importing.drafts import Value

# These keys add nothing to their values: "type: natural" reads as "natural".
_SILENT = re.compile(r"(?:.*[_ ])?(?:type|dice)|name|value|desc|description|text|notes?", re.I)
_STARTS_AN_ITEM = re.compile(r"[-*•|] |\d+\. ")
_SHORT_ITEM = 60


def phrase(value: Value) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, list):
        return _joined([text for item in value if (text := phrase(item))])
    parts = {key: text for key, part in value.items() if (text := phrase(part))}
    figure = parts.pop("value", "")
    if parts.get("type") in parts.keys() - {"type"}:  # it only says which other part to read
        del parts["type"]
    said = ", ".join(_pair(key, text) for key, text in parts.items())
    return f"{figure} ({said})" if figure and said else figure or said


def _pair(key: str, text: str) -> str:
    words = key.replace("_", " ")
    if _SILENT.fullmatch(key):
        return text
    if key in ("times", "uses"):
        return f"{text} {key}"
    return words if text == "Yes" else f"{words}: {text}" if key.isdigit() else f"{words} {text}"


def _joined(items: list[str]) -> str:
    """Short items make a line, and long ones paragraphs."""
    is_prose = (len(item) > _SHORT_ITEM or "\n" in item or item.endswith(".") for item in items)
    if not any(is_prose):
        return ("; " if any("," in item for item in items) else ", ").join(items)
    parts = items[:1]
    for above, item in pairwise(items):
        is_run = _STARTS_AN_ITEM.match(above) and item[0] == above[0]
        parts += "\n" if is_run or (item[0] == above[0] == "|") else "\n\n", item
    return "".join(parts)
