"""Many small results in one file of the cache, as a file for each would cost more than it saves."""

import pickle
from collections.abc import Callable
from typing import Any, TypeVar

from rulebinder.caching import store
from rulebinder.caching.code import code_key
from rulebinder.caching.results import keep, recall

Result = TypeVar("Result")


class Shelf:
    """It keeps only what the last run used, so it never outgrows its site."""

    def __init__(self, *name: str) -> None:
        self._key = store.key_of("shelf", code_key(), *name)
        self._earlier: dict[str, bytes] = recall(self._key) or {}
        self._used: dict[str, bytes] = {}

    def get(self, key: str) -> Any:
        """None if it has no such result."""
        if (content := self._earlier.get(key)) is None:
            return None
        self._used[key] = content
        return pickle.loads(content)

    def put(self, key: str, result: object) -> None:
        self._used[key] = pickle.dumps(result, pickle.HIGHEST_PROTOCOL)

    def kept(self, key: str, make: Callable[[], Result]) -> Result:
        result: Result | None = self.get(key)
        if result is None:
            self.put(key, result := make())
        return result

    def save(self) -> None:
        if self._used.keys() != self._earlier.keys():
            keep(self._key, self._used)
