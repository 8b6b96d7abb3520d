"""What is illegal in a build of a declared sheet, and what is against choosing an entry."""

from collections.abc import Iterator
from functools import cached_property

from rulebinder.model.sheet_plan import Limit
from rulebinder.play.builder.choices import unmet_given
from rulebinder.play.builder.declared.answers import Blank, Item, Scope
from rulebinder.play.builder.declared.explaining import needs_in_words
from rulebinder.play.builder.declared.sections import room_in, scopes_of
from rulebinder.play.builder.declared.working import Working
from rulebinder.play.builder.fields import obtainable
from rulebinder.play.builder.sheet import Fault
from rulebinder.play.ruleset import Rule


class Judge:
    def __init__(self, work: Working) -> None:
        self._work = work
        self.unchecked: dict[str, None] = {}  # the blank fields that a limit reads

    def faults(self) -> Iterator[Fault]:
        work = self._work
        for key, part in (work.plan.choices | work.plan.rows).items():
            room, items = room_in(work, key), work.items(key)
            if room is not None and len(items) > room:
                message = f"{part.name}: you have {len(items)}, but room for only {room}."
                yield Fault(message, work.seen(part.see), about=part.name)
            for rule in dict.fromkeys(item.rule for item in items if item.rule):
                yield from self._against(key, rule)
        for limit in (each for each in work.plan.limits if each.each not in work.plan.choices):
            for scope in scopes_of(work, limit.each):
                yield from self._broken(limit, scope)

    def objection(self, key: str, rule: Rule) -> str:
        faults = self._against(key, rule) if key in self._work.plan.choices else self.unmet(rule)
        return next((fault.message for fault in faults), "")

    def unmet(self, rule: Rule) -> list[Fault]:
        """An entry that no choice can give is for the table to judge."""

        def has_entry(ref: str) -> bool:
            return ref in self._chosen or ref not in obtainable(self._work.book)

        def figure(key: str, least: int) -> int | None:
            try:
                return self._work.as_number(self._work.figure(key)) if key in values else least
            except Blank:
                return None

        values = self._work.plan.values
        return unmet_given(rule, has_entry, figure)

    def _against(self, key: str, rule: Rule) -> Iterator[Fault]:
        work, choice, scope = self._work, self._work.plan.choices[key], {key: Item(rule.name, rule)}
        failed = (each for each in choice.only if self._fails(each, scope))
        if condition := next(failed, None):
            needs = needs_in_words(work, condition, scope)
            message = f"{rule.name} is allowed only if {needs}."
            yield Fault(message, work.seen(choice.see, scope) or rule)
        for limit in (each for each in work.plan.limits if each.each == key):
            yield from self._broken(limit, scope)
        yield from self.unmet(rule)

    def _broken(self, limit: Limit, scope: Scope) -> Iterator[Fault]:
        work = self._work
        if work.holds(limit.when, scope) and self._fails(limit.holds, scope):
            rule = work.seen(limit.see, scope) or next((i.rule for i in scope.values()), None)
            yield Fault(work.said(limit.message, scope), rule, about=limit.name)

    def _fails(self, condition: str, scope: Scope) -> bool:
        try:
            amount = self._work.amount(condition, scope)
            return not (self._work.as_number(amount) if isinstance(amount, str) else amount)
        except Blank as blank:
            self.unchecked |= dict.fromkeys(filter(None, [blank.label.lower()]))
            return False

    @cached_property
    def _chosen(self) -> set[str]:
        return {rule.id for rule in self._work.chosen}
