"""Finds the entry that a link means, and never guesses."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from rulebinder.content.model import Entry
from rulebinder.content.names import fold, slug, suggest
from rulebinder.content.wording import did_you_mean, quoted, series


class LinkError(LookupError):
    def __init__(self, message: str, remedy: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.remedy = remedy


def _key(name: str) -> str:
    return fold(name).replace(" ", "") or name.strip()


class Index:
    def __init__(self, entries: Iterable[Entry], guessed: Mapping[str, Iterable[str]]) -> None:
        """`guessed` holds, by id, the likely names of entries whose files have problems."""
        self._by_id = {entry.id: entry for entry in entries}
        self._former = {old: e for e in self._by_id.values() for old in e.former_ids}
        self._games = {entry.game for entry in self._by_id.values()}
        self._resolved: dict[tuple[str, str], Entry] = {}
        # A name comes before an alias, and an alias before the name of a file, now or once.
        self._tiers: list[dict[tuple[str, str], list[Entry]]] = [
            defaultdict(list) for _ in range(3)
        ]
        names, aliases, slugs = self._tiers
        for entry_id, entry in self._by_id.items():
            names[entry.game, _key(entry.name)].append(entry)
            for alias in (*entry.aliases, *guessed.get(entry_id, ())):
                aliases[entry.game, _key(alias)].append(entry)
            for known in (entry_id, *entry.former_ids):
                game, _, known_slug = known.split("/")
                slugs[game, known_slug.replace("-", "")].append(entry)

    def resolve(self, target: str, game_id: str, likely_kind: str = "") -> Entry:
        """`likely_kind` only words the message, should the target be missing."""
        if entry := self._resolved.get((game_id, target)):
            return entry
        found = self._find(target, game_id)
        if not found:
            raise self._missing(target, game_id, likely_kind)
        if len(found) > 1:
            paths = sorted(quoted(_short(entry, game_id)) for entry in found)
            message = f"{quoted(target)} could mean {len(found)} entries"
            raise LinkError(message, f"Write {series(paths, 'or')}.")
        self._resolved[game_id, target] = found[0]
        return found[0]

    def _find(self, target: str, game_id: str) -> list[Entry]:
        parts = target.strip().strip("/").split("/")
        if len(parts) in (2, 3):
            game, kind, last = [game_id, *map(slug, parts)][-3:]
            wanted = f"{game}/{kind}/{last}"
            if entry := self._by_id.get(wanted) or self._former.get(wanted):
                return [entry]
            if found := self._named(parts[-1], game, kind):
                return found
        return self._named(target, game_id)

    def _named(self, name: str, game_id: str, kind: str = "") -> list[Entry]:
        key = (game_id, _key(name))
        for tier in self._tiers:
            found = [e for e in dict.fromkeys(tier.get(key, ())) if kind in ("", e.kind)]
            if len(found) > 1:
                # Punctuation is all that tells "Sword +1" from "Sword -1".
                exact = [e for e in found if e.name.casefold() == name.strip().casefold()]
                return exact if len(exact) == 1 and not _same_signs(found) else found
            if found:
                return found
        return []

    def _missing(self, target: str, game_id: str, likely_kind: str) -> LinkError:
        if not target.strip():
            return LinkError("this link names no entry", "Write the name of one.")
        own = [entry for entry in self._by_id.values() if entry.game == game_id]
        if "/" in target:
            paths = [_short(entry, game_id) for entry in own]
            remedy = did_you_mean(target, self._by_id if target.count("/") > 1 else paths)
            remedy = remedy or did_you_mean(target, (entry.name for entry in own))
            return LinkError(f"no entry is at {quoted(target)}", remedy)
        elsewhere = [e.id for game in sorted(self._games) for e in self._named(target, game)]
        if elsewhere:
            remedy = f"To link to another game, write {series(map(quoted, elsewhere), 'or')}."
            return LinkError(f"no entry of this game is called {quoted(target)}", remedy)
        kinds = {name: entry.kind for entry in own for name in (*entry.aliases, entry.name)}
        near = suggest(target, kinds)
        is_likely = near and all(kinds[name] == likely_kind for name in near)
        noun = likely_kind.replace("-", " ") if is_likely else "entry"
        remedy = did_you_mean(target, near) or "Check the spelling, or add that entry."
        return LinkError(f"no {noun} is called {quoted(target)}", remedy)


def _same_signs(entries: list[Entry]) -> bool:
    """Whether names differ only in ways that readers do not type: case, accents and quotes."""
    return len({"".join(c for c in entry.name if c in "+-−#*?!%&/") for entry in entries}) == 1


def _short(entry: Entry, game_id: str) -> str:
    return entry.id.removeprefix(f"{game_id}/")
