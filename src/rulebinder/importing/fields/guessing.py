"""The schema of a new field, from the cells of its column."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Any

from rulebinder import rules
from rulebinder.importing.drafts import Value
from rulebinder.importing.fields import cell_forms
from rulebinder.importing.fields.reading import MOST_CHOICES, Schema
from rulebinder.importing.phrases import phrase

_WORDS = re.compile(r"[^\W\d_]+(?:[ '’/-][^\W\d_]+){0,2}")
# An id, or an address within the data that it came from.
_MACHINE_HEADING = re.compile(r"(?:.* )?(?:id|uuid|guid|slug)|index|key")
_PATH = re.compile(r"/[\w./%-]+")
_TEXT: Schema = {"type": "string"}
_PARAGRAPH = {"type": "object", "properties": {"name": _TEXT, "text": _TEXT}}


def guess_type(
    key: str, cells: list[Value], has_decimal_commas: bool | None, names: Callable[[str], bool]
) -> str:
    """One of `TYPES`."""
    texts = [cell for cell in cells if isinstance(cell, str)]
    if len(texts) < len(cells):
        return _nested_type(cells)
    if all(map(_PATH.fullmatch, texts)) or (
        _MACHINE_HEADING.fullmatch(key) and not any(" " in text for text in texts)
    ):
        return "hidden"
    distinct = set(texts)
    if all(cell_forms.flag(text) is not None for text in distinct):
        return "yes-no"
    numbers = {text: cell_forms.number(text, has_decimal_commas) for text in distinct}
    # 1.1 and 1.10 are two sections, and would be one number.
    fractions = [each for each in numbers.values() if isinstance(each, float)]
    is_number = 2 * sum(numbers[text] is not None for text in texts) > len(texts)
    if all(map(cell_forms.is_dice, distinct)) and any(map(_has_dice, distinct)):
        return "dice"
    if is_number and len(set(fractions)) == len(fractions):
        return "number"
    if all(map(names, distinct)):
        return "link"
    named = [cell_forms.paragraphs(text) or [] for text in distinct]
    if all(named) and any(len(each) > 1 for each in named) and max(map(len, distinct)) > 80:
        return "paragraphs"
    if _is_list(key, texts, names):
        return "list"
    is_few = 1 < len(distinct) <= min(MOST_CHOICES, len(texts) / 2)
    return "choice" if is_few and all(map(_WORDS.fullmatch, distinct)) else "text"


def _has_dice(text: str) -> bool:
    return any(rules.find_dice(text))


def _nested_type(cells: list[Value]) -> str:
    if all(isinstance(cell, dict) for cell in cells):
        # These read better as words: "sphere, size 20", and by level "3: 8d6, 4: 9d6".
        keys = {str(key) for cell in cells for key in cell}
        return "text" if "type" in keys or all(map(str.isdigit, keys)) else "parts"
    parts = [part for cell in cells for part in (cell if isinstance(cell, list) else [cell])]
    if all(isinstance(part, dict) and part.keys() == {"name", "text"} for part in parts):
        return "paragraphs"
    is_prose = any(isinstance(part, str) and part.endswith(".") and " " in part for part in parts)
    return "text" if is_prose or not any(isinstance(cell, list) for cell in cells) else "list"


def _is_list(key: str, texts: list[str], names: Callable[[str], bool]) -> bool:
    split = [cell_forms.items(text) for text in texts]
    counts = Counter(part for parts in split for part in parts)
    if all(len(parts) == 1 for parts in split) or not cell_forms.are_short(counts):
        return False
    if any(re.fullmatch(r"[\d.]+,[\d,]+", text) for text in texts):
        return False
    is_plural = key.endswith("s") and key not in ("notes", "remarks", "comments", "details")
    return is_plural or len(counts) < 0.7 * counts.total() or all(map(names, counts))


def schema_for(
    type_word: str,
    cells: list[Value],
    has_decimal_commas: bool | None,
    names: Callable[[str], bool],
) -> Schema:
    texts = list(dict.fromkeys(map(phrase, cells)))
    if type_word == "number":
        numbers = [cell_forms.number(text, has_decimal_commas) for text in texts]
        return {"type": "number" if any(isinstance(n, float) for n in numbers) else "integer"}
    if type_word in ("list", "link"):
        parts = {part for cell in cells for part in cell_forms.parts_of(cell)}
        are_links = type_word == "link" or all(map(names, parts))
        item = _TEXT | {"format": "link"} if are_links else dict(_TEXT)
        is_one = type_word == "link" and (all(map(names, texts)) or parts == set(texts))
        return item if is_one else {"type": "array", "items": item}
    fixed: dict[str, Any] = {
        "text": _TEXT,
        "yes-no": {"type": "boolean"},
        "dice": _TEXT | {"format": "dice"},
        "choice": _TEXT | {"enum": sorted(texts, key=str.casefold)},
        "paragraphs": {"type": "array", "items": _PARAGRAPH},
        "parts": {"type": "object", "additionalProperties": _TEXT},
        "hidden": {"type": ["string", "array"], "x-hidden": True}
        if any(isinstance(cell, list) for cell in cells)
        else _TEXT | {"x-hidden": True},
    }
    return dict(fixed[type_word])
