"""Loads a site: reads each file, links the entries, and then runs the checks that need them all."""

import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path

from rulebinder.content.catalog import Catalog, Reference
from rulebinder.content.chapters import arrange
from rulebinder.content.checks import run_checks
from rulebinder.content.files import Files
from rulebinder.content.folders import GameFolder, Walker
from rulebinder.content.formerly import check_formerly
from rulebinder.content.images import find_images
from rulebinder.content.index import Index, LinkError
from rulebinder.content.model import Game, Problem
from rulebinder.content.names import fold
from rulebinder.content.sources import Source


def load(root: Path, previous: Catalog | None = None) -> Catalog:
    """Bad content never raises: it is in the catalog's `problems`.

    Given the `previous` catalog, unchanged files are not read again, and keep their `Entry`.
    """
    catalog = read(root, previous)
    # What a procedure prints must not end up in a command's JSON.
    with redirect_stdout(sys.stderr):
        memo = run_checks(catalog, previous.memo if previous else {})
    problems = {*catalog.problems, *(problem for found in memo.values() for problem in found)}
    return replace(catalog, problems=tuple(sorted(problems)), memo=memo)


def read(root: Path, previous: Catalog | None = None) -> Catalog:
    """Reads and links the files, and runs none of the later checks."""
    files = Files(root)
    folders = list(Walker(files, previous if previous and previous.root == root else None).games())
    problems = files.problems
    entries = {entry.id: entry for folder in folders for entry in folder.entries}
    sources = {folder.id: folder.source for folder in folders}
    sources |= {e.id: source for folder in folders for e, source in folder.entries.items()}
    index = Index(entries.values(), {key: s.guessed_names for key, s in sources.items()})

    games = {folder.id: _game(folder, index, problems) for folder in folders}
    references = {key: tuple(_link(key, s, index, problems)) for key, s in sources.items()}
    for source in sources.values():
        problems += source.problems
    problems += check_formerly(entries, sources)
    images = {key: find_images(root, source, problems) for key, source in sources.items()}
    return Catalog(root, games, entries, tuple(problems), index, sources, references, images, {})


def _game(folder: GameFolder, index: Index, problems: list[Problem]) -> Game:
    by_name = tuple(sorted(folder.entries, key=lambda entry: (fold(entry.name), entry.id)))
    contents, in_contents = arrange(folder, "contents", by_name, index)
    screen, in_screen = arrange(folder, "screen", by_name, index)
    problems += in_contents + in_screen
    path, data = folder.source.file.path, folder.source.data
    return Game(folder.id, path, data, folder.kinds, by_name, contents, screen, folder.procedures)


def _link(
    owner_id: str, source: Source, index: Index, problems: list[Problem]
) -> Iterator[Reference]:
    game_id, _, rest = owner_id.partition("/")
    for mention in source.mentions:
        if mention.role not in ("link", "embed", "name"):
            continue
        likely_kind = rest.partition("/")[0] if mention.keys[0] == "requires" else ""
        try:
            yield mention, index.resolve(mention.target, game_id, likely_kind)
        except LinkError as error:
            problems.append(
                source.document.problem(
                    mention.keys, error.message, error.remedy, offset=mention.offset
                )
            )
