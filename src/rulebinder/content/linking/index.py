"""Finds the entry that a link means, and never guesses."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from rulebinder.content import limits
from rulebinder.content.schema.parsed import ParsedFile
from rulebinder.content.slugs import slug
from rulebinder.content.wording import did_you_mean, offer, quoted, series, suggest
from rulebinder.model.names import fold

# Signs, and the vowel points and emoji selectors that `fold` drops along with accents.
_SIGN = re.compile("[-+−#*?!%&/\u0591-\u05c2\u064b-\u065f\u0670\ufe00-\ufe0f]")
# A sign that changes a figure or a grade, and not a hyphen or a dash between words.
_FIGURES_SIGN = re.compile(
    r"\+(?= ?\d)|(?<=\S)\+(?![^\W\d])|(?<!\w)-(?=\d)|(?<=\w)-(?![\w-])|[<>≤≥×÷]"
)
_FIGURE = re.compile(r"\d+(?:,\d{3}(?!\d))*")


class LinkError(LookupError):
    def __init__(self, message: str, remedy: str = "", has_guess: bool = True) -> None:
        super().__init__(message)
        self.message = message
        self.remedy = remedy
        self.has_guess = has_guess  # whether the remedy names an entry that may be meant


class Target(NamedTuple):
    """What an entry can be called. Links are resolved before entries are decoded."""

    id: str
    game: str
    kind: str
    name: str
    aliases: tuple[str, ...]
    former_ids: tuple[str, ...]
    guessed_names: tuple[str, ...]
    depth: int = 0  # how many games lie under the one that first had it

    @classmethod
    def of(cls, entry_id: str, parsed: ParsedFile, former_ids: tuple[str, ...]) -> "Target":
        game, kind, _ = entry_id.split("/")
        names = parsed.data["name"], tuple(parsed.data.get("aliases", ()))
        return cls(entry_id, game, kind, *names, former_ids, parsed.guessed_names)


def _key(name: str) -> str:
    return fold(name).replace(" ", "") or name.strip()


class Index:
    def __init__(
        self,
        entries: Iterable[Target],
        bases: Mapping[str, Collection[str]] | None = None,
        with_secrets: "Index | None" = None,
    ) -> None:
        """`bases` has the games under each game. `with_secrets` only explains a broken link."""
        self._bases, self._with_secrets = bases or {}, with_secrets
        self._by_id = {entry.id: entry for entry in entries}
        self._former = {old: e for e in self._by_id.values() for old in e.former_ids}
        self._games = {entry.game for entry in self._by_id.values()}
        self._resolved: dict[tuple[str, str], str] = {}
        self._misses: dict[tuple[str, str, str], LinkError] = {}
        # Looked up in this order: names, aliases, then present and former slugs.
        self._tiers = [defaultdict[tuple[str, str], list[Target]](list) for _ in range(3)]
        names, aliases, slugs = self._tiers
        for entry_id, entry in self._by_id.items():
            names[entry.game, _key(entry.name)].append(entry)
            for alias in (*entry.aliases, *entry.guessed_names):
                aliases[entry.game, _key(alias)].append(entry)
            for known in (entry_id, *entry.former_ids):
                game, _, known_slug = known.split("/")
                slugs[game, known_slug.replace("-", "")].append(entry)

    def resolve(
        self, target: str, game_id: str, likely_kind: str = "", is_inherited: bool = True
    ) -> str:
        """The id that `target` means. `likely_kind` is only for the message if there is none.

        A base's link keeps its meaning when a layer adds another entry of that name.
        """
        if entry_id := self._resolved.get((game_id, target)):
            return entry_id
        found = self._find(target, game_id)
        if not found:
            miss = target, game_id, likely_kind
            if miss not in self._misses:
                self._misses[miss] = self._missing(*miss)
            raise self._misses[miss].with_traceback(None)
        if len(found) > 1:
            depth = min(each.depth for each in found)
            lowest = [each for each in found if each.depth == depth]
            if is_inherited and len(lowest) == 1:
                return lowest[0].id
            paths = sorted(quoted(_short(entry, game_id)) for entry in found)
            message = f"{quoted(target)} could mean {len(found)} entries"
            raise LinkError(message, f"Write {series(paths, 'or')}.")
        self._resolved[game_id, target] = found[0].id
        return found[0].id

    def find(self, target: str, game_id: str) -> str:
        """The id that `target` means, or nothing. Unlike `resolve`, it makes no suggestions."""
        found = self._find(target, game_id) if target.strip() else []
        return found[0].id if len(found) == 1 else ""

    def _find(self, target: str, game_id: str) -> list[Target]:
        parts = target.strip().strip("/").split("/")
        if len(parts) in (2, 3):
            game, kind, last = [game_id, *map(slug, parts)][-3:]
            game = game_id if game in self._bases.get(game_id, ()) else game
            wanted = f"{game}/{kind}/{last}"
            entry = self._by_id.get(wanted) or self._former.get(wanted)
            if entry and not _contradicts(parts[-1], entry):
                return [entry]
            if found := self._named(parts[-1], game, kind):
                return found
        return self._named(target, game_id)

    def _named(self, name: str, game_id: str, kind: str = "") -> list[Target]:
        key = (game_id, _key(name))
        for tier in self._tiers:
            found = [e for e in dict.fromkeys(tier.get(key, ())) if kind in ("", e.kind)]
            found = [entry for entry in found if not _contradicts(name, entry)]
            if len(found) > 1:
                # Punctuation is all that tells "Sword 1" from "Sword +1".
                exact = [e for e in found if e.name.casefold() == name.strip().casefold()]
                return exact if len(exact) == 1 and not _same_signs(found) else found
            if found:
                return found
        return []

    def _missing(self, target: str, game_id: str, likely_kind: str) -> LinkError:
        if not target.strip():
            return LinkError("this link names no entry", "Write the name of one.")
        if self._with_secrets and self._with_secrets.find(target, game_id):
            remedy = 'Move these words to "gm_notes", or take "gm: true" off that entry.'
            return LinkError(f"{quoted(target)} is for the GM only, but players see this", remedy)
        # Each guess reads every name, so without an end the work would grow as a square.
        kinds = self._kinds_by_name[game_id] if len(self._misses) < limits.GUESSES else {}
        if "/" in target:
            paths = (_short(each, game_id) for each in self._by_id.values() if each.game == game_id)
            ids = self._by_id if target.count("/") > 1 else paths
            remedy = (did_you_mean(target, ids) or did_you_mean(target, kinds)) if kinds else ""
            return LinkError(f"no entry is at {quoted(target)}", remedy, has_guess=bool(remedy))
        elsewhere = [e.id for game in sorted(self._games) for e in self._named(target, game)]
        if elsewhere:
            remedy = f"To link to another game, write {series(map(quoted, elsewhere), 'or')}."
            return LinkError(f"no entry of this game is called {quoted(target)}", remedy)
        near = suggest(target, kinds)
        is_likely = near and all(kinds[name] == likely_kind for name in near)
        noun = likely_kind.replace("-", " ") if is_likely else "entry"
        remedy = offer(near) or "Check the spelling, or add that entry."
        return LinkError(f"no {noun} is called {quoted(target)}", remedy, has_guess=bool(near))

    @cached_property
    def _kinds_by_name(self) -> dict[str, dict[str, str]]:
        """For each game."""
        found = defaultdict[str, dict[str, str]](dict)
        for entry in self._by_id.values():
            found[entry.game] |= dict.fromkeys((*entry.aliases, entry.name), entry.kind)
        return found


def _contradicts(typed: str, entry: Target) -> bool:
    """Whether the link has other signs or figures: "Sword -1" is no "Sword +1", nor 1/2 a 12."""
    typed = typed.strip()
    if typed == entry.name or any(
        key.endswith(f"/{typed}") for key in (entry.id, *entry.former_ids)
    ):
        return False
    names = (entry.name, *entry.aliases, *entry.guessed_names)
    if alike := [name for name in names if _key(name) == _key(typed)]:
        return all(
            _figures(typed) != _figures(name) or _signs_differ(typed, name) for name in alike
        )
    return bool(_signs(entry.name)) and _signs_differ(typed, entry.name)


def _signs_differ(typed: str, name: str) -> bool:
    """A link can leave a sign out, but cannot have another."""
    as_minus = "+" in name and re.search(r"\w-\d", typed) and not re.search(r"\w-\d", name)
    return bool(as_minus) or _signs(typed) not in ([], _signs(name))


def _signs(name: str) -> list[str]:
    return _FIGURES_SIGN.findall(unicodedata.normalize("NFKC", re.sub("[−–]", "-", name)))


def _figures(name: str) -> list[str]:
    return [each.replace(",", "") for each in _FIGURE.findall(unicodedata.normalize("NFKD", name))]


def _same_signs(entries: list[Target]) -> bool:
    """Whether names differ only in ways that readers do not type: case, accents and quotes."""
    return len({"".join(_SIGN.findall(entry.name)) for entry in entries}) == 1


def _short(entry: Target, game_id: str) -> str:
    return entry.id.removeprefix(f"{game_id}/")
