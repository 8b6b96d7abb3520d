"""Kinds: a schema file's own fields joined to the fields of every entry."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from rulebinder.caching.results import remembered
from rulebinder.content.schema.schema_files import builtin_schema, inline_references, read_schema
from rulebinder.content.schema.validation import FileSchema
from rulebinder.content.yaml.decoding import read_text
from rulebinder.content.yaml.document import UnreadableFile
from rulebinder.content.yaml.files import File, Files
from rulebinder.model import Data, Field, Kind, Place, Problem
from rulebinder.model.decoding import LATER_FIELDS
from rulebinder.model.names import label_of

_SCHEMA_FILE = re.compile(r"(.*)\.schema\.(?:json|ya?ml)", re.IGNORECASE)
_PACKAGE = Path(__file__).resolve().parents[2]
# The stock `schemas/` and `macros/`: inside the package in a wheel, and at the root of a checkout.
STOCK = _PACKAGE / "stock" if (_PACKAGE / "stock").is_dir() else _PACKAGE.parents[1]


@dataclass(frozen=True, eq=False)
class KindFile:
    kind: Kind
    schema: FileSchema | None  # None if it has problems, and its entries are then not validated
    problems: tuple[Problem, ...] = ()
    for_one_game: bool = False
    written: Data = field(default_factory=dict)  # without the fields of every entry


class Kinds:
    """The kinds that one game can use: its own, then the site's, then the stock ones."""

    def __init__(self, files: Files, game_id: str, brought: Iterable[File] = ()) -> None:
        """`brought` are the schemas that came with a base."""
        stock = Files(STOCK)
        self._own = _schemas(files, brought) | _schemas(files, files.for_game("schemas", game_id))
        self.own_words = list(self._own)
        of_site = _schemas(files, files.within("schemas")) | self._own
        self._found = _schemas(stock, stock.within("schemas")) | of_site
        self.words = sorted(self._found)
        self.site_words = list(of_site)

    def file(self, word: str) -> tuple[Path, str]:
        """The site or the stock folder that holds a kind's schema, and its path there."""
        root, file = self._found[word]
        return root, file.path

    def get(self, word: str) -> KindFile:
        root, file = self._found[word]
        try:
            text = read_text(root, file.path)
        except UnreadableFile as error:
            return KindFile(make_kind(word, {}), None, (error.problem,))
        return _kind_file(word, file.path, text, word in self._own)


def _schemas(files: Files, found: Iterable[File]) -> dict[str, tuple[Path, File]]:
    schemas: dict[str, tuple[Path, File]] = {}
    for file in sorted(found, key=lambda each: not each.name.lower().endswith(".json")):
        name = _SCHEMA_FILE.fullmatch(file.name)
        if name and (word := files.slug_of(name[1], file.path)):
            _, used = schemas.setdefault(word, (files.root, file))
            if used is not file:
                message = f"this is not used, as {used.path} describes the same kind"
                files.problems.append(
                    Problem(Place(file.path), message, "Delete one of them.", "warning")
                )
    return schemas


@lru_cache(maxsize=1_024)
def _kind_file(word: str, path: str, text: str, for_one_game: bool) -> KindFile:
    own, problems = remembered(partial(read_schema, text, path), "schema", path, text)
    if any(problem.severity == "error" for problem in problems):
        return KindFile(make_kind(word, {}), None, tuple(problems))
    return kind_file(word, path, own, tuple(problems), for_one_game)


def kind_file(
    word: str, path: str, own: Data, problems: tuple[Problem, ...], for_one_game: bool
) -> KindFile:
    kind = make_kind(word, own)
    schema = FileSchema(kind.schema, kind.title.lower(), path, tuple(f.key for f in kind.fields))
    return KindFile(kind, schema, problems, for_one_game, own)


def make_kind(word: str, own: Data) -> Kind:
    common = builtin_schema("entry")
    title = own.get("title") or _label(word)
    properties = {
        key: _closed(inline_references(schema, own))
        for key, schema in own.get("properties", {}).items()
    }
    shared = {
        key: part
        for key, part in common["properties"].items()
        if not (key in LATER_FIELDS and key in properties)
    }
    schema = {
        **own,
        "$schema": common["$schema"],
        "title": title,
        "type": "object",
        "required": list(dict.fromkeys([*common["required"], *own.get("required", ())])),
        "properties": properties | shared,
        "additionalProperties": False,
        "$defs": own.get("$defs", {}) | common["$defs"],
    }
    schema.pop("$id", None)
    fields = tuple(
        Field(key, part.get("title") or _label(key), part, part.get("x-list") is True)
        for key, part in properties.items()
        if key not in shared
    )
    plural = own.get("x-plural") or _plural(title)
    return Kind(word, title, plural, own.get("description", ""), fields, schema)


def _closed(schema: Any) -> Any:
    """The schema with unknown fields refused at every level, unless it says otherwise."""
    if not isinstance(schema, dict):
        return {}
    closed = dict(schema)
    for keyword in ("items", "additionalProperties"):
        if isinstance(schema.get(keyword), dict):
            closed[keyword] = _closed(schema[keyword])
    if "properties" in schema:
        closed["properties"] = {key: _closed(part) for key, part in schema["properties"].items()}
        if not schema.keys() & {"allOf", "anyOf", "oneOf", "if", "$ref", "unevaluatedProperties"}:
            closed.setdefault("additionalProperties", False)
    return closed


def _label(word: str) -> str:
    return label_of(word.replace("-", " "))


def _plural(title: str) -> str:
    if title.endswith(("s", "x", "ch", "sh")):
        return f"{title}es"
    consonant_y = title.endswith("y") and not title.endswith(("ay", "ey", "oy", "uy"))
    return f"{title[:-1]}ies" if consonant_y else f"{title}s"
