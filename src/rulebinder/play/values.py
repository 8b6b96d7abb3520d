"""What the names in notation mean: an entry's values, numbers and fields, then its game's."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from rulebinder.model import Entry, Game, Notation, Value
from rulebinder.model.names import label_of
from rulebinder.play.errors import InputError
from rulebinder.play.inputs import Input, check, sentence, typed
from rulebinder.rules import DiceError, parse, roll
from rulebinder.rules.values import as_die

_WORD = re.compile(r"(?<![\w%])[^\W\d]\w*+(?!\s*\()")
PUSHED = "pushed"  # in a roll that can be pushed: how often it has been
# An entry's `level` field must not change what the game's own formulas mean by `level`.
GAMES_OWN = "of_the_game_"
# Before a key among a build's values: what effects add to a formula, a menu or a value's limits.
ADDED = "+"


@dataclass(frozen=True)
class Definition:
    """A constant or a formula, as opposed to an input."""

    label: str
    value: int | str
    is_formula: bool = False


def rename(notation: str, replace: Callable[[str], str]) -> str:
    """The notation with each of its names replaced."""
    names = parse(notation).names
    return _WORD.sub(
        lambda word: replace(word[0].lower()) if word[0].lower() in names else word[0], notation
    )


class Names:
    """The names that one entry's notation can use, given what the player has typed.

    `fixed` is asked first. It gives a name's value, or None to look the name up as usual.
    """

    def __init__(
        self,
        game: Game,
        entry: Entry | None = None,
        given: Mapping[str, Any] | None = None,
        fixed: Callable[[str], int | str | None] = lambda _: None,
    ) -> None:
        self._game = game
        self._entry = entry
        self._given = given or {}
        self._fixed = fixed
        self.read: dict[str, Input] = {}

    def find(self, name: str) -> Input | Definition | None:
        if name.startswith(GAMES_OWN):
            return self._of_game(name.removeprefix(GAMES_OWN))
        if self._entry and name in self._entry.values:
            return _value(name, self._entry.values[name], f"{self._entry.id}#{name}", str)
        constant = self._constant(name)
        return self._of_game(name) if constant is None else Definition(label_of(name), constant)

    def may_have_dice(self, notations: Iterable[str]) -> bool:
        """Whether any input can put dice in them."""
        texts: list[int | str] = list(notations := [each for each in notations if each])
        for found in self.reach(notations).values():
            if isinstance(found, Definition):
                texts.append(found.value)
            elif found.kind == "dice":
                return True
            else:
                texts += found.meanings.values()
        return any(parse(text).has_dice for text in texts if isinstance(text, str))

    def is_own(self, name: str) -> bool:
        """Whether the name is the entry's, and not its game's."""
        return bool(self._entry and name in self._entry.values) or self._constant(name) is not None

    def given(self, given: Mapping[str, Any]) -> "Names":
        return Names(self._game, self._entry, given, self._fixed)

    def reach(
        self, notations: Iterable[str], *, every_choice: bool = True
    ) -> dict[str, Input | Definition]:
        """All that the notations depend on, in order of mention."""
        found: dict[str, Input | Definition] = {}
        waiting = [name for text in notations for name in mentions(text)][::-1]
        while waiting:
            name = waiting.pop()
            definition = None if name in found else self.find(name)
            if definition:
                found[name] = definition
                inner = self._leads_to(definition, every_choice)
                waiting += [each for text in inner for each in mentions(text)][::-1]
        return found

    def inputs(self, notations: Iterable[str], *, every_choice: bool = True) -> list[Input]:
        reached = self.reach(notations, every_choice=every_choice).values()
        return [each for each in reached if isinstance(each, Input)]

    def values(self, notation: str) -> dict[str, int | str]:
        """Every name that the notation needs. An unknown one is left for `rules` to report."""
        values: dict[str, int | str] = {}
        waiting = mentions(notation)[::-1]
        while waiting:
            name = waiting.pop()
            value = None if name in values else self._value_of(name)
            if value is not None:
                values[name] = value
                waiting += mentions(value)[::-1]
        return values

    def has_dice(self, notation: str) -> bool:
        texts = [notation, *self.values(notation).values()]
        return any(isinstance(text, str) and parse(text).has_dice for text in texts)

    def calc(self, notation: int | str) -> int:
        if not isinstance(notation, str):
            return int(notation)
        if self.has_dice(notation):
            raise ValueError(f'"{notation}" has dice in it, so it has to be rolled')
        return roll(notation, self.values(notation)).total

    def _value_of(self, name: str) -> int | str | None:
        fixed = self._fixed(name.removeprefix(GAMES_OWN))
        if fixed is not None:
            return fixed
        definition = self.find(name)
        if not isinstance(definition, Input):
            return definition.value if definition else None
        self.read[definition.key] = definition
        value = as_notation(definition, check(definition, typed(definition, self._given)))
        if definition.kind == "dice":
            for unknown in (each for each in mentions(value) if not self.find(each)):
                raise InputError(definition.key, sentence(f'no value is called "{unknown}"'))
        return value

    def _leads_to(self, item: Input | Definition, every_choice: bool) -> list[int | str]:
        if isinstance(item, Definition):
            return [item.value]
        if every_choice and item.meanings:
            return list(item.meanings.values())
        try:
            return [as_notation(item, check(item, typed(item, self._given)))]
        except InputError:
            return []

    def _of_game(self, name: str) -> Input | Definition | None:
        if name not in self._game.values:
            return None
        value, added = self._game.values[name], self._given.get(f"@{ADDED}{name}")
        return _value(
            name, _with_added(value, added) if added else value, name, self._in_game_terms
        )

    def _in_game_terms(self, notation: str) -> str:
        def unshadowed(name: str) -> str:
            shadowed = name in self._game.values and self._constant(name) is not None
            return GAMES_OWN + name if shadowed else name

        return rename(notation, unshadowed) if mentions(notation) else notation

    def _constant(self, name: str) -> int | str | None:
        if (die := as_die(name)) and not self._is_declared(name):
            return die
        if not (entry := self._entry):
            return None
        value = entry.numbers.get(name, entry.fields.get(name))
        if isinstance(value, float) and not value.is_integer():
            # Values are whole numbers or notation, so a decimal is passed as notation.
            return str(value)
        if isinstance(value, (int, float)):
            return int(value)
        if isinstance(value, str) and (name in entry.numbers or self._is_notation(entry, name)):
            return value
        return None

    def _is_declared(self, name: str) -> bool:
        entry = self._entry
        own = (entry.fields, entry.values, entry.numbers) if entry else ()
        return any(name in each for each in (self._game.values, *own))

    def _is_notation(self, entry: Entry, name: str) -> bool:
        """Tells a dice field from a text one, such as `range: Melee`."""
        try:
            names = parse(entry.fields[name]).names
        except DiceError:
            return False
        return name not in names and all(self._is_declared(n) or as_die(n) for n in names)


def as_notation(item: Input, value: Any) -> int | str:
    """What a checked input stands for in notation. A blank optional one counts as 0."""
    if item.meanings and value is not None:
        return item.meanings[value]
    return (value or 0) if isinstance(value, str) else int(value or 0)


def mentions(notation: int | str) -> list[str]:
    """The names in notation, in order. Bad notation has none: evaluating it says what is wrong."""
    if not isinstance(notation, str):
        return []
    try:
        names = parse(notation).names
    except DiceError:
        return []
    ordered = [word for word in _WORD.findall(notation.lower()) if word in names]
    return list(dict.fromkeys([*ordered, *sorted(names)]))


def _with_added(value: Value, added: int) -> Value:
    if value.formula is not None:
        return replace(value, formula=f"({value.formula}) + {added}")
    if value.choices:
        return replace(value, choices={k: f"({v}) + {added}" for k, v in value.choices.items()})
    least = None if value.min is None else value.min + min(added, 0)
    return replace(value, min=least, max=None if value.max is None else value.max + max(added, 0))


def as_input(key: str, value: Value, memory: str = "") -> Input:
    kind = "toggle" if isinstance(value.default, bool) else "number"
    kind = "choice" if value.choices else "dice" if value.dice else kind
    choices = tuple((name, name) for name in value.choices)
    parts = key, value.name or label_of(key), kind, value.default, value.min, value.max
    return Input(*parts, choices, value.help, memory=memory, meanings=value.choices)


def _value(key: str, value: Value, memory: str, terms: Callable[[str], str]) -> Input | Definition:
    def notation(text: Notation) -> Notation:
        return terms(text) if isinstance(text, str) else int(text)

    if value.formula is not None:
        return Definition(value.name or label_of(key), notation(value.formula), is_formula=True)
    meanings = {name: notation(text) for name, text in value.choices.items()}
    return as_input(key, replace(value, choices=meanings) if meanings else value, memory)
