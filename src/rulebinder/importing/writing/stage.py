"""A copy of the site to write in. The site itself changes only once the copy passes its checks."""

import json
import shutil
import sys
from collections.abc import Callable, Mapping
from contextlib import ExitStack, redirect_stdout, suppress
from pathlib import Path
from typing import Any

from rulebinder.content import Catalog, load
from rulebinder.content.layers.folders import LOADED_FOLDERS
from rulebinder.content.loader import read
from rulebinder.content.report import new_problems
from rulebinder.content.schema.parsed import ParsedFile
from rulebinder.content.spreadsheet_cells import fingerprint
from rulebinder.content.yaml.document import Document, UnreadableFile
from rulebinder.content.yaml.files import Files, inside
from rulebinder.content.yaml.reader import read_yaml
from rulebinder.importing.report import Refusal, Report
from rulebinder.importing.writing.editing import edited
from rulebinder.model import Entry, Problem

_MOST_ERRORS = 10


class Stage:
    def __init__(self, root: Path, copy: Path) -> None:
        self.root, self.copy = root, copy
        for name in LOADED_FOLDERS:
            if (root / name).is_dir():
                shutil.copytree(root / name, copy / name, symlinks=True)
        (copy / "content").mkdir(exist_ok=True)
        self.catalog: Catalog = read(copy)  # as it was before the import
        self.files: dict[str, bytes] = {}
        self.removed: set[str] = set()
        self._origins: dict[str, str] = {}
        self._folders: dict[tuple[str, str], str] = {}
        self._safe_folders: set[str] = set()

    def game_folder(self, game: str) -> str:
        return self._folder("content", game)

    def kind_folder(self, game: str, kind: str) -> str:
        return self._folder(self.game_folder(game), kind)

    def _folder(self, within: str, word: str) -> str:
        if (within, word) not in self._folders:
            self._folders[within, word] = Files(self.root).folder(within, word)
        return self._folders[within, word]

    def parsed(self, owner_id: str) -> ParsedFile | None:
        """An entry's or a game's file as it was, unless this import removes it."""
        found = self.catalog.parsed.get(owner_id)
        return found if found and found.file.path not in self.removed else None

    def remove(self, entry: Entry) -> None:
        self.removed.add(entry.path)
        (self.copy / entry.path).unlink()

    def put(self, path: str, content: str | bytes, origin: str = "") -> bool:
        """Whether that changes the file."""
        raw = content.encode() if isinstance(content, str) else content
        folder = path.rpartition("/")[0]
        if folder not in self._safe_folders or (self.copy / path).is_symlink():
            if not (inside(self.root, path) and inside(self.copy, path)):
                raise Refusal(path, "a link leads from here to outside the site")
            (self.copy / folder).mkdir(parents=True, exist_ok=True)
            self._safe_folders.add(folder)
        was_removed = path in self.removed
        if (
            not was_removed
            and (self.root / path).is_file()
            and (self.root / path).read_bytes() == raw
        ):
            return False
        (self.copy / path).write_bytes(raw)
        self.files[path], self._origins[path] = raw, origin
        return True

    def edit(
        self,
        document: Document,
        old: Mapping[str, Any],
        new: Mapping[str, Any],
        reread: Callable[[Document], Any],
        origin: str,
    ) -> None:
        """Changes a file's values in place. `reread` gives a document's data."""
        try:
            text = edited(document, old, new)
            result = reread(read_yaml(text, document.path)[0])
            is_right = fingerprint(_sorted(result)) == fingerprint(_sorted(new))
        except (UnreadableFile, LookupError, ValueError):
            is_right = False
        if not is_right:
            cause = f"this change cannot be made in {document.path} without others"
            raise Refusal(origin, cause, "Make it by hand, or write out the file's anchors.")
        raw = (self.root / document.path).read_bytes()
        text = text.replace("\n", "\r\n") if b"\r\n" in raw else text
        self.put(document.path, text.encode(json.detect_encoding(raw)), origin)

    def check(self, report: Report) -> Catalog:
        """Gives the site as it will be. Mistakes that it already had do not stop an import."""
        if not (self.files or self.removed):
            return self.catalog
        with redirect_stdout(sys.stderr):  # where a procedure prints
            after = load(self.copy, self.catalog, gm=True)
            before = load(self.root).errors if after.errors and self.root.is_dir() else ()
        if errors := new_problems(after.errors, before):
            said = (
                str(Refusal(self._place(e), e.message, e.remedy)) for e in errors[:_MOST_ERRORS]
            )
            more = len(errors) - _MOST_ERRORS
            rest = [f"And {more:,} more."] if more > 0 else []
            raise Refusal("The result would not pass its checks", "", "\n".join([*said, *rest]))
        for problem in after.problems:
            if problem.place.path in self.files:
                place = f"{problem.place.path}, line {problem.place.line}"
                report.look(place, f"The checks warn that {problem.message}. {problem.remedy}")

        return after

    def _place(self, problem: Problem) -> str:
        origin = self._origins.get(problem.place.path)
        return (
            f"{origin} ({problem.place.path})"
            if origin
            else f"{problem.place.path}, line {problem.place.line}"
        )

    def commit(self) -> None:
        """If a write fails or is interrupted, those before it are undone."""
        with ExitStack() as undo:
            for folder in sorted({(self.root / path).parent for path in self.files}):
                for each in (
                    each for each in (*reversed(folder.parents), folder) if not each.is_dir()
                ):
                    each.mkdir()
                    undo.callback(each.rmdir)
            replaced = []
            for path, raw in self.files.items():
                target = self.root / path
                # A file that is there already is not touched until all the writing is done.
                draft = target.with_name(f".{target.name}.tmp") if target.exists() else target
                undo.callback(draft.unlink, missing_ok=True)
                draft.write_bytes(raw)
                replaced += [(draft, target)] if draft != target else []
            for draft, target in replaced:
                with suppress(OSError):
                    shutil.copymode(target, draft)
                old = target.read_bytes()
                draft.replace(target)
                undo.callback(target.write_bytes, old)
            for target in (self.root / path for path in self.removed - self.files.keys()):
                old = target.read_bytes()
                target.unlink()
                undo.callback(target.write_bytes, old)
            undo.pop_all()


def _sorted(value: Any) -> Any:
    """An edit leaves each field where it stands."""
    if isinstance(value, Mapping):
        return {key: _sorted(value[key]) for key in sorted(value)}
    return list(map(_sorted, value)) if isinstance(value, list) else value
