"""Asks a player who rolls real dice what each one shows."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulebinder.play.draw.markup import Html, button, tag
from rulebinder.play.figures import figure

_MOST_BUTTONS = 20


@dataclass(frozen=True)
class Wanted:
    """A die with faces from `low` to `high`, whose face is known to be from `first` to `last`."""

    pool: str
    low: int
    high: int
    first: int
    last: int
    so_far: Sequence[int]


def draw_question(wanted: Wanted) -> Html:
    die = {1: f"d{wanted.high}", 0: "extra tens die"}.get(wanted.low, "Fudge die")
    question = f"What does the {'next ' * bool(wanted.so_far)}{die} show?"
    so_far = (tag("span", "rb-die", figure(face)) for face in wanted.so_far)
    can_go_back = wanted.so_far or (wanted.first, wanted.last) != (wanted.low, wanted.high)
    return tag(
        "div",
        "rb-real-dice",
        tag(
            "p",
            {"role": "status"},
            wanted.pool and tag("strong", None, wanted.pool, ": "),
            question,
        ),
        tag("div", "rb-keypad", _keys(wanted)),
        tag(
            "div",
            "rb-real-dice-foot",
            tag("span", "rb-faces", so_far),
            button("Back", "back", disabled=not can_go_back, repeats=True),
            button("Cancel", "cancel"),
        ),
    )


def _keys(wanted: Wanted) -> list[Html]:
    """A large die takes two taps: one for the tens, and one for the face."""
    first, last, size = wanted.first, wanted.last, 1
    while (last - first) // size >= _MOST_BUTTONS:
        size *= 10
    if size == 1:
        labels = {n: f"{n}0" if wanted.low == 0 else figure(n) for n in range(first, last + 1)}
        return [button(label, f"face:{face}", repeats=True) for face, label in labels.items()]
    runs = ((low, min(low + size - 1, last)) for low in range(first, last + 1, size))
    return [button(f"{low}–{high}", f"within:{low}:{high}", repeats=True) for low, high in runs]
