"""How a game's rules differ from those of the games that it extends."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from rulebinder.content.catalog import Catalog
from rulebinder.content.layers.changes import as_players_have_it
from rulebinder.content.loader import without_house_rules
from rulebinder.history.edits import Edit, borrowed_edits
from rulebinder.history.lines import TOOL, Lines, line_edits, lines_of
from rulebinder.history.odds_changes import OddsChanges
from rulebinder.history.secrets import Censor, Secrets, secrets_of, texts_of
from rulebinder.model import Entry, Game
from rulebinder.model.game import BUILDER
from rulebinder.model.names import label_of

_RULES_OF_A_GAME = ("values", "effects")
_AT_MOST = re.compile(r"(?<=\d)-(?=[ ):])")  # the end of a band such as 14-


@dataclass(frozen=True)
class Difference:
    edits: Sequence[Edit]
    odds: Sequence[str] = ()

    def __bool__(self) -> bool:
        return bool(self.edits or self.odds)


class Differences:
    def __init__(self, catalog: Catalog) -> None:
        self._new, self._old = catalog, without_house_rules(catalog)
        games = {
            key: _with_defaults(old, catalog.games[key]) for key, old in self._old.games.items()
        }
        self._odds = OddsChanges(replace(self._old, games=games), catalog)
        self._found: dict[Entry, Difference] = {}

    def of_entry(self, entry: Entry) -> Difference:
        """One that no layer has changed can still borrow from one that is."""
        if entry not in self._found:
            before = self._old.entries[entry.id]
            if entry.standing.mark == "Changed":
                found = list(line_edits(_lines(self._old, before), _lines(self._new, entry)))
                found = self._without_secrets(self._without_repeats(entry, found))
            else:
                found = borrowed_edits(self._old, before, self._new, entry)
            odds = [_AT_MOST.sub(" or less", line) for line in self._odds.of(before, entry)]
            self._found[entry] = Difference([*found, *self._tools(entry)], odds)
        return self._found[entry]

    def of_game(self, game: Game) -> Difference:
        sides = (lines_of(c, c.games[game.id], _RULES_OF_A_GAME) for c in (self._old, self._new))
        source = self._new.sources[game.id]
        sheets = [layer for layer in source.stack.layers if layer.top.sheet]
        is_rebuilt = bool(sheets[1:] and sheets[-1].under) or not (
            source.code.replaced.isdisjoint(source.code.reach([BUILDER]))
        )
        builder = [Edit(TOOL, "", "The builder works differently")] * is_rebuilt
        return Difference([*self._without_secrets(list(line_edits(*sides))), *builder])

    def _without_repeats(self, entry: Entry, edits: list[Edit]) -> list[Edit]:
        """The summary only restates the rule, and a number that is quoted shows where it is."""
        quoted = {
            m.target
            for m in self._new.parsed[entry.id].mentions
            if m.role == "field" and m.keys[0] != "summary"
        }
        repeats = {"Summary", *map(label_of, quoted & entry.numbers.keys())}
        return [each for each in edits if each.label not in repeats] or edits

    def _without_secrets(self, edits: list[Edit]) -> list[Edit]:
        """Old words are left out if a layer has moved them to a secret, or they name one."""
        tells = self._censor.gives_away
        told = (replace(e, old="") if tells(e.old) or tells(e.label) else e for e in edits)
        return [each for each in told if each.old or each.new]

    @cached_property
    def _censor(self) -> Censor:
        """A base's entry that is merely hidden shares too many words with the rest to count."""
        whole, public = self._new.for_gm or self._new, self._new
        hidden = [entry for key, entry in whole.entries.items() if key not in public.entries]
        versions = filter(None, map(whole.version, hidden))
        of_bases = {
            text for v in versions if not v.first.under for text in texts_of(v.original.data)
        }
        texts = secrets_of(whole, public).texts - of_bases | {entry.name for entry in hidden}
        return Censor(public, Secrets(texts=texts))

    def _tools(self, entry: Entry) -> list[Edit]:
        code = self._new.sources[entry.game].code
        changed = (
            name
            for name in entry.procedures
            if code.replaced and code.replaced & code.reach([name])
        )
        return [Edit(TOOL, "", f"{label_of(name)} works differently") for name in changed]


def _lines(catalog: Catalog, entry: Entry) -> Lines:
    return lines_of(catalog, entry, as_players_have_it(catalog.parsed[entry.id]))


def _with_defaults(old: Game, new: Game) -> Game:
    """What a box holds before a player types in it moves nobody's odds."""
    shared = (key for key in old.values if key in new.values and not old.values[key].choices)
    values = {key: replace(old.values[key], default=new.values[key].default) for key in shared}
    return replace(old, values={**old.values, **values})
