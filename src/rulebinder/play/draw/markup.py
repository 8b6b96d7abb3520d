"""HTML in which everything is escaped unless it was made here."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
_VOID = frozenset({"input", "br"})

# Left out of print, of exports and of the search index.
SCREEN_ONLY = "rb-screen-only"


class Html(str):
    def __html__(self) -> str:
        return self


Child: TypeAlias = "str | int | Iterable[Child] | None"
Attributes: TypeAlias = Mapping[str, object] | str | None


def join(*children: Child) -> Html:
    """None and False draw nothing, so `condition and tag(...)` can be a child."""
    parts = []
    for child in children:
        if isinstance(child, Html):
            parts.append(str(child))
        elif child is None or child is False:
            continue
        elif isinstance(child, (str, int)):
            parts.append(str(child).translate(_ESCAPES))
        else:
            parts.append(join(*child))
    return Html("".join(parts))


def tag(name: str, attributes: Attributes = None, *children: Child) -> Html:
    """`attributes` may be just the class."""
    pairs = {"class": attributes or None} if isinstance(attributes, str) else attributes or {}
    opening = name
    for key, value in pairs.items():
        if value is True:
            opening += f" {key}"
        elif value is not None and value is not False:
            opening += f' {key}="{str(value).translate(_ESCAPES)}"'
    return Html(f"<{opening}>" if name in _VOID else f"<{opening}>{join(*children)}</{name}>")


def classes(*names: object) -> str:
    return " ".join(name for name in names if name and isinstance(name, str))


def link_to(entry_id: str, root: str, label: Child) -> Html:
    return tag(
        "a", {"class": "rb-link", "data-entry": entry_id, "href": f"{root}{entry_id}/"}, label
    )


def unseen(text: str) -> Html:
    """Words for a screen reader alone."""
    return tag("span", "rb-visually-hidden", text)


def button(
    label: Child,
    event: str,
    *,
    primary: bool = False,
    disabled: bool = False,
    repeats: bool = False,
) -> Html:
    """One that `repeats` is tapped quickly on purpose, so a double tap counts twice."""
    attributes = {
        "type": "button",
        "class": classes("rb-button", primary and "rb-button--primary"),
        "data-do": event,
        "data-key": event,
        "disabled": disabled,
        "data-repeats": repeats,
    }
    return tag("button", attributes, label)


def controls(name: str, *children: Child) -> Html:
    """A part that is of use only with Python running."""
    return tag("div", f"{name} {SCREEN_ONLY} rb-needs-js", *children)


def scrolling(table: Html) -> Html:
    return tag("div", {"class": "rb-scroll", "tabindex": 0}, table)
