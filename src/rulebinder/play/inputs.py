"""The fields a player fills in, and the checking of what was typed into them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rulebinder.play.errors import InputError, MissingInput
from rulebinder.rules import DiceError, parse

KINDS = ("number", "toggle", "text", "dice", "choice", "entry", "entries", "rows")
LARGEST_NUMBER = 1_000_000_000
MOST_ROWS = 200

_WHOLE = re.compile(r"([+-]?) *([0-9]+)(?:\.0?0?)?")
_MINUS = str.maketrans("−–—", "---")
_FLAGS = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}

# Turns a former id or a `kind/slug` into an entry's id, or else gives it back as it is.
Locate = Callable[[str], str]


@dataclass(frozen=True)
class Input:
    key: str
    label: str
    kind: str = "number"
    default: Any = None
    minimum: int | None = None
    maximum: int | None = None
    choices: Sequence[tuple[Any, str]] = ()
    help: str = ""
    required: bool = True
    columns: Sequence[Input] = ()
    repeat: bool = False
    group: str = ""
    once: bool = False  # it goes back to its default after each step, as an action's inputs do
    memory: str = field(default="", kw_only=True)  # the name that it is remembered under
    # Only for a value from YAML: each choice's notation.
    meanings: Mapping[str, int | str] = field(default_factory=dict, kw_only=True, hash=False)
    room: int | None = field(default=None, kw_only=True)  # how many of a list the rules allow

    def __post_init__(self) -> None:
        if self.kind not in KINDS:
            raise ValueError(f'an input\'s kind is one of {", ".join(KINDS)}, not "{self.kind}"')


def is_blank(raw: object) -> bool:
    return raw is None or (isinstance(raw, str) and not raw.strip())


def as_list(raw: object) -> list[Any]:
    return list(raw) if isinstance(raw, (list, tuple)) else [] if is_blank(raw) else [raw]


def starting_value(item: Input) -> Any:
    """What the field holds before the player touches it."""
    if item.default is not None:
        return item.default
    if item.kind in ("choice", "entry") and item.required and item.choices:
        return item.choices[0][0] if item.kind == "choice" else None
    return {"toggle": False, "entries": [], "rows": []}.get(item.kind)


def memory_of(item: Input) -> str:
    """The name that a value is remembered under. An input copied with a new key has none."""
    return item.memory if item.memory.rpartition("#")[2] == item.key else ""


def typed(item: Input, given: Mapping[str, Any]) -> Any:
    """What was typed for an input. The browser adds remembered values, marked with `@`."""
    return given[item.key] if item.key in given else given.get(f"@{memory_of(item)}")


def problems(
    inputs: Iterable[Input], given: Mapping[str, Any], locate: Locate = str
) -> list[InputError]:
    """What is wrong with, or missing from, each of these inputs."""
    found = []
    for item in inputs:
        try:
            check(item, typed(item, given), locate)
        except InputError as error:
            found.append(error)
    return found


def check(item: Input, raw: object, locate: Locate = str) -> Any:
    """The value that `raw` means for this input. Entries come back as ids."""
    if is_blank(raw):
        cleared = raw is not None and not item.required and item.kind != "toggle"
        raw = None if cleared else starting_value(item)
    if item.kind == "entries":
        return _entries(item, raw, locate)
    if item.kind == "rows":
        return _rows(item, raw, locate)
    if is_blank(raw):
        if item.required:
            verb = "Choose" if item.kind in ("choice", "entry") else "Fill in"
            raise MissingInput(item.key, f"{verb} {item.label}.")
        return "" if item.kind == "text" else None
    if isinstance(raw, (list, tuple, dict)):
        raise InputError(item.key, f"{item.label} takes one value, not several.")
    if item.kind == "number":
        return _number(item, raw)
    if item.kind == "toggle":
        return _flag(item, raw)
    if item.kind == "dice":
        return _dice(item, str(raw).strip())
    if item.kind == "text":
        return str(raw).strip()
    return _choice(item, raw, locate)


def cell_key(key: str, row: int, column: str) -> str:
    return f"{key}.{row}.{column}"


def _number(item: Input, raw: object) -> int:
    text = unicodedata.normalize("NFKC", str(raw)).translate(_MINUS).strip()
    match = _WHOLE.fullmatch(text)
    if not match:
        raise InputError(item.key, f"{item.label} must be a whole number, such as 3.")
    digits = match[2].lstrip("0") or "0"
    if len(digits) > len(str(LARGEST_NUMBER)) or int(digits) > LARGEST_NUMBER:
        raise InputError(item.key, f"{item.label} is past the limit of {LARGEST_NUMBER:,}.")
    number = int(match[1] + digits)
    if item.minimum is not None and number < item.minimum:
        raise InputError(item.key, f"{item.label} must be at least {item.minimum}.")
    if item.maximum is not None and number > item.maximum:
        raise InputError(item.key, f"{item.label} must be at most {item.maximum}.")
    return number


def _flag(item: Input, raw: object) -> bool:
    word = str(raw).strip().lower()
    if word not in _FLAGS:
        raise InputError(item.key, f"{item.label} must be yes or no.")
    return _FLAGS[word]


def _dice(item: Input, notation: str) -> str:
    try:
        parse(notation)
    except DiceError as error:
        raise InputError(item.key, sentence(error.message)) from error
    return notation


def _choice(item: Input, raw: object, locate: Locate) -> Any:
    text = str(raw).strip()
    wanted = text if item.kind == "choice" else locate(text)
    for value, _ in item.choices:
        if str(value) == wanted:
            return value
    alike = [
        value
        for value, label in item.choices
        if _folded(text) in (_folded(label), _folded(str(value)))
    ]
    if len(alike) == 1:
        return alike[0]
    if alike:
        raise InputError(item.key, f'"{text}" could be {" or ".join(map(str, alike))}.')
    labels = [label for _, label in item.choices]
    known = f" Choose from {', '.join(labels)}." if 0 < len(labels) <= 8 else ""
    raise InputError(item.key, f'{item.label} has no choice "{text}".{known}')


def _entries(item: Input, raw: object, locate: Locate) -> list[str]:
    ids = [_choice(item, each, locate) for each in as_list(raw) if not is_blank(each)]
    if not item.repeat and len(set(ids)) < len(ids):
        twice = next(each for each in ids if ids.count(each) > 1)
        raise InputError(item.key, f"{dict(item.choices)[twice]} is in {item.label} twice.")
    return ids


def _rows(item: Input, raw: object, locate: Locate) -> list[dict[str, Any]]:
    rows = [] if raw is None else raw
    if not isinstance(rows, (list, tuple)) or not all(isinstance(row, Mapping) for row in rows):
        raise InputError(item.key, f"{item.label} must be a list of rows.")
    most = MOST_ROWS if item.maximum is None else item.maximum
    if len(rows) > most:
        raise InputError(item.key, f"{item.label} can have at most {most} rows.")
    if len(rows) < (item.minimum or 0):
        raise MissingInput(item.key, f"Add at least {item.minimum} to {item.label}.")
    return [_row(item, index, row, locate) for index, row in enumerate(rows)]


def _row(item: Input, index: int, row: Mapping[str, Any], locate: Locate) -> dict[str, Any]:
    keys = [column.key for column in item.columns]
    for key in row:
        if key not in keys:
            raise InputError(item.key, f'{item.label} has no "{key}", only {", ".join(keys)}.')
    try:
        return {column.key: check(column, row.get(column.key), locate) for column in item.columns}
    except InputError as error:
        raise type(error)(cell_key(item.key, index, error.key), error.message) from error


def _folded(text: str) -> str:
    return text.casefold().replace("’", "'")


def sentence(message: str) -> str:
    """A message as it reads beside a field."""
    return message[:1].upper() + message[1:] + ("" if message.endswith((".", "?", "!")) else ".")
