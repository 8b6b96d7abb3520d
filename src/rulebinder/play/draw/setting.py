"""Where a roller or a procedure is being drawn, and the parts that both have."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rulebinder.play.draw.fields import described, has_field
from rulebinder.play.draw.markup import SCREEN_ONLY, Html, classes, join, tag
from rulebinder.play.errors import InputError, MissingInput
from rulebinder.play.inputs import Input, starting_value


@dataclass(frozen=True)
class Setting:
    root: str = ""
    controls: bool = True
    # Markdown is drawn only by the build. In the browser its place is left empty, and the page's
    # own copy goes back in.
    markdown: Callable[[str], str] = lambda _: ""

    def prose(self, place: str, text: object) -> Html:
        return tag("span", {"data-prose": place}, Html(self.markdown(str(text))))


def draw_defaults(inputs: Sequence[Input], setting: Setting) -> Html:
    """For a reader with no fields to look at, the values behind the figures."""
    shown = [
        f"{item.label} {described(item, starting_value(item))}"
        for item in inputs
        if starting_value(item) not in (None, False, [], "") or type(item.default) is int
    ]
    style = classes("rb-defaults", SCREEN_ONLY, setting.controls and "rb-without-js")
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


def draw_status(name: str, key: object, *children: Any) -> Html:
    """A new `key` replaces the contents, so that the same result twice is announced twice."""
    inner: Mapping[str, object] = {"data-key": key}
    drawn = join(*children)
    return tag("div", {"class": name, "role": "status"}, drawn and tag("div", inner, drawn))
