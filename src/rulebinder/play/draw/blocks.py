"""A procedure's or a builder's blocks."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, cast

from rulebinder.play.blocks import Block, Boxes, Chart, Line, Marker, Result, Table, Track
from rulebinder.play.draw.charts import draw_labelled, draw_odds
from rulebinder.play.draw.markup import (
    SCREEN_ONLY,
    Child,
    Html,
    classes,
    join,
    link_to,
    scrolling,
    tag,
)
from rulebinder.play.figures import figure
from rulebinder.play.ruleset import CitedNote, Rule
from rulebinder.play.words import with_dice_in_words

_MOST_BOXES = 40
_MOST_SQUARES = 60
_SHORT_FIGURE = 9
_SHORT_LABEL = 16


def draw_blocks(blocks: Sequence[Block], root: str) -> Html:
    """`root` is the URL of the site's root, for links to rules."""
    # A count may be both a result, for examples to expect, and a row of boxes. It shows once.
    boxed = {(each.label, each.filled) for each in blocks if isinstance(each, Boxes)}
    shown = (b for b in blocks if not (isinstance(b, Result) and (b.label, b.value) in boxed))
    drawn = []
    for kind, run in groupby(shown, type):
        alike = list(run)
        parts = [_block(block, root) for block in alike]
        if issubclass(kind, CitedNote):
            summary = tag("summary", None, f"{'Notes' if parts[1:] else 'Note'} on these figures")
            drawn.append(tag("details", f"rb-more rb-readings {SCREEN_ONLY}", summary, parts))
        elif issubclass(kind, Result):
            drawn += tag("dl", "rb-figures", parts), _working(cast(list[Result], alike))
        else:
            drawn.append(join(parts))
    return join(drawn)


def result_words(result: Result) -> str:
    words = with_dice_in_words(figure(result.value, result.chance))
    return f"−{words[1:]}" if words[:1] == "-" and words[1:2].isdigit() else words


def draw_link(rule: Rule, root: str, label: Child = None) -> Html:
    return link_to(rule.id, root, label or rule.name)


def _block(block: Block, root: str) -> Html:
    match block:
        case Result():
            return _result(block, root)
        case Line(text, tone, rule):
            source = join(" ", tag("span", "rb-source", draw_link(rule, root))) if rule else None
            return tag(
                "p",
                {"class": "rb-line", "data-tone": tone or None},
                with_dice_in_words(text),
                source,
            )
        case CitedNote(text):
            return tag("p", "rb-reading", text)
        case Table():
            return _table(block)
        case Chart(title, odds):
            totals = all(type(key) is int for key in odds)
            return (draw_odds if totals else draw_labelled)(title, cast(Any, odds))
        case Track():
            lanes = (_lane(block, marker) for marker in block.markers)
            caption = tag("figcaption", None, tag("strong", None, block.title))
            squares = max(block.last - block.first + 1, 1)
            style = f"--squares:{squares if squares <= _MOST_SQUARES else 1}"
            ends = (tag("span", None, figure(end)) for end in (block.first, block.last))
            axis = tag("div", {"class": "rb-track-ends", "aria-hidden": "true"}, ends)
            attributes = {"class": "rb-track", "style": style}
            return tag("figure", attributes, caption, tag("ul", None, lanes), axis)
        case Boxes():
            return _boxes(block)


def _result(result: Result, root: str) -> Html:
    value = result_words(result)
    is_long = len(value) > _SHORT_FIGURE or len(result.label) > _SHORT_LABEL
    label = draw_link(result.rule, root, result.label) if result.rule else result.label
    return tag(
        "div",
        {"class": is_long and "rb-long", "data-result": result.key},
        tag("dt", None, label),
        " ",
        tag(
            "dd",
            None,
            tag("strong", None, value),
            result.detail and join(" ", tag("small", None, with_dice_in_words(result.detail))),
        ),
        " ",
    )


def _working(results: Sequence[Result]) -> Html:
    """The figures on show come before those that they are made from."""
    own, inner = (
        [pair for r in results for pair in r.working[part]] for part in (slice(1), slice(1, None))
    )
    sums = [
        tag("li", None, tag("strong", None, name), ": ", words)
        for name, words in dict.fromkeys([*own, *inner])
    ]
    summary = tag("summary", None, f"How {'these add' if results[1:] else 'this adds'} up")
    return join(
        bool(sums)
        and tag("details", f"rb-more rb-working {SCREEN_ONLY}", summary, tag("ul", None, sums))
    )


def _table(table: Table) -> Html:
    rows = (
        tag(
            "tr",
            {"class": "rb-landed", "aria-current": "true"} if index == table.highlight else None,
            (tag("th", {"scope": "row"}, figure(cell)) for cell in row[:1]),
            (tag("td", None, with_dice_in_words(figure(cell))) for cell in row[1:]),
        )
        for index, row in enumerate(table.rows)
    )
    heads = (
        tag("th", {"scope": "col"}, column) if column else tag("td") for column in table.columns
    )
    parts = (tag("thead", None, tag("tr", None, heads)), tag("tbody", None, rows))
    caption = table.title and tag("caption", None, table.title)
    return scrolling(tag("table", "rb-table rb-rows", caption, parts))


def _lane(track: Track, marker: Marker) -> Html:
    """Each marker has a lane of its own, so that those on one square can all be read."""
    square = min(max(marker.square, track.first), track.last)
    along = (square - track.first + 0.5) / max(track.last - track.first + 1, 1)
    token = tag("b", {"style": f"--along:{along:.4f}"}, figure(marker.square))
    return tag(
        "li",
        {"data-tone": marker.tone or None},
        tag("span", "rb-runner", marker.label),
        " ",
        tag("span", "rb-lane", token),
    )


def _boxes(boxes: Boxes) -> Html:
    count = max(boxes.total, boxes.filled)
    marks = (
        tag("i", classes(index < boxes.filled and "rb-filled", index >= boxes.total and "rb-over"))
        for index in range(count if count <= _MOST_BOXES else 0)
    )
    return tag(
        "p",
        "rb-boxes",
        tag("span", None, boxes.label),
        " ",
        tag("span", {"class": "rb-marks", "aria-hidden": "true"}, marks),
        tag("strong", None, f"{boxes.filled} of {boxes.total}"),
    )
