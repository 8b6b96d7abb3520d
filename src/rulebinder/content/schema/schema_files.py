"""Reads a kind's schema file, and places each mistake in it at its line."""

import json
import re
from collections.abc import Iterator
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Any

from rulebinder.content import limits
from rulebinder.content.cycles import cycles
from rulebinder.content.schema.json_text import read_json
from rulebinder.content.schema.layout_keywords import check_layout
from rulebinder.content.schema.losses import find_losses
from rulebinder.content.schema.shapes import Shape, follow, to_data
from rulebinder.content.schema.validation import FileSchema, validate
from rulebinder.content.wording import did_you_mean, quoted
from rulebinder.content.yaml.document import Document, UnreadableFile
from rulebinder.content.yaml.reader import read_yaml
from rulebinder.model import Data, Keys, Problem
from rulebinder.model.decoding import LATER_FIELDS

_FORMATS = ("dice", "link", "plain")
_SAME_VALUE = ("allOf", "anyOf", "oneOf", "not", "if", "then", "else", "dependentSchemas")
_NAMED_PARTS = ("properties", "patternProperties", "dependentSchemas", "$defs", "definitions")
_UNSUPPORTED = ("$anchor", "$dynamicRef", "$dynamicAnchor", "$id")


@cache
def builtin_schema(name: str) -> Data:
    """`entry`, `change`, `game`, `builder`, or `kind` for a schema file itself."""
    path = Path(__file__).parent / "builtin" / f"{name}.schema.json"
    schema: dict[str, Any] = json.loads(path.read_bytes())
    if name == "entry":  # the main roll's fields stand among the entry's own, before `rolls`
        own, roll = schema["properties"], schema["$defs"]["rb-roll"]["properties"]
        first = takewhile(lambda pair: pair[0] != "rolls", own.items())
        schema["properties"] = dict(first) | roll | own
    if name == "change":
        common = builtin_schema("entry")["properties"]
        schema["properties"] |= {key: common[key] for key in ("why", "gm", "gm_notes")}
    if name == "game":
        shared = builtin_schema("entry")["$defs"]
        schema["$defs"] = {key: shared[key] for key in ("rb-key", "rb-value")} | schema["$defs"]
    if name == "builder":
        schema["$defs"]["rb-key"] = builtin_schema("entry")["$defs"]["rb-key"]
    return schema


@cache
def _schema_of_schemas() -> FileSchema:
    return FileSchema(builtin_schema("kind"), "schema")


def read_schema(text: str, path: str) -> tuple[Data, list[Problem]]:
    """The schema, which can be used only if none of the problems is an error."""
    try:
        schema, document, problems = (read_json if path.lower().endswith(".json") else _yaml)(
            text, path
        )
    except UnreadableFile as error:
        return {}, [error.problem]
    problems += validate(_schema_of_schemas(), document, schema)
    if not any(problem.severity == "error" for problem in problems):
        parts = dict(_parts(schema, ()))
        problems += _top_level(document, schema)
        problems += (p for keys, part in parts.items() for p in _keywords(document, keys, part))
        problems += (p for keys, part in parts.items() for p in check_layout(document, keys, part))
        problems += _references(document, schema, parts)
    return schema, problems


def _yaml(text: str, path: str) -> tuple[Data, Document, list[Problem]]:
    document, problems = read_yaml(text, path)
    if not isinstance(document.root.value, dict):
        remedy = 'Start from "title: Spell", with "properties:" on the next line.'
        raise UnreadableFile(document.problem((), "this schema has no fields", remedy))
    shape = _schema_of_schemas().shape
    schema = to_data(document.root, shape)
    for keys, part in _parts(schema, ()):
        _read_as_its_field(document, keys, part)
    return schema, document, [*problems, *find_losses(document, document.root, shape)]


def _read_as_its_field(document: Document, keys: Keys, part: Any) -> None:
    """Where the field is text, `enum: [1, No]` is text too, as it will be in entries."""
    if part.get("type") not in ("string", "boolean", "integer", "number"):
        return
    own = {"type": part["type"]}
    for word, form in (("enum", {"items": own}), ("const", own), ("default", own)):
        if word in part:
            part[word] = to_data(document.node((*keys, word)), Shape([form], form))


def _parts(schema: Any, keys: Keys) -> Iterator[tuple[Keys, Data]]:
    """The schema and every schema inside it."""
    if not isinstance(schema, dict):
        return
    yield keys, schema
    known = builtin_schema("kind")["$defs"]["schema"]["properties"]
    for keyword, value in schema.items():
        rule = known.get(keyword)
        if keyword in _NAMED_PARTS and isinstance(value, dict):
            for name, part in value.items():
                yield from _parts(part, (*keys, keyword, name))
        elif isinstance(rule, dict) and "$ref" in rule:
            yield from _parts(value, (*keys, keyword))
        elif isinstance(rule, dict) and "$ref" in rule.get("items", ()) and isinstance(value, list):
            for index, part in enumerate(value):
                yield from _parts(part, (*keys, keyword, index))


def _top_level(document: Document, schema: Data) -> Iterator[Problem]:
    common = builtin_schema("entry")["properties"]
    own = schema.get("properties", {})
    for key, part in own.items():
        restated = key in ("name", "text") and isinstance(part, dict)
        is_free = key in LATER_FIELDS or (restated and part.get("type", "string") == "string")
        if key in common and not is_free:
            message = f"every entry already has a field called {quoted(key)}"
            remedy = "Leave it out, or give this kind's field another name."
            yield document.problem(("properties", key), message, remedy, on_key=True)
        elif key in ("gm", "gm_notes"):
            message = (
                f"{quoted(key)} is a field of this kind's own, so it hides nothing from players"
            )
            remedy = "To keep secrets with it, take it out of this schema. Or else rename it."
            at = ("properties", key)
            yield document.problem(at, message, remedy, on_key=True, severity="warning")
    for index, key in enumerate(schema.get("required", ())):
        if key not in own and key not in common:
            message = f'{quoted(key)} is required, but it is not among the "properties"'
            yield document.problem(("required", index), message, did_you_mean(key, own))
    if "$ref" in schema:
        remedy = 'List them under "properties". The fields of every entry are added for you.'
        yield document.problem(("$ref",), "a kind cannot take its fields from elsewhere", remedy)


def _keywords(document: Document, keys: Keys, part: Data) -> Iterator[Problem]:
    known = builtin_schema("kind")["$defs"]["schema"]["properties"]
    for word in part:
        at = (*keys, word)
        if word in _UNSUPPORTED and at != ("$id",):
            remedy = 'Put shared parts in "$defs", and use {"$ref": "#/$defs/name"}.'
            yield document.problem(at, f"{quoted(word)} cannot be used here", remedy, on_key=True)
        elif word not in known and not word.startswith("x-"):
            message = f"{quoted(word)} means nothing in a schema"
            remedy = did_you_mean(word, known) or 'A field goes under "properties".'
            yield document.problem(at, message, remedy, on_key=True, severity="warning")
    form = part.get("format", "dice")
    if form not in _FORMATS and (remedy := did_you_mean(form, _FORMATS)):
        message = f"{quoted(form)} is not a format that Rulebinder knows"
        yield document.problem((*keys, "format"), message, remedy, severity="warning")
    patterns: dict[Keys, str] = {("pattern",): part.get("pattern", "")}
    patterns |= {("patternProperties", each): each for each in part.get("patternProperties", ())}
    for at, pattern in patterns.items():
        try:
            re.compile(pattern)
        except (re.error, OverflowError, RecursionError) as error:
            yield document.problem((*keys, *at), f"this pattern cannot be read: {error}")


def _references(document: Document, schema: Data, parts: dict[Keys, Data]) -> Iterator[Problem]:
    place_of = {id(part): keys for keys, part in parts.items()}
    # Each part points to those that apply to the same value. A circle would validate for ever.
    graph: dict[Keys, list[Keys]] = {keys: [] for keys in parts}
    resolves = True
    for keys, part in parts.items():
        for above in (keys[:-2], keys[:-1]):
            if keys and above in graph and keys[len(above)] in _SAME_VALUE:
                graph[above].append(keys)
        if "$ref" not in part:
            continue
        try:
            graph[keys].append(place_of[id(follow(part["$ref"], schema))])
        except LookupError:
            resolves = False
            known = [f"#/$defs/{name}" for name in schema.get("$defs", ())]
            remedy = 'A schema can refer only to its own "$defs", as in "#/$defs/name".'
            message = f"{quoted(part['$ref'])} is no part of this file"
            near = did_you_mean(part["$ref"], known)
            yield document.problem((*keys, "$ref"), message, near or remedy)
    for circle in cycles(graph):
        resolves = False
        keys = next(keys for keys in circle if "$ref" in parts[keys])
        yield document.problem((*keys, "$ref"), "this part is defined as itself")
    try:
        inline_references(schema if resolves else {}, schema)
    except OverflowError:
        limit = f"{limits.FILE_ITEMS:,} items or {limits.NESTING} levels"
        yield document.problem(
            (), f'with each "$ref" written out, this passes the limit of {limit}'
        )


def inline_references(schema: Any, root: Data) -> Any:
    """The schema with each `$ref` written out, except where a part refers to itself."""
    items = 0

    def inline(part: Any, open_now: tuple[str, ...], depth: int) -> Any:
        nonlocal items
        items += 1
        if items > limits.FILE_ITEMS or depth > limits.NESTING:
            raise OverflowError
        if isinstance(part, list):
            return [inline(item, open_now, depth + 1) for item in part]
        if not isinstance(part, dict):
            return part
        flat = {key: inline(value, open_now, depth + 1) for key, value in part.items()}
        reference = part.get("$ref")
        if not isinstance(reference, str) or reference in open_now:
            return flat
        try:
            target = follow(reference, root)
        except LookupError:  # it is a value that only looks like a reference
            return flat
        del flat["$ref"]
        written_out = inline(target, (*open_now, reference), depth + 1)
        return written_out | flat if isinstance(written_out, dict) else flat

    return inline(schema, (), 0)
