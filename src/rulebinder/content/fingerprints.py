"""A hash of all that an entry's checks, page or PDF can depend on, to keep that work under.

Every hash includes the outline: the games, schemas, macros and procedures. An entry's also has the
names of those that it links to, and the whole of those whose insides it shows or rolls.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from rulebinder.caching.store import key_of
from rulebinder.content.layers.folders import BASES
from rulebinder.content.layers.games import WholeGame
from rulebinder.content.linking.references import References
from rulebinder.content.schema.kinds import STOCK
from rulebinder.content.schema.parsed import ParsedFile
from rulebinder.model import Entry, Game

# These stand in for an id, as does "game/*" for every entry of one game.
_SITE = "*"
_NAMES = "*names"  # every entry's
_MOST_REACHED = 300  # beyond this, an entry counts as reaching the whole site
_INSIDES = ("embed", "table", "borrowed")
_BRACKETED = (*_INSIDES, "field", "link")
_SHOWS_INSIDES = re.compile(r"!\[\[|\[\[\s*[=?]")


def stock_key() -> str:
    """In a checkout the stock kinds are outside the package, and so outside `code_key`."""
    return key_of(*_contents(STOCK / "schemas", "*"), *_contents(STOCK / "macros", "*"))


def _macros(root: Path) -> list[bytes]:
    folders = root / "macros", *sorted(root.glob(f"{BASES}/*/macros"))
    return [part for each in folders for part in (bytes(each), *_contents(each, "**/*"))]


def _contents(folder: Path, pattern: str) -> Iterator[bytes]:
    for file in sorted(folder.glob(pattern)):
        if file.is_file():
            yield from (bytes(file.relative_to(folder)), file.read_bytes())


@dataclass(frozen=True, eq=False, repr=False)
class Fingerprints:
    """Its fields are those of a `Catalog`."""

    root: Path
    games: Mapping[str, Game]
    entries: Mapping[str, Entry]
    parsed: Mapping[str, ParsedFile]
    references: Mapping[str, References]
    images: Mapping[str, Mapping[str, str]]
    sources: Mapping[str, WholeGame]
    _hashes: dict[str, str] = field(default_factory=dict)
    _read: dict[str, set[str]] = field(default_factory=dict)

    def of(self, owner: Entry | Game) -> str:
        """A game's covers all its entries."""
        return self._of_entry(owner) if isinstance(owner, Entry) else self._of_game(owner)

    def _of_entry(self, entry: Entry) -> str:
        if (name := f"reach {entry.id}") not in self._hashes:
            reached = self._reach([entry.id, entry.game], _MOST_REACHED) or {_SITE}
            self._hashes[name] = key_of(self.outline, entry.id, *map(self._own, sorted(reached)))
        return self._hashes[name]

    def of_kind(self, game: Game, word: str) -> str:
        return key_of(*(self.of(entry) for entry in game.entries if entry.kind == word))

    def _of_game(self, game: Game) -> str:
        return key_of(self.outline, self._own(f"{game.id}/*"))

    def of_site(self) -> str:
        return key_of(self.outline, self._own(_SITE))

    def of_names(self) -> str:
        return key_of(self.outline, self._own(_NAMES))

    def of_image(self, path: str) -> str:
        if (name := f"image {path}") not in self._hashes:
            self._hashes[name] = key_of(path, (self.root / path).read_bytes())
        return self._hashes[name]

    def still_hold(self) -> bool:
        """A macro is read only when it is used, so an edit meanwhile would spoil what is kept."""
        return self._macros_at_first == _macros(self.root)

    @cached_property
    def _macros_at_first(self) -> list[bytes]:
        return _macros(self.root)

    @cached_property
    def outline(self) -> str:
        schemas = sorted({each.schema.digest for each in self.parsed.values() if each.schema})
        return key_of(stock_key(), *self._macros_at_first, *schemas, *map(self._own, self.games))

    def _own(self, key: str) -> str:
        if key not in self._hashes:
            self._hashes[key] = key_of(key, *self._parts(key))
        return self._hashes[key]

    def _parts(self, key: str) -> Iterable[str]:
        if key == _SITE:
            return map(self._own, self.parsed)
        if key == _NAMES:
            return [repr(list(map(_label, self.entries.values())))]
        if key.endswith("/*"):
            reached = self._reach(self._reads(key), into_games=True)
            return (self._own(each) for each in sorted(reached) if not each.endswith("/*"))
        source = self.sources[key.partition("/")[0]]
        files: list[ParsedFile | None] = [self.parsed[key]]
        facts: list[object] = [self.images[key]]
        named = [self.entries.get(key), *(self.entries[each] for _, each in self.references[key])]
        if game := self.games.get(key):
            files += source.sheet, source.original
            facts += game.bases, game.procedures, game.procedure_paths, game.cover
            named += (
                each for each in game.entries if game.kinds[each.kind].schema.get("x-autolink")
            )
        elif version := source.versions.get(key):
            files += version.original, version.own
            facts += (each and each.top.id for each in (version.first, version.changed_by))
        return *_typed(files), repr([*facts, *(_label(each) for each in named if each)])

    def _reach(self, keys: Iterable[str], most: int = 0, into_games: bool = False) -> set[str]:
        """Empty if it has more than `most`."""
        found = set(keys)
        waiting = list(found)
        while waiting:
            key = waiting.pop()
            new = self._reads(key) - found if into_games or "*" not in key else set()
            found |= new
            waiting += new
            if most and len(found) > most:
                return set()
        return found

    def _reads(self, key: str) -> set[str]:
        if key not in self._read:
            self._read[key] = set(self._find_reads(key))
        return self._read[key]

    def _find_reads(self, key: str) -> Iterator[str]:
        if key in (_SITE, _NAMES):
            return
        if key.endswith("/*"):
            game = self.games[key.removesuffix("/*")]
            yield from (game.id, *(entry.id for entry in game.entries))
            return
        yield from (target for mention, target in self.references[key] if mention.role in _INSIDES)
        yield from self._unread_markup(key)
        if entry := self.entries.get(key):
            if entry.standing.mark == "Changed":  # its comparison with the base reads far
                yield _SITE
            yield entry.game
            yield from (
                roll.mechanic for roll in entry.rolls.values() if roll.mechanic in self.entries
            )
            if self._runs_code(entry):
                yield f"{entry.game}/*"

    def _runs_code(self, entry: Entry) -> bool:
        """A procedure or a builder can read any entry of its game."""
        is_worked_out = (entry.game, entry.kind) in self._worked_out_kinds
        return (
            is_worked_out
            or bool(entry.procedures)
            or any(e.of == "builder" for e in entry.examples)
        )

    @cached_property
    def _worked_out_kinds(self) -> set[tuple[str, str]]:
        return {
            (game.id, word)
            for game in self.games.values()
            for word, kind in game.kinds.items()
            if any("x-from" in each.schema for each in kind.fields)
        }

    def _unread_markup(self, key: str) -> Iterator[str]:
        """Linking passes over macros and plain fields, but a page may still read them as text."""
        if key in self.games and any(b"[[" in each for each in self._macros_at_first):
            yield _SITE
        parsed = self.parsed[key]
        texts = [text for text in _strings(parsed.data) if "[[" in text]
        roles = [each.role for each in parsed.mentions if each.role in _BRACKETED]
        insides = sum(len(_SHOWS_INSIDES.findall(text)) for text in texts)
        if insides > len(roles) - roles.count("link"):
            yield _SITE
        elif sum(text.count("[[") for text in texts) > len(roles):
            yield _NAMES


def _label(entry: Entry) -> tuple[object, ...]:
    """All that finds it, and that a link to it shows."""
    return entry.id, entry.name, entry.aliases, entry.former_ids, entry.standing, entry.is_secret


def _typed(files: Iterable[ParsedFile | None]) -> Iterator[str]:
    """The data too, as layers and secrets make it differ from the text."""
    for each in files:
        yield from (each.file.path, each.document.text, repr(each.data)) if each else ("",)


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list):
        for each in (*value, *value.values()) if isinstance(value, Mapping) else value:
            yield from _strings(each)
