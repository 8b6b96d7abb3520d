"""A game as the browser's Python reads it: with plain text, as the browser has no Markdown."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import replace
from weakref import WeakKeyDictionary

from rulebinder.model import Entry, Game, Value
from rulebinder.model.decoding import game_to_json
from rulebinder.play.ruleset import Ruleset
from rulebinder.render.entry.scope import Scope

# Each load of the catalog makes new Games, and these go when the old ones do.
_rulesets: WeakKeyDictionary[Game, Ruleset] = WeakKeyDictionary()
_files: WeakKeyDictionary[Game, tuple[str, str]] = WeakKeyDictionary()


def ruleset_file(scope: Scope) -> tuple[str, str]:
    """Its address and its text. The address holds a hash, so it always matches its page."""
    game = scope.game
    if game not in _files:
        text = json.dumps(game_to_json(browser_ruleset(scope).game), separators=(",", ":"))
        digest = hashlib.sha256(text.encode()).hexdigest()[:12]
        _files[game] = f"assets/rulesets/{game.id}.{digest}.json", text
    return _files[game]


def browser_ruleset(scope: Scope) -> Ruleset:
    game = scope.game
    if game not in _rulesets:
        entries = tuple(_plain(scope, entry) for entry in game.entries)
        values = _plain_values(scope.of(game), game.values)
        _rulesets[game] = Ruleset(replace(game, values=values, entries=entries))
    return _rulesets[game]


def _plain(scope: Scope, entry: Entry) -> Entry:
    if not (entry.notes or entry.values or entry.why):
        return entry
    own = scope.of(entry)
    notes = tuple(replace(n, text=own.plain(n.text)) if n.id else n for n in entry.notes)
    values = _plain_values(own, entry.values)
    return replace(entry, notes=notes, values=values, why=own.plain(entry.why))


def _plain_values(scope: Scope, values: Mapping[str, Value]) -> dict[str, Value]:
    return {key: replace(value, help=scope.plain(value.help)) for key, value in values.items()}
