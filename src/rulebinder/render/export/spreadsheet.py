"""The entries as CSV, one file for each kind."""

import csv
import io
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from rulebinder.content import Catalog
from rulebinder.model import Entry

_FIRST = ("id", "game", "name")
# A spreadsheet runs a cell that starts with one of these, in its narrow or its wide form.
_FORMULA = tuple("=+-@＝＋－＠")


def csv_files(catalog: Catalog) -> dict[str, bytes]:
    by_kind: dict[str, list[Entry]] = defaultdict(list)
    for _, entry in sorted(catalog.entries.items()):
        by_kind[entry.kind].append(entry)
    return {f"{kind}.csv": _sheet(catalog, entries) for kind, entries in by_kind.items()}


def _sheet(catalog: Catalog, entries: list[Entry]) -> bytes:
    written = {entry: catalog.written(entry) for entry in entries}
    fields = [*dict.fromkeys(key for data in written.values() for key in data if key != "name")]
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_cell, [*_FIRST, *(f"data.{f}" if f in _FIRST else f for f in fields)]))
    for entry, data in written.items():
        values = [entry.id, entry.game, entry.name, *map(data.get, fields)]
        writer.writerow(map(_cell, values))
    # Without the byte-order mark, Excel misreads accents.
    return text.getvalue().encode("utf-8-sig")


def _cell(value: Any) -> str | float:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return value
    text = _text(value, "\n")
    return f"'{text}" if text.startswith(_FORMULA) else text


def _text(value: Any, between: str = ", ") -> str:
    if isinstance(value, Mapping):
        return between.join(f"{key}: {_text(part)}" for key, part in value.items())
    if isinstance(value, list):
        return between.join(map(_text, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value).strip()
