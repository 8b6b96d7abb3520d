"""Sees edits by polling, which outlasts a folder that goes and comes back, as git makes it do."""

import os
import threading
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

POLL_SECONDS = 0.15

Stamp = list[tuple[str, int, int]]


def stamp_of(paths: Iterable[Path]) -> Stamp:
    """Differs after any file under these paths is added, edited, renamed or deleted."""
    stamp = []
    for path in paths:
        within = (f"{folder}/{name}" for folder, _, names in os.walk(path) for name in names)
        for file in [str(path)] if path.is_file() else within:
            with suppress(OSError):  # it was deleted just now, or is a broken link
                status = os.stat(file)  # noqa: PTH116 (a Path for each file triples the cost)
                stamp.append((file, status.st_mtime_ns, status.st_size))
    return stamp


class Signal:
    """A file that changes after each edit under `paths`, for MkDocs' own watcher to follow."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self._paths, self._folder = paths, TemporaryDirectory()
        self._closed = threading.Event()
        self.path = Path(self._folder.name, "edits")
        self.path.touch()
        self._thread = threading.Thread(target=self._follow, args=[stamp_of(paths)], daemon=True)
        self._thread.start()

    def _follow(self, seen: Stamp) -> None:
        while not self._closed.wait(POLL_SECONDS):
            if seen != (seen := stamp_of(self._paths)):
                self.path.touch()

    def close(self) -> None:
        self._closed.set()
        self._thread.join()
        self._folder.cleanup()
