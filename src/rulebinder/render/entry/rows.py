"""Fields that stand in one row, such as a creature's abilities."""

from collections.abc import Sequence

from markupsafe import Markup

from rulebinder.render.entry import fields
from rulebinder.render.entry.scope import Medium

_MOST_ACROSS = 9  # on paper


def draw_row(name: str, cells: Sequence[tuple[Markup, Markup]], medium: Medium) -> Markup:
    """A list can wrap to fit a phone. Paper and exports need a table."""
    if medium == "live":
        row = Markup('<div class="rb-row" role="group" aria-label="{}">{}</div>')
        return row.format(name, fields.pairs("rb-row-cells", cells))
    starts = range(0, len(cells), _MOST_ACROSS)
    return Markup().join(_table(cells[at : at + _MOST_ACROSS], medium) for at in starts)


def _table(cells: Sequence[tuple[Markup, Markup]], medium: Medium) -> Markup:
    beside = Markup('<span class="rb-beside">')
    # One figure above the other, as a card is too narrow for six pairs.
    values = (
        each.replace(" " + beside, Markup("<br>") + beside) if medium == "paper" else each
        for _, each in cells
    )
    head = fields.wrap("th", (label for label, _ in cells))
    body = fields.wrap("td", values)
    table = Markup(
        '<table class="rb-table"><thead><tr>{}</tr></thead><tbody><tr>{}</tr></tbody></table>'
    )
    return table.format(head, body)
