"""No dice reach a part of a sheet that needs a number, even by way of a value or a field."""

from collections.abc import Iterator, Mapping

from rulebinder.content.checks.sheets.checked_sheet import CheckedSheet
from rulebinder.content.checks.sheets.formulas import field_at, formulas_of, scope_at
from rulebinder.model import Problem
from rulebinder.play.builder.declared.formulas import (
    Formula,
    Link,
    Operand,
    Over,
    Path,
    read_formula,
)
from rulebinder.play.builder.declared.reading import column_of, notation_of
from rulebinder.play.ruleset import Rule
from rulebinder.play.values import Names

_CAN_ROLL = ("formula", "choices", "roll", "set", "with")


def check(sheet: CheckedSheet) -> Iterator[Problem]:
    finder = _Finder(sheet)
    for keys, text in formulas_of(sheet):
        is_tracked = keys[0] == "values" and keys[1] in sheet.plan.trackers
        if field_at(keys) in _CAN_ROLL and not is_tracked:
            continue
        if finder.in_formula(formula := read_formula(text), scope_at(sheet, keys)):
            remedy = "For the highest roll of an entry's dice, write highest(choice.field)."
            if formula.has_dice:
                remedy = 'Use a number or a formula. A section\'s "roll" can roll a value once.'
            yield sheet.document.problem(keys, "this has dice in it, but needs a number", remedy)


class _Finder:
    def __init__(self, sheet: CheckedSheet) -> None:
        self._book, self._plan = sheet.book, sheet.plan
        self._of_values: dict[str, bool] = {}

    def in_formula(self, formula: Formula, kinds: Mapping[str, str]) -> bool:
        return formula.has_dice or any(self._in(each, kinds) for each in formula.operands.values())

    def _in(self, operand: Operand, kinds: Mapping[str, str]) -> bool:
        book, plan = self._book, self._plan
        match operand:
            case Over(function="sum" | "first", inner=inner):
                return self.in_formula(inner, kinds)
            case Link(entry=entry, part=part) if not column_of(book.rule(entry), part):
                return _in_entry(book.rule(entry), notation_of(book.rule(entry), part) or part)
            case Path(name=name, field="") if name in plan.values and name not in plan.trackers:
                return self._in_value(name)
            case Path(name=name, field=field) if field and name in plan.rows:
                return plan.rows[name].columns[field].dice
            case Path(name=name, field=field) if field and (
                name in plan.choices or kinds.get(name)
            ):
                rules = book.rules(plan.choices[name].kind if name in plan.choices else kinds[name])
                return any(
                    Names(r.game, r.entry).is_own(field) and _in_entry(r, field) for r in rules
                )
        return False

    def _in_value(self, key: str) -> bool:
        if key not in self._of_values:
            value, self._of_values[key] = self._plan.values[key], False
            texts = (str(each) for each in (value.formula, *value.choices.values()) if each)
            self._of_values[key] = value.dice or any(
                self.in_formula(read_formula(t), {}) for t in texts
            )
        return self._of_values[key]


def _in_entry(rule: Rule, notation: str) -> bool:
    return Names(rule.game, rule.entry).may_have_dice([notation])
