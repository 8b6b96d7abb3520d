"""A sheet's counters, rows of boxes and clocks on screen, and the buttons that reset them."""

import json
from collections.abc import Mapping, Sequence

from rulebinder.play.counters import Tracker
from rulebinder.play.draw.markup import Child, Html, join, tag

MOST_BOXES = 30
_MOST_SEGMENTS = 24


def draw_trackers(
    trackers: Sequence[Tracker], changes: Mapping[str, int], rests: Sequence[str]
) -> Html:
    periods = dict.fromkeys(each.per.lower() for each in trackers if each.per)
    rests = [each.lower() for each in rests]
    ends = {per: [per] for per in periods if per not in rests}
    ends |= {per: list(rests[: at + 1]) for at, per in enumerate(rests)}
    resets = [_reset(per, due) for per, due in ends.items() if not periods.keys().isdisjoint(due)]
    if not all(each.lasting for each in trackers):
        resets.append(
            sheet_button("Reset all", {"data-reset": "[]", "data-said": "The counters are reset."})
        )
    rows = (_tracker(each, changes.get(each.key, 0)) for each in trackers)
    return join(tag("div", "rb-trackers", rows), tag("div", "rb-builder-buttons", resets))


def sheet_button(label: Child, attributes: Mapping[str, object]) -> Html:
    return tag("button", {"type": "button", "class": "rb-button", **attributes}, label)


def extent(tracker: Tracker) -> str:
    most = "" if tracker.maximum is None else f"of {tracker.maximum}"
    words = " ".join(filter(None, [most, tracker.per and f"per {tracker.per}"]))
    return ", ".join(filter(None, [words, tracker.text]))


def _reset(per: str, due: Sequence[str]) -> Html:
    is_rest = per.rpartition(" ")[2] == "rest"
    label = per.capitalize() if is_rest else f"New {per}"
    said = f"You have had a {per}." if is_rest else f"A new {per} has begun."
    return sheet_button(label, {"data-reset": json.dumps(due), "data-said": said})


def _tracker(tracker: Tracker, change: int) -> Html:
    now, most = tracker.reading(change), tracker.maximum or 0
    has_marks = tracker.minimum == 0 and most > 0
    is_boxes = has_marks and tracker.shape == "boxes" and most <= MOST_BOXES
    is_clock = has_marks and tracker.shape == "clock" and most <= _MOST_SEGMENTS
    attributes = {
        "class": f"rb-tracker{' rb-tracker--boxes' * is_boxes}{' rb-tracker--clock' * is_clock}",
        "data-key": tracker.key,
        "data-per": tracker.per.lower(),
        "data-lasting": tracker.lasting,
        "data-first": tracker.first,
        "data-least": tracker.minimum,
        "data-most": tracker.maximum,
        "style": f"--left:{max(now, 0) / most:.3f};--most:{most}" if most else None,
    }
    words = f"{now} {extent(tracker)}" if is_boxes else extent(tracker)
    label = tag("span", None, tag("strong", None, tracker.label), " ", tag("small", None, words))
    face = is_clock and tag("i", {"class": "rb-clock", "aria-hidden": "true"})
    return tag("div", attributes, face, label, (_boxes if is_boxes else _stepper)(tracker, now))


def _stepper(tracker: Tracker, now: int) -> Html:
    less, more = (
        sheet_button(sign, {"data-by": by, "aria-label": f"{word} {tracker.label}"})
        for sign, by, word in (("−", -1, "Lower"), ("+", 1, "Raise"))
    )
    # An iPhone's number pad has no minus key.
    keys = "numeric" if tracker.minimum is not None and tracker.minimum >= 0 else "text"
    box = {"type": "text", "inputmode": keys, "aria-label": tracker.label, "value": now}
    return join(less, tag("input", box), more)


def _boxes(tracker: Tracker, now: int) -> Html:
    boxes = (
        tag(
            "button",
            {
                "type": "button",
                "data-box": number,
                "aria-label": f"{tracker.label} {number}",
                "aria-pressed": "true" if number <= now else "false",
            },
        )
        for number in range(1, (tracker.maximum or 0) + 1)
    )
    return tag("span", "rb-tracker-boxes", boxes)
