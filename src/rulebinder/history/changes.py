"""What differs between two catalogs."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from rapidfuzz import fuzz, process

from rulebinder.content.catalog import Catalog
from rulebinder.history.edits import Edit, borrowed_edits, edits, flatten
from rulebinder.history.odds_changes import OddsChanges
from rulebinder.model import Entry, Game

Status = Literal["Added", "Removed", "Renamed", "Changed", "Affected"]
Fields = Callable[[Catalog, Entry | Game], dict[str, str]]  # each value as text, by its label

_ALIKE_PERCENT = 85
_MOST_PAIRS = 100_000


@dataclass(frozen=True)
class Change:
    """An "Affected" entry was not edited, but other changes have moved its odds or figures."""

    status: Status
    before: Entry | Game | None
    after: Entry | Game | None
    edits: Sequence[Edit] = ()
    odds: Sequence[str] = ()
    referrers: Sequence[Entry] = ()
    lost_ids: Sequence[str] = ()  # whose URLs no longer lead anywhere
    was_unreadable: bool = False  # if so, nothing is known of what it said before

    @property
    def latest(self) -> Entry | Game:
        latest = self.after or self.before
        assert latest is not None
        return latest


def compare(old: Catalog, new: Catalog, fields: Fields = flatten) -> list[Change]:
    served = {*new.entries, *new.formerly}
    odds_changes, successors = OddsChanges(old, new), successors_of(old, new)
    changes = list(_game_changes(old, new, fields))
    for before in old.entries.values():
        after = successors.get(before)
        lost = [key for key in (before.id, *before.former_ids) if key not in served]
        if after is None:
            referrers = old.backlinks(before)
            changes.append(Change("Removed", before, None, referrers=referrers, lost_ids=lost))
            continue
        if not (_is_readable(old, before) and _is_readable(new, after)):
            changes += _mended(before, new, after, lost)
            continue
        edited = edits(fields(old, before), fields(new, after))
        odds = odds_changes.of(before, after)
        if edited or before.id != after.id:
            renamed = (before.id, before.name) != (after.id, after.name)
            status: Status = "Renamed" if renamed else "Changed"
            changes.append(Change(status, before, after, edited, odds, new.backlinks(after), lost))
        elif (borrowed := borrowed_edits(old, before, new, after)) or odds:
            changes.append(Change("Affected", before, after, borrowed, odds))
    matched = set(successors.values())
    changes += (
        Change("Added", None, entry, referrers=new.backlinks(entry))
        for entry in new.entries.values()
        if entry not in matched
    )
    return sorted(changes, key=lambda change: change.latest.id)


def _is_readable(catalog: Catalog, owner: Entry | Game) -> bool:
    """Whether its name could be read. If not, the name of its file stands in for that."""
    parsed = catalog.parsed[owner.id]
    return parsed.document.node(("name",)).value == owner.name


def _mended(
    before: Entry | Game, new: Catalog, after: Entry | Game, lost: Sequence[str] = ()
) -> Iterator[Change]:
    if _is_readable(new, after):
        yield Change("Changed", before, after, lost_ids=lost, was_unreadable=True)


def _game_changes(old: Catalog, new: Catalog, fields: Fields) -> Iterator[Change]:
    for key in old.games.keys() | new.games.keys():
        before, after = old.games.get(key), new.games.get(key)
        if before is None or after is None:
            yield Change("Added" if after else "Removed", before, after)
        elif not (_is_readable(old, before) and _is_readable(new, after)):
            yield from _mended(before, new, after)
        elif edited := edits(fields(old, before), fields(new, after)):
            yield Change("Changed", before, after, edited)


def successors_of(old: Catalog, new: Catalog) -> dict[Entry, Entry]:
    """What each entry became: by its id, by `formerly`, or by being nearly the same."""
    known = {**new.formerly, **new.entries}
    successors = {entry: known[key] for key, entry in old.entries.items() if key in known}
    # A game whose folder is renamed keeps each entry's kind and slug.
    moved = {(e.kind, e.slug): e for e in new.entries.values() if e.game not in old.games}
    for entry in old.entries.values():
        if entry.game not in new.games and (entry.kind, entry.slug) in moved:
            successors.setdefault(entry, moved[entry.kind, entry.slug])
    matched = set(successors.values())
    fresh = {entry: _words(new, entry) for entry in new.entries.values() if entry not in matched}
    gone = [entry for entry in old.entries.values() if entry not in successors]
    for entry in gone if len(gone) * len(fresh) <= _MOST_PAIRS else ():
        successor = next((e for e in fresh if (e.game, e.name) == (entry.game, entry.name)), None)
        words = _words(old, entry)
        if successor is None and words:
            found = process.extractOne(words, fresh, scorer=fuzz.ratio, score_cutoff=_ALIKE_PERCENT)
            successor = found[2] if found else None
        if successor:
            successors[entry] = successor
            del fresh[successor]
    return successors


def _words(catalog: Catalog, entry: Entry) -> str:
    fields = sorted(flatten(catalog, entry).items())
    return " ".join(text for label, text in fields if label != "Name")
