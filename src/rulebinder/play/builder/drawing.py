"""A sheet on screen: its faults, the form that makes it, and its page for play."""

import json
from collections.abc import Iterator, Sequence
from itertools import groupby

from rulebinder.play.blocks import Block, Line, Result, Table
from rulebinder.play.builder.running import Evaluation, is_rolled, quick_roll_key
from rulebinder.play.builder.saved import Build
from rulebinder.play.builder.sheet import QuickRoll, Section
from rulebinder.play.builder.trackers import draw_trackers, sheet_button
from rulebinder.play.draw.blocks import draw_blocks, draw_link
from rulebinder.play.draw.fields import OnSheet, draw_inputs
from rulebinder.play.draw.markup import Child, Html, join, tag, unseen
from rulebinder.play.errors import InputError


def draw_faults(evaluation: Evaluation, root: str) -> Html:
    """One line, however many there are, so that the form does not move under the player's thumb."""
    found = [
        (each.message, draw_link(each.rule, root) if each.rule else None)
        for each in evaluation.sheet.faults
    ]
    found += [(error.message, None) for error in evaluation.errors]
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
    problems = _problems(evaluation)

    def draw(section: Section) -> Html:
        buttons = [sheet_button(each.label, {"data-action": each.key}) for each in section.actions]
        asked = {item.key: item for action in section.actions for item in action.inputs}
        # The page fills one of these with the dice of the last action.
        dice = (tag("div", {"data-dice-of": each.key}) for each in section.actions)
        return _part(
            section.title,
            draw_inputs(section.inputs, build.inputs, problems, sheet=OnSheet(root, section.title)),
            draw_inputs(list(asked.values()), build.inputs, problems),
            bool(buttons) and tag("div", "rb-builder-buttons", buttons),
            bool(buttons) and tag("div", {"role": "status"}, dice),
            draw_blocks(section.blocks, root),
        )

    return join(map(draw, evaluation.sheet.sections))


def draw_play(evaluation: Evaluation, build: Build, root: str) -> Html:
    sheet, problems = evaluation.sheet, _problems(evaluation)

    def draw(section: Section) -> Html:
        inputs = section.inputs if section.is_in_play else ()
        blocks = [*section.recap, *(b for b in blocks_in_play(section) if b not in section.recap)]
        body = join(
            draw_inputs(inputs, build.inputs, problems, sheet=OnSheet(root, section.title)),
            draw_blocks(blocks, root),
        )
        return _part(section.title, body) if body else body

    counters = draw_trackers(sheet.trackers, build.trackers, sheet.rests)
    rolls = tag("div", "rb-quick-rolls", _quick_rolls(sheet.rolls))
    links = (tag("li", None, draw_link(rule, root)) for rule in dict.fromkeys(sheet.chosen))
    return join(
        bool(sheet.trackers) and _part("Counters", counters),
        bool(sheet.rolls) and _part("Rolls", rolls),
        map(draw, sheet.sections),
        bool(sheet.chosen) and _part("Rules", tag("ul", "rb-builder-chosen", links)),
    )


def _problems(evaluation: Evaluation) -> list[InputError]:
    """One with an item of a list is shown at the list too."""
    problems = list(evaluation.mistakes.values())
    for mistake in evaluation.mistakes.values():
        key, _, index = mistake.key.partition(".")
        if index.isdecimal():
            problems.append(InputError(key, mistake.message))
    return problems


def blocks_in_play(section: Section) -> list[Block]:
    """What a section comes to. Its prompts and editor's notes are for making the build."""
    blocks = (block for block in section.blocks if block not in section.guides)
    return [b for b in blocks if isinstance(b, (Result, Table)) or (isinstance(b, Line) and b.rule)]


def _part(title: str, *children: Child) -> Html:
    attributes = {"class": "rb-builder-part", "data-key": title}
    return tag("section", attributes, tag("h2", None, title), children)


def _quick_rolls(rolls: Sequence[QuickRoll]) -> Iterator[Html]:
    """The ways of making one roll share a line. Those lines come last, so the grid has no gaps."""
    rolls = sorted(rolls, key=lambda quick: any(quick.way))
    for name, alike in groupby(rolls, lambda quick: quick.way[0]):
        buttons = join(map(_quick_roll, alike))
        yield tag("div", "rb-quick-ways", tag("span", None, name), buttons) if name else buttons


def _quick_roll(quick: QuickRoll) -> Html:
    request: dict[str, object] = {
        "entry": quick.rule.id,
        "name": quick_roll_key(quick),
        "label": quick.label,
        "values": dict(quick.values),
    }
    if quick.opens:
        request |= {"name": None}
    if not isinstance(quick.spends, str):
        request["rollSpends" if is_rolled(quick) else "tapSpends"] = dict(quick.spends)
    if any(quick.way):
        attributes = {
            "data-quick": json.dumps(request),
            "aria-label": "Roll {}: {}".format(*quick.way),
        }
        return sheet_button(quick.way[1], attributes)
    verb = "Use " if quick.opens else "Roll "
    label = [not quick.label.startswith(verb.strip()) and unseen(verb), quick.label]
    return sheet_button(label, {"data-quick": json.dumps(request)})
