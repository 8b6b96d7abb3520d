"""Reads a cell as its field's schema wants it, and widens a field that a cell does not fit."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import Any

from rulebinder.content.schema.field_help import types_of
from rulebinder.content.schema.shapes import Shape, strings
from rulebinder.content.schema.validator import validator_of
from rulebinder.importing.drafts import Value
from rulebinder.importing.fields import cell_forms
from rulebinder.importing.phrases import phrase
from rulebinder.importing.signed import Signed

Schema = dict[str, Any]
MOST_CHOICES = 12
_LIMITS = (
    *("format", "enum", "const", "pattern", "minLength", "maxLength", "minimum", "maximum"),
    *("exclusiveMinimum", "exclusiveMaximum", "multipleOf", "minItems", "maxItems", "uniqueItems"),
)


class CellReader:
    def __init__(
        self,
        schema: Schema,
        has_decimal_commas: bool | None,
        names: Callable[[str], bool],
        checks_formats: bool = True,
    ) -> None:
        """`names` tells whether a text names an entry."""
        self._shape, self._validator = (
            Shape([schema], schema),
            validator_of(schema),
        )
        self._has_decimal_commas = has_decimal_commas
        self._tests = {"dice": cell_forms.is_dice, "link": names} if checks_formats else {}
        self._read: dict[str, Any] = {}

    def read(self, value: Value) -> Any:
        """None if the value does not fit."""
        key = repr(value)
        if key not in self._read:
            self._read[key] = next(filter(self._fits, self._readings(value, self._shape)), None)
        return self._read[key]

    def _fits(self, data: Any) -> bool:
        tests, texts = self._tests, strings(data, self._shape)
        is_apt = all(tests[form](text) for _, text, form in texts if form in tests)
        return is_apt and self._validator.is_valid(data)

    def _readings(self, value: Value, shape: Shape) -> Iterator[Any]:
        """The likeliest first."""
        types = shape.types
        if isinstance(value, str):
            yield from self._of_text(value, shape)
        elif isinstance(value, dict) and ("object" in types or not types):
            yield {key: self._first(part, shape.field(key)) for key, part in value.items()}
        elif isinstance(value, list) and ("array" in types or not types):
            yield [self._first(item, shape.item(at)) for at, item in enumerate(value)]
        elif "array" in types and "string" not in types:
            yield [self._first(value, shape.item(0))]
        if not isinstance(value, str):
            yield from self._of_text(phrase(value), shape)

    def _first(self, value: Value, shape: Shape) -> Any:
        return next(self._readings(value, shape), value)

    def _of_text(self, text: str, shape: Shape) -> Iterator[Any]:
        types = shape.types
        flag = {"1": True, "0": False}.get(text) if types == {"boolean"} else None
        flag = cell_forms.flag(text) if flag is None else flag
        if "boolean" in types and flag is not None:
            yield flag
        number = cell_forms.number(text, self._has_decimal_commas)
        if "integer" in types and number is not None:
            if not isinstance(number, Signed) or "string" not in types:
                yield number
            elif any(part.get("x-signed") for part in shape.parts):
                yield int(number)  # here YAML's "+3" would be text, and would not roll
        if "object" in types and (figures := cell_forms.named_figures(text)):
            yield self._first(figures, shape)
        if "array" in types and "object" in shape.item(0).types:
            yield from filter(None, [cell_forms.paragraphs(text)])
        elif "array" in types:
            parts = cell_forms.items(text)
            if "string" not in types or (len(parts) > 1 and cell_forms.are_short(parts)):
                yield [self._first(part, shape.item(0)) for part in parts]
        yield text


def wider(schema: Schema, misfits: list[Value]) -> Iterator[tuple[Schema, str]]:
    """Ever wider forms of a field, each with what it has gained. The last takes any text."""
    for_items = "items" in schema and isinstance(schema["items"], dict)
    wide = deepcopy(schema)
    inner = wide["items"] if for_items else wide
    if "enum" in inner:
        texts = [phrase(each) for each in misfits]
        new = [part for text in texts for part in cell_forms.items(text)] if for_items else texts
        inner["enum"] = list(dict.fromkeys([*inner["enum"], *new]))
        if len(inner["enum"]) <= 2 * MOST_CHOICES:
            yield deepcopy(wide), "has more choices"
    for part in (wide, inner):
        if "enum" in part and "type" not in part:
            part["type"] = sorted(Shape([part], part).types)
        for word in _LIMITS:
            if part.get(word) != "plain":
                part.pop(word, None)
    yield deepcopy(wide), "takes any text" if "string" in types_of(inner) else "has no limits"
    if types_of(wide) == ["integer"]:
        yield wide | {"type": "number"}, "takes fractions"
    yield wide | {"type": [*dict.fromkeys([*types_of(wide), "string"])]}, "also takes text"
    about = {key: part for key, part in schema.items() if key.startswith(("title", "desc", "x-"))}
    rest = {key: part for key, part in schema.items() if key not in about}
    yield about | {"anyOf": [rest, {"type": "string"}]}, "also takes text"
