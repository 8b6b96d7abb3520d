"""Results that are kept from one load to the next, so that unchanged files keep their objects."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from rulebinder.caching.shelf import Shelf

Result = TypeVar("Result")


class Memo:
    def __init__(self, earlier: "Memo | None" = None, shelf: Shelf | None = None) -> None:
        self.shelf = shelf  # what is kept from one run to the next
        self._earlier: dict[Hashable, Any] = earlier._used if earlier else {}
        self._used: dict[Hashable, Any] = {}

    def call(self, function: Callable[..., Result], *arguments: Hashable, **aids: Any) -> Result:
        """`aids` are passed on too, and must make no difference to the result."""
        key = function, *arguments
        if key not in self._used:
            self._used[key] = (
                self._earlier[key] if key in self._earlier else function(*arguments, **aids)
            )
        result: Result = self._used[key]
        return result
