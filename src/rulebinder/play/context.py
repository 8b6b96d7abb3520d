"""All that a procedure can reach: its entry, the game's rules, the player's inputs and dice."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from rulebinder.play.counters import Counters
from rulebinder.play.errors import InputError, MissingInput, MissingRule
from rulebinder.play.filled import in_numbers
from rulebinder.play.inputs import Input, as_list, check, problems, typed
from rulebinder.play.ruleset import Rule, Ruleset
from rulebinder.play.values import Names, as_notation
from rulebinder.rules import Roll, odds, roll

_IN_NOTATION = ("number", "toggle", "dice", "choice")


class Context:
    """`given` is what the player typed, by key. With no `source` of dice, nothing can be rolled."""

    def __init__(
        self,
        book: Ruleset,
        entry: Rule | None = None,
        given: Mapping[str, Any] | None = None,
        source: Any = None,
    ) -> None:
        self.book = book
        self.given = given or {}
        self.source = source
        self.declared: dict[str, Input] = {}
        # Values that notation read although no input was declared for them.
        self.implied: dict[str, Input] = {}
        self.rolled: list[tuple[str, Roll]] = []
        self.counters = Counters()
        self._entry = entry

    @property
    def entry(self) -> Rule:
        if self._entry is None:
            raise MissingRule("a builder has no entry of its own")
        return self._entry

    def rule(self, ref: str) -> Rule:
        return self.book.rule(ref)

    def rules(self, kind: str | None = None) -> list[Rule]:
        return self.book.rules(kind)

    def value_input(self, key: str, rule: Rule | None = None) -> Input:
        names = self._lookup(rule)
        found = names.find(key)
        if not isinstance(found, Input):
            found = Names(self.book.game).find(key) or found
        if isinstance(found, Input):
            return found
        if found is None:
            raise MissingRule(f'no value is called "{key}"')
        parts = ", ".join(item.key for item in names.inputs([key])) or "constants"
        raise MissingRule(f'"{key}" is not an input: it is worked out from {parts}')

    def declare(self, inputs: Iterable[Input]) -> None:
        self.declared.update((item.key, item) for item in inputs)

    def ask(self, item: Input) -> Any:
        self.declare([item])
        value = self.value(item.key)
        if item.kind == "entries":
            return [self.rule(each) for each in value]
        return self.rule(value) if item.kind == "entry" and value else value

    def value(self, key: str) -> Any:
        """An input's checked value. Every other reader goes through this one."""
        item = self._input(key)
        return check(item, typed(item, self.given), self.book.locate)

    def number(self, key: str) -> int:
        number = self.optional(key)
        if number is None:
            raise MissingInput(key, f"Fill in {self._input(key).label}.")
        return number

    def optional(self, key: str) -> int | None:
        try:
            value = self.value(key)
        except MissingInput:
            return None
        return None if value is None else self.calc(as_notation(self._input(key), value))

    def flag(self, key: str) -> bool:
        return bool(self.value(key))

    def text(self, key: str) -> str:
        value = self.value(key)
        return "" if value is None else str(value)

    def chosen(self, key: str) -> list[Rule]:
        value = self.value(key)
        return [self.rule(each) for each in as_list(value) if each]

    def rows(self, key: str) -> list[dict[str, Any]]:
        return list(self.value(key))

    def calc(self, notation: int | str, rule: Rule | None = None, **values: int | str) -> int:
        return self._names(rule, values).calc(notation)

    def roll(
        self, notation: int | str, label: str = "", rule: Rule | None = None, **values: int | str
    ) -> Roll:
        if self.source is None:
            raise ValueError("only an action can roll dice")
        text, names = str(notation), self._names(rule, values)
        rolled = roll(text, names.values(text), self.source)
        self.rolled.append((label, replace(rolled, notation=in_numbers(text, names))))
        return rolled

    def odds(
        self, notation: int | str, rule: Rule | None = None, **values: int | str
    ) -> dict[int, Fraction]:
        return odds(str(notation), self._names(rule, values).values(str(notation)))

    def count(self, key: str) -> int | None:
        """What a counter of the open build reads, or None if there is no such counter."""
        return self.counters.reading(key)

    def change(self, key: str, by: int) -> None:
        """Adds to that counter once the step is taken."""
        if self.source is None:
            raise ValueError("only an action can change a counter")
        self.counters.change(key, by)

    def problems(self, inputs: Iterable[Input]) -> list[InputError]:
        return problems(inputs, self.given, self.book.locate)

    def _input(self, key: str) -> Input:
        if key in self.declared:
            return self.declared[key]
        found = self._lookup().find(key)
        if not isinstance(found, Input):
            raise MissingRule(f'no input is called "{key}"')
        return self.implied.setdefault(key, found)

    def _names(self, rule: Rule | None, values: Mapping[str, int | str]) -> Names:
        def fixed(name: str) -> int | str | None:
            if name in values:
                return values[name] if isinstance(values[name], str) else int(values[name])
            item = self.declared.get(name)
            if item and item.kind in _IN_NOTATION:
                return as_notation(item, self.value(name))
            return None

        names = self._lookup(rule, self.given, fixed)
        names.read = self.implied
        return names

    def _lookup(self, rule: Rule | None = None, *inputs: Any) -> Names:
        rule = rule or self._entry
        return Names(self.book.game, rule.entry if rule else None, *inputs)
