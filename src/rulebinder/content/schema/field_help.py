"""What a field takes, in words."""

from rulebinder.model import Data

_TYPES = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "object": "named parts",
}
_FORMATS = {"dice": "dice notation", "link": "the name of an entry"}


def what_it_takes(schema: Data) -> str:
    if "enum" in schema:
        return "one of " + ", ".join(map(str, schema["enum"]))
    if "properties" in schema:
        return "the parts " + ", ".join(schema["properties"])
    if schema.get("format") in _FORMATS:
        return _FORMATS[schema["format"]]
    words = [
        _list_of(schema.get("items") or {}) if each == "array" else _TYPES[each]
        for each in types_of(schema)
        if each != "null"
    ]
    return " or ".join(words) or "anything"


def _list_of(item: Data) -> str:
    return f"a list, each {'with ' * ('properties' in item)}{what_it_takes(item)}"


def types_of(schema: Data) -> list[str]:
    types = schema.get("type", [])
    return [types] if isinstance(types, str) else list(types)
