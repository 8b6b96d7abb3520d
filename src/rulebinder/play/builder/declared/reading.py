"""Reads a formula against one build. `Working` says what each value and list holds."""

from abc import ABC, abstractmethod
from contextlib import suppress
from fractions import Fraction
from typing import Any

from rulebinder.model.names import fold
from rulebinder.model.sheet_plan import SheetPlan
from rulebinder.play.builder.context import BuildContext
from rulebinder.play.builder.declared.answers import (
    NOTHING,
    Amount,
    Answer,
    Blank,
    Item,
    Scope,
    signed,
    whole,
)
from rulebinder.play.builder.declared.formulas import (
    GAP,
    Filled,
    Formula,
    Link,
    Match,
    Operand,
    Over,
    Path,
    read_formula,
)
from rulebinder.play.errors import InputError, MissingInput, MissingRule
from rulebinder.play.figures import figure
from rulebinder.play.filled import in_numbers
from rulebinder.play.inputs import sentence
from rulebinder.play.ruleset import Rule
from rulebinder.play.values import Names
from rulebinder.rules import DiceError, bounds, tree
from rulebinder.rules.rolling import worked_out

MAXIMUM = "max"  # the one field of a tracker


class _HasDice(Exception):
    pass


class Reader(ABC):
    def __init__(self, ctx: BuildContext, plan: SheetPlan) -> None:
        self.ctx, self.plan, self.book = ctx, plan, ctx.book

    @abstractmethod
    def value(self, key: str) -> Answer: ...

    @abstractmethod
    def figure(self, key: str) -> int | str: ...

    @abstractmethod
    def items(self, key: str) -> list[Item]: ...

    def label(self, key: str) -> str:
        return (self.plan.choices.get(key) or self.plan.rows.get(key) or self.plan.values[key]).name

    def number(self, text: str, scope: Scope | None = None) -> int | None:
        """None if it waits for a blank."""
        try:
            return self.as_number(whole(self.amount(text, scope)))
        except Blank:
            return None

    def amount(self, text: str, scope: Scope | None = None) -> Amount:
        return self._amount(read_formula(text), scope or {})

    def as_number(self, amount: int | str) -> int:
        if isinstance(amount, str):
            raise self._mistake(f"{amount} is dice, where a number is needed")
        return amount

    def said(self, message: str, scope: Scope | None = None) -> str:
        def gap(text: str) -> str:
            try:
                answer, value = self.whole_answer(text, scope or {}), self.plan.values.get(text)
                amount = answer.amount() if value and value.signed else None
                return signed(amount) if isinstance(amount, int) else answer.text
            except Blank:
                return "?"

        return GAP.sub(lambda found: gap(found[1]), message)

    def whole_answer(self, text: str, scope: Scope) -> Answer:
        """A formula that is only a name keeps that name's words."""
        formula = read_formula(text)
        if isinstance(formula.alone, Path):
            return self.answer(formula.alone, scope)
        if formula.alone:  # a total of 3.5 is not said to be 3
            return Answer(lambda: self._amount(formula, scope))
        return Answer(lambda: whole(self._amount(formula, scope)))

    def answer(self, path: Path, scope: Scope) -> Answer:
        if path.name in scope:
            return self._of_item(scope[path.name], path.field)
        if path.name in self.plan.values:
            is_maximum = path.field == MAXIMUM
            return Answer(lambda: self.figure(path.name)) if is_maximum else self.value(path.name)
        each = [self._of_item(item, path.field) for item in self.items(path.name)]
        return _together(each)

    def seen(self, see: str, scope: Scope | None = None) -> Rule | None:
        """The entry that a `see` names."""
        if see in self.plan.choices:
            return next(iter(self.answer(Path(0, see), scope or {}).rules), None)
        return self.book.rule(see) if see else None

    def of_field(self, rule: Rule, key: str) -> Answer:
        value = rule.get(key)
        if value is None:
            is_own = key in rule.entry.values
            return Answer(lambda: self.of_entry(rule, key, asks=True)) if is_own else NOTHING
        if isinstance(value, list):
            return _together([self._of_datum(rule, "", each) for each in value])
        return self._of_datum(rule, key, value)

    def of_entry(self, rule: Rule | None, notation: int | str, asks: bool = False) -> int | str:
        """Notation in an entry's terms. With `asks`, the player is asked for its own values."""
        if not isinstance(notation, str):
            return int(notation)
        names = self.names_of(rule, asks)
        try:
            return in_numbers(notation, names) if names.has_dice(notation) else names.calc(notation)
        except MissingInput as error:
            raise Blank(names.read[error.key].label) from None
        except (InputError, DiceError) as error:
            raise self._mistake(error.message) from None

    def names_of(self, rule: Rule | None, asks: bool = False) -> Names:
        game, entry = self.book.game, rule.entry if rule else None
        own = Names(game, entry)

        def fixed(name: str) -> int | str | None:
            is_the_sheets = name in self.plan.values and not own.is_own(name)
            return whole(self.value(name).amount()) if is_the_sheets else None

        names = Names(game, entry, self.ctx.given if asks else {}, fixed)
        names.read = self.ctx.implied if asks else {}
        return names

    def operand(self, operand: Operand, scope: Scope) -> Amount:
        match operand:
            case Path():
                return self.answer(operand, scope).amount()
            case Link():
                return self._of_link(operand)
            case Filled(path=path):
                return int(self.answer(path, scope).is_filled)
            case Match(left=left, right=right):
                is_alike = self.answer(left, scope).matches(self.compared(right, scope))
                return int(is_alike != operand.is_denied)
        return self._over(operand, scope)

    def compared(self, right: Path | Link | str, scope: Scope) -> Answer:
        if isinstance(right, Link):
            return Answer(rules=(self.book.rule(right.entry),))
        return self.answer(right, scope) if isinstance(right, Path) else Answer(words=(right,))

    def each_of(self, over: Over, scope: Scope) -> list[tuple[Item, Amount]]:
        key = list_of(self.plan, over)
        items = self.items(key)
        return [(item, self._amount(over.inner, {**scope, key: item})) for item in items]

    def _amount(self, formula: Formula, scope: Scope) -> Amount:
        def read(reading: tree.Reading) -> tree.Exact:
            if isinstance(amount := self.operand(formula.operands[reading.pool], scope), str):
                raise _HasDice
            return amount

        def fixed(name: str) -> int | str | None:
            operand = formula.operands.get(name)
            return whole(self.operand(operand, scope)) if operand else None

        try:
            if formula.alone:
                return self.operand(formula.alone, scope)
            with suppress(_HasDice):
                if not formula.has_dice:
                    return worked_out(formula.term, read)
            return in_numbers(formula.notation, Names(self.book.game, fixed=fixed))
        except DiceError as error:
            raise self._mistake(error.message) from None

    def _over(self, over: Over, scope: Scope) -> Amount:
        amounts = [amount for _, amount in self.each_of(over, scope)]
        if over.function == "count":
            return sum(map(bool, amounts))
        if over.function == "first":
            if first := next(filter(None, amounts), None):
                return first
            raise Blank(self.label(list_of(self.plan, over)))
        numbers = [each for each in amounts if not isinstance(each, str)]
        dice = [each for each in amounts if isinstance(each, str)]
        if over.function == "sum":
            return " + ".join([*dice, str(whole(sum(numbers)))]) if dice else sum(numbers)
        ends = [*numbers, *(end for each in dice for end in bounds(each))]
        return (max if over.function == "highest" else min)(ends, default=0)

    def _of_item(self, item: Item, field: str) -> Answer:
        if not field:
            return Answer(lambda: 1, *(((), (item.rule,)) if item.rule else ((item.name,), ())))
        return self.of_field(item.rule, field) if item.rule else item.cells.get(field, NOTHING)

    def _of_datum(self, rule: Rule, key: str, value: Any) -> Answer:
        if isinstance(value, bool):
            return Answer(lambda: int(value), (figure(value),))
        if isinstance(value, (int, float)):
            return Answer(lambda: Fraction(str(value)))
        if not isinstance(value, str):
            return Answer(lambda: 1)
        if value.count("/") == 2 and self.book.has(value):
            return Answer(lambda: 1, rules=(self.book.rule(value),))
        is_figure = Names(self.book.game, rule.entry).is_own
        return Answer(lambda: self.of_entry(rule, key) if is_figure(key) else 0, (value,))

    def _of_link(self, link: Link) -> Amount:
        rule = self.book.rule(link.entry)
        if not (column := column_of(rule, link.part)):
            notation = notation_of(rule, link.part)
            return (
                self.of_field(rule, link.part).amount()
                if not notation
                else self.of_entry(rule, notation)
            )
        try:
            cell = rule.row(self.as_number(self.of_entry(rule, rule.notation())))[column]
        except MissingRule as error:
            raise self._mistake(str(error)) from None
        return self.of_entry(rule, cell) if any(map(str.isdigit, cell)) else 0

    def _mistake(self, message: str) -> Blank:
        said = f"The sheet cannot work out a figure. {sentence(message)}"
        self.ctx.report(InputError("", said))
        return Blank()


def list_of(plan: SheetPlan, over: Over) -> str:
    """The key of the list that it runs over, or else of a choice of one. Empty if it has none."""
    names = [path.name for path in over.inner.paths()]
    several = filter(plan.holds_several, names)
    return next(several, next((name for name in names if name in plan.choices), ""))


def notation_of(rule: Rule, part: str) -> str:
    roll = rule.entry.rolls.get(part)
    return roll.notation if roll and not roll.pools else ""


def notation_behind(rule: Rule, part: str) -> str:
    """What a link works out: for a column, the figure that its row is looked up by."""
    return notation_of(rule, "" if column_of(rule, part) else part)


def column_of(rule: Rule, part: str) -> str:
    """The heading that `part` names, in a table that is looked up by a figure."""
    roll = rule.entry.rolls.get("")
    headings = next(iter(roll.table.values()), {}) if roll and roll.notation and part else {}
    return next((each for each in headings if fold(each) == fold(part)), "")


def _together(each: list[Answer]) -> Answer:
    """Several as one. Its amount is their sum, so a list's own is how many it holds."""
    if len(each) == 1:
        return each[0]
    return Answer(
        lambda: sum(amount for one in each if not isinstance(amount := one.amount(), str)),
        tuple(
            word
            for one in each
            for word in one.words or (() if one.rules or not one.is_filled else (one.text,))
        ),
        tuple(rule for one in each for rule in one.rules),
        any(one.is_filled for one in each),
    )
