"""Finds a site's files, and never one outside it."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from rulebinder.content import limits
from rulebinder.content.slugs import slug
from rulebinder.content.wording import quoted
from rulebinder.content.yaml.decoding import cannot_open, read_text
from rulebinder.content.yaml.document import UnreadableFile
from rulebinder.content.yaml.windows import windows_fault, windows_name
from rulebinder.model import Place, Problem

_YAML = re.compile(r"(.+?)(?:\.ya?ml)+", re.IGNORECASE)
_MISNAMED = re.compile(r"(.+)\.(?:ya?ml\.(?:txt|rtf|docx?)|yam|ymal|yalm|yaaml)", re.IGNORECASE)
# A name, less any ending that an entry might be saved with by mistake.
_STEM = re.compile(r"(.+?)(?:\.(?:txt|text|md|json|ym?a?l?))?", re.IGNORECASE | re.DOTALL)
_NAME_FIELD = re.compile(r'^(?:name|[{ ]*"name") *:', re.MULTILINE)
# What systems, editors, archivers and merge tools leave beside a file.
_LITTER = re.compile(
    r"\._.*|\.#.*|~\$.*|#.*#|.*~|thumbs\.db|desktop\.ini|icon\r|4913"
    r"|.*_(?:BACKUP|BASE|LOCAL|REMOTE)_\d+\.\w+|.*\.(?:ba[ck]k?u?p?|old|orig|rej|save|sw.|te?mp)",
    re.IGNORECASE,
)
_TOOLS_FOLDER = re.compile(r"__\w+|@eaDir")
# ".45 Pistol" and "#1 Fan" are names. Otherwise these signs hide a file.
_HIDDEN = re.compile(r"[.#](?!\d)|~")
_ABOUT_THE_FOLDER = re.compile(
    r"readme\b|(?:licen[cs]e|copying|contributing)(?:\.|$)", re.IGNORECASE
)
_NOTES = re.compile(r"(?:notes?|ideas|to-?do|changelog)(?![a-z])", re.IGNORECASE)
IMAGE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")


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

    def folder(self, within: str, word: str) -> str:
        """The path that the folder with this slug has, capitals and spaces too, or would have."""
        found = (f.path for f in self.within(within) if f.is_folder and slug(f.name) == word)
        return next(found, f"{within}/{word}")

    def for_game(self, folder: str, game_id: str) -> list[File]:
        """What a game's own folder under `schemas/` or `procedures/` holds."""
        folders = (f for f in self.within(folder) if f.is_folder and slug(f.name) == game_id)
        return [file for found in folders for file in self.within(found.path)]

    def yaml_stem(self, file: File) -> str | None:
        """The name of a YAML file without its ending, or None for any other file."""
        if file.is_folder or is_image(file.name):
            return None
        if found := _YAML.fullmatch(file.name):
            return found[1]
        if _ABOUT_THE_FOLDER.match(file.name):
            return None
        found = _MISNAMED.fullmatch(file.name)
        if not found and self._holds_an_entry(file.path):
            found = _STEM.fullmatch(file.name)
        if found:
            remedy = f"Rename it {quoted(found[1] + '.yaml')}."
            self.refuse(file.path, 'this file\'s name does not end in ".yaml"', remedy)
            return found[1]
        if not _NOTES.match(file.name):
            message = "this file is not read, as it is neither YAML nor an image"
            remedy = 'Give each rule a ".yaml" file, and keep other files outside "content".'
            self._warn(file.path, message, remedy)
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

    def _warn(self, path: str, message: str, remedy: str) -> None:
        self.problems.append(Problem(Place(path), message, remedy, "warning"))

    def _holds_an_entry(self, path: str) -> bool:
        try:
            return bool(_NAME_FIELD.search(read_text(self.root, path)))
        except UnreadableFile:
            return False

    def _is_passed_over(self, path: str, item: os.DirEntry[str]) -> bool:
        if _LITTER.fullmatch(item.name) and not item.is_dir():
            return True
        if not (_HIDDEN.match(item.name) or _TOOLS_FOLDER.fullmatch(item.name)):
            return False
        is_yaml = _YAML.fullmatch(item.name) and item.is_file(follow_symlinks=False)
        if is_yaml and self._holds_an_entry(path):
            message = (
                f"this entry is left out, as its file's name starts with {quoted(item.name[0])}"
            )
            self._warn(path, message, 'Rename it, or move it out of "content".')
        return True

    def _file(self, folder: str, item: os.DirEntry[str]) -> Iterator[File]:
        path = f"{folder}/{item.name}"
        if self._is_passed_over(path, item) or (item.is_symlink() and not self._stays_inside(path)):
            return
        if fault := windows_fault(item.name):
            message = f"nobody can clone this site on Windows, where {fault}"
            self._warn(path, message, f"Rename it {quoted(windows_name(item.name))}.")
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
            self.problems.append(cannot_open(path, error))

    def _stays_inside(self, path: str) -> bool:
        if inside(self.root, path):
            return True
        self.refuse(path, "this is a link that leads outside the site", "Put a copy here instead.")
        return False


def is_image(name: str) -> bool:
    return name.lower().endswith(IMAGE_ENDINGS)


def inside(root: Path, path: str) -> bool:
    """Whether a path is still under `root` once its symbolic links are followed."""
    return Path(os.path.realpath(root / path)).is_relative_to(os.path.realpath(root))
