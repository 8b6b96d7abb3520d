"""Where a roller or a procedure is being drawn, and the parts that both have."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from rulebinder.play.draw.fields import described, has_field
from rulebinder.play.draw.markup import SCREEN_ONLY, Html, classes, join, tag
from rulebinder.play.errors import InputError, MissingInput
from rulebinder.play.inputs import Input, starting_value


@dataclass(frozen=True)
class Canvas:
    root: str = ""
    controls: bool = True
    # Only the build draws Markdown. The browser leaves each slot empty, and the page refills it.
    markdown: Callable[[str], str] = lambda _: ""
    roll_line: str = ""  # HTML that says what to roll: another slot that only the build fills
    push_line: str = ""
    is_compact: bool = False  # one of several on an entry, so with no outcomes or chart

    def prose(self, slot: str, text: str) -> Html:
        return tag("span", {"data-prose": slot}, Html(self.markdown(text)))


def draw_defaults(inputs: Sequence[Input], canvas: Canvas) -> Html:
    """The default values that the figures use, for a page with no fields."""
    shown = [
        f"{item.label} {described(item, starting_value(item))}"
        for item in inputs
        if starting_value(item) not in (None, False, [], "") or type(item.default) is int
    ]
    style = classes("rb-defaults", SCREEN_ONLY, canvas.controls and "rb-without-js")
    return tag("p", style, f"With {', '.join(shown)}.") if shown else join()


def draw_prompt(problems: Sequence[InputError], inputs: Sequence[Input]) -> Html:
    """Why there is no result. A mistake in a field has its message beside that field."""
    blank = dict.fromkeys(each.message for each in problems if isinstance(each, MissingInput))
    loose = dict.fromkeys(
        each.message
        for each in problems
        if not isinstance(each, MissingInput) and not has_field(inputs, each)
    )
    return join(
        bool(blank) and tag("p", "rb-prompt", " ".join(blank)),
        (tag("p", "rb-error", message) for message in loose),
    )


def draw_status(key: object, *children: Any) -> Html:
    """A new `key` replaces the contents, so that the same result twice is announced twice."""
    inner = (drawn := join(*children)) and tag("div", {"data-key": key}, drawn)
    return tag("div", {"class": "rb-result", "role": "status"}, inner)
