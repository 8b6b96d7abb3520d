"""Checks a file against its schema with jsonschema, and puts what fails in plain words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from rulebinder.caching.store import key_of
from rulebinder.content.schema import misreadings
from rulebinder.content.schema.patterns import matches
from rulebinder.content.schema.shapes import Shape, json_type
from rulebinder.content.slugs import slug
from rulebinder.content.wording import counted, did_you_mean, one_of, quoted, series, suggest
from rulebinder.content.yaml.document import Document
from rulebinder.model import Data, Keys, Problem
from rulebinder.model.names import fold

if TYPE_CHECKING:
    from jsonschema import ValidationError, protocols

_WANTED = {
    "string": "text",
    "number": "a number",
    "integer": "a whole number",
    "boolean": "true or false",
    "array": "a list",
    "object": "a set of fields",
    "null": "blank",
}
_BOUNDS = {
    "minimum": "at least",
    "maximum": "at most",
    "exclusiveMinimum": "more than",
    "exclusiveMaximum": "less than",
    "multipleOf": "a multiple of",
}
_SIZES = {"Length": "character", "Items": "item", "Properties": "field"}
# What other tools, and other spellings, call our fields.
_OTHER_WORDS = {
    "title": "name",
    "label": "name",
    "description": "text",
    "desc": "text",
    "body": "text",
    "prerequisite": "requires",
    "prerequisites": "requires",
    "author": "credit",
    "source": "credit",
    **dict.fromkeys(("hp", "hit points"), "health"),
    **dict.fromkeys(("ac", "armor class", "armour class"), "armour"),
    **dict.fromkeys(("cr", "challenge", "challenge rating"), "threat"),
    "attacks": "actions",
    "legendary actions": "special_actions",
    "minimum": "min",
    "maximum": "max",
}


@dataclass(frozen=True, eq=False)
class FileSchema:
    """A schema, ready for many files."""

    schema: Data
    noun: str  # what one such file is called in a message
    path: str = ""
    own_fields: tuple[str, ...] = ()  # of a kind, as opposed to those of every entry
    # Once a pattern has run out of time, the kind's other files are spared the wait.
    too_slow: list[Problem] = field(default_factory=list)

    @cached_property
    def digest(self) -> str:
        return key_of(repr((self.schema, self.noun, self.path, self.own_fields)))

    @cached_property
    def shape(self) -> Shape:
        return Shape([self.schema], self.schema)

    @cached_property
    def has_figures(self) -> bool:
        """Whether it may work anything out from a field."""
        return any(word in str(self.schema) for word in ("x-beside", "x-roll"))

    @cached_property
    def validator(self) -> protocols.Validator:
        # Slow to import, and not needed while every file is in the cache.
        from rulebinder.content.schema.validator import validator_of

        return validator_of(self.schema)


def validate(schema: FileSchema, document: Document, data: Data) -> list[Problem]:
    """At most one problem for each value. Its `keys` lead to the value that cannot be used."""
    errors = list(_leaves(schema.validator.iter_errors(data)))
    errors.sort(key=lambda error: error.validator != "type")
    explainer = _Explainer(schema, document)
    found: dict[Keys, Problem] = {}
    for error in errors:
        for problem in explainer.explain(error):
            found.setdefault(problem.keys, problem)
    return [
        problem
        for keys, problem in found.items()
        if not any(keys[:length] in explainer.misread for length in range(len(keys)))
    ]


def _leaves(errors: Iterable[ValidationError]) -> Iterator[ValidationError]:
    """Where several forms are allowed, gives only the errors of the nearest one."""
    for error in errors:
        branches: dict[Any, list[ValidationError]] = {}
        for inner in error.context or ():
            branches.setdefault(inner.relative_schema_path[0], []).append(inner)
        meant = [
            branch
            for branch in branches.values()
            if not any(e.validator in ("type", "const") and not e.path for e in branch)
        ]
        if meant:
            yield from _leaves(sorted(meant, key=len)[0])
        else:
            yield error


def _named(keys: Keys) -> str:
    if not keys:
        return "this file"
    return f"an item of {_named(keys[:-1])}" if isinstance(keys[-1], int) else quoted(keys[-1])


class _Explainer:
    def __init__(self, schema: FileSchema, document: Document) -> None:
        self.schema, self.document = schema, document
        self.misread: set[Keys] = set()

    def explain(self, error: ValidationError) -> Iterator[Problem]:
        keys: Keys = tuple(error.absolute_path)
        shape = self.schema.shape.at(keys)
        if problem := misreadings.of_text(self.document, keys, shape):
            self.misread.add(keys)
            yield replace(problem, keys=keys)
        elif "propertyNames" in error.absolute_schema_path:
            yield self.bad_name((*keys, str(error.instance)), error)
        elif error.validator == "additionalProperties":
            yield from self.unknown_fields(keys, error)
        elif error.validator in ("required", "dependentRequired"):
            yield from self.missing_fields(keys, shape, error)
        else:
            yield self.document.problem(keys, *self.bad_value(keys, shape, error))

    def bad_name(self, keys: Keys, error: ValidationError) -> Problem:
        name = str(keys[-1])
        schema: Any = error.schema
        if "enum" in schema:
            remedy = one_of(name, map(str, schema["enum"]))
        else:
            plain = slug(name).replace("-", "_")
            such_as = f", such as {quoted(plain)}" if plain[:1].isalpha() else ""
            remedy = f'Use lower-case words joined by "_"{such_as}.'
        message = f"{quoted(name)} cannot be a name in {_named(keys[:-1])}"
        return self.document.problem(keys, message, remedy, on_key=True)

    def unknown_fields(self, keys: Keys, error: ValidationError) -> Iterator[Problem]:
        schema: Any = error.schema
        given: Any = error.instance
        known = list(schema.get("properties", ()))
        owner = _named(keys) if keys else f"this {self.schema.noun}"
        for key in given:
            if key in known or any(matches(p, key) for p in schema.get("patternProperties", ())):
                continue
            if problem := misreadings.of_field(self.document, keys, key, known):
                yield replace(problem, keys=(*keys, key))
                continue
            remedy = self.remedy_for_field(keys, key, known)
            message = f"{owner} has no field {quoted(key)}"
            yield self.document.problem((*keys, key), message, remedy, on_key=True)

    def remedy_for_field(self, keys: Keys, key: str, known: list[str]) -> str:
        if keys and key in self.schema.shape.fields:
            return f"If it is the {self.schema.noun}'s own, start it at the left edge."
        if near := _meant(key, known):
            return did_you_mean(near[0], near[:1]) if len(near) == 1 else did_you_mean(key, near)
        siblings = self.document.node(keys).value
        assert isinstance(siblings, dict)
        order = list(siblings)
        above = [name for name in order[: order.index(key)] if name in known]
        if above and siblings[above[-1]].start == siblings[above[-1]].end:
            return f"If it belongs under {quoted(above[-1])}, indent it by two more spaces."
        return f"Its fields are {series(known, most=40)}."

    def missing_fields(self, keys: Keys, shape: Shape, error: ValidationError) -> Iterator[Problem]:
        given: Any = error.instance
        wanted: Any = error.validator_value
        if isinstance(wanted, dict):
            wanted = [name for key, names in wanted.items() if key in given for name in names]
        strangers = [key for key in given if key not in shape.fields]
        # A misspelt field is already reported, with the right spelling.
        misspelt = {near for key in strangers for near in _meant(key, list(shape.fields))}
        misspelt.update(key.partition(":")[0] for key in strangers)
        owner = _named(keys) if keys else f"this {self.schema.noun}"
        for name in wanted:
            if name not in given and name not in misspelt:
                about = [p["description"] for p in shape.field(name).parts if "description" in p]
                remedy = " ".join([f'Add "{name}:" and its value.', *about[:1]])
                yield self.document.problem((*keys, name), f"{owner} has no {quoted(name)}", remedy)

    def bad_value(self, keys: Keys, shape: Shape, error: ValidationError) -> tuple[str, str]:
        rule, what, value = str(error.validator), _named(keys), error.instance
        limit: Any = error.validator_value
        about = next((str(p["description"]) for p in shape.parts if "description" in p), "")
        scalar = not isinstance(value, list | dict)
        if rule in ("enum", "const") or (shape.choices and scalar and rule not in _BOUNDS):
            choices = [str(choice) for choice in shape.choices or [limit]]
            numbers_too = "integer" in shape.types and not any(map(str.isdigit, choices))
            remedy = about if numbers_too else one_of(str(value), choices)
            return f"{what} cannot be {self.shown(keys, value)}", remedy
        if rule == "type" or (error.context and json_type(value) not in shape.types):
            return self.wrong_type(keys, shape, value, about)
        if rule in _BOUNDS:
            return f"{what} must be {_BOUNDS[rule]} {limit}, not {value}", about
        if rule[:3] in ("min", "max") and rule[3:] in _SIZES:
            size = counted(limit, _SIZES[rule[3:]])
            if rule[:3] == "max":
                return f"{what} is longer than the limit of {size}", "Shorten it."
            if not value:
                return f"{what} is empty", "Fill it in, or delete it."
            return f"{what} needs at least {size}", about
        if rule == "uniqueItems" and isinstance(value, list):
            twice = next((item for n, item in enumerate(value) if item in value[:n]), "an item")
            return f"{what} lists {quoted(twice)} twice", "Keep one."
        if rule == "pattern":
            return f"{what} cannot be {quoted(value)}", about or f"It must match {limit}"
        return f"{what} is not allowed by the schema of this {self.schema.noun}", about

    def wrong_type(self, keys: Keys, shape: Shape, value: Any, about: str) -> tuple[str, str]:
        types = shape.types - {"integer"} if "number" in shape.types else shape.types
        wanted = series((words for name, words in _WANTED.items() if name in types), "or")
        message = f"{_named(keys)} must be {wanted}, not {self.shown(keys, value)}"
        return message, misreadings.remedy_for_type(keys, shape, value) or about

    def shown(self, keys: Keys, value: Any) -> str:
        if isinstance(value, list | dict):
            return _WANTED[json_type(value)]
        typed = self.document.node(keys).value
        return quoted(typed) if typed else "blank"


def _meant(key: str, known: list[str]) -> list[str]:
    other = _OTHER_WORDS.get(fold(key))
    return [other] if other in known else suggest(key, known)
