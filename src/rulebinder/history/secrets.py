"""Keeps the GM's secrets out of what is said about earlier versions of the rules.

A secret may once have been public, or be named in a commit's subject. So besides its entry, any
run of words is withheld that a secret has and today's public rules do not.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from rulebinder.content.catalog import Catalog
from rulebinder.history.changes import Change, successors_of
from rulebinder.history.edits import edits, flatten, leaves, one_line
from rulebinder.model import Data, Entry, Game
from rulebinder.model.names import fold

_LONGEST_RUN = 3  # words
# Thai, Chinese and Japanese put no spaces between words, so each of their letters counts as one.
_WORD = re.compile(r"[\u0e00-\u10ff\u2e80-\u9fff]|[^\s\u0e00-\u10ff\u2e80-\u9fff]+")


@dataclass(frozen=True)
class Secrets:
    ids: frozenset[str] = frozenset()
    texts: frozenset[str] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.ids or self.texts)

    def __or__(self, other: "Secrets") -> "Secrets":
        return Secrets(self.ids | other.ids, self.texts | other.texts)


def secrets_of(whole: Catalog, public: Catalog) -> Secrets:
    """All that the first has, and the second lacks."""
    hidden = whole.parsed.keys() - public.parsed.keys()
    former = {old for old, entry in whole.formerly.items() if entry.id in hidden}
    texts = {key.rpartition("/")[2] for key in hidden | former}
    for key, parsed in whole.parsed.items():
        if (shown := public.parsed.get(key)) is not parsed:
            texts |= set(texts_of(parsed.data)) - set(texts_of(shown.data if shown else {}))
    return Secrets(frozenset(hidden | former), frozenset(texts))


def made_secret(old: Catalog, new: Catalog, secrets: Secrets) -> Secrets:
    """The ids that secret entries had before, and the words that went as GM's notes came."""
    if not secrets:
        return Secrets()
    ids, texts = set(), set()
    pairs: list[tuple[Entry | Game, Entry | Game]] = [*successors_of(old, new).items()]
    pairs += ((game, new.games[key]) for key, game in old.games.items() if key in new.games)
    for before, after in pairs:
        if after.id in secrets.ids:
            ids.add(before.id)
        elif after.gm_notes not in ("", before.gm_notes):
            found = edits(flatten(old, before), flatten(new, after))
            texts |= {words for each in found for part, words in each.pieces if part == "old"}
    return Secrets(frozenset(ids), frozenset(texts))


class Censor:
    def __init__(self, public: Catalog, secrets: Secrets) -> None:
        self._public = public
        self._hidden = set(secrets.ids - public.parsed.keys())
        self._texts = secrets.texts - {""}
        self._runs = {run for text in secrets.texts for run in _runs(text)}

    def gives_away(self, text: str) -> bool:
        shared = self._runs.intersection(_runs(text))
        return any(f" {run} " not in _published(self._public) for run in shared)

    def changes(self, changes: Iterable[Change]) -> list[Change]:
        """Give it the newest first, so that it can follow a secret entry back through renames."""
        return [shown for change in changes if (shown := self._change(change))]

    def _change(self, change: Change) -> Change | None:
        sides = [each for each in (change.before, change.after) if each]
        if any(each.id in self._hidden for each in sides):
            self._hidden |= {each.id for each in sides} - self._public.parsed.keys()
        if not all(map(self._is_public, sides)):
            return None
        told = [e for e in change.edits if not any(map(self.gives_away, (e.label, e.old, e.new)))]
        odds = [line for line in change.odds if not self.gives_away(line)]
        if (change.edits or change.odds) and not (told or odds) and change.status != "Renamed":
            return None
        referrers = list(filter(self._is_public, change.referrers))
        kept = told, odds, referrers
        is_whole = kept == (list(change.edits), list(change.odds), list(change.referrers))
        return change if is_whole else replace(change, edits=told, odds=odds, referrers=referrers)

    def _is_public(self, owner: Entry | Game) -> bool:
        is_retyped = owner.id not in self._public.parsed and one_line(owner.text) in self._texts
        return not (owner.id in self._hidden or is_retyped or self.gives_away(owner.name))


@lru_cache(maxsize=1)
def _published(public: Catalog) -> str:
    texts = (
        text for each in public.parsed.values() for text in texts_of(each.data, with_keys=True)
    )
    return f" {' '.join(word for text in (*public.parsed, *texts) for word in _words(text))} "


def texts_of(data: Data, with_keys: bool = False) -> Iterator[str]:
    for path, value in leaves((), data):
        yield from path if with_keys else ()
        yield from map(one_line, value if isinstance(value, list) else [value])


def _words(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def _runs(text: str) -> Iterator[str]:
    """A small number alone tells nothing."""
    words = _words(text)
    for length in range(1, _LONGEST_RUN + 1):
        runs = (" ".join(words[at : at + length]) for at in range(len(words) - length + 1))
        yield from (run for run in runs if not (run.isdigit() and len(run) < 3))
