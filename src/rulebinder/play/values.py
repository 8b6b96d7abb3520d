"""What the names in notation mean: an entry's values, numbers and fields, then its game's."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from rulebinder.play.errors import InputError
from rulebinder.play.inputs import Input, check, sentence, typed
from rulebinder.rules import DiceError, parse, roll

if TYPE_CHECKING:
    from rulebinder.play.book import Book, Rule

# Of the fields that every entry has, only these could be mistaken for a number or for dice.
_COMMON = frozenset(
    "name summary text flavour core credit roll unit bad_picks reroll procedure notes".split()  # noqa: SIM905
)
_WORD = re.compile(r"(?<![\w%])[^\W\d]\w*")
# An entry's `level` field must not change what the game's own formulas mean by `level`.
GAMES_OWN = "of_the_game_"


@dataclass(frozen=True)
class Meaning:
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


def label_of(key: str) -> str:
    return key.replace("_", " ").capitalize()


class Names:
    """The names that one entry's notation can use, given what the player has typed.

    `fixed` comes before everything else. It gives a name's value, or None to pass.
    """

    def __init__(
        self,
        book: Book,
        rule: Rule | None = None,
        given: Mapping[str, Any] | None = None,
        fixed: Callable[[str], int | str | None] = lambda _: None,
    ) -> None:
        self._book = book
        self._rule = rule
        self._data: Mapping[str, Any] = rule.data if rule else {}
        self._given = given or {}
        self._fixed = fixed
        self.read: dict[str, Input] = {}

    def find(self, name: str) -> Input | Meaning | None:
        if name.startswith(GAMES_OWN):
            return self._of_game(name.removeprefix(GAMES_OWN))
        if self._rule and name in self._data.get("values", {}):
            return _value(name, self._data["values"][name], f"{self._rule.id}#{name}", str)
        constant = self._constant(name)
        return self._of_game(name) if constant is None else Meaning(label_of(name), constant)

    def reach(
        self, notations: Iterable[str], *, every_choice: bool = True
    ) -> dict[str, Input | Meaning]:
        """All that the notations depend on, in order of mention."""
        found: dict[str, Input | Meaning] = {}
        waiting = [name for text in notations for name in _mentions(text)][::-1]
        while waiting:
            name = waiting.pop()
            meaning = None if name in found else self.find(name)
            if meaning:
                found[name] = meaning
                inner = self._leads_to(meaning, every_choice)
                waiting += [each for text in inner for each in _mentions(text)][::-1]
        return found

    def inputs(self, notations: Iterable[str], *, every_choice: bool = True) -> list[Input]:
        reached = self.reach(notations, every_choice=every_choice).values()
        return [each for each in reached if isinstance(each, Input)]

    def values(self, notation: str) -> dict[str, int | str]:
        """Every name that the notation needs. One that means nothing is left for `rules`."""
        values: dict[str, int | str] = {}
        waiting = _mentions(notation)[::-1]
        while waiting:
            name = waiting.pop()
            value = None if name in values else self._value_of(name)
            if value is not None:
                values[name] = value
                waiting += _mentions(value)[::-1]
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
        meaning = self.find(name)
        if not isinstance(meaning, Input):
            return meaning.value if meaning else None
        self.read[meaning.key] = meaning
        value = as_notation(meaning, check(meaning, typed(meaning, self._given)))
        if meaning.kind == "dice":
            for unknown in (each for each in _mentions(value) if not self.find(each)):
                raise InputError(meaning.key, sentence(f'no value is called "{unknown}"'))
        return value

    def _leads_to(self, item: Input | Meaning, every_choice: bool) -> list[int | str]:
        if isinstance(item, Meaning):
            return [item.value]
        if every_choice and item.meanings:
            return list(item.meanings.values())
        try:
            return [as_notation(item, check(item, typed(item, self._given)))]
        except InputError:
            return []

    def _of_game(self, name: str) -> Input | Meaning | None:
        if name not in self._book.values:
            return None
        return _value(name, self._book.values[name], name, self._in_game_terms)

    def _in_game_terms(self, notation: str) -> str:
        def unshadowed(name: str) -> str:
            shadowed = name in self._book.values and self._constant(name) is not None
            return GAMES_OWN + name if shadowed else name

        return rename(notation, unshadowed) if _mentions(notation) else notation

    def _constant(self, name: str) -> int | str | None:
        numbers = self._data.get("numbers", {})
        value = numbers.get(name, None if name in _COMMON else self._data.get(name))
        if isinstance(value, float) and not value.is_integer():
            # As notation it keeps its place in the lookup, and `rules` judges it.
            return str(value)
        if isinstance(value, (int, float)):
            return int(value)
        if isinstance(value, str) and (name in numbers or self._is_notation(name, value)):
            return value
        return None

    def _is_notation(self, name: str, text: str) -> bool:
        """Tells a dice field from a text one, such as `range: Melee`."""
        try:
            names = parse(text).names
        except DiceError:
            return False
        data = self._data
        known = (self._book.values, data, data.get("values", {}), data.get("numbers", {}))
        return all(each != name and any(each in place for place in known) for each in names)


def as_notation(item: Input, value: Any) -> int | str:
    """What a checked input stands for in notation. A blank optional one counts as 0."""
    if item.meanings and value is not None:
        return item.meanings[value]
    return (value or 0) if isinstance(value, str) else int(value or 0)


def _mentions(notation: int | str) -> list[str]:
    """The names in notation, in order. Bad notation has none: evaluating it says what is wrong."""
    if not isinstance(notation, str):
        return []
    try:
        names = parse(notation).names
    except DiceError:
        return []
    ordered = [word for word in _WORD.findall(notation.lower()) if word in names]
    return list(dict.fromkeys([*ordered, *sorted(names)]))


def _value(
    key: str, spec: Mapping[str, Any], memory: str, terms: Callable[[str], str]
) -> Input | Meaning:
    def notation(value: int | str) -> int | str:
        return terms(value) if isinstance(value, str) else int(value)

    label = str(spec.get("name") or label_of(key))
    if "formula" in spec:
        return Meaning(label, notation(spec["formula"]), is_formula=True)
    default = spec.get("default")
    meanings = {str(name): notation(value) for name, value in spec.get("choices", {}).items()}
    kind = "toggle" if isinstance(default, bool) else "number"
    kind = "choice" if meanings else "dice" if spec.get("dice") else kind
    return Input(
        key,
        label,
        kind,
        default=default,
        minimum=spec.get("min"),
        maximum=spec.get("max"),
        choices=tuple((name, name) for name in meanings),
        help=spec.get("help", ""),
        memory=memory,
        meanings=meanings,
    )
