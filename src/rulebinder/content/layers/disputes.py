"""Finds where two bases, neither of which extends the other, say different things."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import Any, NamedTuple

from rulebinder.content.layers.stacks import Stack
from rulebinder.model import Keys

# What one file sets: each value as it was typed, by its keys. With no keys, it is a whole entry.
Claims = Mapping[Keys, Any]
BANNED: Keys = ("banned",)
WORDS = -1  # after a text's keys, it marks a claim on only some of its words, which follow


class Dispute(NamedTuple):
    subject: str
    keys: Keys
    first: Stack
    second: Stack

    def message(self, what: str) -> str:
        return f"{self.first.top.name} and {self.second.top.name} disagree about {what}"


def field_of(keys: Keys) -> Keys:
    return keys[: keys.index(WORDS)] if WORDS in keys else keys


def dotted(keys: Keys) -> str:
    return ".".join(key for key in field_of(keys) if isinstance(key, str))


def overlap(first: Keys, second: Keys) -> bool:
    return first[: len(second)] == second[: len(first)]


class Ledger:
    def __init__(self) -> None:
        self._claims: dict[str, dict[Stack, Claims]] = defaultdict(dict)

    def add(self, subject: str, layer: Stack, claims: Claims) -> None:
        self._claims[subject][layer] = claims

    def taken(self, subject: str, layer: Stack, keys: Keys) -> list[Keys]:
        """Where a layer beside this one has had its say on that, or on the same words."""
        beside = (c for other, c in self._claims[subject].items() if other not in layer.layers)
        return [
            keys if overlap(keys, each) else each
            for claims in beside
            for each in claims
            if overlap(keys, each) or (WORDS in keys and keys[-2:] == each[-2:])
        ]

    def disputes(self) -> Iterator[Dispute]:
        """The first about each subject, of those that no layer above both has settled."""
        for subject, said in self._claims.items():
            pairs = (pair for pair in combinations(said, 2) if pair[0] not in pair[1].under)
            found = (
                Dispute(subject, keys, first, second)
                for first, second in pairs
                for keys in _differences(said[first], said[second])
                if not any(
                    {first, second} <= set(layer.under) and _settles(claims, keys)
                    for layer, claims in said.items()
                )
            )
            yield from filter(None, [next(found, None)])


def _differences(first: Claims, second: Claims) -> Iterator[Keys]:
    for ours, value in first.items():
        for theirs, other in second.items():
            is_a_ban_alone = (ours == BANNED) != (theirs == BANNED)
            if overlap(ours, theirs) and (ours, value) != (theirs, other) and not is_a_ban_alone:
                yield min(ours, theirs, key=len)


def _settles(claims: Claims, keys: Keys) -> bool:
    return claims.get(BANNED) is True or any(
        keys[: len(each)] == each for each in map(field_of, claims)
    )
