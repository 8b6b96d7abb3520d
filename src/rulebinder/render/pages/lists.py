"""One kind's entries as a table that reads well by itself, and that the browser can filter."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from markupsafe import Markup, escape

from rulebinder import rules
from rulebinder.content.schema.dice_fields import split_dice
from rulebinder.model import Field, Game, Kind
from rulebinder.model.names import natural
from rulebinder.render.entry import fields
from rulebinder.render.entry.figures import shown_fields
from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.entry.scope import Scope
from rulebinder.render.entry.stamps import GM_ONLY, MARKS, stamps_of
from rulebinder.render.pages.page import Page, root_of
from rulebinder.render.pages.search import summary_of
from rulebinder.render.templating import render

MOST_CHOICES = 40
_LONGEST_CHOICE = 40
_ANY_MARK, _NOT_BANNED = "Any house rule", "Not banned"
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
    is_text: bool = False  # whether it was written as text, whatever it sorts as


@dataclass(frozen=True)
class Column:
    key: str
    title: str
    cells: tuple[Cell, ...]
    filter: Literal["choice", "text", "none"]  # by its words
    choices: tuple[str, ...] = ()
    has_range: bool = False
    is_shown: bool = True

    @property
    def numeric(self) -> bool:
        return any(cell.number is not None for cell in self.cells)

    @property
    def dice(self) -> bool:
        return any(cell.dice for cell in self.cells)

    @property
    def has_fractions(self) -> bool:
        quantities = (cell for cell in self.cells if cell.number is not None and not cell.dice)
        return any(re.search(r"\d/\d", text) for cell in quantities for text in cell.choices)


class Listed(NamedTuple):
    """A row for each scope's entry, in order of name."""

    scopes: list[Scope]
    summaries: list[Markup]
    columns: list[Column]


def list_page(renderer: Renderer, game: Game, kind: Kind) -> Page:
    url = f"{game.url}{kind.word}/"
    root = root_of(url)
    table = render_list(renderer, game, kind, root)
    body = render("list_page.html", game=game, kind=kind, root=root, list=table)
    return Page(url, kind.plural, body, game.id, kind.description)


def render_list(renderer: Renderer, game: Game, kind: Kind, root: str) -> Markup:
    return render(
        "list.html", game=game, kind=kind, **list_of(renderer, game, kind, root)._asdict()
    )


def list_of(renderer: Renderer, game: Game, kind: Kind, root: str) -> Listed:
    entries = [entry for entry in game.entries if entry.kind == kind.word]
    entries.sort(key=lambda entry: natural(entry.name))
    scopes = [renderer.scope(entry, root) for entry in entries]
    columns = [column_of(field, scopes) for field in kind.fields if field.listed]
    needs = tuple(Cell(scope.requirements()) for scope in scopes)
    columns.append(Column("requires", "Requires", needs, "text"))
    columns.insert(0, _stamp_column(scopes))
    filled = [column for column in columns if any(cell.html for cell in column.cells)]
    return Listed(scopes, [summary_cell(renderer, scope) for scope in scopes], filled)


def _stamp_column(scopes: Sequence[Scope]) -> Column:
    """Only for its filter, as the stamps stand beside the names."""
    cells = []
    for scope in scopes:
        stamps, entry = stamps_of(scope.catalog, scope.entry), scope.entry
        wider = [_ANY_MARK] * bool(entry.standing.mark) + [_NOT_BANNED] * (not entry.is_banned)
        cells.append(Cell(escape(" ".join(stamps)), (*stamps, *wider)))
    found = {choice for cell in cells for choice in cell.choices}
    found -= set() if "Banned" in found else {_NOT_BANNED}
    choices = tuple(each for each in (_ANY_MARK, *MARKS, _NOT_BANNED, GM_ONLY) if each in found)
    return Column("house-rule", "Marked", tuple(cells), "choice", choices, is_shown=False)


def summary_cell(renderer: Renderer, scope: Scope) -> Markup:
    return scope.inline(scope.entry.summary) or escape(summary_of(renderer, scope.entry))


def column_of(field: Field, scopes: Sequence[Scope]) -> Column:
    cells = _in_one_unit([_cell(scope, field) for scope in scopes])
    filled = [cell for cell in cells if cell.html]
    choices = _in_order(cells)
    has_range = 2 * sum(cell.number is not None for cell in filled) > len(filled)
    # A range cannot ask for 2d6, or for the one Touch among distances.
    if has_range and not any(cell.is_text for cell in filled):
        return Column(field.key, field.title, cells, "none", has_range=True)
    if len(choices) <= MOST_CHOICES and all(len(choice) <= _LONGEST_CHOICE for choice in choices):
        return Column(field.key, field.title, cells, "choice", tuple(choices), has_range)
    return Column(field.key, field.title, cells, "text", has_range=has_range)


def _in_order(cells: Sequence[Cell]) -> list[str]:
    """The column's choices as it sorts, so that 1/4 comes before 1/2."""
    numbers = {choice: cell.number for cell in cells for choice in cell.choices}
    return sorted(numbers, key=lambda c: (numbers[c] is None, numbers[c] or 0, natural(c), c))


def _in_one_unit(cells: Sequence[Cell]) -> tuple[Cell, ...]:
    """2 km is not less than 30 m, so a quantity outside the column's usual unit counts as text."""
    units = Counter(cell.unit for cell in cells if cell.number is not None)
    usual = max(units, key=units.__getitem__, default="")
    return tuple(cell if cell.unit in ("", usual) else replace(cell, number=None) for cell in cells)


def _cell(scope: Scope, field: Field) -> Cell:
    value = shown_fields(scope.catalog, scope.entry).get(field.key)
    if value is None:
        return Cell(Markup())
    parts = [[item] for item in value] if isinstance(value, list) else [value]
    choices = tuple(text for part in parts if (text := fields.words(scope, part, field.schema)))
    cell = Cell(fields.draw(scope, value, field.schema), choices)
    if isinstance(value, int | float) and not isinstance(value, bool):
        return replace(cell, number=value)
    if not isinstance(value, str):
        return cell
    cell = replace(cell, is_text=True)
    text = "".join(choices) if "[[=" in value else value.strip()
    text = text.replace("−", "-").replace("–", "-")
    if (mean := _mean_roll(split_dice(text)[0])) is not None:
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
