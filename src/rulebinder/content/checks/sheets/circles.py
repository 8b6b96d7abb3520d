"""No value of a sheet depends on itself, by its formula, by what applies or by an effect."""

from collections import defaultdict
from collections.abc import Iterator
from graphlib import TopologicalSorter
from itertools import combinations, islice, pairwise
from typing import NamedTuple

from rulebinder.content import limits
from rulebinder.content.checks.sheets.checked_sheet import CheckedSheet
from rulebinder.content.cycles import chain, cycles
from rulebinder.content.wording import quoted
from rulebinder.model import Keys, Problem
from rulebinder.play.builder.declared.formulas import Link, Over, Path, parts_of, read_formula
from rulebinder.play.builder.declared.reading import MAXIMUM, notation_behind
from rulebinder.play.builder.fields import obtainable
from rulebinder.play.ruleset import Rule
from rulebinder.play.values import Names


class _Cause(NamedTuple):
    """Where one thing is made to depend on another: in the sheet, or in an entry's effect."""

    keys: Keys
    rule: Rule | None = None


def check(sheet: CheckedSheet) -> Iterator[Problem]:
    graph = _Graph(sheet)
    needs = {key: list(needed) for key, needed in graph.causes.items()}
    while circles := list(cycles(needs)):
        problems = []
        for circle in circles:
            steps = [graph.causes[key][needed] for key, needed in pairwise(circle)]
            if not any(_exclude(sheet, *pair) for pair in combinations(steps, 2)):
                problems.append(_problem(sheet, circle, [causes[0] for causes in steps]))
            # One that no build can have is cut at an effect, to see what else there is.
            cuts = (pair for pair in pairwise(circle) if graph.causes[pair[0]][pair[1]][0].rule)
            for key, needed in islice(cuts, 1):
                needs[key].remove(needed)
        if problems:
            yield from problems
            return
    depths: dict[str, int] = {}
    for key in TopologicalSorter(needs).static_order():
        depths[key] = 1 + max((depths[each] for each in needs.get(key, ())), default=0)
        if depths[key] > limits.SHEET_DEPTH:
            limit = f"the limit of {limits.SHEET_DEPTH} values"
            message = f"{quoted(key)} is worked out through more than {limit}"
            yield sheet.document.problem(("values", key), message, "Join some of their formulas.")
            return


def _exclude(sheet: CheckedSheet, first: list[_Cause], second: list[_Cause]) -> bool:
    """Whether no build can have both, as they are effects of rivals in a choice of one."""
    rules = [cause.rule for cause in (*first, *second)]
    if not all(rules) or {each.rule for each in first} & {each.rule for each in second}:
        return False
    keys = {key for rule in rules if rule for key in obtainable(sheet.book)[rule.id]}
    choice = sheet.plan.choices[min(keys)]
    return len(keys) == 1 and not choice.count and all(r and r.kind == choice.kind for r in rules)


def _problem(sheet: CheckedSheet, circle: list[str], causes: list[_Cause]) -> Problem:
    message = f"{quoted(circle[0])} depends on itself: {chain(circle)}"
    for keys, rule in causes:
        if rule:
            remedy = "What an effect changes cannot decide how much it adds, or whether it applies."
            return sheet.catalog.parsed[rule.id].document.problem(keys, message, remedy)
    keys = next((cause.keys for cause in causes if cause.keys), ())
    remedy = "A part cannot decide whether it applies itself." if keys[-1:] == ("when",) else ""
    return sheet.document.problem(keys, message, remedy or "Give one of them a number.")


class _Graph:
    def __init__(self, sheet: CheckedSheet) -> None:
        self._sheet, plan = sheet, sheet.plan
        self.causes = defaultdict[str, dict[str, list[_Cause]]](lambda: defaultdict(list))
        for key, value in plan.values.items():
            own = key in plan.data.get("values", ())
            for word, text in (("formula", value.formula), ("starts", value.starts)):
                self._add(self._figure(key), text, ("values", key, word) if own else ())
            for meaning in value.choices.values():
                self._add(key, meaning, ("values", key, "choices") if own else ())
        for key, tracker in plan.trackers.items():
            self.causes[key][self._figure(key)].append(_Cause(()))
            self._add(self._figure(key), tracker.max, ("trackers", key, "max"))
            for word, text in (("start", tracker.start), ("when", tracker.when)):
                self._add(key, text, ("trackers", key, word))
        for at, section in enumerate(plan.sections):
            for part in section.fields:
                key = self._figure(getattr(part, "key", "") or getattr(part, "value", ""))
                self._add(key, section.when, ("sections", at, "when"))
                self._add(key, part.when, ("sections", at))
        for key, rows in plan.rows.items():
            for target in rows.effects:
                self.causes[self._figure(target)][key].append(_Cause(()))
        for ref, choices in obtainable(sheet.book).items():
            self._add_effects(sheet.book.rule(ref), choices)

    def _figure(self, key: str) -> str:
        """A tracker's own key is its count, which depends on its maximum."""
        return f"{key}.{MAXIMUM}" if key in self._sheet.plan.trackers else key

    def _add(self, key: str, text: int | str | None, keys: Keys) -> None:
        for needed in self._read(str(text)) if text else ():
            self.causes[key][needed].append(_Cause(keys))

    def _add_effects(self, rule: Rule, choices: set[str]) -> None:
        for at, effect in enumerate(rule.entry.effects):
            if not (effect.of or effect.when):
                needs = self.causes[self._figure(effect.to)]
                for needed in self._of_entry(rule, effect.add):
                    needs[needed].append(_Cause(("effects", at, "add"), rule))
                for choice in choices:
                    needs[choice].append(_Cause(("effects", at, "to"), rule))

    def _read(self, text: str) -> Iterator[str]:
        book, plan = self._sheet.book, self._sheet.plan
        operands = list(read_formula(text).operands.values())
        operands += (
            e for o in list(operands) if isinstance(o, Over) for e in o.inner.operands.values()
        )
        for part in (part for operand in operands for part in parts_of(operand)):
            if isinstance(part, Path):
                yield self._figure(part.name) if part.field == MAXIMUM else part.name
                choice = plan.choices.get(part.name) if part.field else None
                for rule in book.rules(choice.kind) if choice else ():
                    if Names(rule.game, rule.entry).is_own(part.field):
                        yield from self._of_entry(rule, part.field)
            elif isinstance(part, Link) and part in operands:
                rule = book.rule(part.entry)
                yield from self._of_entry(rule, notation_behind(rule, part.part) or part.part)

    def _of_entry(self, rule: Rule, notation: int | str) -> list[str]:
        own = Names(rule.game, rule.entry)
        return [name for name in own.reach([str(notation)]) if not own.is_own(name)]
