"""Changes to an entry's fields, word by word. How the YAML is laid out makes no difference."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from rapidfuzz.distance import Indel

from rulebinder.content import Catalog
from rulebinder.content.markdown import field_value, split_quote
from rulebinder.model import Entry, Game
from rulebinder.model.names import label_of
from rulebinder.model.roll_decoding import outcomes_by_key
from rulebinder.rules import DiceError, parse_band

Piece = tuple[Literal["same", "old", "new"], str]

_CONTEXT_WORDS = 8
_WORD = re.compile(r"(?:\[\[[^\[\]]*\]\]|\S)+")  # a link is one word, spaces and all
_LINK = re.compile(r"!?\[\[[=?]?(?:[^\[\]|]*\|)?([^\[\]]*)\]\]")
_MARKS = re.compile(r"\*\*|\[\^[^\[\]\s]+\]")
_OPERATOR = re.compile(r"\s*([-+*/(),<>=]+)\s*")


@dataclass(frozen=True)
class Edit:
    label: str
    old: str
    new: str

    @property
    def pieces(self) -> list[Piece]:
        """With only a few unchanged words on each side of a change."""
        return list(_pieces(_WORD.findall(self.old), _WORD.findall(self.new), _CONTEXT_WORDS))

    @cached_property
    def whole(self) -> list[Piece]:
        old, new = _WORD.findall(self.old), _WORD.findall(self.new)
        return list(_pieces(old, new, len(old)))


def flatten(catalog: Catalog, owner: Entry | Game) -> dict[str, str]:
    """Each value as text, under a label such as "Outcomes › 20+ › pick"."""
    fields = catalog.kind(owner).fields if isinstance(owner, Entry) else ()
    titles = {field.key: field.title for field in fields}
    dice = {"roll", "formula", *(f.key for f in fields if f.schema.get("format") == "dice")}
    flat: dict[str, str] = {}
    for path, value in leaves((), catalog.written(owner)):
        if path == ("notes",) and isinstance(value, list):
            value = [note.get("text") if isinstance(note, Mapping) else note for note in value]
        text = one_line(value)
        if path[-1] in dice:
            text = re.sub(r"(?<=[^(,])([-+*/])", r" \1 ", _OPERATOR.sub(r"\1", text.lower()))
        if text:
            first = titles.get(path[0]) or label_of(path[0])
            flat[" › ".join([first, *path[1:]])] = text
    sheet = catalog.sources[owner.id].sheet if isinstance(owner, Game) else None
    for path, value in _sheet_leaves((), sheet.data if sheet and sheet.is_valid else {}):
        flat[" › ".join(["Builder", *path])] = one_line(value)
    return flat | ban_of(owner)


def _sheet_leaves(path: tuple[str, ...], value: Any) -> Iterator[tuple[tuple[str, ...], Any]]:
    """Sections go by their names."""
    if path == ("sections",):
        value = {each["name"]: {k: v for k, v in each.items() if k != "name"} for each in value}
    if not isinstance(value, Mapping):
        yield path, value
    for key, part in value.items() if isinstance(value, Mapping) else ():
        yield from _sheet_leaves((*path, key), "yes" if part == {} else part)


def ban_of(owner: Entry | Game) -> dict[str, str]:
    """A ban is no field of an entry, but it is compared as one."""
    return {"Banned": "yes"} if isinstance(owner, Entry) and owner.is_banned else {}


def edits(old: Mapping[str, str], new: Mapping[str, str]) -> list[Edit]:
    return [
        Edit(label, old.get(label, ""), new.get(label, ""))
        for label in {**new, **old}
        if old.get(label) != new.get(label)
    ]


def without_marks(words: str) -> str:
    """A link as its words, with no note marks or emphasis."""
    return _MARKS.sub("", _LINK.sub(r"\1", words)).replace("<br>", " ")


def borrowed_edits(old: Catalog, before: Entry, new: Catalog, after: Entry) -> list[Edit]:
    """Changes to the figures that both versions quote from other entries."""
    was, now = _borrowed(old, before), _borrowed(new, after)
    return edits(*({key: side[key] for key in now if key in was} for side in (was, now)))


def _borrowed(catalog: Catalog, entry: Entry) -> dict[str, str]:
    found = {}
    for mention, source in catalog.references.get(entry.id, ()):
        if mention.role == "borrowed":
            name, path = split_quote(mention.target)
            with suppress(KeyError):  # an old version may have had mistakes
                value = field_value(catalog.parsed[source].data, path)
                found[f"From {name} › {path}"] = one_line(value)
    return found


def leaves(path: tuple[str, ...], value: Any) -> Iterator[tuple[tuple[str, ...], Any]]:
    if path[-1:] in (("outcomes",), ("also",)) and isinstance(value, list) and _are_named(value):
        named = outcomes_by_key(value)
        # The first that holds wins, so the order is part of the rule.
        yield (*path, "order"), list(named) if path[-1] == "outcomes" else None
        value = {key: {k: v for k, v in each.items() if k != "name"} for key, each in named.items()}
    if not isinstance(value, Mapping):
        yield path, value
        return
    is_banded = path[-1:] in (("outcomes",), ("rows",))
    for key, part in value.items():
        # An outcome may be written as just its text.
        is_text = key == "text" and path[-2:-1] in (("outcomes",), ("also",))
        yield from leaves(path if is_text else (*path, _band(key) if is_banded else key), part)


def _are_named(items: list[Any]) -> bool:
    return all(isinstance(each, Mapping) and "name" in each for each in items)


def _band(key: str) -> str:
    try:
        band = parse_band(key, key.endswith("00") and key.lstrip("0")[-3:] != "100")
    except DiceError:
        return key
    if band.low is None or band.high is None:
        return f"{band.high}-" if band.low is None else f"{band.low}+"
    return str(band.low) if band.low == band.high else f"{band.low}-{band.high}"


def one_line(value: Any) -> str:
    if isinstance(value, list):
        return " · ".join(map(one_line, value))
    if isinstance(value, Mapping):
        rest = [f"{key}: {one_line(value[key])}" for key in sorted(value) if key != "text"]
        details = f"({', '.join(rest)})" if rest else ""
        return f"{one_line(value.get('text'))} {details}".strip()
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else " ".join(str(value).split())


def _pieces(old: list[str], new: list[str], context: int) -> Iterator[Piece]:
    removed: list[str] = []
    added: list[str] = []

    def changed() -> Iterator[Piece]:
        if removed:
            yield "old", " ".join(removed)
        if added:
            yield "new", " ".join(added)
        removed.clear()
        added.clear()

    for step in Indel.opcodes(old, new):
        words = old[step.src_start : step.src_end]
        if step.tag != "equal":
            removed += words
            added += new[step.dest_start : step.dest_end]
            continue
        yield from changed()
        head = words[:context] if step.src_start or step.dest_start else []
        is_last = (step.src_end, step.dest_end) == (len(old), len(new))
        tail = [] if is_last else words[-context:]
        yield "same", " ".join(words if len(words) <= len(head + tail) else [*head, "…", *tail])
    yield from changed()
