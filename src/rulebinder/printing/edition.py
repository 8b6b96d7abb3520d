"""Which version of the rules a PDF holds, so that a table can tell an old printout from a new."""

from pathlib import Path, PurePosixPath

from rulebinder.history.git import HistoryError, git
from rulebinder.printing.selection import Selection

_MOST_FILES = 200  # beyond this a command line may be too long, so their folders stand for them


def edition(root: Path, selection: Selection) -> str:
    """The last commit that changed these entries, or nothing where there is no history."""
    paths = {entry.path for entry in selection.picked}
    if len(paths) > _MOST_FILES:
        paths = {str(PurePosixPath(path).parent) for path in paths}
    paths |= {game.folder for game in selection.games}
    paths |= {base.folder for game in selection.games for base in game.bases}
    try:
        commit = git(root, "log", "-1", "--no-show-signature", "--format=%H %cs", "--", *paths)
        edits = ", with later edits" if git(root, "status", "--porcelain", "--", *paths) else ""
    except HistoryError:
        return ""
    name, _, date = commit.decode().strip().partition(" ")
    return name and f"Commit {name[:8]} of {date}{edits}"
