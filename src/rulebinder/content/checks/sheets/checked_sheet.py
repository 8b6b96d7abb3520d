"""A sheet under check, with what the checks need to know of its game."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rulebinder.content.catalog import Catalog
from rulebinder.content.schema.parsed import ParsedFile
from rulebinder.content.schema.shapes import strings
from rulebinder.content.wording import did_you_mean, offer, one_of, quoted
from rulebinder.content.yaml.document import Document
from rulebinder.model import Game, Keys, Problem
from rulebinder.model.names import fold
from rulebinder.model.sheet_plan import SheetPlan
from rulebinder.play.ruleset import Ruleset


@dataclass(frozen=True)
class CheckedSheet:
    catalog: Catalog
    game: Game
    plan: SheetPlan
    parsed: ParsedFile

    @property
    def document(self) -> Document:
        return self.parsed.document

    @property
    def book(self) -> Ruleset:
        return self.catalog.rulesets[self.game.id]

    @cached_property
    def lists(self) -> list[str]:
        """The keys of its choices and rows."""
        return [*self.plan.choices, *self.plan.rows]

    def texts(self, form: str) -> Iterator[tuple[Keys, str]]:
        """Each value that has that format in the schema, as it is once linked."""
        assert self.parsed.schema
        found = strings(self.plan.data, self.parsed.schema.shape)
        return ((keys, text) for keys, text, its_form in found if its_form == form)

    def fields_of(self, kind: str) -> list[str]:
        """All that a formula can read from an entry of that kind."""
        kinds = self.catalog.sources[self.game.id].usable_kinds
        own = (field.key for field in kinds.get(kind).kind.fields)
        entries = (rule.entry for rule in self.book.rules(kind))
        named = (key for entry in entries for key in (*entry.numbers, *entry.values))
        inner = (key for rule in self.book.rules(kind) for key in _inner_keys(rule.entry.fields))
        return list(dict.fromkeys(["name", *own, *named, *inner]))

    def near(self, typed: str, keys: Iterable[str]) -> str:
        """A GM may write what players call a value, where its key is wanted."""
        named = [key for key, value in self.plan.values.items() if fold(value.name) == fold(typed)]
        return offer(named) or did_you_mean(typed, keys)

    def unknown(
        self, keys: Keys, noun: str, typed: str, known: Iterable[str], on_key: bool = False
    ) -> Iterator[Problem]:
        """A problem, unless it is one of those known."""
        if typed not in (names := list(known)):
            remedy = one_of(typed, names, "There is none yet.")
            message = f"no {noun} is called {quoted(typed)}"
            yield self.document.problem(keys, message, remedy, on_key=on_key)


def _inner_keys(fields: Mapping[str, Any]) -> Iterator[str]:
    """Such as `costs.frigate`."""
    for key, value in fields.items():
        if isinstance(value, Mapping):
            yield from (f"{key}.{part}" for part in (*value, *_inner_keys(value)))
