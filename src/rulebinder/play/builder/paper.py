"""A sheet for printing. The browser adds the text of the chosen entries below it."""

from collections.abc import Mapping
from typing import Any

from rulebinder.play.blocks import Line, Result, Table
from rulebinder.play.builder.drawing import extent
from rulebinder.play.builder.running import Evaluation
from rulebinder.play.builder.saved import Build
from rulebinder.play.builder.sheet import Section, Tracker
from rulebinder.play.draw.blocks import draw_blocks
from rulebinder.play.draw.fields import described
from rulebinder.play.draw.markup import Child, Html, join, tag
from rulebinder.play.figures import figure
from rulebinder.play.inputs import Input, as_list, is_blank, starting_value
from rulebinder.play.ruleset import Ruleset

_MOST_BOXES = 30


def draw_paper(ruleset: Ruleset, evaluation: Evaluation, build: Build) -> Html:
    sheet = evaluation.sheet
    faults = [f"{each.message} ({each.rule.name})" for each in sheet.faults]
    faults += (error.message for error in evaluation.errors)
    parts = [
        *(_part(section.title, _section(section, build.inputs)) for section in sheet.sections),
        _part(
            "Counters", (_tracker(each, build.trackers.get(each.key, 0)) for each in sheet.trackers)
        ),
        _part("Problems", (tag("p", None, fault) for fault in faults)),
        _part("Notes", build.notes and tag("p", "rb-paper-notes", build.notes)),
    ]
    heading = tag("header", None, tag("h1", None, build.name), tag("p", None, ruleset.game.name))
    return join(heading, tag("div", "rb-paper-parts", parts))


def _part(title: str, *children: Child) -> Html:
    body = join(*children)
    return tag("section", None, tag("h2", None, title), body) if body else body


def _section(section: Section, given: Mapping[str, Any]) -> Html:
    """What was chosen and what it comes to. Prompts and editor's notes stay on the screen."""
    worked_out = {block.label for block in section.blocks if isinstance(block, Result)}
    answers = (_answer(item, given) for item in section.inputs if item.label not in worked_out)
    blocks = [
        block
        for block in section.blocks
        if isinstance(block, (Result, Table)) or (isinstance(block, Line) and block.rule)
    ]
    return join(answers, draw_blocks(blocks, ""))


def _answer(item: Input, given: Mapping[str, Any]) -> Html:
    raw = starting_value(item) if is_blank(given.get(item.key)) else given[item.key]
    if is_blank(raw) or not raw or (item.kind == "number" and str(raw).strip() == "0"):
        return join()
    if item.kind == "rows":
        raw = [_filled(item, row) for row in as_list(raw) if row and isinstance(row, Mapping)]
    return tag("p", None, tag("b", None, item.label), " ", described(item, raw)) if raw else join()


def _filled(item: Input, row: Mapping[str, Any]) -> dict[str, Any]:
    cells = {each.key: row.get(each.key, starting_value(each)) for each in item.columns}
    return {key: cell for key, cell in cells.items() if not is_blank(cell) and cell is not False}


def _tracker(tracker: Tracker, change: int) -> Html:
    """Boxes to cross off in pencil, or for a large count a line to write on."""
    now, most = tracker.reading(change), tracker.maximum or 0
    marks = tag("span", "rb-paper-line")
    if 0 < most <= _MOST_BOXES:
        crossed = now if tracker.start == 0 else most - now
        marks = join(tag("i", "rb-spent" if index < crossed else "") for index in range(most))
    label = tag("b", None, tracker.label)
    return tag("p", "rb-paper-tracker", label, f" {figure(now)} {extent(tracker)} ", marks)
