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
    problems, set_aside = set[Problem](), set[tuple[str, int]]()
    for problem in found:
        path = problem.place.path
        if isinstance(problem, SetAside):
            set_aside.add((problem.entry, problem.position))
        elif path in changes:
            cause = f"If this follows from the house rule in {changes[path]}, mend it there."
            problems.add(replace(problem, remedy=f"{problem.remedy}\n{cause}".strip()))
        # A warning in an unchanged copy of someone else's game is for them.
        elif problem.severity == "error" or not path.startswith(f"{BASES}/"):
            problems.add(problem)
    return {*problems, *_said(catalog, set_aside)}, frozenset(set_aside)


def _said(catalog: Catalog, set_aside: Iterable[tuple[str, int]]) -> Iterator[Problem]:
    """One warning for each house rule, and one for all the rest of a game's."""
    names: dict[Place, list[str]] = defaultdict(list)
    for key, _ in sorted(set_aside):
        names[_own_place(catalog, catalog.entries[key], "change")].append(catalog.entries[key].name)
    for place, owners in names.items():
        examples = counted(len(owners), "worked example")
        whose = series(map(quoted, dict.fromkeys(owners)))
        verb = "no longer hold, and are" if len(owners) > 1 else "no longer holds, and is"
        remedy = (
            "Nothing needs mending, and players do not see what is set aside.\n"
            'To end this warning, put "examples: null" under "change" for each entry.'
        )
        yield Problem(
            place, f"{examples} of {whose}, from the base, {verb} set aside", remedy, "warning"
        )


def _own_place(catalog: Catalog, entry: Entry, key: str) -> Place:
    """In the game's own file for the entry, or else where it names its bases."""
    version = catalog.version(entry)
    if version and version.own:
        return version.own.document.place((key,), on_key=True)
    return catalog.parsed[entry.game].document.place(("extends",))
