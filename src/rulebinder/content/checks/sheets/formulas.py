"""A sheet's formulas: each can be read, its names mean something, and no words are added up."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from rulebinder.content.checks.sheets.checked_sheet import CheckedSheet
from rulebinder.content.wording import one_of, quoted, series
from rulebinder.model import Keys, Problem
from rulebinder.model.names import fold
from rulebinder.model.problem import cause_and_remedy
from rulebinder.model.sheet_decoding import FLAGS
from rulebinder.model.sheet_plan import SheetValue
from rulebinder.play.builder.declared.formulas import (
    GAP,
    LINK,
    Filled,
    Formula,
    Link,
    Match,
    Operand,
    Over,
    Path,
    read_formula,
)
from rulebinder.play.builder.declared.reading import MAXIMUM, column_of, list_of, notation_of
from rulebinder.play.inputs import as_list
from rulebinder.play.rollers import Roller
from rulebinder.play.ruleset import Rule
from rulebinder.play.values import Names
from rulebinder.rules import DiceError

_AS_WORDS = {"when": tuple(FLAGS), "count": ("any",)}
# For what cannot be read, by what was probably meant.
_HINTS = {
    r"\b(?:max|min)\(\w+\.\w+\)": "Over a list, write highest or lowest.",
    r"""\b(?:or|and) +["“']""": 'Write each test whole: calling is "A" or calling is "B".',
    r"^=": 'Take out the "=".',
}
_TO_COMPARE = 'To compare words, write "is" or "has". To test that there are any, use filled().'


def check(sheet: CheckedSheet) -> Iterator[Problem]:
    for keys, text in formulas_of(sheet):
        yield from _Checker(sheet, keys, text, scope_at(sheet, keys)).problems()
    for keys, _ in sheet.texts("message"):
        for gap in GAP.finditer(str(sheet.document.node(keys).value)):
            yield from _Checker(sheet, keys, gap[1], scope_at(sheet, keys), gap.start(1)).problems()


def formulas_of(sheet: CheckedSheet) -> Iterator[tuple[Keys, str]]:
    for keys, text in sheet.texts("formula"):
        is_a_word = text.lower() in _AS_WORDS.get(str(keys[-1]), ())
        if not (is_a_word or _is_a_label(sheet, keys, text)):
            yield keys, text


def field_at(keys: Keys) -> str:
    return str(keys[-2] if keys[-2] in ("set", "with", "choices") else keys[-1])


def _is_a_label(sheet: CheckedSheet, keys: Keys, text: str) -> bool:
    """A roll's value that has choices can be set to one of them by its label."""
    if keys[0] != "rolls" or keys[2] != "with":
        return False
    ref = sheet.plan.rolls[int(keys[1])].of.partition("#")[0]
    rules = [sheet.book.rule(ref)] if "/" in ref else sheet.book.rules()
    inputs = (i for rule in rules for key in rule.entry.rolls for i in Roller(rule, key).inputs)
    return any(item.key == keys[3] and text in item.meanings for item in inputs)


def scope_at(sheet: CheckedSheet, keys: Keys) -> dict[str, str]:
    """The names that stand for one item there, each with its kind if it is a kind's word."""
    plan = sheet.plan
    match keys:
        case ("sections", _, "choose", str(key), "only", *_):
            return {key: ""}
        case ("sections", int(at), "lines", int(line), _):
            return {plan.sections[at].lines[line].each: ""}
        case ("limits", int(at), _):
            return {plan.limits[at].each: ""}
        case ("rolls", int(at), *_):
            roll = plan.rolls[at]
            ref = roll.of.partition("#")[0]
            return {roll.each: "", ref.replace("-", "_"): "" if ref in plan.choices else ref}
    return {}


@dataclass(frozen=True)
class _Checker:
    sheet: CheckedSheet
    keys: Keys
    text: str
    scope: dict[str, str]
    gap: int | None = None  # where it starts, in a message

    def problems(self) -> Iterator[Problem]:
        try:
            formula = read_formula(self.text)
        except DiceError as error:
            cause, remedy = cause_and_remedy(error.message)
            hints = (hint for pattern, hint in _HINTS.items() if re.search(pattern, self.text))
            yield self._problem(error.position, cause, next(hints, remedy))
            return
        field = field_at(self.keys)
        is_alone = formula.alone is not None
        if self.keys[0] == "rolls" and self.keys[2:] == ("spends",):
            yield from self._spent(formula)
        elif self.keys[-1] == "count" and self.text.lower() in ("all", "unlimited", "many"):
            yield self._problem(0, f"{quoted(self.text)} is no count", 'For no limit, write "any".')
        else:
            yield from self._of(formula, is_alone and (field == "with" or self.gap is not None))

    def _spent(self, formula: Formula) -> Iterator[Problem]:
        first = next(iter(formula.operands.values()), None)
        if isinstance(first, Path) and not first.field and first.name not in self.sheet.lists:
            yield from self.sheet.unknown(self.keys, "tracker", self.text, self.sheet.plan.trackers)
        elif not isinstance(formula.alone, (Path, Link)):
            yield self._problem(0, "this names no tracker", "Write it as {mana: 2}.")
        elif isinstance(first, Path):
            yield from self._path(first, as_number=False)

    def _of(self, formula: Formula, can_be_words: bool = False) -> Iterator[Problem]:
        for operand in formula.operands.values():
            yield from list(self._operand(operand, can_be_words))[:1]

    def _operand(self, operand: Operand, can_be_words: bool) -> Iterator[Problem]:
        match operand:
            case Path():
                yield from self._path(operand, as_number=not can_be_words)
            case Filled(path=path):
                yield from self._path(path, as_number=False)
            case Link():
                yield from self._link(operand)
            case Match(left=left, right=right):
                yield from self._path(left, as_number=False)
                if isinstance(right, Path):
                    hint = f"If it is a word, put it in quotes: {quoted(right.name)}."
                    yield from self._path(right, as_number=False, if_unknown=hint)
                elif isinstance(right, str):
                    yield from self._words(left, right)
                else:
                    yield from self._entry(left, right)
            case Over(function=function, inner=inner):
                key = list_of(self.sheet.plan, operand)
                yield from replace(self, scope=self.scope | {key: ""})._of(inner)
                if not key:
                    message = f"{function} works on a choice or on rows, and this names neither"
                    yield self._problem(operand.at, message, "To compare numbers, use min or max.")

    def _path(self, path: Path, as_number: bool, if_unknown: str = "") -> Iterator[Problem]:
        plan, name, field = self.sheet.plan, path.name, path.field
        kind = self._kind(name)
        if not kind and name not in plan.rows and name not in plan.values:
            labels = (label for value in plan.values.values() for label in value.choices)
            label = next((each for each in labels if each.lower() == name), "")
            near = label and f"To test for that choice, write: is {quoted(label)}"
            near = near or self.sheet.near(name, [*plan.values, *self.sheet.lists])
            remedy = near or if_unknown or 'Add it under "values", here or in game.yaml.'
            yield self._problem(path.at, f"no value or choice is called {quoted(name)}", remedy)
            return
        if field and field not in (known := self._fields(name)):
            owner = f"the kind {quoted(kind)}" if kind else quoted(name)
            message = f"{owner} has no field {quoted(field)}"
            remedy = one_of(field, known, "Take out the dot, and the word after it.")
            yield self._problem(path.at + len(name) + 1, message, remedy)
        elif as_number and field and name not in self.scope and plan.holds_several(name):
            message = f"{quoted(name)} can hold several, so this has no one figure"
            yield self._problem(
                path.at, message, f"Write sum({name}.{field}), or highest or lowest."
            )
        elif as_number and kind and field:
            yield from self._of_entries(path, kind)
        elif as_number and self._value(path).text:
            yield self._problem(path.at, f"{quoted(field or name)} holds words", _TO_COMPARE)

    def _of_entries(self, path: Path, kind: str) -> Iterator[Problem]:
        given = [rule for rule in self.sheet.book.rules(kind) if path.field in rule]
        worded = [rule for rule in given if _is_words(rule, path.field)]
        if worded and len(worded) == len(given):
            yield self._problem(path.at, f"{quoted(path.field)} holds words", _TO_COMPARE)
        elif worded:
            names = series((quoted(rule.name) for rule in worded), most=3)
            message = f"{quoted(path.field)} is not a number in {names}, so it counts as 0 there"
            yield replace(self._problem(path.at, message, "Give a number."), severity="warning")

    def _words(self, left: Path, words: str) -> Iterator[Problem]:
        """A misspelt word would never match."""
        known: list[Any] = list(self._value(left).choices)
        for rule in self.sheet.book.rules(kind) if (kind := self._kind(left.name)) else ():
            held = as_list(rule.get(left.field)) if left.field else [rule.id]
            linked = [self.sheet.book.rule(each) for each in held if self.sheet.book.has(str(each))]
            known += [n for each in linked for n in (each.name, *each.entry.aliases)] or held
        names = dict.fromkeys(each for each in known if isinstance(each, str))
        if names and fold(words) not in map(fold, map(str, known)):
            message = f"{quoted(left.field or left.name)} is never {quoted(words)}"
            problem = self._problem(left.at, message, one_of(words, names))
            yield replace(problem, severity="warning") if left.field else problem

    def _entry(self, left: Path, link: Link) -> Iterator[Problem]:
        rule, kind = self.sheet.book.rule(link.entry), self._kind(left.name)
        if kind and not left.field and rule.kind != kind:
            message = f"{quoted(left.name)} is never {quoted(rule.name)}, which is of another kind"
            yield self._problem(link.at, message, f"Name one of the kind {quoted(kind)}.")

    def _link(self, link: Link) -> Iterator[Problem]:
        rule = self.sheet.book.rule(link.entry)
        entry, own = rule.entry, Names(rule.game, rule.entry)
        if notation_of(rule, link.part) or column_of(rule, link.part) or own.is_own(link.part):
            return
        main = entry.rolls.get("")
        known = [key for key in entry.rolls if key and notation_of(rule, key)]
        known += (key for key in (*entry.numbers, *entry.values, *entry.fields) if own.is_own(key))
        known += main.headings[1:] if main and main.rows and main.notation else ()
        what = f"figure called {quoted(link.part)}" if link.part else "plain roll to work out"
        remedy = one_of(link.part, known) if link.part else ""
        other = f"To test for it, write: choice has [[{rule.name}]]"
        if known and not link.part:
            other = f"Name one of its figures, as in [[{rule.name}#{known[0]}]]. {other}"
        yield self._problem(link.at, f"{quoted(rule.name)} has no {what}", remedy or other)

    def _kind(self, name: str) -> str:
        choice = self.sheet.plan.choices.get(name)
        return choice.kind if choice else self.scope.get(name, "")

    def _fields(self, name: str) -> list[str]:
        plan = self.sheet.plan
        if kind := self._kind(name):
            return self.sheet.fields_of(kind)
        if name in plan.rows:
            return list(plan.rows[name].columns)
        return ["add"] if name in self.scope else [MAXIMUM] * (name in plan.trackers)

    def _value(self, path: Path) -> SheetValue:
        plan = self.sheet.plan
        rows = plan.rows.get(path.name)
        return (
            rows.columns.get(path.field) if rows else plan.values.get(path.name)
        ) or SheetValue()

    def _problem(self, at: int, message: str, remedy: str) -> Problem:
        """In the file a link has the entry's name, where this text has its id."""
        typed, offset = str(self.sheet.document.node(self.keys).value), at + (self.gap or 0)
        for linked, named in zip(LINK.finditer(self.text), LINK.finditer(typed), strict=False):
            if at >= linked.start():
                offset = named.start() if at < linked.end() else named.end() + at - linked.end()
        return self.sheet.document.problem(self.keys, message, remedy, offset=offset)


def _is_words(rule: Rule, field: str) -> bool:
    value = rule[field]
    if isinstance(value, list):
        return not all(isinstance(each, (int, float)) for each in value)
    return not (isinstance(value, (int, float)) or Names(rule.game, rule.entry).is_own(field))
