"""Reads the site's git repository. Paths are relative to the `root` that is given."""

import subprocess
from collections.abc import Callable, Iterable, Iterator, Mapping
from io import BytesIO
from pathlib import Path
from typing import NamedTuple


class HistoryError(Exception):
    """Git cannot give what was asked for. The message says why."""


class Blob(NamedTuple):
    digest: bytes
    size: int


def git(root: Path, *arguments: str, stdin: bytes = b"") -> bytes:
    command = ["git", "--literal-pathspecs", "--no-optional-locks", *arguments]
    try:
        return subprocess.run(
            command, cwd=root, input=stdin, capture_output=True, check=True
        ).stdout
    except OSError as error:
        raise HistoryError("git is not installed, so there is no history to read") from error
    except subprocess.CalledProcessError as error:
        raise HistoryError(error.stderr.decode(errors="replace").strip()) from error


def way_from_repository(root: Path) -> str | None:
    """The folders from the top of its repository to `root`, such as "rules/". None outside one."""
    top = next((folder for folder in (root, *root.parents) if (folder / ".git").exists()), None)
    return "".join(f"{part}/" for part in root.relative_to(top).parts) if top else None


def find_commit(root: Path, ref: str) -> str:
    try:
        git(root, "rev-parse", "--git-dir")
    except HistoryError as error:
        if way_from_repository(root) is not None:  # git says what is wrong with it
            raise HistoryError(f"git cannot read this folder's history ({error})") from error
        raise HistoryError(
            "this folder has no git history to compare with. "
            'To start one, run "git init" and commit the files.'
        ) from error
    try:
        found = git(root, "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}")
    except HistoryError as error:
        raise HistoryError(
            f'git knows no commit, branch or tag called "{ref}". '
            'Check its spelling; in a shallow clone, run "git fetch --unshallow".'
        ) from error
    return found.decode().strip()


def is_data(path: str) -> bool:
    return path.lower().endswith((".yaml", ".yml", ".json"))


def blobs_at(root: Path, commit: str, paths: Iterable[str] = ()) -> dict[str, Blob]:
    """The files under `paths`, as they were. Symbolic links and submodules are left out."""
    blobs = {}
    for line in git(root, "ls-tree", "-r", "-l", "-z", commit, "--", *paths).split(b"\0")[:-1]:
        facts, name = line.split(b"\t", 1)
        path, (mode, _, digest, size) = name.decode(errors="replace"), facts.split()
        if mode.startswith(b"100") and not {"..", ""} & set(path.split("/")):
            blobs[path] = Blob(digest, int(size))
    return blobs


def contents(root: Path, blobs: Mapping[str, Blob]) -> Iterator[tuple[str, bytes]]:
    names = b"\n".join(blob.digest for blob in blobs.values())
    batch = BytesIO(git(root, "cat-file", "--batch", stdin=names))
    for path, blob in blobs.items():
        batch.readline()
        yield path, batch.read(blob.size + 1)[:-1]


def files_at(
    root: Path, commit: str, paths: Iterable[str], is_wanted: Callable[[str], bool]
) -> Iterator[tuple[str, bytes]]:
    blobs = blobs_at(root, commit, paths)
    return contents(root, {path: blob for path, blob in blobs.items() if is_wanted(path)})
