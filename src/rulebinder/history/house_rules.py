"""How a game's rules differ from those of the games that it extends."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rulebinder.content.catalog import Catalog
from rulebinder.content.layers.changes import as_players_have_it
from rulebinder.content.loader import without_house_rules
from rulebinder.history.edits import Edit, borrowed_edits, edits
from rulebinder.history.odds_changes import OddsChanges
from rulebinder.history.readers import part_for_readers
from rulebinder.history.secrets import Censor, Secrets
from rulebinder.model import Entry, Game

_RULES_OF_A_GAME = ("values", "effects")


@dataclass(frozen=True)
class Difference:
    edits: Sequence[Edit]
    odds: Sequence[str] = ()

    def __bool__(self) -> bool:
        return bool(self.edits or self.odds)


class Differences:
    def __init__(self, catalog: Catalog) -> None:
        self._new, self._old = catalog, without_house_rules(catalog)
        self._odds = OddsChanges(self._old, catalog)
        self._found: dict[Entry, Difference] = {}

    def of_entry(self, entry: Entry) -> Difference:
        """One that no layer has changed can still borrow from one that is."""
        if entry not in self._found:
            before = self._old.entries[entry.id]
            if entry.standing.mark == "Changed":
                sides = ((self._old, before), (self._new, entry))
                old, new = (
                    part_for_readers(catalog, each, as_players_have_it(catalog.parsed[each.id]))
                    for catalog, each in sides
                )
                found = self._told(entry, edits(old, new))
            else:
                found = borrowed_edits(self._old, before, self._new, entry)
            self._found[entry] = Difference(found, self._odds.of(before, entry))
        return self._found[entry]

    def of_game(self, game: Game) -> Difference:
        sides = (self._old, self._new)
        return Difference(
            edits(*(part_for_readers(c, c.games[game.id], _RULES_OF_A_GAME) for c in sides))
        )

    def _told(self, entry: Entry, found: list[Edit]) -> list[Edit]:
        """The old words are left out if they are now in its GM's notes, or name a secret entry."""
        if not (whole := self._new.for_gm):
            return found
        names = (each.name for key, each in whole.entries.items() if key not in self._new.entries)
        censor = Censor(
            self._new, Secrets(texts=frozenset([whole.entries[entry.id].gm_notes, *names]))
        )
        told = (replace(each, old="") if censor.gives_away(each.old) else each for each in found)
        return [each for each in told if each.old or each.new]
