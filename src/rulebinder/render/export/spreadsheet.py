"""The entries as CSV, one file for each kind."""

import csv
import io
import json
from collections import defaultdict
from typing import Any

from rulebinder.content import Catalog
from rulebinder.content.spreadsheet_cells import (
    AS_EXPORTED,
    FIRST_COLUMNS,
    MARK_COLUMN,
    cell_prints,
    cell_text,
    guarded,
)
from rulebinder.model import Entry


def csv_files(catalog: Catalog) -> dict[str, bytes]:
    by_kind: dict[str, list[Entry]] = defaultdict(list)
    for _, entry in sorted(catalog.entries.items()):
        by_kind[entry.kind].append(entry)
    sheets = {f"{kind}.csv": _sheet(catalog, entries) for kind, entries in by_kind.items()}
    return sheets | {AS_EXPORTED: _fingerprints(catalog)}


def _sheet(catalog: Catalog, entries: list[Entry]) -> bytes:
    written = {entry: catalog.written(entry) for entry in entries}
    fields = [*dict.fromkeys(key for data in written.values() for key in data if key != "name")]
    headings = (f"data.{key}" if key in FIRST_COLUMNS else key for key in fields)
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    is_marked = any(entry.standing.mark for entry in entries)
    writer.writerow(map(_cell, [*FIRST_COLUMNS, *headings, *[MARK_COLUMN] * is_marked]))
    for entry, data in written.items():
        values = [entry.id, entry.game, entry.name, *map(data.get, fields)]
        values += [entry.standing.mark] * is_marked
        writer.writerow(map(_cell, values))
    # Without the byte-order mark, Excel misreads accents.
    return text.getvalue().encode("utf-8-sig")


def _cell(value: Any) -> str | float:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return value
    return guarded(cell_text(value))


def _fingerprints(catalog: Catalog) -> bytes:
    entries = {key: cell_prints(catalog.written(each)) for key, each in catalog.entries.items()}
    return json.dumps({"format": 1, "entries": entries}).encode()
