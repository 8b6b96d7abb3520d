"""What every key includes: the code that does the work."""

import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from rulebinder.caching.store import key_of

_PACKAGE = Path(__file__).parents[1]


@cache
def code_key() -> str:
    """Changes with any of our files, with Python, and with the version of any installed package."""
    parts: list[str | bytes] = [sys.version]
    for folder, folders, names in os.walk(_PACKAGE):
        folders[:] = sorted(set(folders) - {"__pycache__"})
        for name in sorted(names):
            parts += name, Path(folder, name).read_bytes()
    installed = set[str]()
    for place in sys.path:
        with suppress(OSError):
            installed.update(name for name in os.listdir(place) if name.endswith(".dist-info"))  # noqa: PTH208
    return key_of(*parts, *sorted(installed))
