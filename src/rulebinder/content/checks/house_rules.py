"""What follows from a house rule: a ban's effects, and the base's examples that no longer hold."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from rulebinder.content.catalog import Catalog
from rulebinder.content.layers.folders import BASES
from rulebinder.content.wording import counted, quoted, series
from rulebinder.model import Entry, Game, Place, Problem, Requirement


@dataclass(frozen=True)
class SetAside(Problem):
    """An inherited example that fails. `for_the_owner` gathers these into a few warnings."""

    entry: str = ""
    position: int = 0


def check_bans(catalog: Catalog, game: Game) -> Iterator[Problem]:
    def bars(item: Requirement) -> bool:
        return item.entry in banned or (bool(item.any) and all(map(bars, item.any)))

    banned = {entry.id: entry for entry in game.entries if entry.is_banned}
    for entry in (each for each in game.entries if banned and not each.is_banned):
        parsed = catalog.parsed[entry.id]
        for at, item in enumerate(entry.requires):
            if not bars(item):
                continue
            needed, keys = banned[next(item.entry_ids())], ("requires", at)
            message = f"{quoted(entry.name)} requires {quoted(needed.name)}, which is banned"
            path, _ = catalog.own_file(entry)
            remedy = f'Nobody can take it. Ban it too, or change its "requires", in {path}.'
            place = parsed.document.place(keys)
            if catalog.sources[game.id].inherits(parsed, keys):
                place = _own_place(catalog, needed, "banned")
            yield Problem(place, message, remedy, "warning")


def for_the_owner(
    catalog: Catalog, found: Iterable[Problem]
) -> tuple[set[Problem], frozenset[tuple[str, int]]]:
    """The problems as the site's owner can act on them, and the examples that are set aside."""
    changes = {
        version.original.file.path: version.parsed.file.path
        for game in catalog.sources.values()
        for version in game.versions.values()
        if version.changed_by
    }
    problems, set_aside = set[Problem](), defaultdict[str, list[SetAside]](list)
    for problem in found:
        path, advice = problem.place.path, ""
        if isinstance(problem, SetAside):
            set_aside[catalog.entries[problem.entry].game].append(problem)
            continue
        if path in changes:
            advice = f"If this follows from the house rule in {changes[path]}, mend it there."
        elif path.startswith(f"{BASES}/") and problem.severity == "warning":
            continue  # it is for that game's authors
        elif path.startswith(f"{BASES}/") and problem.keys:
            advice = "An update writes over a base, so mend this with a change file of your own."
        problems.add(
            replace(problem, remedy=f"{problem.remedy}\n{advice}".strip()) if advice else problem
        )
    problems.update(_said(catalog, catalog.games[key], each) for key, each in set_aside.items())
    return problems, frozenset((p.entry, p.position) for each in set_aside.values() for p in each)


def _said(catalog: Catalog, game: Game, found: list[SetAside]) -> Problem:
    """One warning for a game, at its house rule if there is only one."""
    entries = [catalog.entries[each.entry] for each in found]
    [place, *others] = {_own_place(catalog, entry, "change") for entry in entries}
    examples = counted(len(found), "worked example")
    whose = series(map(quoted, dict.fromkeys(entry.name for entry in entries)))
    verb = "no longer hold, and are" if len(found) > 1 else "no longer holds, and is"
    remedy = (
        f"In {quoted(entries[0].name)}, {found[0].message}.\n"
        'If you meant that, all is well. To drop its examples, put "examples: null" '
        f'under "change" in {catalog.own_file(entries[0])[0]}.'
    )
    place = catalog.parsed[game.id].document.place(("extends",)) if others else place
    return Problem(
        place, f"{examples} of {whose}, from the base, {verb} set aside", remedy, "warning"
    )


def _own_place(catalog: Catalog, entry: Entry, key: str) -> Place:
    """In the game's own file for the entry, or else where it names its bases."""
    version = catalog.version(entry)
    if version and version.own:
        return version.own.document.place((key,), on_key=True)
    return catalog.parsed[entry.game].document.place(("extends",))
