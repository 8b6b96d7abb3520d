"""A sheet on screen: its faults, the form that makes it, and its page for play."""

import json
from collections.abc import Mapping

from rulebinder.play.blocks import Block, Line, Result, Table
from rulebinder.play.builder.running import Evaluation, quick_roll_key
from rulebinder.play.builder.saved import Build
from rulebinder.play.builder.sheet import QuickRoll, Section
from rulebinder.play.counters import Tracker
from rulebinder.play.draw.blocks import draw_blocks, draw_link
from rulebinder.play.draw.fields import draw_inputs
from rulebinder.play.draw.markup import Child, Html, join, tag, unseen
from rulebinder.play.errors import InputError


def draw_faults(evaluation: Evaluation, root: str) -> Html:
    """One line, however many there are, so that the form does not move under the player's thumb."""
    found = [(fault.message, draw_link(fault.rule, root)) for fault in evaluation.sheet.faults]
    found += [(error.message, join()) for error in evaluation.errors]
    found = list(dict.fromkeys(found))
    if not found and (unchecked := evaluation.sheet.unchecked):
        return tag("p", "rb-faults rb-faults--unchecked", f"Not checked: {', '.join(unchecked)}")
    if not found:
        return tag("p", "rb-faults", "No rules broken")
    count = tag("strong", None, f"{len(found)} {'problem' if len(found) == 1 else 'problems'}")
    summary = tag("summary", None, count, " ", tag("span", None, found[0][0]))
    items = (tag("li", None, message, " ", link) for message, link in found)
    return tag(
        "details", {"class": "rb-faults", "data-key": "faults"}, summary, tag("ul", None, items)
    )


def draw_form(evaluation: Evaluation, build: Build, root: str) -> Html:
    problems = list(evaluation.mistakes.values())
    for mistake in evaluation.mistakes.values():
        key, _, index = mistake.key.partition(".")
        if index.isdecimal():
            problems.append(InputError(key, mistake.message))

    def draw(section: Section) -> Html:
        buttons = [_button(each.label, {"data-action": each.key}) for each in section.actions]
        asked = {item.key: item for action in section.actions for item in action.inputs}
        # The page fills one of these with the dice of the last action.
        dice = (tag("div", {"data-dice-of": each.key}) for each in section.actions)
        return _part(
            section.title,
            draw_inputs(section.inputs, build.inputs, problems),
            draw_inputs(list(asked.values()), build.inputs, problems),
            bool(buttons) and tag("div", "rb-builder-buttons", buttons),
            bool(buttons) and tag("div", {"role": "status"}, dice),
            draw_blocks(section.blocks, root),
        )

    return join(map(draw, evaluation.sheet.sections))


def draw_play(evaluation: Evaluation, build: Build, root: str) -> Html:
    sheet = evaluation.sheet
    trackers = [_tracker(each, build.trackers.get(each.key, 0)) for each in sheet.trackers]
    periods = dict.fromkeys(each.per for each in sheet.trackers if each.per)
    resets = [_button(f"New {per}", {"data-reset": per}) for per in periods]
    if not all(each.lasting for each in sheet.trackers):
        resets.append(_button("Reset all", {"data-reset": ""}))
    counters = tag("div", "rb-trackers", trackers), tag("div", "rb-builder-buttons", resets)
    rolls = tag("div", "rb-quick-rolls", map(_quick_roll, sheet.rolls))
    links = (tag("li", None, draw_link(rule, root)) for rule in dict.fromkeys(sheet.chosen))
    return join(
        bool(trackers) and _part("Counters", counters),
        bool(sheet.rolls) and _part("Rolls", rolls),
        (
            _part(section.title, draw_blocks(blocks, root))
            for section in sheet.sections
            if (blocks := blocks_in_play(section))
        ),
        bool(sheet.chosen) and _part("Rules", tag("ul", "rb-builder-chosen", links)),
    )


def blocks_in_play(section: Section) -> list[Block]:
    """What a section comes to. Its prompts and editor's notes are for making the build."""
    return [
        block
        for block in section.blocks
        if isinstance(block, (Result, Table)) or (isinstance(block, Line) and block.rule)
    ]


def _part(title: str, *children: Child) -> Html:
    attributes = {"class": "rb-builder-part", "data-key": title}
    return tag("section", attributes, tag("h2", None, title), children)


def _button(label: Child, attributes: Mapping[str, object]) -> Html:
    return tag("button", {"type": "button", "class": "rb-button", **attributes}, label)


def _quick_roll(quick: QuickRoll) -> Html:
    request = {
        "entry": quick.rule.id,
        "name": quick_roll_key(quick),
        "label": quick.label,
        "values": dict(quick.values),
    }
    label = [not quick.label.startswith("Roll") and unseen("Roll "), quick.label]
    return _button(label, {"data-quick": json.dumps(request)})


def _tracker(tracker: Tracker, change: int) -> Html:
    now = tracker.reading(change)
    less, more = (
        _button(sign, {"data-by": by, "aria-label": f"{word} {tracker.label}"})
        for sign, by, word in (("−", -1, "Lower"), ("+", 1, "Raise"))
    )
    # An iPhone's number pad has no minus key.
    keys = "numeric" if tracker.minimum is not None and tracker.minimum >= 0 else "text"
    box = {"type": "text", "inputmode": keys, "aria-label": tracker.label, "value": now}
    attributes = {
        "class": "rb-tracker",
        "data-key": tracker.key,
        "data-per": tracker.per,
        "data-lasting": tracker.lasting,
        "data-first": tracker.first,
        "data-least": tracker.minimum,
        "data-most": tracker.maximum,
        "style": f"--left:{max(now, 0) / tracker.maximum:.3f}" if tracker.maximum else None,
    }
    label = tag(
        "span", None, tag("strong", None, tracker.label), " ", tag("small", None, extent(tracker))
    )
    return tag("div", attributes, label, less, tag("input", box), more)


def extent(tracker: Tracker) -> str:
    most = "" if tracker.maximum is None else f"of {tracker.maximum}"
    return " ".join(filter(None, [most, tracker.per and f"per {tracker.per}"]))
