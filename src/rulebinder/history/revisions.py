"""The rules as they stood at earlier commits. No code from those commits is ever run."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebinder.content.catalog import Catalog
from rulebinder.content.loader import read
from rulebinder.history.changes import Change, compare
from rulebinder.history.git import HistoryError, files_at, find_commit, git
from rulebinder.model import Game

MOST_COMMITS = 30
MOST_FILES = 200  # past this, a commit is counted and not compared


@dataclass(frozen=True)
class Revision:
    commit: str
    date: str
    subject: str
    files: int
    changes: tuple[Change, ...]


def changes_since(catalog: Catalog, ref: str) -> list[Change]:
    commit = find_commit(catalog.root, ref)
    return compare(_catalog_at(catalog.root, commit, ["content"]), catalog)


def revisions(root: Path, game: Game) -> list[Revision]:
    """The latest commits that changed a game's rules. With no history, there are none."""
    options = ["--first-parent", "--no-show-signature", f"-{MOST_COMMITS}"]
    try:
        folder = game.path.rpartition("/")[0]
        log = git(root, "log", *options, "--format=%H%x00%P%x00%cs%x00%s", "--", folder)
        lines = [line.split("\0", 3) for line in log.decode(errors="replace").split("\n")[:-1]]
        # The first commit, like the oldest of a shallow clone, has nothing to be compared with.
        found = [
            _revision(root, game.path, commit, parents.split()[0], date, subject)
            for commit, parents, date, subject in lines
            if parents
        ]
    except HistoryError:
        return []
    return [each for each in found if each.changes or each.files > MOST_FILES]


@lru_cache(maxsize=1_024)
def _revision(
    root: Path, game_path: str, commit: str, parent: str, date: str, subject: str
) -> Revision:
    options = ["-r", "-z", "--name-only", "--relative", "--no-renames"]
    listed = git(root, "diff-tree", *options, parent, commit, "--", game_path.rpartition("/")[0])
    paths = listed.decode(errors="replace").split("\0")[:-1]
    changes: list[Change] = []
    if len(paths) <= MOST_FILES:
        changes = compare(*(_catalog_at(root, at, [game_path, *paths]) for at in (parent, commit)))
    return Revision(commit, date, subject, len(paths), tuple(changes))


def _catalog_at(root: Path, commit: str, paths: Iterable[str]) -> Catalog:
    with TemporaryDirectory() as folder:
        for path, content in files_at(root, commit, ["schemas", *paths]):
            Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, path).write_bytes(content)
        return read(Path(folder))
