"""A sheet for printing. The browser adds the text of the chosen entries below it."""

from collections.abc import Mapping
from typing import Any

from rulebinder.play.blocks import Result
from rulebinder.play.builder.drawing import blocks_in_play
from rulebinder.play.builder.figures import values_now
from rulebinder.play.builder.running import Evaluation, quick_roll_key
from rulebinder.play.builder.saved import Build
from rulebinder.play.builder.sheet import QuickRoll, Section
from rulebinder.play.builder.trackers import MOST_BOXES, extent
from rulebinder.play.counters import Tracker
from rulebinder.play.draw.blocks import draw_blocks
from rulebinder.play.draw.fields import described
from rulebinder.play.draw.markup import Child, Html, join, tag
from rulebinder.play.errors import InputError
from rulebinder.play.figures import figure
from rulebinder.play.inputs import Input, as_list, is_blank, starting_value
from rulebinder.play.rollers import Roller
from rulebinder.play.ruleset import Ruleset
from rulebinder.rules import DiceError


def draw_paper(ruleset: Ruleset, evaluation: Evaluation, build: Build) -> Html:
    sheet = evaluation.sheet
    faults = [f"{e.message} ({e.rule.name})" if e.rule else e.message for e in sheet.faults]
    faults += (error.message for error in evaluation.errors)
    faults += (f"Not checked: {each}." for each in sheet.unchecked)
    values = values_now(ruleset, sheet, build)
    parts = [
        *(_part(section.title, _section(section, build.inputs)) for section in sheet.sections),
        _part("Rolls", (_roll(quick, values) for quick in sheet.rolls)),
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
    """What was chosen, and what it comes to."""
    totals = {block.label: block.value for block in section.blocks if isinstance(block, Result)}
    answers = (_answer(item, given, totals) for item in section.inputs)
    return join(answers, draw_blocks(blocks_in_play(section), ""))


def _answer(item: Input, given: Mapping[str, Any], totals: Mapping[str, Any]) -> Html:
    """An input that has the name of a total is its base, and is left out if the two agree."""
    raw = starting_value(item) if is_blank(given.get(item.key)) else given[item.key]
    if is_blank(raw) or not raw or (item.kind == "number" and str(raw).strip() == "0"):
        return join()
    if item.kind == "rows":
        raw = [_filled(item, row) for row in as_list(raw) if row and isinstance(row, Mapping)]
    label, words = item.label, described(item, raw)
    if not raw or (label in totals and words == figure(totals[label])):
        return join()
    return _line(f"{label} (base)" if label in totals else label, words)


def _roll(quick: QuickRoll, values: Mapping[str, Any]) -> Html:
    """The dice to pick up. A procedure has none to give, nor has a roll that lacks an input."""
    key = quick_roll_key(quick)
    if quick.opens or key not in quick.rule.entry.rolls:
        return join()
    roller = Roller(quick.rule, key)
    given = {f"@{name}": value for name, value in values.items()} | dict(quick.values)
    try:
        dice = roller.setup(given).dice_to_roll
    except (InputError, DiceError):
        return join()
    return _line(quick.label, dice) if dice else join()


def _line(label: str, words: str) -> Html:
    return tag("p", None, tag("b", None, label), " ", words)


def _filled(item: Input, row: Mapping[str, Any]) -> dict[str, Any]:
    cells = {each.key: row.get(each.key, starting_value(each)) for each in item.columns}
    return {key: cell for key, cell in cells.items() if not is_blank(cell) and cell is not False}


def _tracker(tracker: Tracker, change: int) -> Html:
    """Boxes to cross off in pencil, or for a large count a line to write on."""
    now, most = tracker.reading(change), tracker.maximum or 0
    marks = tag("span", "rb-paper-line")
    if 0 < most <= MOST_BOXES and tracker.minimum == 0:
        crossed = now if tracker.start == 0 else most - now
        marks = join(tag("i", "rb-spent" if index < crossed else "") for index in range(most))
    label = tag("b", None, tracker.label)
    return tag("p", "rb-paper-tracker", label, f" {figure(now)} {extent(tracker)} ", marks)
