"""A roll as an entry declares it. `rules.Roll` is the result of making one."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest

from rulebinder.rules import Band, DiceError, parse, parse_band
from rulebinder.rules.tree import is_test

Notation = int | str  # true and false count as 1 and 0
Label = str | bool  # words to show in place of notation; false where the text has said them

TOTAL = "total"  # what conditions call the result of `roll`

_PERCENTILE = re.compile(r"d\s*(%|100(?![0-9]))", re.IGNORECASE)


@dataclass(frozen=True)
class Pool:
    """Dice that are rolled once and read by name, or a figure worked out from earlier ones."""

    notation: str = field(default="", metadata={"yaml": "roll"})
    name: str = ""
    when: str = ""
    label: Label = ""
    shown: bool = True

    @property
    def is_seen(self) -> bool:
        """A pool that only gives a name to a condition has nothing to show."""
        try:
            expression = parse(self.notation)
        except DiceError:
            return self.shown
        return self.shown and (expression.has_dice or not is_test(expression.root))


@dataclass(frozen=True)
class Outcome:
    text: str = ""
    name: str = ""
    pick: Notation = 0
    hold: Notation = 0
    chooser: str = ""
    when: str | None = None  # None if it has a band; empty if it holds when no other does
    label: Label = ""


@dataclass(frozen=True)
class Option:
    text: str
    id: str = ""
    times: int | None = 1  # None: any number of times
    cost: Notation = 1
    needs: tuple[str, ...] = ()
    first: Notation = False
    group: str = ""
    label: Label = ""


@dataclass(frozen=True)
class Push:
    """Rolling some of the dice again."""

    name: str = "Push"
    text: str = ""
    keep: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # bands, for each pool in it
    pick: Notation | None = 0  # how many dice the player chooses. 0: all the others. None: any
    times: Notation = 1
    when: str = ""
    label: Label = ""


@dataclass(frozen=True)
class Roll:
    """Dice, a formula, a table or a generator.

    Outcomes and rows are keyed by their bands or labels as typed, or else by their names.
    """

    name: str = ""
    text: str = ""
    mechanic: str = ""  # the id of the entry that the rest was taken from
    numbers: Mapping[str, Notation] = field(default_factory=dict)  # only a named roll has its own
    pools: Mapping[str, Pool] = field(default_factory=dict)
    notation: str = field(default="", metadata={"yaml": "roll"})  # empty for a table of labels
    label: Label = ""
    shown: bool = True
    unit: str = ""
    outcomes: Mapping[str, Outcome] = field(default_factory=dict)
    also: Mapping[str, Outcome] = field(default_factory=dict)
    options: tuple[Option, ...] = ()
    bad_picks: bool = False
    reroll: Notation = False
    push: Push | None = None
    columns: tuple[str, ...] = ()
    rows: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    generates: str = ""

    @property
    def can_run(self) -> bool:
        return bool(self.notation or self.pools or self.generates or self.has_conditions)

    @cached_property
    def has_conditions(self) -> bool:
        """Whether its outcomes go by `when`, and not by bands."""
        return any(each.when is not None for each in self.outcomes.values())

    @property
    def reads_dice(self) -> bool:
        """Whether it looks at more than a total."""
        return bool(self.pools or self.also or self.push or self.has_conditions)

    @cached_property
    def every_pool(self) -> dict[str, Pool]:
        """In the order rolled. The roll's own notation is the last."""
        return {**self.pools, **({TOTAL: Pool(self.notation, "Total")} if self.notation else {})}

    @cached_property
    def headings(self) -> tuple[str, ...]:
        """The table's `columns`, or stock ones. The first is above the rows' keys."""
        widest = max(map(len, self.rows.values()), default=1)
        more = (f"Result {number}" for number in range(2, widest + 1))
        return self.columns or ("Roll" if self.notation else "Name", "Result", *more)

    @cached_property
    def table(self) -> dict[str, dict[str, str]]:
        return {
            key: dict(zip_longest(self.headings, (key, *row), fillvalue=""))
            for key, row in self.rows.items()
        }

    @cached_property
    def bands(self) -> dict[str, Band]:
        """The bands of the outcomes, or else of the rows. Raises DiceError for a bad one."""
        keys = () if self.has_conditions else self.outcomes or self.rows
        return {key: self.band(key) for key in keys if self.notation}

    def band(self, text: str) -> Band:
        return parse_band(text, bool(_PERCENTILE.search(self.notation)))

    def band_of(self, total: int) -> str | None:
        """The key of the outcome or row that a total lands on."""
        return next((key for key, band in self.bands.items() if total in band), None)
