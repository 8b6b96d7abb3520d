"""The dice of a roll, face by face."""

import re
from collections.abc import Iterable

from rulebinder.model import Data
from rulebinder.play.draw.markup import Child, Html, classes, join, tag, unseen
from rulebinder.play.figures import figure
from rulebinder.play.words import dice_in_words
from rulebinder.rules import Die, Roll

MOST_SHOWN = 60
_PLAIN_SUM = re.compile(r"\d*d[\d%]+(?: *\+ *\d*d[\d%]+)* *(?P<modifier>[+−] \d+)?")


def draw_dice(rolled: Roll) -> Html:
    dice = _dice(rolled)
    more = len(dice) - MOST_SHOWN
    faces = (join(draw_die(die), " ") for die in dice[:MOST_SHOWN])
    return tag("span", "rb-faces", faces, more > 0 and tag("span", None, f"and {more} more "))


def draw_total(rolled: Roll, unit: str = "", working: Child = None) -> Html:
    """The dice, and in large figures what they came to."""
    return tag(
        "div",
        "rb-rolled",
        tag("div", "rb-working", draw_dice(rolled), working and tag("small", None, working)),
        unseen(" Total "),
        draw_figure(rolled.total, unit),
    )


def draw_figure(total: int, unit: str = "") -> Html:
    number = tag("strong", "rb-total", figure(total))
    return tag("span", "rb-figure", number, unit and tag("span", "rb-unit", f" {unit}"))


def draw_rolls(rolls: Iterable[tuple[str, Roll]]) -> Html:
    """Several labelled rolls, as a procedure makes them."""
    items = [
        tag(
            "li",
            None,
            label and tag("span", "rb-roll-label", label, " "),
            draw_dice(rolled),
            [die.face for die in _dice(rolled)] != [rolled.total] and _working(rolled),
        )
        for label, rolled in rolls
        if rolled.pools
    ]
    return tag("ul", "rb-rolls", items) if items else join()


def _working(rolled: Roll) -> Html:
    """How the faces make the total: by a modifier, or else as the notation says."""
    total = tag("strong", None, figure(rolled.total))
    if plain := _PLAIN_SUM.fullmatch(rolled.notation):
        return tag("span", "rb-roll-sum", f"{plain['modifier'] or ''} = ".lstrip(), total)
    words = tag("small", None, dice_in_words(rolled.notation))
    return join(words, " ", tag("span", "rb-roll-sum", "= ", total))


def draw_receipt(receipt: Data | None) -> Html:
    """What a roll did to the open build's counters."""
    if not receipt:
        return join()
    items = (
        tag(
            "li",
            {"data-tone": each["short"] > 0 and "bad"},
            f"{each['label']} ",
            tag("strong", None, f"{figure(each['before'])} → {figure(each['after'])}"),
            each["short"] > 0 and f", which is {each['short']} short",
        )
        for each in receipt["changes"]
    )
    heading = tag("p", None, f"On the sheet of {receipt['name']}")
    return tag("div", "rb-receipt", heading, tag("ul", None, items))


def log_line(label: str, notation: str, rolled: Roll, verdict: str = "") -> dict[str, str]:
    """A roll as the dice tray's log keeps it."""
    shown = {"faces": faces_text(rolled), "total": figure(rolled.total)}
    return {"label": label, "notation": notation, **shown, "verdict": verdict}


def faces_text(rolled: Roll) -> str:
    """The faces for the log, with those that do not count in brackets."""
    dice = _dice(rolled)
    faces = [figure(die.face) if die.kept else f"({figure(die.face)})" for die in dice]
    return ", ".join(faces[:MOST_SHOWN]) + ("…" if len(dice) > MOST_SHOWN else "")


def _dice(rolled: Roll) -> list[Die]:
    return [die for pool in rolled.pools for die in pool.dice]


def draw_die(die: Die, mark: str = "") -> Html:
    marks = {
        "rerolled": die.rerolled,
        "dropped": not die.kept and not die.rerolled,
        "exploded": die.exploded,
        "success": die.success,
        mark: mark,
    }
    names = [name for name, marked in marks.items() if marked]
    style = classes("rb-die", *(f"rb-die--{name}" for name in names))
    face = tag("span", {"class": style, "data-sides": die.sides}, figure(die.face))
    return join(face, bool(names) and unseen(f" ({', '.join(names)})"))
