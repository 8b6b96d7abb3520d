"""The entries and effects that a build holds, whether or not their part of the sheet applies."""

from collections.abc import Iterator
from typing import NamedTuple

from rulebinder.model import Effect
from rulebinder.model.sheet_plan import SheetPlan
from rulebinder.play.builder.context import BuildContext
from rulebinder.play.builder.fields import brought_by
from rulebinder.play.ruleset import Rule


class Bonus(NamedTuple):
    """An effect, from an entry or from a row."""

    source: str
    rule: Rule | None
    effect: Effect
    field: str  # the key of the choice or the rows that it comes from


class Holdings:
    def __init__(self, ctx: BuildContext, plan: SheetPlan) -> None:
        self._ctx, self._plan = ctx, plan
        self.picked = {key: ctx.chosen(key) for key in plan.choices}
        self.gained = list(self._gained())
        self.bonuses = list(self._bonuses())

    def _gained(self) -> Iterator[tuple[str, Rule]]:
        """Each with its choice's key. An entry is brought once, however many bring it."""
        seen = {rule for picked in self.picked.values() for rule in picked}
        for key, picked in self.picked.items():
            for rule in picked:
                brought = [e for e in brought_by(rule, self._plan.choices[key]) if e not in seen]
                seen.update(brought)
                yield from ((key, each) for each in (rule, *brought))

    def _bonuses(self) -> Iterator[Bonus]:
        for key, rule in self.gained:
            yield from (Bonus(rule.name, rule, effect, key) for effect in rule.entry.effects)
        for key in (key for key, rows in self._plan.rows.items() if rows.effects):
            for row in self._ctx.rows(key):
                effect = Effect(row["to"], row["add"], row["of"])
                yield Bonus(row["name"] or "By hand", None, effect, key)
