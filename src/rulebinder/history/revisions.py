"""The rules as they stood at earlier commits. No code from those commits is ever run."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebinder.content.catalog import Catalog
from rulebinder.content.loader import read
from rulebinder.history.changes import Change, compare
from rulebinder.history.git import HistoryError, files_at, find_commit, git, way_from_repository
from rulebinder.history.log import Commit, commits, edited_files
from rulebinder.history.readers import for_readers
from rulebinder.model import Game, Place, Problem

MOST_COMMITS = 30
MOST_FILES = 200  # past this, a commit is counted and not compared


@dataclass(frozen=True)
class Revision:
    date: str
    subject: str
    files: int
    changes: tuple[Change, ...]


def changes_since(catalog: Catalog, ref: str) -> list[Change]:
    commit = find_commit(catalog.root, ref)
    return compare(_catalog_of(files_at(catalog.root, commit, ["schemas", "content"])), catalog)


def revisions(root: Path, game: Game) -> list[Revision]:
    """The latest commits that changed a game's rules. With no history, there are none."""
    way = way_from_repository(root)
    if way is None:
        return []
    top = root.parents[way.count("/") - 1] if way else root
    folder, _, own_file = game.path.rpartition("/")
    try:
        log = commits(top, way + folder, MOST_COMMITS)
        found = [_revision(top, commit, folder, own_file) for commit in log]
    except HistoryError:  # `history_problems` says why
        return []
    return [each for each in found if each.changes or each.files > MOST_FILES]


def history_problems(root: Path) -> list[Problem]:
    """A warning, if the site is in a repository whose history cannot be read whole."""
    if way_from_repository(root) is None:
        return []
    try:
        if git(root, "rev-parse", "--is-shallow-repository").strip() != b"true":
            return []
        cause = "this clone has only the latest commits"
        remedy = 'Run "git fetch --unshallow", or give a workflow\'s checkout "fetch-depth: 0".'
    except HistoryError as error:
        cause, _, remedy = str(error).removeprefix("fatal: ").expandtabs(2).partition("\n")
    message = f'the "What changed" pages lack their history: {cause}'
    return [Problem(Place("content"), message, remedy.replace("\n\n", "\n"), "warning")]


@lru_cache(maxsize=1_024)
def _revision(top: Path, commit: Commit, folder: str, own_file: str) -> Revision:
    """Both sides are read as if the game were in `folder`, where it is today."""

    def catalog_at(name: str, then: str) -> Catalog:
        site, _, game = then.rpartition("content/")
        moves = {
            f"{then}/": f"{folder}/",
            f"{site}schemas/{game}/": f"schemas/{folder.removeprefix('content/')}/",
            f"{site}schemas/": "schemas/",
        }
        wanted = [f"{site}schemas", *(f"{then}/{path}" for path in (own_file, *paths))]
        return _catalog_of(
            (
                next(new + path[len(old) :] for old, new in moves.items() if path.startswith(old)),
                content,
            )
            for path, content in files_at(top, name, wanted)
        )

    paths = edited_files(top, commit)
    changes: list[Change] = []
    if len(paths) <= MOST_FILES:
        old = catalog_at(commit.parent, commit.earlier_folder)
        changes = compare(old, catalog_at(commit.name, commit.folder), for_readers)
    return Revision(commit.date, commit.subject, len(paths), tuple(changes))


def _catalog_of(files: Iterable[tuple[str, bytes]]) -> Catalog:
    with TemporaryDirectory() as folder:
        for path, content in files:
            Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, path).write_bytes(content)
        return read(Path(folder))
