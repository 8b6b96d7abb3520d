"""Learns which files some work reads, where that is up to other people's code and settings."""

import os
import re
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.util import source_from_cache
from pathlib import Path

from rulebinder.caching import store

_WRITING = os.O_WRONLY | os.O_RDWR
_watchers: list[set[str]] = []


class Reads:
    """`contents` has a hash of each file and folder, or is None if one changed meanwhile."""

    contents: dict[str, str] | None = None


@contextmanager
def watched(*also: Path) -> Iterator[Reads]:
    """Leaves out installed code, which `code_key` covers, and files that are gone by the end."""
    _listen()
    reads, started, paths = Reads(), time.time_ns(), set(map(str, also))
    _watchers.append(paths)
    try:
        yield reads
    finally:
        _watchers.pop()
    packages = (each for each in sys.path if each.endswith("-packages"))
    places = *packages, Path(os.__file__).parent, Path(__file__).parents[1], store.folder()
    installed = tuple(f"{each}{os.sep}" for each in places)
    own = {each for each in map(_source, paths) if not f"{each}{os.sep}".startswith(installed)}
    files = {path for path in own if os.path.isfile(path) or os.path.isdir(path)}  # noqa: PTH112, PTH113
    contents = {path: _hash(Path(path)) for path in files}
    with suppress(OSError):
        if all(Path(path).stat().st_mtime_ns < started for path in files):
            reads.contents = contents


def are_unchanged(contents: Iterable[tuple[str, str]]) -> bool:
    return all(_hash(Path(path)) == known for path, known in contents)


@cache
def _listen() -> None:
    """An audit hook cannot be removed, so there is only ever one."""

    def hear(event: str, arguments: tuple[object, ...]) -> None:
        if _watchers and event in ("open", "os.scandir", "os.listdir"):
            path, flags = arguments[0], arguments[2] if event == "open" else 0
            if (
                isinstance(path, str | os.PathLike)
                and isinstance(flags, int)
                and not flags & _WRITING
            ):
                _watchers[-1].add(os.path.abspath(path))  # noqa: PTH100

    sys.addaudithook(hear)


def _source(path: str) -> str:
    """An import reads only the bytecode of a module that has not changed."""
    with suppress(ValueError):
        return source_from_cache(path)
    return path


def _hash(path: Path) -> str:
    try:
        if path.is_dir():
            return store.key_of(*sorted({each.name for each in path.iterdir()} - {"__pycache__"}))
        content = path.read_bytes()
    except OSError:
        return ""
    # Settings can name environment variables.
    words = re.findall(r"\w+", content.decode(errors="replace")) if b"!ENV" in content else ()
    return store.key_of(content, *(os.environ.get(word, "\0") for word in words))
