"""Keeps what a function gives, in a file of its own."""

import pickle
from collections.abc import Callable
from typing import Any, TypeVar

from rulebinder.caching import store
from rulebinder.caching.code import code_key

Result = TypeVar("Result")


def remembered(make: Callable[[], Result], *inputs: str | bytes) -> Result:
    """`inputs` name the work, and are all that decides its result, apart from the code."""
    key = store.key_of(code_key(), *inputs)
    result: Result = pickle.loads(store.kept(key, lambda: pickle.dumps(make())))
    return result


def keep(key: str, result: object) -> None:
    """For a result that is kept only if the work went well."""
    store.write(key, pickle.dumps(result))


def recall(key: str) -> Any:
    """What `keep` was given, or None."""
    content = store.read(key)
    return pickle.loads(content) if content else None
