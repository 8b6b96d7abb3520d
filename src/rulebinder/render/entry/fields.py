"""Draws any field from its schema, so that a new kind needs no macro."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, Protocol

from markupsafe import Markup, escape

from rulebinder.content.schema.dice_fields import split_dice
from rulebinder.content.schema.field_help import types_of
from rulebinder.content.schema.shapes import json_type
from rulebinder.model import Data, Entry
from rulebinder.play.field_figures import FieldFigures
from rulebinder.rules import DiceError

_SHORT_ITEM = 40
_TEXTS = ("text", "desc", "description")
_MOST_ASIDES = 2  # with more parts than these beside a name and a text, a table is clearer
_OPENING = re.compile(r"<p(?: [^>]*)?>")


class Writer(Protocol):
    """What a field needs of its `Scope`, which in turn draws fields."""

    def resolve(self, target: str) -> Entry: ...
    def link(self, entry: Entry) -> Markup: ...
    def notation(self, notation: str) -> str: ...
    def dice(self, notation: str) -> Markup: ...
    def inline(self, text: str) -> Markup: ...
    def text(self, text: str) -> Markup: ...
    def plain(self, text: str, inline: bool) -> str: ...
    def rolling(self, words: Markup, notation: str, label: str) -> Markup: ...
    def unrolled(self) -> "Writer": ...
    def figures(self, schema: Data, value: object) -> FieldFigures: ...


def draw(scope: Writer, value: Any, schema: Data, label: str = "") -> Markup:
    """`label` names the value in the log, if it rolls."""
    if is_run_in(value, schema):
        return _run_in(scope, value, schema)
    if isinstance(value, Mapping):
        return _mapping(scope, value, schema)
    if isinstance(value, list):
        return _list(scope, value, _part(schema, "items"))
    fitting = (each for each in _choices(schema) if json_type(value) in types_of(each))
    schema = {**next(fitting, {}), **schema}
    beside, dice = _worked_out(scope, value, schema)
    html = _scalar(scope.unrolled() if dice else scope, value, schema)
    html += Markup(' <span class="rb-beside">({})</span>').format(beside) if beside else ""
    return scope.rolling(html, dice, label) if dice and "<a " not in html else html


def _scalar(scope: Writer, value: Any, schema: Data) -> Markup:
    form, unit = _form(value, schema), _unit(value, schema)
    if form == "link":
        return scope.link(scope.resolve(value)) + unit
    if form == "dice":
        notation, after = split_dice(value)
        return scope.dice(notation) + (after or unit)
    if form == "text":
        return scope.inline(value) + unit
    return escape(words(scope, value, schema))


def _worked_out(scope: Writer, value: Any, schema: Data) -> tuple[str, str]:
    """The figure beside a value, and its dice. `check` has warned of any that do not work."""
    beside = dice = ""
    if isinstance(value, bool | None) or not schema.keys() & {"x-beside", "x-roll"}:
        return beside, dice
    figures = scope.figures(schema, split_dice(value)[0] if isinstance(value, str) else value)
    with suppress(DiceError):
        if (number := figures.beside()) is not None:
            beside = _number(number, figures.is_beside_signed())
        dice = figures.dice()
    return beside, dice


def _number(value: object, is_signed: bool) -> str:
    text = f"{value:+}" if is_signed and isinstance(value, int | float) else str(value)
    return text.replace("-", "−")


def members(scope: Writer, value: Data, schema: Data) -> list[tuple[Markup, Markup]]:
    """A mapping's labels and values."""
    return [
        (_key(scope, key, schema), draw(scope, item, _member(schema, key), _title(key, schema)))
        for key, item in value.items()
    ]


def in_schema_order(value: Data, schema: Data) -> Data:
    return {key: value[key] for key in {**_part(schema, "properties"), **value} if key in value}


def is_run_in(value: Any, schema: Data) -> bool:
    """Whether it is paragraphs that each have a name, such as a creature's actions."""
    if isinstance(value, Mapping):
        is_open = not (_part(schema, "properties") or _part(schema, "propertyNames").get("format"))
        is_text = all(_form(item, _member(schema, key)) == "text" for key, item in value.items())
        return is_open and is_text and any(len(item) > _SHORT_ITEM for item in value.values())
    if not (isinstance(value, list) and all(isinstance(item, Mapping) for item in value)):
        return False
    used = {key for item in value for key in item}
    has_both = all("name" in item for item in value) and len(used.intersection(_TEXTS)) == 1
    is_text = all(isinstance(item.get(key, ""), str) for item in value for key in _TEXTS)
    return has_both and is_text and len(used) <= 2 + _MOST_ASIDES


def _run_in(scope: Writer, value: Any, schema: Data) -> Markup:
    if isinstance(value, Mapping):
        parts = [(escape(_title(key, schema)), Markup(), text) for key, text in value.items()]
    else:
        parts = [_paragraph(scope, item, _part(schema, "items")) for item in value]
    paragraphs = []
    for name, aside, text in parts:
        stop = "" if (aside or name).striptags().endswith((".", "!", "?", ":")) else "."
        lead = Markup('<strong class="rb-run-in-name"><em>{}{}{}</em></strong> ').format(
            name, aside, stop
        )
        body = scope.text(text)
        opening = _OPENING.match(body)
        start, rest = (
            (opening[0], body[opening.end() :]) if opening else ("<p>", Markup("</p>") + body)
        )
        paragraphs.append(Markup(start) + lead + rest)
    return Markup('<div class="rb-run-in rb-text">{}</div>').format(Markup().join(paragraphs))


def _paragraph(scope: Writer, item: Data, schema: Data) -> tuple[Markup, Markup, str]:
    """Its name, its other parts in brackets, and its text."""
    others = {key: each for key, each in item.items() if key not in ("name", *_TEXTS)}
    asides = [label + " " + html for label, html in members(scope, others, schema)]
    aside = Markup(" ({})").format(Markup(", ").join(asides)) if asides else Markup()
    name = draw(scope, item["name"], _member(schema, "name"))
    return name, aside, next((item[key] for key in _TEXTS if key in item), "")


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
        # Where there is a figure beside it, that one is the modifier.
        is_signed = schema.get("x-signed") is True and "x-beside" not in schema
        text = value if form else "" if value is None else _number(value, is_signed)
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
    return pairs("rb-pairs", members(scope, value, schema))


def pairs(style: str, items: Iterable[tuple[Markup, Markup]]) -> Markup:
    rows = (Markup("<div><dt>{}</dt> <dd>{}</dd></div>").format(*each) for each in items)
    return Markup('<dl class="{}">{}</dl>').format(style, Markup().join(rows))


def _list(scope: Writer, items: list[Any], schema: Data) -> Markup:
    if items and all(isinstance(item, Mapping) for item in items):
        return _table(scope, items, schema)
    drawn = [draw(scope, item, schema) for item in items]
    if all(not isinstance(item, list | dict) and len(str(item)) <= _SHORT_ITEM for item in items):
        return Markup(", ").join(drawn)
    return Markup("<ul>{}</ul>").format(wrap("li", drawn))


def _table(scope: Writer, rows: list[Data], schema: Data) -> Markup:
    used = dict.fromkeys(key for row in rows for key in row)
    keys = list(in_schema_order(used, schema))
    head = wrap("th", (_key(scope, key, schema) for key in keys))
    body = wrap(
        "tr",
        (
            wrap("td", (draw(scope, row.get(key), _member(schema, key)) for key in keys))
            for row in rows
        ),
    )
    return Markup(
        '<div class="rb-scroll" tabindex="0"><table class="rb-table">'
        "<thead><tr>{}</tr></thead><tbody>{}</tbody></table></div>"
    ).format(head, body)


def wrap(tag: str, parts: Iterable[Markup]) -> Markup:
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
