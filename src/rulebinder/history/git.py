"""Reads the site's git repository. Paths are relative to the `root` that is given."""

import subprocess
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path


class HistoryError(Exception):
    """Git cannot give what was asked for. The message says why."""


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
        raise HistoryError(f"this folder has no git history ({error})") from error
    try:
        found = git(root, "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}")
    except HistoryError as error:
        raise HistoryError(
            f'git knows no commit, branch or tag called "{ref}". '
            'Check its spelling; in a shallow clone, run "git fetch --unshallow".'
        ) from error
    return found.decode().strip()


def files_at(root: Path, commit: str, paths: Iterable[str]) -> Iterator[tuple[str, bytes]]:
    """The YAML and JSON files under `paths`, as they were. Symbolic links are left out."""
    blobs = {}
    for line in git(root, "ls-tree", "-r", "-z", commit, "--", *paths).split(b"\0")[:-1]:
        facts, name = line.split(b"\t", 1)
        path = name.decode(errors="replace")
        is_data = path.lower().endswith((".yaml", ".yml", ".json"))
        if facts.startswith(b"100") and is_data and ".." not in Path(path).parts:
            blobs[path] = facts.split()[2]
    batch = BytesIO(git(root, "cat-file", "--batch", stdin=b"\n".join(blobs.values())))
    for path in blobs:
        size = int(batch.readline().split()[2])
        yield path, batch.read(size + 1)[:size]
