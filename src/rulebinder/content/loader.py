"""Loads a site: reads each file, links the entries, and then runs the checks that need them all."""

import sys
from collections.abc import Iterable, Mapping
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path

from rulebinder.caching.shelf import Shelf
from rulebinder.content.catalog import Catalog
from rulebinder.content.checks import house_rules, run_checks
from rulebinder.content.fingerprints import Fingerprints
from rulebinder.content.layers import secrets
from rulebinder.content.layers.games import WholeGame, whole_games
from rulebinder.content.layers.memo import Memo
from rulebinder.content.linking.chapters import arrange
from rulebinder.content.linking.formerly import check_formerly, former_ids
from rulebinder.content.linking.images import Images
from rulebinder.content.linking.index import Index, Target
from rulebinder.content.linking.mechanics import Mechanics, lenders
from rulebinder.content.linking.references import resolve_all
from rulebinder.content.linking.sheets import linked_sheet
from rulebinder.content.yaml.files import Files
from rulebinder.model import Entry, Game, Problem, Standing
from rulebinder.model.decoding import decode_entry, decode_game
from rulebinder.model.names import fold


def load(
    root: Path, previous: Catalog | None = None, gm: bool = False, cached: bool = False
) -> Catalog:
    """Bad content never raises: it is in the catalog's `problems`.

    Given the `previous` catalog, unchanged files are not read again, and keep their `Entry`.
    With none, `cached` spares the work that an earlier run did on them.
    Secrets are always checked, but only with `gm` are they in the catalog.
    """
    previous = previous if previous and previous.root == root else None
    shelf = Shelf("content", str(root)) if cached and not previous else None
    catalog = _load(root, previous, gm, shelf)
    if shelf:
        shelf.save()
        catalog.memo.shelf = None
    return catalog


def _load(root: Path, previous: Catalog | None, gm: bool, shelf: Shelf | None) -> Catalog:
    last_whole = previous and (previous.for_gm or previous)
    last_public = previous and (previous.for_players or previous)
    whole = replace(_checked(read(root, last_whole, shelf), last_whole), is_for_gm=gm)
    public = without_secrets(whole, last_public)
    if public is whole:
        return whole
    # A file with a mistake may count as secret, and links to it would then be reported too.
    public = replace(public, problems=()) if whole.errors else _checked(public, last_public, whole)
    found = {(each.place, each.message): each for each in (*public.problems, *whole.problems)}
    problems = tuple(sorted(found.values()))
    whole, public = (replace(each, problems=problems) for each in (whole, public))
    return replace(whole, for_players=public) if gm else replace(public, for_gm=whole)


def read(root: Path, previous: Catalog | None = None, shelf: Shelf | None = None) -> Catalog:
    """Reads and links the files, secrets included, and runs none of the later checks."""
    files, memo = Files(root), Memo(previous.memo if previous else None, shelf)
    games = list(whole_games(files, memo))
    return _link(root, games, memo, files.problems, previous)


def without_secrets(whole: Catalog, previous: Catalog | None = None) -> Catalog:
    """The same catalog, if it has none."""
    games = whole.sources.values()
    if not any(map(secrets.has_secrets, games)):
        return whole
    public = secrets.for_players(list(games), whole.index.find, whole.memo)
    return _link(whole.root, public, whole.memo, [], previous or whole, whole.index)


def without_house_rules(catalog: Catalog) -> Catalog:
    """Each entry as it first was, under the id that it has now. It is for comparing."""
    games = [game.without_house_rules() for game in catalog.sources.values()]
    return _link(catalog.root, games, catalog.memo, [], catalog)


def _checked(catalog: Catalog, *earlier: Catalog | None) -> Catalog:
    known = {key: found for each in earlier if each for key, found in each.check_cache.items()}
    # What a procedure prints must not end up in a command's JSON.
    with redirect_stdout(sys.stderr):
        cache = run_checks(catalog, known)
    found = [*catalog.problems, *(problem for each in cache.values() for problem in each)]
    problems, set_aside = house_rules.for_the_owner(catalog, found)
    return replace(
        catalog, problems=tuple(sorted(problems)), check_cache=cache, set_aside=set_aside
    )


def _link(
    root: Path,
    games: list[WholeGame],
    memo: Memo,
    problems: list[Problem],
    previous: Catalog | None,
    with_secrets: Index | None = None,
) -> Catalog:
    sources = {game.id: game for game in games}
    parsed = {game.id: game.parsed for game in games}
    parsed |= {key: each for game in games for key, each in game.entries.items()}
    targets = [target for game in games for target in _targets(game)]
    index = Index(
        targets, {game.id: [each.id for each in game.bases] for game in games}, with_secrets
    )
    references = {
        key: resolve_all(sources[key.partition("/")[0]], key, each, index, problems)
        for key, each in parsed.items()
    }
    mechanics = Mechanics(parsed, references, problems)

    def entry(target: Target) -> Entry:
        key, game = target.id, sources[target.game]
        file, found = parsed[key], references[key]
        standing = game.versions[key].standing(game.id) if game.versions else Standing()
        if previous and previous.parsed.get(key) is file and previous.references[key] == found:
            old = previous.entries[key]
            # An unchanged file can still have a mechanic that has changed.
            is_same = not lenders(file, found) or mechanics.data(key) == old.data
            if is_same and (old.standing, old.former_ids) == (standing, target.former_ids):
                return old
        own = [field.key for field in game.kinds[target.kind].fields]
        data = mechanics.data(key)
        return decode_entry(key, data, target.former_ids, file.file.path, own, standing)

    entries = {target.id: entry(target) for target in targets}
    finder = Images(root, problems)
    linked = {game.id: _game(finder, game, entries, index, problems) for game in games}
    problems += (problem for each in parsed.values() for problem in each.problems)
    problems += check_formerly(games)
    images = {key: finder.of_text(each) for key, each in parsed.items()}
    for key, lender in mechanics.borrowings:
        images[key] = images[lender] | images[key]
    links = parsed, references, images, sources
    fingerprints = Fingerprints(root, linked, entries, *links)
    return Catalog(root, linked, entries, tuple(problems), index, *links, memo, fingerprints)


def _targets(game: WholeGame) -> Iterable[Target]:
    for key, parsed in game.entries.items():
        target, version = Target.of(key, parsed, former_ids(game, key)), game.versions.get(key)
        yield target._replace(depth=len(version.first.under)) if version else target


def _game(
    images: Images,
    game: WholeGame,
    entries: Mapping[str, Entry],
    index: Index,
    problems: list[Problem],
) -> Game:
    own = sorted((entries[key] for key in game.entries), key=lambda e: (fold(e.name), e.id))
    chapters = {key: arrange(game, key, own, index, problems) for key in ("contents", "screen")}
    return decode_game(
        game.id,
        game.parsed.data,
        own,
        linked_sheet(game, index, problems),
        path=game.parsed.file.path,
        cover=images.cover(game.parsed),
        kinds=game.kinds,
        bases=game.bases,
        procedures=game.code.sources,
        procedure_paths=game.code.paths,
        **chapters,
    )
