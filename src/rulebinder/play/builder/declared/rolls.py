"""The buttons under Play, for what a declared sheet lists under `rolls`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from rulebinder.model.sheet_plan import RollPlan
from rulebinder.play.builder.declared.answers import Blank, Item, Scope, whole
from rulebinder.play.builder.declared.formulas import Link, Path, read_formula
from rulebinder.play.builder.declared.limits import Judge
from rulebinder.play.builder.declared.sections import scopes_of
from rulebinder.play.builder.declared.working import Working
from rulebinder.play.builder.fields import kept
from rulebinder.play.builder.sheet import QuickRoll
from rulebinder.play.counters import as_costs
from rulebinder.play.inputs import Input
from rulebinder.play.procedures import Procedure
from rulebinder.play.rollers import Roller
from rulebinder.play.ruleset import Rule, Ruleset
from rulebinder.rules import find_dice

_MOST_VARIANTS = 8
_LONGEST_UNIT = 8  # letters, such as "to hit", that a button has room for


class _Mechanic(NamedTuple):
    key: str | None  # None to show the whole entry
    label: str
    inputs: Mapping[str, Input]
    is_rolled: bool = True  # as opposed to a formula


class Rolls:
    """`values` are those that the sheet gives to every roller."""

    def __init__(self, work: Working, judge: Judge, values: Mapping[str, Any]) -> None:
        self._work, self._judge, self._values = work, judge, values
        self._taken: set[tuple[str, str | None]] = set()
        self.buttons = [quick for plan in work.plan.rolls for quick in self._of_plan(plan)]

    def _of_plan(self, plan: RollPlan) -> list[QuickRoll]:
        """A kind or a choice leaves out the rolls that an earlier item has dealt with."""
        found, taken = list[QuickRoll](), set[tuple[str, str | None]]()
        for name, rule in self._entries(plan.of.partition("#")[0]):
            own = {name: Item(rule.name, rule)}
            scopes = (own | dict(each) for each in scopes_of(self._work, plan.each))
            wanted = [scope for scope in scopes if self._work.holds(plan.when, scope)]
            for mechanic in self._mechanics(plan, rule, wanted):
                is_set = not plan.given.keys().isdisjoint(mechanic.inputs)
                is_free = (rule.id, mechanic.key) not in self._taken
                if "/" in plan.of or (is_free and (is_set or not plan.given)):
                    found += (q for s in wanted for q in self._buttons(plan, rule, mechanic, s))
                    taken |= {(rule.id, mechanic.key)} if wanted or is_set else set()
        self._taken |= taken
        return found

    def _mechanics(self, plan: RollPlan, rule: Rule, scopes: Sequence[Scope]) -> list[_Mechanic]:
        """Its main roll stands for it. With none, the entry itself does, if it has a cost."""
        known = _known(rule.book)
        every = (
            known[rule.id] if rule.id in known else known.setdefault(rule.id, _mechanics_of(rule))
        )
        if named := plan.of.partition("#")[2]:
            return [every[named]] if named in every else []
        rolled = [each for each in every.values() if each.is_rolled]
        if rolled and rolled[0].key == "":
            return rolled[:1]
        is_paid = any(self._costs(plan, scope) for scope in scopes)
        has_dice = any(any(find_dice(str(each))) for each in rule.entry.fields.values())
        is_wanted = "/" in plan.of or has_dice or bool(rule.entry.uses)
        return [_Mechanic(None, rule.name, {})] * (is_paid or (is_wanted and not rolled)) + rolled

    def _entries(self, ref: str) -> list[tuple[str, Rule]]:
        """Each with the name that formulas know it by."""
        work = self._work
        if "/" in ref:
            return [("", work.book.rule(ref))]
        if ref in work.plan.choices:
            return [(ref, rule) for rule in dict.fromkeys(work.with_brought(ref))]
        name = ref.replace("-", "_")
        if any(choice.kind == ref for choice in work.plan.choices.values()):
            return [(name, rule) for rule in dict.fromkeys(work.chosen) if rule.kind == ref]
        return [(name, rule) for rule in work.book.rules(ref) if not self._judge.unmet(rule)]

    def _buttons(
        self, plan: RollPlan, rule: Rule, mechanic: _Mechanic, scope: Scope
    ) -> Iterator[QuickRoll]:
        work = self._work
        try:
            given = {
                key: self._given(mechanic.inputs.get(key), text, scope)
                for key, text in plan.given.items()
            }
        except Blank:
            return
        label = work.said(plan.name, scope) or mechanic.label
        if plan.each and not plan.name:
            label = f"{label} ({scope[plan.each].name})"
        # An entry's main roll is its use. Its other rolls follow from that, or are free.
        spends = self._costs(plan, scope) if not mechanic.key or "#" in plan.of else {}
        spends = ({rule.id: 1} if rule.entry.uses and not mechanic.key else {}) | spends
        quick = QuickRoll(label, rule, mechanic.key, given, spends, opens=mechanic.key is None)
        # A tap rolls at once, so each way of making the roll needs a button of its own.
        open_choices = [
            item
            for key, item in mechanic.inputs.items()
            if 1 < len(item.choices) <= _MOST_VARIANTS
            and not (key in given or item.memory in self._values)
        ]
        if not open_choices:
            yield quick
        for choice in open_choices[:1]:
            for option, words in choice.choices:
                values = given | {choice.key: option}
                yield replace(quick, label=f"{label} ({words})", values=values, way=(label, words))

    def _given(self, item: Input | None, text: str, scope: Scope) -> Any:
        if item and item.kind == "choice" and text in item.meanings:
            return text
        answer = self._work.whole_answer(text, scope)
        if item and item.kind in ("choice", "dice") and not answer.is_filled:
            raise Blank
        if item and item.kind == "choice":
            return answer.text
        amount = whole(answer.amount())
        return bool(amount) if item and item.kind == "toggle" else amount

    def _costs(self, plan: RollPlan, scope: Scope) -> dict[str, int]:
        work, spends = self._work, plan.spends
        if not isinstance(spends, str):
            return {key: cost for key, text in spends.items() if (cost := work.number(text, scope))}
        if not spends or spends in work.plan.trackers:
            return dict(as_costs(spends))
        named = read_formula(spends).alone
        assert isinstance(named, (Path, Link))
        return {rule.id: 1 for rule in work.compared(named, scope).rules}


@kept
def _known(book: Ruleset) -> dict[str, dict[str, _Mechanic]]:
    """Each entry's mechanics by its id, filled in as they are wanted."""
    return {}


def _mechanics_of(rule: Rule) -> dict[str, _Mechanic]:
    rollers = [Roller(rule, key) for key, roll in rule.entry.rolls.items() if roll.can_run]
    found = {
        each.key: _Mechanic(
            each.key, _label(each), {item.key: item for item in each.inputs}, each.has_dice
        )
        for each in rollers
    }
    return found | {key: _Mechanic(key, Procedure(rule, key).title, {}) for key in rule.procedures}


def _label(roller: Roller) -> str:
    if roller.key:
        return roller.name
    name, unit = roller.rule.name, roller.roll.unit
    return f"{name} ({unit})" if 0 < len(unit) <= _LONGEST_UNIT else name
