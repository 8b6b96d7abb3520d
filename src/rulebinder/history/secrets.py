"""Keeps the GM's secrets out of what is said about earlier versions of the rules.

A secret may once have been public, or be named in a commit's subject. So besides its entry, any
run of words is withheld that a secret has and today's public rules do not.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from rulebinder.content.catalog import Catalog
from rulebinder.history.changes import Change, successors_of
from rulebinder.history.edits import leaves, one_line
from rulebinder.model import Data, Entry, Game
from rulebinder.model.names import fold

_LONGEST_RUN = 3  # words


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
            texts |= set(_texts(parsed.data)) - set(_texts(shown.data if shown else {}))
    return Secrets(frozenset(hidden | former), frozenset(texts))


def earlier_ids(old: Catalog, new: Catalog, secrets: Secrets) -> Secrets:
    """Those that secret entries had in the `old` catalog."""
    became = successors_of(old, new).items() if secrets.ids else ()
    return Secrets(frozenset(before.id for before, after in became if after.id in secrets.ids))


class Censor:
    def __init__(self, public: Catalog, secrets: Secrets) -> None:
        self._public = public
        self._hidden = set(secrets.ids - public.parsed.keys())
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
        edits = [e for e in change.edits if not any(map(self.gives_away, (e.label, e.old, e.new)))]
        odds = [line for line in change.odds if not self.gives_away(line)]
        if (change.edits or change.odds) and not (edits or odds) and change.status != "Renamed":
            return None
        referrers = list(filter(self._is_public, change.referrers))
        return replace(change, edits=edits, odds=odds, referrers=referrers)

    def _is_public(self, owner: Entry | Game) -> bool:
        return owner.id not in self._hidden and not self.gives_away(owner.name)


@lru_cache(maxsize=1)
def _published(public: Catalog) -> str:
    texts = (text for each in public.parsed.values() for text in _texts(each.data, with_keys=True))
    return f" {' '.join(map(fold, (*public.parsed, *texts)))} "


def _texts(data: Data, with_keys: bool = False) -> Iterator[str]:
    for path, value in leaves((), data):
        yield from path if with_keys else ()
        yield from map(one_line, value if isinstance(value, list) else [value])


def _runs(text: str) -> Iterator[str]:
    """A number alone tells nothing."""
    words = fold(text).split()
    for length in range(1, _LONGEST_RUN + 1):
        runs = (" ".join(words[at : at + length]) for at in range(len(words) - length + 1))
        yield from (run for run in runs if not run.isdigit())
