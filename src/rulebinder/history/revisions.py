"""The rules as they stood at earlier commits. No code from those commits is ever run."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial, reduce
from operator import or_
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from rulebinder.caching.results import remembered
from rulebinder.content.catalog import Catalog
from rulebinder.content.fingerprints import stock_key
from rulebinder.content.layers.folders import LOADED_FOLDERS
from rulebinder.content.loader import read, without_secrets
from rulebinder.content.slugs import slug
from rulebinder.history.changes import Change, compare
from rulebinder.history.git import (
    HistoryError,
    files_at,
    find_commit,
    git,
    is_data,
    way_from_repository,
)
from rulebinder.history.log import Commit, commits, edited_files, touched_files
from rulebinder.history.readers import for_readers
from rulebinder.history.secrets import Censor, Secrets, made_secret, secrets_of
from rulebinder.model import Entry, Game, Place, Problem
from rulebinder.model.game import BUILDER

MOST_COMMITS = 30
MOST_FILES = 200  # past this, a commit is counted and not compared


@dataclass(frozen=True)
class Revision:
    commit: Commit
    subject: str
    files: int
    changes: tuple[Change, ...]
    secrets: Secrets  # of the files that were read, which `changes` leaves out
    may_change_secrets: bool


def changes_since(catalog: Catalog, ref: str) -> list[Change]:
    commit = find_commit(catalog.root, ref)
    whole = _catalog_of(files_at(catalog.root, commit, LOADED_FOLDERS, _is_read))
    old = whole if catalog.is_for_gm else without_secrets(whole)
    changes, secrets = compare(old, catalog), _secrets_today(catalog)
    secrets |= made_secret(whole, catalog.for_gm or catalog, secrets) | secrets_of(whole, old)
    if not secrets:
        return changes
    # The commits in between show which old entries became today's secret ones.
    between = [each for game in catalog.games.values() for each in _uncensored(catalog, game)]
    censor = Censor(catalog, reduce(or_, (each.secrets for each in between), secrets))
    censor.changes(change for each in between for change in each.changes)
    return censor.changes(changes)


def revisions(catalog: Catalog, game: Game) -> list[Revision]:
    """The latest commits that changed a game's rules. With no history, there are none."""
    found = _uncensored(catalog, game)
    if secrets := reduce(or_, (each.secrets for each in found), _secrets_today(catalog)):
        censor, files = Censor(catalog, secrets), _secret_files(catalog)
        found = [_censored(each, censor, catalog.root, files) for each in found]
    return [each for each in found if each.changes or each.files > MOST_FILES]


def _uncensored(catalog: Catalog, game: Game) -> list[Revision]:
    way = way_from_repository(catalog.root)
    if way is None:
        return []
    top = catalog.root.parents[way.count("/") - 1] if way else catalog.root
    # A layer's file can be at an address that the entry has since left.
    renames = sorted(
        sorted(key.rpartition("/")[2] for key in (entry.id, *entry.former_ids))
        for entry in (catalog.for_gm or catalog).games[game.id].entries
        if game.bases and entry.former_ids
    )
    try:
        bases = tuple(way + base.folder for base in game.bases)
        log = commits(top, way + game.folder, bases, MOST_COMMITS)
        how = game.folder, renames, catalog.is_for_gm
        # A commit never changes, so it is read once.
        inputs = "revision", stock_key(), repr((way, how))
        return [remembered(partial(_revision, top, way, c, *how), *inputs, repr(c)) for c in log]
    except HistoryError:  # `history_problems` says why
        return []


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


def _secrets_today(catalog: Catalog) -> Secrets:
    return secrets_of(catalog.for_gm, catalog) if catalog.for_gm else Secrets()


def _secret_files(catalog: Catalog) -> set[str]:
    whole = catalog.for_gm or catalog
    owners: list[Game | Entry] = [*whole.games.values(), *whole.entries.values()]
    secret = (each for each in owners if each.gm_notes or each.id not in catalog.parsed)
    return {whole.own_file(e)[0] if isinstance(e, Entry) else e.path for e in secret}


def _censored(revision: Revision, censor: Censor, root: Path, secret_files: set[str]) -> Revision:
    """Its subject stays only if it is known to have touched no secret, in any game."""
    changes = tuple(censor.changes(revision.changes))
    may_tell = (
        revision.may_change_secrets
        or revision.commit.is_merge
        or changes != revision.changes
        or censor.gives_away(revision.subject)
        or not secret_files.isdisjoint(touched_files(root, revision.commit))
    )
    return replace(revision, subject="" if may_tell else revision.subject, changes=changes)


def _revision(
    top: Path,
    way: str,
    commit: Commit,
    folder: str,
    renames: list[list[str]],
    is_for_gm: bool,
) -> Revision:
    """Both sides are read as if the game were in `folder`, where it is today."""
    paths = edited_files(top, commit)
    if len(paths) > MOST_FILES:
        return Revision(commit, commit.subject, len(paths), (), Secrets(), may_change_secrets=True)
    slugs = {"game", BUILDER, *map(_slug_of, paths)}
    slugs.update(*(names for names in renames if not slugs.isdisjoint(names)))

    def is_wanted(path: str) -> bool:
        return is_data(path) and ("/schemas/" in f"/{path}" or _slug_of(path) in slugs)

    def catalog_at(name: str, then: str) -> Catalog:
        site, _, game = then.rpartition("content/")
        moves = {
            f"{then}/": f"{folder}/",
            f"{site}schemas/{game}/": f"schemas/{folder.removeprefix('content/')}/",
            f"{site}schemas/": "schemas/",
            way: "",
        }
        return _catalog_of(
            (
                next(new + path[len(old) :] for old, new in moves.items() if path.startswith(old)),
                content,
            )
            for path, content in files_at(
                top, name, [f"{site}schemas", then, *commit.bases], is_wanted
            )
        )

    sides = catalog_at(commit.parent, commit.earlier_folder), catalog_at(commit.name, commit.folder)
    old, new = sides if is_for_gm else map(without_secrets, sides)
    before, after = secrets_of(sides[0], old), secrets_of(sides[1], new)
    secrets = before | after | made_secret(*sides, after)
    own = slug(folder.rpartition("/")[2])
    changes = [c for c in compare(old, new, for_readers) if c.latest.id.partition("/")[0] == own]
    return Revision(commit, commit.subject, len(paths), tuple(changes), secrets, before != after)


def _is_read(path: str) -> bool:
    """A base's entry keeps its `procedure` only if there is a file of that name."""
    return is_data(path) or path.endswith(".py")


def _slug_of(path: str) -> str:
    return slug(PurePosixPath(path).name.lower().replace(".yaml", "").replace(".yml", ""))


def _catalog_of(files: Iterable[tuple[str, bytes]]) -> Catalog:
    with TemporaryDirectory() as folder:
        for path, content in files:
            Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, path).write_bytes(content if is_data(path) else b"")
        return read(Path(folder))
