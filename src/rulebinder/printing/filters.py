"""The entries that a list shows at an address. `lists/view.js` does the same in the browser."""

import math
import re
import unicodedata
from collections.abc import Callable
from urllib.parse import parse_qsl

from rulebinder.content import Catalog
from rulebinder.content.wording import did_you_mean, quoted, series
from rulebinder.model import Entry, Game, Kind
from rulebinder.model.names import fold, natural
from rulebinder.printing.settings import PrintError
from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.pages.lists import Cell, Listed, list_of

_NO_FILTER = ("sort", "compare")
_TESTS = ("is", "has", "min", "max")


def filtered(catalog: Catalog, game: Game, kind: Kind, query: str) -> list[Entry]:
    """Raises PrintError for a filter that the list does not have, or that leaves nothing."""
    listed = list_of(Renderer(catalog, "static"), game, kind, "")
    view = [(name, value.strip()) for name, value in parse_qsl(query) if value.strip()]
    tests = [_test(listed, name, value) for name, value in view if name not in _NO_FILTER]
    rows = [row for row in range(len(listed.scopes)) if all(test(row) for test in tests)]
    if not rows:
        raise PrintError(f"no entry of {game.id}/{kind.word} matches {quoted(query)}")
    return [listed.scopes[row].entry for row in _sorted(listed, rows, dict(view).get("sort", ""))]


def _test(listed: Listed, name: str, value: str) -> Callable[[int], bool]:
    if name == "q":
        return lambda row: _holds(value, _words(listed, row))
    test, _, key = name.partition(".")
    test, key = (test, key) if key and test in _TESTS else ("is", name)
    cells = _cells(listed, key)
    if test == "has":
        return lambda row: _holds(value, cells[row].html.striptags())
    if test == "is":
        choices = {choice for cell in cells for choice in cell.choices}
        wanted = {value} & choices or {c for c in choices if c.casefold() == value.casefold()}
        if not wanted:
            advice = did_you_mean(value, choices) or f"It has {series(sorted(choices), most=12)}."
            raise PrintError(f"no entry has {quoted(value)} as its {key}\n  {advice}")
        return lambda row: not wanted.isdisjoint(cells[row].choices)
    limit, sign = _number(name, value), 1 if test == "min" else -1
    return lambda row: (number := cells[row].number) is not None and sign * (number - limit) >= 0


def _cells(listed: Listed, key: str) -> tuple[Cell, ...]:
    columns = {column.key: column.cells for column in listed.columns}
    if key not in columns:
        advice = did_you_mean(key, columns) or f"Its columns are {series(['name', *columns])}."
        raise PrintError(f"this list has no column {quoted(key)} to filter or sort by\n  {advice}")
    return columns[key]


def _number(name: str, value: str) -> float:
    over, slash, under = value.replace("−", "-").partition("/")
    try:
        number = float(over) / (float(under) if slash else 1)
    except (ValueError, ZeroDivisionError):
        number = math.nan
    if math.isnan(number):
        raise PrintError(f"the filter {name} takes a number, not {quoted(value)}")
    return number


def _words(listed: Listed, row: int) -> str:
    entry = listed.scopes[row].entry
    cells = (listed.summaries[row], *(column.cells[row].html for column in listed.columns))
    return " ".join([entry.name, *entry.aliases, *(cell.striptags() for cell in cells)])


def _holds(wanted: str, text: str) -> bool:
    folded = fold(text)
    # A hyphen after a letter is no minus sign, so "mark-2" finds Mark 2.
    signed = _signed_numbers(re.sub(r"(?<=[^\W\d_])-", " ", wanted))
    return all(word in folded for word in fold(wanted).split()) and all(
        any(own.startswith(number) for own in _signed_numbers(text)) for number in signed
    )


def _signed_numbers(text: str) -> list[str]:
    found = re.findall(r"([-+−–])\s?([0-9]+)", unicodedata.normalize("NFKC", text))
    return [("+" if sign == "+" else "-") + digits for sign, digits in found]


def _sorted(listed: Listed, rows: list[int], sort: str) -> list[int]:
    """Numbers, then words, then blanks, whichever way the column runs."""
    key, descending = sort.removeprefix("-"), sort.startswith("-")
    if key in ("", "name"):
        return rows[::-1] if descending else rows
    cells = _cells(listed, key)

    def order(row: int) -> tuple[float, list[tuple[int, str]]]:
        return cells[row].number or 0, natural(cells[row].html.striptags())

    by_value = sorted(rows, key=order, reverse=descending)
    return sorted(by_value, key=lambda row: (cells[row].number is None, not cells[row].html))
