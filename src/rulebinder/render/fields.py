"""Draws any field from its schema, so that a new kind needs no macro."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from markupsafe import Markup, escape

from rulebinder.content.model import Data

if TYPE_CHECKING:
    from rulebinder.render.scope import Scope

_SHORT_ITEM = 40


def draw(scope: "Scope", value: Any, schema: Data) -> Markup:
    if isinstance(value, Mapping):
        return _mapping(scope, value, schema)
    if isinstance(value, list):
        return _list(scope, value, _part(schema, "items"))
    if isinstance(value, bool):
        return Markup("Yes" if value else "No")
    if value is None:
        return Markup("")
    unit = schema.get("x-unit")
    drawn = _scalar(scope, value, schema)
    return Markup("{}&nbsp;{}").format(drawn, unit) if unit else drawn


def title_of(key: str, schema: Data) -> str:
    words = key.replace("_", " ")
    return str(schema.get("title") or words[:1].upper() + words[1:])


def _scalar(scope: "Scope", value: Any, schema: Data) -> Markup:
    if not isinstance(value, str):
        return escape(str(value).replace("-", "−"))
    form = schema.get("format") or next(
        (choice["format"] for choice in _choices(schema) if "format" in choice), None
    )
    if form == "link":
        return scope.link(scope.resolve(value))
    if form == "dice":
        return scope.dice(value)
    return escape(value) if "enum" in schema or form == "plain" else scope.inline(value)


def _mapping(scope: "Scope", value: Data, schema: Data) -> Markup:
    rows = (
        Markup("<div><dt>{}</dt> <dd>{}</dd></div>").format(
            _key(scope, key, schema), draw(scope, item, _member(schema, key))
        )
        for key, item in value.items()
    )
    return Markup('<dl class="rb-pairs">{}</dl>').format(Markup().join(rows))


def _list(scope: "Scope", items: list[Any], schema: Data) -> Markup:
    if items and all(isinstance(item, Mapping) for item in items):
        return _table(scope, items, schema)
    drawn = [draw(scope, item, schema) for item in items]
    if all(not isinstance(item, list | dict) and len(str(item)) <= _SHORT_ITEM for item in items):
        return Markup(", ").join(drawn)
    return Markup("<ul>{}</ul>").format(_wrap("li", drawn))


def _table(scope: "Scope", rows: list[Data], schema: Data) -> Markup:
    used = dict.fromkeys(key for row in rows for key in row)
    keys = [key for key in {**_part(schema, "properties"), **used} if key in used]
    head = _wrap("th", (_key(scope, key, schema) for key in keys))
    body = _wrap(
        "tr",
        (
            _wrap("td", (draw(scope, row.get(key), _member(schema, key)) for key in keys))
            for row in rows
        ),
    )
    return Markup(
        '<div class="rb-scroll" tabindex="0"><table class="rb-table">'
        "<thead><tr>{}</tr></thead><tbody>{}</tbody></table></div>"
    ).format(head, body)


def _wrap(tag: str, parts: Iterable[Markup]) -> Markup:
    return Markup("".join(f"<{tag}>{part}</{tag}>" for part in parts))


def _key(scope: "Scope", key: str, schema: Data) -> Markup:
    if _part(schema, "propertyNames").get("format") == "link":
        return scope.link(scope.resolve(key))
    return escape(title_of(key, _part(_part(schema, "properties"), key)))


def _member(schema: Data, key: str) -> Data:
    return _part(_part(schema, "properties"), key) or _part(schema, "additionalProperties")


def _part(schema: Data, keyword: str) -> Data:
    """A sub-schema, from the schema itself or from the first of its alternatives to have one."""
    parts = (choice.get(keyword) for choice in (schema, *_choices(schema)))
    return next((part for part in parts if isinstance(part, Mapping)), {})


def _choices(schema: Data) -> list[Data]:
    choices = (*schema.get("anyOf", ()), *schema.get("oneOf", ()))
    return [choice for choice in choices if isinstance(choice, Mapping)]
