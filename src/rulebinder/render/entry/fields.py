"""Draws any field from its schema, so that a new kind needs no macro."""

from collections.abc import Iterable, Mapping
from typing import Any, Protocol

from markupsafe import Markup, escape

from rulebinder.content.schema.dice_fields import split_dice
from rulebinder.model import Data, Entry

_SHORT_ITEM = 40


class Writer(Protocol):
    """What a field needs of its `Scope`, which in turn draws fields."""

    def resolve(self, target: str) -> Entry: ...
    def link(self, entry: Entry) -> Markup: ...
    def notation(self, notation: str) -> str: ...
    def dice(self, notation: str) -> Markup: ...
    def inline(self, text: str) -> Markup: ...
    def plain(self, text: str, inline: bool) -> str: ...


def draw(scope: Writer, value: Any, schema: Data) -> Markup:
    if isinstance(value, Mapping):
        return _mapping(scope, value, schema)
    if isinstance(value, list):
        return _list(scope, value, _part(schema, "items"))
    form, unit = _form(value, schema), _unit(value, schema)
    if form == "link":
        return scope.link(scope.resolve(value)) + unit
    if form == "dice":
        notation, after = split_dice(value)
        return scope.dice(notation) + (after or unit)
    if form == "text":
        return scope.inline(value) + unit
    return escape(words(scope, value, schema))


def words(scope: Writer, value: Any, schema: Data) -> str:
    """The value as plain text."""
    if isinstance(value, Mapping):
        parts = {key: words(scope, item, _member(schema, key)) for key, item in value.items()}
        return " ".join(f"{_title(key, schema)} {text}" for key, text in parts.items())
    if isinstance(value, list):
        return ", ".join(words(scope, item, _part(schema, "items")) for item in value)
    form = _form(value, schema)
    if form in ("link", "text"):
        text = scope.resolve(value).name if form == "link" else scope.plain(value, inline=True)
    elif form == "dice":
        notation, after = split_dice(value)
        return scope.notation(notation) + (after or _unit(value, schema))
    elif isinstance(value, bool):
        text = "Yes" if value else "No"
    else:
        text = value if form else "" if value is None else str(value).replace("-", "−")
    return text + _unit(value, schema)


def _form(value: Any, schema: Data) -> str:
    """How a string is shown: `link`, `dice`, `plain` or `text`. Other values have no form."""
    if not isinstance(value, str):
        return ""
    form = next((each["format"] for each in (schema, *_choices(schema)) if "format" in each), "")
    return form if form in ("link", "dice", "plain") else "plain" if "enum" in schema else "text"


def _unit(value: Any, schema: Data) -> str:
    unit = schema.get("x-unit")
    return f"\N{NO-BREAK SPACE}{unit}" if unit and not isinstance(value, bool | None) else ""


def _title(key: str, schema: Data) -> str:
    spaced = key.replace("_", " ")
    title = _part(_part(schema, "properties"), key).get("title")
    return str(title or spaced[:1].upper() + spaced[1:])


def _mapping(scope: Writer, value: Data, schema: Data) -> Markup:
    rows = (
        Markup("<div><dt>{}</dt> <dd>{}</dd></div>").format(
            _key(scope, key, schema), draw(scope, item, _member(schema, key))
        )
        for key, item in value.items()
    )
    return Markup('<dl class="rb-pairs">{}</dl>').format(Markup().join(rows))


def _list(scope: Writer, items: list[Any], schema: Data) -> Markup:
    if items and all(isinstance(item, Mapping) for item in items):
        return _table(scope, items, schema)
    drawn = [draw(scope, item, schema) for item in items]
    if all(not isinstance(item, list | dict) and len(str(item)) <= _SHORT_ITEM for item in items):
        return Markup(", ").join(drawn)
    return Markup("<ul>{}</ul>").format(_wrap("li", drawn))


def _table(scope: Writer, rows: list[Data], schema: Data) -> Markup:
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


def _key(scope: Writer, key: str, schema: Data) -> Markup:
    if _part(schema, "propertyNames").get("format") == "link":
        return scope.link(scope.resolve(key))
    return escape(_title(key, schema))


def _member(schema: Data, key: str) -> Data:
    return _part(_part(schema, "properties"), key) or _part(schema, "additionalProperties")


def _part(schema: Data, keyword: str) -> Data:
    """A sub-schema, from the schema itself or from the first of its alternatives to have one."""
    parts = (choice.get(keyword) for choice in (schema, *_choices(schema)))
    return next((part for part in parts if isinstance(part, Mapping)), {})


def _choices(schema: Data) -> list[Data]:
    choices = (*schema.get("anyOf", ()), *schema.get("oneOf", ()))
    return [choice for choice in choices if isinstance(choice, Mapping)]
