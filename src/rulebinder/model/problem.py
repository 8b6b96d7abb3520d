"""Something wrong in a site's files, and where it is."""

from dataclasses import dataclass, field
from typing import Literal

Keys = tuple[str | int, ...]  # the way from the top of a file to one of its values


@dataclass(frozen=True, order=True)
class Place:
    path: str  # relative to the site's root, with forward slashes
    line: int = 1
    column: int = 1


@dataclass(frozen=True, order=True)
class Problem:
    place: Place
    message: str
    remedy: str = ""
    severity: Literal["error", "warning"] = "error"
    # The value at fault, or with `on_key` its key. `Document.locate` turns these into a line.
    keys: Keys = field(default=(), compare=False)
    on_key: bool = field(default=False, compare=False)


def cause_and_remedy(message: str) -> tuple[str, str]:
    """Errors in dice and in inputs give their cause in one sentence, and any remedy after it."""
    cause, _, remedy = message.partition(". ")
    return cause.rstrip("."), remedy
