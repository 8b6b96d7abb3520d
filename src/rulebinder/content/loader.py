"""Loads a site: reads each file, links the entries, and then runs the checks that need them all."""

import sys
from collections.abc import Mapping
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path

from rulebinder.content.catalog import Catalog
from rulebinder.content.checks import run_checks
from rulebinder.content.linking.chapters import arrange
from rulebinder.content.linking.folders import GameFolder, Walker
from rulebinder.content.linking.formerly import check_formerly, former_ids
from rulebinder.content.linking.images import Images
from rulebinder.content.linking.index import Index, Target
from rulebinder.content.linking.mechanics import Mechanics, lenders
from rulebinder.content.linking.references import resolve_all
from rulebinder.content.yaml.files import Files
from rulebinder.model import Entry, Game, Problem
from rulebinder.model.decoding import decode_entry, decode_game
from rulebinder.model.names import fold


def load(root: Path, previous: Catalog | None = None) -> Catalog:
    """Bad content never raises: it is in the catalog's `problems`.

    Given the `previous` catalog, unchanged files are not read again, and keep their `Entry`.
    """
    catalog = read(root, previous if previous and previous.root == root else None)
    # What a procedure prints must not end up in a command's JSON.
    with redirect_stdout(sys.stderr):
        cache = run_checks(catalog, previous.check_cache if previous else {})
    problems = {*catalog.problems, *(problem for found in cache.values() for problem in found)}
    return replace(catalog, problems=tuple(sorted(problems)), check_cache=cache)


def read(root: Path, previous: Catalog | None = None) -> Catalog:
    """Reads and links the files, and runs none of the later checks."""
    files = Files(root)
    folders = list(Walker(files, previous.parsed if previous else {}).games())
    problems = files.problems
    of_entries = {key: each for folder in folders for key, each in folder.entries.items()}
    parsed = {folder.id: folder.parsed for folder in folders} | of_entries
    targets = [Target.of(key, each, former_ids(key, each)) for key, each in of_entries.items()]
    index = Index(targets)
    references = {key: resolve_all(key, each, index, problems) for key, each in parsed.items()}
    kinds = {folder.id: folder.kinds for folder in folders}
    mechanics = Mechanics(parsed, references, problems)

    def entry(key: str, formerly: tuple[str, ...]) -> Entry:
        file, found = parsed[key], references[key]
        if previous and previous.parsed.get(key) is file and previous.references[key] == found:
            old = previous.entries[key]
            # An unchanged file can still have a mechanic that has changed.
            if not lenders(file, found) or mechanics.data(key) == old.data:
                return old
        game_id, word, _ = key.split("/")
        own = [field.key for field in kinds[game_id][word].fields]
        return decode_entry(key, mechanics.data(key), formerly, file.file.path, own)

    entries = {target.id: entry(target.id, target.former_ids) for target in targets}
    finder = Images(root, problems)
    games = {folder.id: _game(finder, folder, entries, index, problems) for folder in folders}
    problems += (problem for each in parsed.values() for problem in each.problems)
    problems += check_formerly(of_entries)
    images = {key: finder.of_text(each) for key, each in parsed.items()}
    for key, lender in mechanics.borrowings:
        images[key] = images[lender] | images[key]
    return Catalog(root, games, entries, tuple(problems), index, parsed, references, images)


def _game(
    images: Images,
    folder: GameFolder,
    entries: Mapping[str, Entry],
    index: Index,
    problems: list[Problem],
) -> Game:
    own = sorted((entries[key] for key in folder.entries), key=lambda e: (fold(e.name), e.id))
    chapters = {key: arrange(folder, key, own, index, problems) for key in ("contents", "screen")}
    path, data = folder.parsed.file.path, folder.parsed.data
    found = {"path": path, "kinds": folder.kinds, "procedures": folder.procedures}
    cover = images.cover(folder.parsed)
    return decode_game(folder.id, data, own, cover=cover, **found, **chapters)
