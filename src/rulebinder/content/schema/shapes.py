"""What a schema wants at each place in a file, and a file's values read accordingly.

YAML alone cannot tell the name 1984 from the number, so the schema decides.
"""

import math
import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from referencing import Registry, Resource
from referencing.exceptions import Unresolvable

from rulebinder.content.schema.patterns import matches
from rulebinder.content.yaml.document import Node
from rulebinder.model import Data, Keys

_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_YES_AND_NO = {"yes": True, "no": False, "on": True, "off": False}
_INTEGER = re.compile(r"[-+]?[0-9]{1,30}")
_DECIMAL = re.compile(r"[-+]?(\.[0-9]+|[0-9]+\.[0-9]*)([eE][-+]?[0-9]+)?")
_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string", type(None): "null"}


def json_type(value: Any) -> str:
    return _TYPES.get(type(value)) or ("array" if isinstance(value, list) else "object")


def follow(reference: str, root: Data) -> Any:
    """The part of a schema that `#/$defs/name` points at. Raises LookupError."""
    if not reference.startswith("#/"):
        raise KeyError(reference)
    try:
        resource = Resource.opaque(root)
        return resource.pointer(reference[1:], Registry().resolver()).contents
    except (Unresolvable, TypeError, ValueError) as error:
        raise KeyError(reference) from error


class Shape:
    """All the parts of a schema that may apply to one value."""

    def __init__(self, schemas: list[Any], root: Data) -> None:
        self.root = root
        self.parts = [part for schema in schemas for part in self._alternatives(schema)]
        self._children: dict[Any, Shape] = {}

    def _alternatives(self, schema: Any) -> Iterator[Data]:
        if not isinstance(schema, dict):
            return
        yield schema
        if "$ref" in schema:
            yield from self._alternatives(follow(schema["$ref"], self.root))
        for keyword in ("allOf", "anyOf", "oneOf"):
            for branch in schema.get(keyword, ()):
                yield from self._alternatives(branch)
        for keyword in ("then", "else"):
            yield from self._alternatives(schema.get(keyword))

    @cached_property
    def choices(self) -> list[Any]:
        listed = [value for part in self.parts for value in part.get("enum", ())]
        return listed + [part["const"] for part in self.parts if "const" in part]

    @cached_property
    def types(self) -> frozenset[str]:
        """Empty if the schema does not say."""
        types = {json_type(choice) for choice in self.choices}
        for part in self.parts:
            declared = part.get("type", [])
            types.update([declared] if isinstance(declared, str) else declared)
        return frozenset(types | {"integer"} if "number" in types else types)

    @cached_property
    def format(self) -> str:
        """`dice`, `link`, `plain` for text shown as typed, or `text`."""
        named = [part["format"] for part in self.parts if "format" in part]
        free = any("string" in p.get("type", ()) and "enum" not in p for p in self.parts)
        return str(named[0]) if named else "plain" if self.choices and not free else "text"

    @cached_property
    def fields(self) -> dict[str, None]:
        return dict.fromkeys(key for part in self.parts for key in part.get("properties", ()))

    @cached_property
    def names(self) -> "Shape":
        """The shape of a mapping's keys."""
        return Shape([part.get("propertyNames") for part in self.parts], self.root)

    def field(self, key: str) -> "Shape":
        if key not in self._children:
            schemas = [schema for part in self.parts for schema in _field_schemas(part, key)]
            self._children[key] = Shape(schemas, self.root)
        return self._children[key]

    def item(self, index: int) -> "Shape":
        index = min(index, self._fixed_items)
        if index not in self._children:
            schemas = [
                [*part.get("prefixItems", ())[index:], part.get("items")][0] for part in self.parts
            ]
            self._children[index] = Shape(schemas, self.root)
        return self._children[index]

    def having(self, fields: dict[str, Node]) -> "Shape":
        """This shape, with what `dependentSchemas` adds for the fields that are present."""
        present = tuple(key for key in self._dependent if key in fields)
        if not present:
            return self
        if present not in self._children:
            added = [self._dependent[key] for key in present]
            self._children[present] = Shape([*self.parts, *added], self.root)
        return self._children[present]

    def at(self, keys: Keys) -> "Shape":
        shape = self
        for key in keys:
            shape = shape.item(key) if isinstance(key, int) else shape.field(key)
        return shape

    @cached_property
    def _fixed_items(self) -> int:
        return max((len(part.get("prefixItems", ())) for part in self.parts), default=0)

    @cached_property
    def _dependent(self) -> Data:
        return {k: v for part in self.parts for k, v in part.get("dependentSchemas", {}).items()}


def _field_schemas(part: Data, key: str) -> list[Any]:
    patterns = part.get("patternProperties", {})
    found = [schema for pattern, schema in patterns.items() if matches(pattern, key)]
    if key in part.get("properties", ()):
        found.append(part["properties"][key])
    return found or [part.get("additionalProperties")]


def to_data(node: Node, shape: Shape) -> Any:
    if isinstance(node.value, str):
        return _scalar(node.value, bool(node.style), shape)
    if isinstance(node.value, list):
        return [to_data(item, shape.item(index)) for index, item in enumerate(node.value)]
    shape = shape.having(node.value)
    return {
        key: to_data(child, shape.field(key))
        for key, child in node.value.items()
        # A field left blank is a field left out.
        if child.start != child.end or key not in shape.fields
    }


def _scalar(typed: str, in_quotes: bool, shape: Shape) -> Any:
    types = shape.types
    text_will_do = not types or "string" in types
    if text_will_do and (in_quotes or len(types) == 1):
        return typed
    value = _resolve(typed if text_will_do else typed.replace("−", "-").replace("–", "-"))
    if not types:
        return value
    if text_will_do:
        # Where either will do, a number stands only if it would be shown as it was typed.
        as_typed = not isinstance(value, int | float) or str(value).lower() == typed.lower()
        fits = json_type(value) in types and (typed not in shape.choices)
        return value if fits and as_typed else typed
    if "boolean" in types and typed.lower() in _YES_AND_NO:
        return _YES_AND_NO[typed.lower()]
    if isinstance(value, float) and value.is_integer() and "number" not in types:
        return int(value)
    return value if json_type(value) in types else typed


def _resolve(typed: str) -> Any:
    """YAML 1.2's plain values, less the forms that only programmers mean (0x1F, 1e3, .inf)."""
    if typed.lower() in _WORDS:
        return _WORDS[typed.lower()]
    if _INTEGER.fullmatch(typed):
        return int(typed)
    if _DECIMAL.fullmatch(typed) and math.isfinite(float(typed)):
        return float(typed)
    return typed


def strings(value: Any, shape: Shape, keys: Keys = ()) -> Iterator[tuple[Keys, str, str]]:
    """Each string in a value, with the way to it and its format."""
    if isinstance(value, str):
        yield keys, value, shape.format
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from strings(item, shape.item(index), (*keys, index))
    elif isinstance(value, dict):
        for key, item in value.items():
            if shape.names.format == "link":
                yield (*keys, key), key, "link key"
            yield from strings(item, shape.field(key), (*keys, key))
