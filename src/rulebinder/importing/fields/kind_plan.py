"""A kind's schema, as an import finds it and as it will leave it."""

import re
from copy import deepcopy
from functools import cached_property
from typing import Any

from rulebinder.content.layers.kinds import StackedKinds
from rulebinder.content.schema.kinds import KindFile, make_kind
from rulebinder.content.schema.schema_files import builtin_schema, inline_references
from rulebinder.content.schema.shapes import Shape
from rulebinder.importing.fields.reading import Schema
from rulebinder.importing.headings import heading_key
from rulebinder.importing.kind_names import LIKE
from rulebinder.importing.report import Refusal
from rulebinder.model import Kind

_UNCOUNTED = re.compile(r"(?:equipment|loot|lore|magic|armor|treasure|stuff|(?:ff|ng|nn|ur)en)$")


class KindPlan:
    def __init__(self, word: str, game: str, kinds: StackedKinds, like: str = "") -> None:
        """A new kind starts from the fields of the kind that it is `like`."""
        self.word, self.is_new = word, word not in kinds.words
        # The site's own schema is edited. A stock one is copied for this game, if it must change.
        # An inherited one stays as it is, and the game's own schema adds to it.
        self.is_inherited = kinds.is_inherited(word)
        self.has_file = word in (kinds.own.own_words if self.is_inherited else kinds.own.site_words)
        self.is_the_sites = self.has_file or self.is_inherited
        self.path = (
            kinds.own.file(word)[1] if self.has_file else f"schemas/{game}/{word}.schema.yaml"
        )
        self.in_file = _read(kinds.own.get(word)) if self.has_file else {}
        model = (LIKE.get(word.rpartition("-")[2]) or like) if self.is_new else word
        self.found = _read(kinds.get(model)) if model in kinds.words else {}
        self.schema = deepcopy(self.found)
        if self.is_new:
            rest = {k: part for k, part in self.schema.items() if k in ("properties", "$defs")}
            title = word.upper() if word == "npc" else make_kind(word, {}).title
            plural = {"x-plural": title} if _UNCOUNTED.search(word) else {}
            self.schema = {"title": title, **plural, **rest}
        self.used: set[str] = set()

    @property
    def fields(self) -> dict[str, Any]:
        found: dict[str, Any] = self.schema.get("properties", {})
        return found

    @property
    def own_keys(self) -> list[str]:
        return [key for key in self.fields if key not in ("name", "text")]

    @property
    def kind(self) -> Kind:
        """As the site will have it."""
        return make_kind(self.word, self.schema)

    @cached_property
    def shape(self) -> Shape:
        """Of a whole entry, once the schema is settled."""
        whole = self.kind.schema
        return Shape([whole], whole)

    def field(self, key: str) -> Schema:
        """With each `$ref` written out."""
        part = inline_references(self.fields[key], self.schema)
        return part if isinstance(part, dict) else {}

    def key_titled(self, heading: str) -> str:
        """The field that has this heading as its title, or nothing."""
        titles = ((key, str(self.field(key).get("title", key))) for key in self.own_keys)
        return next(
            (key for key, title in titles if heading_key(title) == heading_key(heading)), ""
        )

    def is_hidden(self, key: str) -> bool:
        return isinstance(self.fields[key], dict) and "x-hidden" in self.fields[key]

    def is_free(self, key: str) -> bool:
        return key not in self.fields and key not in builtin_schema("entry")["properties"]

    def add(self, key: str, field: Schema, after: str) -> None:
        """After that field if the two are alike, or else last among its like."""
        pairs, own = list(self.fields.items()), _place(key, field)
        places = [_place(each, self.field(each)) for each in self.fields]
        at = next((at for at, place in enumerate(places) if place > own), len(pairs))
        if after in self.fields and _place(after, self.field(after)) == own:
            at = list(self.fields).index(after) + 1
        self.schema["properties"] = dict([*pairs[:at], (key, field), *pairs[at:]])

    def put_text_before_paragraphs(self) -> None:
        lines = [key for key in self.fields if _place(key, self.field(key)) < _place("text", {})]
        self.schema["properties"] = dict.fromkeys(lines) | {"text": {}} | self.fields

    def final(self) -> Schema | None:
        """None if there is nothing to write."""
        if self.is_inherited:
            old = self.found.get("properties", {})
            own = {key: part for key, part in self.fields.items() if part != old.get(key)}
            return (
                self.in_file | {"properties": self.in_file.get("properties", {}) | own}
                if own
                else None
            )
        if not self.is_new:
            return self.schema if self.schema != self.found else None
        kept = {key: part for key, part in self.fields.items() if key in self.used or key == "text"}
        shared = {k: v for k, v in self.schema.get("$defs", {}).items() if f"/{k}'" in str(kept)}
        parts = self.schema | {"properties": kept, "$defs": shared}
        return {key: part for key, part in parts.items() if part}


def _place(key: str, field: Schema) -> int:
    """A page has its subtitle, then lines, then paragraphs. What it hides comes last."""
    is_long = key == "text" or Shape([field], field).item(0).types == {"object"}
    return 3 if field.get("x-hidden") else 2 if is_long else 0 if field.get("x-subtitle") else 1


def _read(kind: KindFile) -> Schema:
    if faults := [each for each in kind.problems if each.severity == "error"]:
        raise Refusal.of(faults[0])
    return deepcopy(dict(kind.written))
