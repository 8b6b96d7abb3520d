"""Works out a declared sheet's values, each when it is first needed, so in the right order."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from typing import Any

from rulebinder.model.sheet_plan import NEVER, Rows, SheetPlan
from rulebinder.play.builder.context import BuildContext
from rulebinder.play.builder.declared.answers import (
    NOTHING,
    Amount,
    Answer,
    Blank,
    Item,
    Scope,
    key_of,
    names_of,
    signed,
    whole,
)
from rulebinder.play.builder.declared.formulas import read_formula
from rulebinder.play.builder.declared.holdings import Bonus, Holdings
from rulebinder.play.builder.declared.reading import Reader
from rulebinder.play.builder.fields import field_for, fields_of
from rulebinder.play.counters import Tracker
from rulebinder.play.errors import InputError
from rulebinder.play.inputs import Input, is_blank, starting_value
from rulebinder.play.ruleset import Rule


class Working(Reader):
    """`fixed` holds the figures that a builder in Python gives in place of the sheet's.

    The value `as_typed` is read from its field alone, with no effect or count.
    """

    def __init__(
        self,
        ctx: BuildContext,
        plan: SheetPlan,
        fixed: Mapping[str, int | str],
        as_typed: str = "",
    ) -> None:
        super().__init__(ctx, plan)
        self.fixed, self._as_typed = fixed, as_typed
        # A mistake in a hidden field is no fault, so fields are read in a context of their own.
        self._fields = BuildContext(ctx.book, ctx.given)
        self._held = Holdings(self._fields, plan)
        self._known: dict[tuple[str, str], Any] = {}
        self._open: list[tuple[str, str]] = []

    def holds(self, when: str, scope: Scope | None = None) -> bool:
        """A condition that reads a blank does not hold."""
        if not when or self.ctx.is_blank_form:
            return when != NEVER
        return bool(self.number(when, scope))

    def applies(self, key: str) -> bool:
        """Whether the sheet has that field just now."""
        places = self.plan.places.get(key, ())
        return bool(
            self._once("applies", key, lambda: any(all(map(self.holds, p)) for p in places))
        )

    def field(self, key: str) -> Input:
        item, value = fields_of(self.book).get(key), self.plan.values.get(key)
        if item is None:
            return field_for(key, self.plan.values[key])
        if not (value and value.starts):
            return item
        path = next(read_formula(value.starts).paths(), None)
        is_there = path is None or not path.field or self.answer(path, {}).is_filled
        return replace(item, default=self.number(value.starts) if is_there else None)

    def typed(self, key: str) -> Any:
        """What its field holds. One that is not on the sheet holds its default."""
        item = self.field(key)
        if key in self.plan.places and self.applies(key):
            return self._fields.ask(item)
        if key in self.plan.places or starting_value(item) is not None or item.kind == "text":
            return starting_value(item) or (None if item.kind == "text" else 0)
        # No section asks for it, so it goes among the other figures.
        return self._fields.ask(self.ctx.implied.setdefault(key, item))

    def value(self, key: str) -> Answer:
        """A tracker gives its count."""
        if key in self.plan.trackers and key != self._as_typed:
            return Answer(lambda: self.count(key))
        if self.is_worked_out(key):
            return Answer(lambda: self.figure(key), is_filled=self._is_known(key))
        return replace(
            self._cell(self.field(key), self.typed(key)), amount=lambda: self.figure(key)
        )

    def figure(self, key: str) -> int | str:
        """With its effects. For a tracker, this is its maximum."""

        def added() -> int | str:
            base, more = whole(self.base(key)), self.added(key)
            if isinstance(base, str):
                return self.of_entry(None, f"{base} + {more}") if more else base
            return base + more

        found: int | str = self._once("figure", key, added)
        return found

    def base(self, key: str) -> Amount:
        if key in self.fixed:
            return self.fixed[key]
        if formula := self.formula_of(key):
            return self.amount(formula)
        if key in self.plan.trackers and key not in self.plan.places:
            return self.plan.values[key].max or 0
        item, typed = self.field(key), self.typed(key)
        if is_blank(typed) and item.kind != "text":
            raise Blank(item.label)
        return self._cell(item, typed).amount()

    def formula_of(self, key: str) -> str:
        tracker = self.plan.trackers.get(key)
        return (tracker and tracker.max) or str(self.plan.values[key].formula or "")

    def is_worked_out(self, key: str) -> bool:
        return key in self.fixed or bool(self.formula_of(key))

    def has_maximum(self, key: str) -> bool:
        is_given = key in self.plan.places or self.plan.values[key].max is not None
        return is_given or self.is_worked_out(key)

    def tracker(self, key: str) -> Tracker:
        """One that is a value of the game takes that value's limits, and starts at its default."""

        def make() -> Tracker:
            plan, value = self.plan.trackers[key], self.plan.values[key]
            least = next(each for each in (plan.min, value.min, 0) if each is not None)
            most = max(self.as_number(self.figure(key)), least) if self.has_maximum(key) else None
            start = 0 if plan.shape == "clock" else None
            if plan.start:
                start = self.as_number(whole(self.amount(plan.start)))
            elif key not in self.plan.places and not value.formula and value.default is not None:
                start = int(value.default)
            parts = key, plan.name or value.name, most, plan.per, start, least, plan.lasting
            return Tracker(*parts, shape=plan.shape)

        found: Tracker = self._once("tracker", key, make)
        return found

    def count(self, key: str) -> int:
        if not self._once("is tracked", key, lambda: self.holds(self.plan.trackers[key].when)):
            return 0
        return self.tracker(key).reading(self.ctx.counts.get(key, 0))

    def items(self, key: str) -> list[Item]:
        if key in self.plan.choices:
            return [Item(rule.name, rule) for rule in self._held.picked[key] if self.applies(key)]
        if key in self.plan.rows:
            return self._rows(self.plan.rows[key]) if self.applies(key) else []
        return [
            Item(found[0][0].effect.of, cells={"add": _in_all(found)})
            for (to, of), found in self.totals.items()
            if to == key and of
        ]

    @cached_property
    def chosen(self) -> list[Rule]:
        """Each chosen entry, followed by those that it brings."""
        return [rule for key, rule in self._held.gained if self.applies(key)]

    def with_brought(self, key: str) -> list[Rule]:
        return [rule for field, rule in self._held.gained if field == key and self.applies(key)]

    def added(self, key: str) -> int:
        return 0 if key == self._as_typed else sum(n for _, n in self.sources(key))

    def sources(self, key: str) -> list[tuple[Bonus, int]]:
        """The effects that are added to a value."""
        direct = (b for b in self._held.bonuses if b.effect.to == key and not b.effect.of)
        found = ((b, self.worth(b)) for b in direct if not b.effect.when and self.applies(b.field))
        return [(bonus, amount) for bonus, amount in found if isinstance(amount, int)]

    def worth(self, bonus: Bonus) -> int | str:
        return self.of_entry(bonus.rule, bonus.effect.add, asks=True)

    @cached_property
    def bonuses(self) -> list[tuple[Bonus, int | str]]:
        """Every effect that the build has, but for those that wait for a blank."""
        found = []
        for bonus in (each for each in self._held.bonuses if self.applies(each.field)):
            with suppress(Blank):
                found.append((bonus, self.worth(bonus)))
        return found

    @cached_property
    def totals(self) -> dict[tuple[str, str], list[tuple[Bonus, int]]]:
        """Those that always apply, by what they add to and by their subject."""
        groups: dict[tuple[str, str], list[tuple[Bonus, int]]] = {}
        for bonus, amount in self.bonuses:
            if isinstance(amount, int) and not bonus.effect.when:
                subject = bonus.effect.to, key_of(bonus.effect.of)
                groups.setdefault(subject, []).append((bonus, amount))
        order = list(self.plan.values)
        return dict(sorted(groups.items(), key=lambda e: (order.index(e[0][0]), e[0][1])))

    def _rows(self, rows: Rows) -> list[Item]:
        def make() -> list[Item]:
            columns, typed = self.field(rows.key).columns, self._fields.rows(rows.key)
            title = next((each for each in columns if each.kind == "text"), None)
            noun = title.label if title and title.label != "Name" else rows.name
            names = names_of([row[title.key] if title else "" for row in typed], noun)
            return [
                Item(name, cells={each.key: self._cell(each, row[each.key]) for each in columns})
                for name, row in zip(names, typed, strict=True)
            ]

        found: list[Item] = self._once("rows", rows.key, make)
        return found

    def _cell(self, item: Input, typed: Any) -> Answer:
        if is_blank(typed):
            return NOTHING
        if item.kind == "choice" and typed in item.meanings:
            return Answer(lambda: self.amount(str(item.meanings[typed])), (typed,))
        if item.kind == "dice":
            return Answer(lambda: self.of_entry(None, typed))
        if isinstance(typed, str):
            return Answer(words=(typed,))
        return Answer(lambda: int(typed), (("Yes" if typed else "No"),) * (item.kind == "toggle"))

    def _is_known(self, key: str) -> bool:
        try:
            self.figure(key)
        except Blank:
            return False
        return True

    def _once(self, what: str, key: str, make: Callable[[], Any]) -> Any:
        if (what, key) not in self._known:
            try:
                with self._working_out(what, key):
                    self._known[what, key] = make()
            except Blank as blank:
                self._known[what, key] = blank
        if isinstance(found := self._known[what, key], Blank):
            raise Blank(found.label)
        return found

    @contextmanager
    def _working_out(self, what: str, key: str) -> Iterator[None]:
        """`check` finds the circles that every build has. A player's own dice can make another."""
        if (what, key) in self._open:
            circle = (each for _, each in self._open[self._open.index((what, key)) :])
            names = " and ".join(dict.fromkeys(self.label(each) for each in circle))
            self.ctx.report(InputError("", f"These depend on one another in a circle: {names}."))
            raise Blank
        self._open.append((what, key))
        try:
            yield
        finally:
            self._open.pop()


def _in_all(found: list[tuple[Bonus, int]]) -> Answer:
    amount = sum(each for _, each in found)
    return Answer(lambda: amount, (signed(amount),))
