"""Entries of one kind as a plain table, with a row for each."""

from collections.abc import Sequence

from markupsafe import Markup

from rulebinder.model import Entry
from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.entry.stamps import stamps_of
from rulebinder.render.pages.lists import column_of, summary_cell
from rulebinder.render.templating import render


def kind_table(renderer: Renderer, entries: Sequence[Entry], keys: Sequence[str] = ()) -> Markup:
    """With no `keys`, the columns are those of the kind's list."""
    kind, scopes = renderer.catalog.kind(entries[0]), [renderer.scope(e, "") for e in entries]
    fields = {field.key: field for field in kind.fields}
    columns = {}
    for key in keys or (*(key for key in fields if fields[key].listed), "requires", "summary"):
        if key in fields:
            cells = [cell.html for cell in column_of(fields[key], scopes).cells]
            flags = (entry.fields.get(key) for entry in entries)
            cells = [Markup() if flag is False else c for flag, c in zip(flags, cells, strict=True)]
        else:
            is_summary = key == "summary"
            cells = [summary_cell(renderer, s) if is_summary else s.requirements() for s in scopes]
        if any(cells):
            columns[key] = fields[key].title if key in fields else key.title(), cells
    stamps = [stamps_of(renderer.catalog, entry) for entry in entries]
    return render(
        "kind_table.html", kind=kind, entries=entries, columns=columns.values(), stamps=stamps
    )
