"""Notation as players read it: a sum stays a sum, and anything else is put in words."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction

from rulebinder.model.roll import TOTAL, Pool
from rulebinder.play import phrases
from rulebinder.play.errors import InputError
from rulebinder.play.figures import figure
from rulebinder.play.inputs import Input
from rulebinder.play.phrases import FACES, Binding, Phrase, of_number, rounded
from rulebinder.play.values import PUSHED, Definition, Names
from rulebinder.rules import DiceError, find_dice, parse, tree
from rulebinder.rules.tree import (
    Chain,
    Choice,
    Dice,
    Link,
    Modifier,
    Name,
    Number,
    Reading,
    Term,
    Unary,
)
from rulebinder.rules.values import as_die

_MOST_NAMES = 200  # spelt out in one notation, as each can hold others
_MOST_ALTERNATIVES = 3
_READS_AS_TYPED = re.compile(r"(?:[\d\s.,+\-−–*x×/()]|d[\d%f])*", re.IGNORECASE)
_MODIFIERS = {
    "!": "adding another die for each top face",
    "!!": "adding a further roll for each top face",
    "min": "with no die counting below {}",
    "max": "with no die counting above {}",
    "ro": "rerolling any {} once",
    "r": "rerolling any {} until there is none",
    "count": "counting each {}",
}

Pools = Mapping[str, Pool]


def in_words(notation: int | str, names: Names | None = None, pools: Pools | None = None) -> str:
    """The game's values go by their names. The entry's own numbers and formulas are spelt out."""
    try:
        return phrases.as_amount(_Reader(names, pools).result(notation)).text
    except DiceError:
        return str(notation)


def condition_in_words(notation: str, names: Names | None, pools: Pools | None = None) -> str:
    """What follows "if"."""
    try:
        return _Reader(names, pools).test(parse(notation).root).text
    except DiceError:
        return notation


def term_in_words(term: Term, pools: Pools | None = None) -> str:
    return phrases.as_amount(rounded(_Reader(None, pools).phrase(term), "down")).text


def dice_name(pool_name: str) -> str:
    """What goes before "dice", for a pool that may be called "Hunger dice" already."""
    return re.sub(r"(?i)\b(?:dice|die)$", "", pool_name).strip()


def dice_in_words(notation: str) -> str:
    """Dice that a sentence holds. A sum stays as it was typed."""
    return notation.replace("-", "−") if _READS_AS_TYPED.fullmatch(notation) else in_words(notation)


def with_dice_in_words(text: str) -> str:
    """A procedure's text, which may be notation or a sentence that holds some."""
    try:
        if (parsed := parse(text)).has_dice and not parsed.names:
            return dice_in_words(text)
    except DiceError:
        pass
    for start, end in reversed(list(find_dice(text))):
        text = text[:start] + dice_in_words(text[start:end]) + text[end:]
    return text


def formulas(notations: Iterable[str], names: Names) -> list[tuple[str, str]]:
    """The game's formulas that the notations use, each with its working."""
    return [
        (definition.label, in_words(definition.value, names))
        for name, definition in names.reach(notations).items()
        if isinstance(definition, Definition) and not names.is_own(name)
    ]


class _Reader:
    def __init__(self, names: Names | None, pools: Pools | None = None) -> None:
        self._names, self._pools = names, pools or {}
        self._names_left = _MOST_NAMES

    def result(self, notation: int | str) -> Phrase:
        """A whole notation, whose result is rounded down."""
        if not isinstance(notation, str):
            return of_number(int(notation))
        return self._by_tick_box(notation) or rounded(self.phrase(parse(notation).root), "down")

    def _by_tick_box(self, notation: str) -> Phrase | None:
        """A formula of one tick box has just two results, which say more than its working."""
        if tree.is_test(parse(notation).root) or parse(notation).names & self._pools.keys():
            return None
        match self._names and self._names.inputs([notation]):
            case [Input(kind="toggle") as box] if self._names and parse(notation).names:
                if isinstance(parse(notation).root, Name) and self._names.find(notation) == box:
                    return None
                try:
                    off, on = (self._names.given({box.key: tick}).calc(notation) for tick in (0, 1))
                except (ValueError, InputError):  # it has dice
                    return None
                return Phrase(f"{figure(off)} ({box.label}: {figure(on)})")
        return None

    def test(self, term: Term) -> Phrase:
        if isinstance(term, Reading) and term.function == "count":
            return self._comparison(term, "!=", Number(0))
        return phrases.as_test(self.phrase(term))

    def _term(self, term: Term) -> Phrase:
        return phrases.as_amount(self.phrase(term))

    def phrase(self, term: Term) -> Phrase:
        match term:
            case Number(value):
                return of_number(value)
            case Name(name):
                return self._name(name)
            case Reading():
                return self._reading(term)
            case Unary("not" | "holds" as function, operand):
                return (
                    phrases.denied(self.test(operand)) if function == "not" else self.test(operand)
                )
            case Unary(function, operand):
                return phrases.unary(function, self._term(operand))
            case Dice():
                return self._dice(term)
            case Choice(test, yes, no, "if"):
                return phrases.chosen(self.test(test), self._term(yes), self._term(no))
            case Choice(test, yes, no, word):
                other = self.test(yes if word == "and" else no)
                return phrases.both_or_either(self.test(test), word, other)
            case Chain(first, (Link(sign, operand),)) if sign in tree.COMPARE:
                return self._comparison(first, sign, operand)
            case Chain(first, (Link(sign="min" | "max" as function), *_) as links):
                operands = [first, *(link.operand for link in links)]
                return phrases.extreme(function, [self._term(each) for each in operands])
        assert isinstance(term, Chain)
        phrase = self._term(term.first)
        for link in term.links:
            phrase = phrases.linked(phrase, link.sign, self._term(link.operand))
        return phrase

    def _comparison(self, left: Term, sign: str, right: Term) -> Phrase:
        target = self._term(right)
        is_pushes = isinstance(left, Name) and left.name == PUSHED and self.phrase(left).denial
        if is_pushes:
            return phrases.compared(Phrase("the number of pushes"), sign, target)
        if sign in ("=", "!=") and (choice := self._choice_of(left, target)):
            return phrases.compared(self._term(left), sign, Phrase(choice, number=target.number))
        match left, target.number:
            case Reading("count", pool), int(number):
                return phrases.counted(self._noun(pool), "show", self._faces(left), sign, number)
            case Reading("matching", pool), int(number) if number > 1 and sign in (">=", "="):
                return phrases.counted(self._noun(pool), "match", "", sign, number)
            case Reading("natural", pool), int():
                return phrases.compared(self._pool(pool), sign, target, "a natural ")
        return phrases.compared(self._term(left), sign, target)

    def _choice_of(self, term: Term, target: Phrase) -> str:
        """The label that a number stands for, where the player picks from labels."""
        found = self._names.find(term.name) if self._names and isinstance(term, Name) else None
        meanings = found.meanings if isinstance(found, Input) else {}
        labels = [label for label, each in meanings.items() if each == target.number]
        return labels[0] if len(labels) == 1 else ""

    def _noun(self, pool: str) -> str:
        """What goes before "dice". The only dice that there are need no name."""
        rolled = [key for key, each in self._pools.items() if self._has_dice(each.notation)]
        name = dice_name(self._pool(pool).text)
        return "" if pool == TOTAL or rolled in ([], [pool]) or not name else f"{name} "

    def _faces(self, count: Reading) -> str:
        return FACES[count.comparison].format(self._term(count.amount).within(Binding.WHOLE))

    def _reading(self, reading: Reading) -> Phrase:
        noun = self._noun(reading.pool)
        match reading.function:
            case "result":
                return Phrase(self._pools[reading.pool].name)
            case "count":
                return Phrase(
                    f"the number of {noun}dice showing {self._faces(reading)}", Binding.PRODUCT
                )
            case "matching":
                return Phrase(f"the most {noun}dice that match", Binding.PRODUCT)
            case "natural":
                return Phrase(f"the sum of the {noun}dice", Binding.PRODUCT)
        return Phrase(f"the {reading.function} {noun}die")

    def _pool(self, name: str) -> Phrase:
        """One that readers never see is spelt out, where that does not roll it again."""
        pool = self._pools.get(name, Pool("", name))
        self._names_left -= 1
        if pool.is_seen or pool.when or self._names_left < 0 or self._has_dice(pool.notation):
            whole = "the total" if len(self._pools) > 1 else "the roll"
            return Phrase(whole if name == TOTAL else pool.name)
        return self.result(pool.notation)

    def _has_dice(self, notation: str) -> bool:
        return self._names.may_have_dice([notation]) if self._names else parse(notation).has_dice

    def _name(self, name: str) -> Phrase:
        if name in self._pools:
            return self._pool(name)
        found = self._names.find(name) if self._names else None
        self._names_left -= 1
        if found is None and name == PUSHED and self._pools:
            return Phrase("the roll was pushed", denial="the roll was not pushed")
        if found is None or self._names is None or self._names_left < 0:
            return Phrase(found.label if found else as_die(name) or name)
        if isinstance(found, Definition):
            return self.result(found.value) if self._names.is_own(name) else Phrase(found.label)
        return self._alternatives(found) or Phrase(found.label, is_tick_box=found.kind == "toggle")

    def _alternatives(self, choice: Input) -> Phrase | None:
        """A choice between a few of the player's values names them."""
        meanings = list(dict.fromkeys(choice.meanings.values()))
        if not (0 < len(meanings) <= _MOST_ALTERNATIVES and all(map(_is_a_name, meanings))):
            return None
        named = [self.result(each) for each in meanings]
        if any(each.number is not None for each in named):
            return None
        either = " or ".join(each.within(Binding.WHOLE) for each in named)
        return Phrase(f"({either})" if named[1:] else either)

    def _dice(self, dice: Dice) -> Phrase:
        count = rounded(self._term(dice.number), "down")
        sides = Phrase("F") if dice.sides is None else rounded(self._term(dice.sides), "down")
        # A die of 66 sides is no d66.
        is_taken = sides.number in tree.DIGIT_DICE and not dice.by_digit
        is_known = (dice.sides is None or sides.number is not None) and not is_taken
        die = "d%" if "%" in dice.text else f"d{sides.text}"
        if count.number is None:
            which = die if is_known else f"dice with {sides.within(Binding.SUM)} sides"
            text = f"a number of {which} equal to {count.text}"
        elif is_known:
            text = die if dice.text[0] in "dD" else count.text + die
        else:
            noun = "die" if count.number == 1 else "dice"
            text = f"{count.text} {noun} with {sides.within(Binding.SUM)} sides"
        size, clauses = count.number, list[str]()
        for modifier in dice.modifiers:
            clauses += filter(None, [self._modifier(modifier, size)])
            size = None if modifier.kind in ("!", *tree.KEEPS) else size
        is_plain = is_known and count.number is not None and not clauses
        return Phrase(", ".join([text, *clauses]), Binding.WHOLE if is_plain else Binding.CLAUSE)

    def _modifier(self, modifier: Modifier, size: int | Fraction | None) -> str:
        amount, kind = self._term(modifier.amount), modifier.kind
        if kind in ("b", "p"):
            return _tens_dice(amount, kind == "b")
        if kind not in tree.KEEPS:
            faces = FACES[modifier.comparison or "="].format(amount.within(Binding.WHOLE))
            return _MODIFIERS[kind].format(faces)
        keeps, highest = kind[0] == "k", kind[1] == "h"
        # Of 3d10kh2, the one die that is dropped is the simpler thing to name.
        if size is not None and amount.number is not None and 0 < size - amount.number < size / 2:
            keeps, highest, amount = not keeps, not highest, of_number(size - amount.number)
        verb = "keeping" if keeps else "dropping"
        many = "" if amount.number == 1 else f" {amount.within(Binding.WHOLE)}"
        return f"{verb} the {'highest' if highest else 'lowest'}{many}"


def _is_a_name(notation: int | str) -> bool:
    return isinstance(notation, str) and isinstance(parse(notation).root, Name)


def _tens_dice(amount: Phrase, is_bonus: bool) -> str:
    if amount.number is None:
        return f"with {'bonus' if is_bonus else 'penalty'} dice equal to {amount.text}"
    noun, count = "bonus" if is_bonus == (amount.number > 0) else "penalty", abs(amount.number)
    return f"with {count} {noun} {'die' if count == 1 else 'dice'}" if count else ""
