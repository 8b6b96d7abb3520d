"""Values to try notation with, since a check cannot know what players will type."""

from collections.abc import Iterable, Iterator
from typing import Any

from rulebinder.play.inputs import Input
from rulebinder.play.values import Names


def trials(names: Names, notations: Iterable[str]) -> Iterator[Names]:
    """Names to try the notations with: their inputs at their defaults, and then at 3 and 17."""
    inputs = names.inputs(notations)
    for number in (None, 3, 17) if inputs else (None,):
        yield names.given({i.key: _sample(i, number) for i in inputs})


def _sample(item: Input, number: int | None) -> Any:
    if item.kind != "number":
        return "1d6" if item.kind == "dice" and item.default is None else item.default
    if number is None and item.default is not None:
        return item.default
    least = max(number or 1, item.minimum or 0)
    return least if item.maximum is None else min(least, item.maximum)
