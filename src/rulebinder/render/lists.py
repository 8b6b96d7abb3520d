"""One kind's entries as a table that reads well by itself, and that the browser can filter."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Literal

from markupsafe import Markup

from rulebinder import rules
from rulebinder.content.model import Entry, Field, Game, Kind
from rulebinder.content.names import fold
from rulebinder.render.renderer import Renderer
from rulebinder.render.scope import Scope
from rulebinder.render.search import summary_of

MOST_CHOICES = 40
_LONGEST_CHOICE = 40
_QUANTITY = re.compile(
    r"([+-]?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|[+-]?\.\d+)(?:/([1-9]\d*))?\s*(\D*)"
)


@dataclass(frozen=True)
class Cell:
    html: Markup
    choices: tuple[str, ...] = ()
    number: float | None = None  # what it sorts as; for dice, their mean
    unit: str = ""
    dice: bool = False

    @property
    def choices_json(self) -> str:
        return json.dumps(self.choices, ensure_ascii=False) if len(self.choices) > 1 else ""


@dataclass(frozen=True)
class Column:
    key: str
    title: str
    cells: tuple[Cell, ...]
    filter: Literal["range", "choice", "text", "none"]
    choices: tuple[str, ...] = ()

    @property
    def numeric(self) -> bool:
        return any(cell.number is not None for cell in self.cells)

    @property
    def dice(self) -> bool:
        return any(cell.dice for cell in self.cells)


def render_list(renderer: Renderer, game: Game, kind: Kind, root: str) -> Markup:
    entries = [entry for entry in game.entries if entry.kind == kind.word]
    entries.sort(key=lambda entry: _natural(entry.name))
    scopes = [renderer.scope(entry, root) for entry in entries]
    columns = [_column(field, scopes) for field in kind.fields if field.listed]
    needs = tuple(Cell(scope.requirements()) for scope in scopes)
    columns.append(Column("requires", "Requires", needs, "none"))
    return Markup(
        renderer.template("list.html").render(
            game=game,
            kind=kind,
            rows=[(scope, _summary(scope, scope.entry)) for scope in scopes],
            columns=[column for column in columns if any(cell.html for cell in column.cells)],
        )
    )


def _summary(scope: Scope, entry: Entry) -> str:
    summary = entry.data.get("summary")
    return scope.inline(summary) if summary else summary_of(scope.renderer, entry)


def _natural(text: str) -> list[tuple[int, str]]:
    """A sort key that puts Mark 2 before Mark 10."""
    parts = re.split(r"([0-9]+)", fold(text))
    return [(len(part.lstrip("0")) if at % 2 else 0, part) for at, part in enumerate(parts)]


def _column(field: Field, scopes: Sequence[Scope]) -> Column:
    cells = _in_one_unit([_cell(scope, field) for scope in scopes])
    filled = [cell for cell in cells if cell.html]
    choices = sorted({choice for cell in cells for choice in cell.choices}, key=_choice_order)
    if 2 * sum(cell.number is not None for cell in filled) > len(filled):
        return Column(field.key, field.title, cells, "range")
    if len(choices) <= MOST_CHOICES and all(len(choice) <= _LONGEST_CHOICE for choice in choices):
        return Column(field.key, field.title, cells, "choice", tuple(choices))
    return Column(field.key, field.title, cells, "text")


def _choice_order(choice: str) -> tuple[list[tuple[int, str]], str]:
    return _natural(choice), choice


def _in_one_unit(cells: Sequence[Cell]) -> tuple[Cell, ...]:
    """2 km is not less than 30 m, so a quantity outside the column's usual unit counts as text."""
    units = Counter(cell.unit for cell in cells if cell.number is not None)
    usual = max(units, key=units.__getitem__, default="")
    return tuple(cell if cell.unit in ("", usual) else replace(cell, number=None) for cell in cells)


def _cell(scope: Scope, field: Field) -> Cell:
    value = scope.entry.data.get(field.key)
    if value is None:
        return Cell(Markup())
    html = scope.value(value, field.schema)
    parts = (
        [scope.value([item], field.schema) for item in value] if isinstance(value, list) else [html]
    )
    cell = Cell(html, tuple(text for part in parts if (text := part.striptags())))
    return _with_number(cell, value)


def _with_number(cell: Cell, value: Any) -> Cell:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return replace(cell, number=value)
    if not isinstance(value, str):
        return cell
    text = (cell.html.striptags() if "[[=" in value else value).strip()
    text = text.replace("−", "-").replace("–", "-")
    if (mean := _mean_roll(text)) is not None:
        return replace(cell, number=mean, dice=True)
    if found := _QUANTITY.fullmatch(text):
        number = float(found[1].replace(",", "")) / float(found[2] or 1)
        return replace(cell, number=number, unit=found[3].casefold().removesuffix("s"))
    return cell


@lru_cache(maxsize=1024)
def _mean_roll(text: str) -> float | None:
    """A character's own values are the same in every row, so they count as 0."""
    try:
        expression = rules.parse(text)
        if not expression.has_dice:
            return None
        values = dict.fromkeys(expression.names, 0)
        try:
            return round(float(rules.mean(rules.odds(text, values))), 4)
        except rules.OddsTooLarge:
            return sum(rules.bounds(text, values)) / 2
    except rules.DiceError:
        return None
