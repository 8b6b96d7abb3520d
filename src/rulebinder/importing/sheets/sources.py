"""Decides what each sheet or list is, and fills its source."""

from collections.abc import Collection
from dataclasses import replace

from rulebinder.content.wording import quoted
from rulebinder.importing import secrets
from rulebinder.importing.drafts import Chapter, Source, Value
from rulebinder.importing.headings import heading_key, title_of
from rulebinder.importing.kind_names import RULE, TABLE, kind_named
from rulebinder.importing.phrases import phrase
from rulebinder.importing.reading.grid import Grid
from rulebinder.importing.reading.records import Records
from rulebinder.importing.report import Refusal, Report
from rulebinder.importing.sheets.layout import LONGEST_TITLE, lay_out, line
from rulebinder.importing.sheets.nested import flattened
from rulebinder.importing.sheets.rows import add_rows
from rulebinder.importing.sheets.tables import whole_sheet
from rulebinder.importing.text.cells import as_text


def fill_from_grid(source: Source, grid: Grid, known: Collection[str], report: Report) -> None:
    for cell, comment in grid.comments.items():
        source.held_back.append(f"**Comment on {cell}:** {comment}")
        report.look(f"{grid.label}, cell {cell}", secrets.COMMENT)
    for place, sentence in grid.remarks:
        report.look(f"{grid.label}, {place}", sentence)
    if grid.is_hidden or secrets.is_secret_label(grid.name):
        words = "\n\n".join([f"## {grid.name}", *filter(None, map(line, grid.rows))])
        if secrets.Keeper(source, report).holds(grid.name, grid.label, words):
            return
    titles = [each for each in (grid.name, source.file) if kind_named(each, known)]
    title = titles[0] if titles else source.file or "Table"
    title = title if title == grid.name else title_of(title)
    source.drafts = whole_sheet(grid, title, source, report)
    if source.drafts:
        return
    layout = lay_out(grid, source.options, report)
    if not layout.rows:
        report.look(grid.label, "This has a header, but no rows.")
        return
    source.letters = {} if source.options.sideways else layout.letters
    source.has_decimal_commas = grid.separator == ";"
    kind = _kind(source, [*titles, *layout.headings[:1]], known, report)
    rows: dict[int, dict[str, Value]] = {
        number: dict(zip(layout.headings, row, strict=True)) for number, row in layout.rows.items()
    }
    add_rows(source, kind, rows, "column" if source.options.sideways else "row", report)
    _add_chapter(source, kind, layout.above, layout.below)


def fill_from_records(
    source: Source, records: Records, known: Collection[str], report: Report
) -> None:
    items = [item for item in records.items if item]
    if not items:
        return
    if not any(isinstance(item, dict) for item in items):
        rows = [
            list(map(phrase, item)) if isinstance(item, list) else [phrase(item)] for item in items
        ]
        fill_from_grid(source, Grid(records.label, records.name, rows), known, report)
        return
    numbered: dict[int, dict[str, Value]] = {}
    for number, item in enumerate(records.items, 1):
        if item and not isinstance(item, dict):
            cause = f"{quoted(phrase(item))} is no record, as the others are"
            raise Refusal(
                f"{records.label}, record {number}", cause, "Give it a name, or delete it."
            )
        numbered |= {number: item} if isinstance(item, dict) and item else {}
    flat = flattened(list(numbered.values()), records.label, report)
    if not any(heading_key(heading) == "name" for heading in flat[0]):
        rows = [list(flat[0]), *(list(map(phrase, record.values())) for record in flat)]
        title = title_of(records.name or source.file or TABLE)
        source.drafts = whole_sheet(Grid(records.label, "", rows), title, source, report)
    if not source.drafts:
        kind = _kind(source, [records.name, source.file], known, report)
        add_rows(source, kind, dict(zip(numbered, flat, strict=True)), "record", report)
        about = [f"{title_of(key)}: {phrase(each)}" for key, each in records.about.items() if each]
        _add_chapter(source, kind, [], about)


def _kind(source: Source, titles: list[str], known: Collection[str], report: Report) -> str:
    if given := source.options.kind_for(*titles):
        return given
    words = (kind_named(title, known) for title in titles)
    kind = next((word for word in words if word not in ("", "name", "column-a")), RULE)
    report.guess(source.label, f"Each row is of the kind {quoted(kind)}. To change that: --kind.")
    return kind


def _add_chapter(source: Source, kind: str, lines: list[str], below: list[str]) -> None:
    """A title above the header names the chapter, and any other lines introduce it."""
    chapter = Chapter("", kind=kind)
    if lines and len(lines[0]) <= LONGEST_TITLE and ":" not in lines[0]:
        chapter.name, lines = " ".join(lines[0].split()), lines[1:]
    elif source.options.kind and source.part and kind_named(source.part, [kind]) not in ("", kind):
        # Several sheets can be of one kind, and their names then tell their rows apart.
        chapter = replace(chapter, name=source.part, kind="", drafts=source.drafts)
    chapter.text = "\n\n".join(map(as_text, [*lines, *below]))
    source.chapters = [chapter]
