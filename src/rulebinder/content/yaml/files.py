"""Finds a site's files, and never one outside it."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from rulebinder.content import limits
from rulebinder.content.slugs import slug
from rulebinder.content.wording import quoted
from rulebinder.content.yaml.decoding import read_text
from rulebinder.content.yaml.document import UnreadableFile
from rulebinder.model import Place, Problem

_YAML = re.compile(r"(.+?)(?:\.ya?ml)+", re.IGNORECASE)
_MISNAMED = re.compile(r"(.+)\.(?:ya?ml\.(?:txt|rtf|docx?)|yam|ymal|yalm|yaaml)", re.IGNORECASE)
# Files with these endings may be notes. They count as entries only if they have a `name` field.
_PLAIN = re.compile(r"(?!readme\b)([^.~]+)(?:\.(?:txt|text|md|json|ym?a?l?))?", re.IGNORECASE)
_NAME_FIELD = re.compile(r'^(?:name|[{ ]*"name") *:', re.MULTILINE)
# Hidden files, and what editors, archivers and merge tools leave beside a file.
_IGNORED = re.compile(r"[.#~].*|__\w+|@eaDir|.*_(?:BACKUP|BASE|LOCAL|REMOTE)_\d+\.\w+")


@dataclass(frozen=True)
class File:
    """A file or a folder."""

    path: str  # relative to the site's root
    name: str
    is_folder: bool
    stamp: tuple[int, ...] = ()  # changes whenever the file does


@dataclass
class Files:
    """Lists folders, and records a problem for anything that cannot be read."""

    root: Path
    problems: list[Problem] = field(default_factory=list)

    def within(self, folder: str) -> list[File]:
        """What a folder holds, by name. One that does not exist holds nothing."""
        if not (self.root / folder).is_dir() or not self._stays_inside(folder):
            return []
        try:
            with os.scandir(self.root / folder) as listing:
                found = sorted(listing, key=lambda item: item.name)
        except OSError as error:
            self.refuse(folder, f"this folder cannot be opened: {str(error.strerror).lower()}")
            return []
        return [file for item in found for file in self._file(folder, item)]

    def for_game(self, folder: str, game_id: str) -> list[File]:
        """What a game's own folder under `schemas/` or `procedures/` holds."""
        folders = (f for f in self.within(folder) if f.is_folder and slug(f.name) == game_id)
        return [file for found in folders for file in self.within(found.path)]

    def yaml_stem(self, file: File) -> str | None:
        """The name of a YAML file without its ending, or None for any other file."""
        if file.is_folder:
            return None
        if found := _YAML.fullmatch(file.name):
            return found[1]
        if found := _MISNAMED.fullmatch(file.name) or self._holds_an_entry(file):
            remedy = f"Rename it {quoted(found[1] + '.yaml')}."
            self.refuse(file.path, 'this file\'s name does not end in ".yaml"', remedy)
            return found[1]
        return None

    def slug_of(self, name: str, path: str) -> str:
        """The slug of a file or folder. It is empty, and reported, if there can be none."""
        made = slug(name)
        if not made:
            message = f"{quoted(name)} has no letter or digit to make an address from"
            self.refuse(path, message, "Rename it.")
        elif len(made) > limits.SLUG_CHARACTERS:
            limit = f"the limit of {limits.SLUG_CHARACTERS} characters"
            self.refuse(path, f"this name is longer than {limit}", "Rename it.")
            return ""
        return made

    def refuse(self, path: str, message: str, remedy: str = "") -> None:
        self.problems.append(Problem(Place(path), message, remedy))

    def _holds_an_entry(self, file: File) -> re.Match[str] | None:
        found = _PLAIN.fullmatch(file.name)
        try:
            return found if found and _NAME_FIELD.search(read_text(self.root, file.path)) else None
        except UnreadableFile:
            return None

    def _file(self, folder: str, item: os.DirEntry[str]) -> Iterator[File]:
        path = f"{folder}/{item.name}"
        if _IGNORED.fullmatch(item.name) or (item.is_symlink() and not self._stays_inside(path)):
            return
        try:
            if item.is_dir():
                yield File(path, item.name, True)
            elif item.is_file():
                status = item.stat()
                stamp = (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)
                yield File(path, item.name, False, stamp)
            elif item.is_symlink():
                self.refuse(path, "this is a link to a file that does not exist", "Delete it.")
        except OSError as error:
            self.refuse(path, f"this file cannot be opened: {str(error.strerror).lower()}")

    def _stays_inside(self, path: str) -> bool:
        if inside(self.root, path):
            return True
        self.refuse(path, "this is a link that leads outside the site", "Put a copy here instead.")
        return False


def inside(root: Path, path: str) -> bool:
    """Whether a path is still under `root` once its symbolic links are followed."""
    return Path(os.path.realpath(root / path)).is_relative_to(os.path.realpath(root))
