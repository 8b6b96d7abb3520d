"""Results that are kept from one load to the next, so that unchanged files keep their objects."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

Result = TypeVar("Result")


class Memo:
    def __init__(self, earlier: "Memo | None" = None) -> None:
        self._earlier: dict[Hashable, Any] = earlier._used if earlier else {}
        self._used: dict[Hashable, Any] = {}

    def call(self, function: Callable[..., Result], *arguments: Hashable) -> Result:
        key = function, *arguments
        if key not in self._used:
            self._used[key] = self._earlier[key] if key in self._earlier else function(*arguments)
        result: Result = self._used[key]
        return result
