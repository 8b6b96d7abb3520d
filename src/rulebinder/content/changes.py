"""What differs between two catalogs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from rapidfuzz import fuzz, process

from rulebinder.content.catalog import Catalog
from rulebinder.content.edits import Edit, edits, flatten
from rulebinder.content.model import Entry, Game
from rulebinder.content.shifts import Shifts

Status = Literal["Added", "Removed", "Renamed", "Changed", "Affected"]

_ALIKE_PERCENT = 85
_MOST_PAIRS = 100_000


@dataclass(frozen=True)
class Change:
    """An "Affected" entry reads the same, but other changes have moved its odds."""

    status: Status
    before: Entry | Game | None
    after: Entry | Game | None
    edits: Sequence[Edit] = ()
    odds: Sequence[str] = ()
    referrers: Sequence[Entry] = ()
    lost_ids: Sequence[str] = ()  # whose URLs no longer lead anywhere

    @property
    def subject(self) -> Entry | Game:
        subject = self.after or self.before
        assert subject is not None
        return subject


def compare(old: Catalog, new: Catalog) -> list[Change]:
    served = {key for entry in new.entries.values() for key in (entry.id, *entry.former_ids)}
    shifts, heirs = Shifts(old, new), _heirs(old, new)
    changes = list(_game_changes(old, new))
    for before in old.entries.values():
        after = heirs.get(before)
        lost = [key for key in (before.id, *before.former_ids) if key not in served]
        if after is None:
            referrers = old.backlinks(before)
            changes.append(Change("Removed", before, None, referrers=referrers, lost_ids=lost))
            continue
        edited = edits(flatten(before.data, old.kind(before)), flatten(after.data, new.kind(after)))
        odds = shifts.of(before, after)
        if edited or before.id != after.id:
            renamed = (before.id, before.name) != (after.id, after.name)
            status: Status = "Renamed" if renamed else "Changed"
            changes.append(Change(status, before, after, edited, odds, new.backlinks(after), lost))
        elif odds:
            changes.append(Change("Affected", before, after, odds=odds))
    inherited = set(heirs.values())
    changes += (
        Change("Added", None, entry, referrers=new.backlinks(entry))
        for entry in new.entries.values()
        if entry not in inherited
    )
    return sorted(changes, key=lambda change: change.subject.id)


def _game_changes(old: Catalog, new: Catalog) -> Iterator[Change]:
    for key in old.games.keys() | new.games.keys():
        before, after = old.games.get(key), new.games.get(key)
        if before is None or after is None:
            yield Change("Added" if after else "Removed", before, after)
        elif edited := edits(flatten(before.data), flatten(after.data)):
            yield Change("Changed", before, after, edited)


def _heirs(old: Catalog, new: Catalog) -> dict[Entry, Entry]:
    """What each entry became: by its id, by `formerly`, or by being nearly the same."""
    known = {key: entry for entry in new.entries.values() for key in entry.former_ids}
    known |= new.entries
    heirs = {entry: known[key] for key, entry in old.entries.items() if key in known}
    inherited = set(heirs.values())
    fresh = {entry: _essence(entry) for entry in new.entries.values() if entry not in inherited}
    gone = [entry for entry in old.entries.values() if entry not in heirs]
    for entry in gone if len(gone) * len(fresh) <= _MOST_PAIRS else ():
        heir = next((e for e in fresh if (e.game, e.name) == (entry.game, entry.name)), None)
        essence = _essence(entry)
        if heir is None and essence:
            found = process.extractOne(
                essence, fresh, scorer=fuzz.ratio, score_cutoff=_ALIKE_PERCENT
            )
            heir = found[2] if found else None
        if heir:
            heirs[entry] = heir
            del fresh[heir]
    return heirs


def _essence(entry: Entry) -> str:
    return " ".join(text for label, text in sorted(flatten(entry.data).items()) if label != "Name")
