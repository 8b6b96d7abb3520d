"""Which version of the rules a PDF holds, so that a table can tell an old printout from a new."""

import subprocess
from pathlib import Path, PurePosixPath

from rulebinder.printing.selection import Selection

_MOST_FILES = 200  # beyond this a command line may be too long, so their folders stand for them


def edition(root: Path, selection: Selection) -> str:
    """The last commit that changed these entries, or nothing where there is no history."""
    paths = {entry.path for entry in selection.picked}
    if len(paths) > _MOST_FILES:
        paths = {str(PurePosixPath(path).parent) for path in paths}
    paths |= {str(PurePosixPath(game.path).parent) for game in selection.games}
    commit = _git(root, "log", "-1", "--no-show-signature", "--format=%H %cs", "--", *paths)
    if not commit:
        return ""
    name, date = commit.split()
    edited = _git(root, "status", "--porcelain", "--", *paths)
    return f"Commit {name[:8]} of {date}{', with later edits' if edited else ''}"


def _git(root: Path, *arguments: str) -> str:
    command = ["git", "--literal-pathspecs", "--no-optional-locks", *arguments]
    try:
        done = subprocess.run(command, cwd=root, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return ""
    return done.stdout.decode(errors="replace").strip()
