"""A roll as an entry declares it. `rules.Roll` is the result of making one."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest

from rulebinder.rules import Band, parse_band

Notation = int | str  # true and false count as 1 and 0
Label = str | bool  # words to show in place of notation; false where the text has said them

_PERCENTILE = re.compile(r"d\s*(%|100(?![0-9]))", re.IGNORECASE)


@dataclass(frozen=True)
class Outcome:
    text: str = ""
    name: str = ""
    pick: Notation = 0
    hold: Notation = 0
    chooser: str = ""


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
class Roll:
    """Dice, a formula or a table. Outcomes and rows are keyed by their bands or labels as typed."""

    name: str = ""
    text: str = ""
    notation: str = field(default="", metadata={"yaml": "roll"})  # empty for a table of labels
    label: Label = ""
    shown: bool = True
    unit: str = ""
    outcomes: Mapping[str, Outcome] = field(default_factory=dict)
    options: tuple[Option, ...] = ()
    bad_picks: bool = False
    reroll: Notation = False
    columns: tuple[str, ...] = ()
    rows: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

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
        return {key: self.band(key) for key in self.outcomes or self.rows if self.notation}

    def band(self, text: str) -> Band:
        return parse_band(text, bool(_PERCENTILE.search(self.notation)))

    def band_of(self, total: int) -> str | None:
        """The key of the outcome or row that a total lands on."""
        return next((key for key, band in self.bands.items() if total in band), None)

    def notations(self) -> list[str]:
        """The roll's own notation, and that of its reroll and its pick rules."""
        found = [self.notation, self.reroll]
        found += (each for option in self.options for each in (option.cost, option.first))
        found += (each for hit in self.outcomes.values() for each in (hit.pick, hit.hold))
        return [each for each in found if each and isinstance(each, str)]
