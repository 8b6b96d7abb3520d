"""The folder that a build writes, which leaves out any file that the last site already has."""

import base64
import hashlib
import os
import posixpath
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple


class Facts(NamedTuple):
    sha256: str  # in base 64
    size: int


class Folder:
    """Names are paths from the site's root. A large site has so many that they stay strings."""

    def __init__(self, path: Path, last: Path | None = None) -> None:
        self.path = path
        self.unchanged: set[str] = set()  # to be left where they are in the `last` site
        self._last = last
        self._last_files = set(files_under(last, with_hidden=False)) if last else set()
        self._facts: dict[str, Facts] = {}
        self._made = {""}
        # MkDocs and its plugins have written theirs.
        self._others = set(files_under(path))

    def write(self, name: str, content: bytes) -> None:
        self._facts[name] = _facts(content)
        if name not in self._others and self._is_in_last(name, content):
            self.unchanged.add(name)
            return
        self.unchanged.discard(name)
        if (folder := posixpath.dirname(name)) not in self._made:
            Path(self.path, folder).mkdir(parents=True, exist_ok=True)
            self._made.add(folder)
        try:
            with open(f"{self.path}/{name}", "wb") as file:  # noqa: PTH123
                file.write(content)
        except OSError:
            # A PDF that does not fit is left out, and half of one must not be published.
            del self._facts[name]
            with suppress(OSError):
                (self.path / name).unlink()
            raise

    def __contains__(self, name: object) -> bool:
        return name in self._facts or name in self._others

    def listing(self) -> dict[str, Facts]:
        for name in self._others - self._facts.keys():
            self._facts[name] = _facts((self.path / name).read_bytes())
        return dict(self._facts)

    def _is_in_last(self, name: str, content: bytes) -> bool:
        if name in self._last_files:
            with suppress(OSError), open(f"{self._last}/{name}", "rb", buffering=0) as file:  # noqa: PTH123
                return file.read(len(content) + 1) == content
        return False


def files_under(folder: Path | str, with_hidden: bool = True, lead: str = "") -> Iterator[str]:
    """No symbolic link is followed, or given. `with_hidden` is about the folder's own names."""
    with os.scandir(folder) as listing:
        items = [item for item in listing if with_hidden or item.name[0] != "."]
    for item in items:
        if item.is_dir(follow_symlinks=False):
            yield from files_under(item.path, lead=f"{lead}{item.name}/")
        elif item.is_file(follow_symlinks=False):
            yield lead + item.name


def _facts(content: bytes) -> Facts:
    return Facts(base64.b64encode(hashlib.sha256(content).digest()).decode(), len(content))
