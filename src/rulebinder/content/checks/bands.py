"""Outcomes and tables: bands neither overlap nor leave a gap, and rows fit their columns."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from math import inf

from rulebinder import rules
from rulebinder.content.checks.checked_file import CheckedFile
from rulebinder.content.wording import counted, quoted
from rulebinder.model import Keys, Problem, Roll
from rulebinder.play.errors import InputError

_LEADING_BAND = re.compile(r"([0-9]{1,4})(?: ?[-–] ?([0-9]{1,4}))?[.:]?\s")


@dataclass(frozen=True)
class _Totals:
    """The totals that a roll can give. If it has inputs or a mistake, any total counts."""

    checked: CheckedFile
    notation: str

    @cached_property
    def span(self) -> tuple[int, int] | None:
        names = self.checked.names
        if not self.notation or names.inputs([self.notation]):
            return None
        return rules.bounds(self.notation, names.values(self.notation))

    @cached_property
    def highest(self) -> float:
        """At default values, if there are any."""
        with suppress(InputError, rules.DiceError):
            return rules.bounds(self.notation, self.checked.names.values(self.notation))[1]
        return -inf

    def between(self, low: float, high: float) -> tuple[int, int] | None:
        """The first and last totals that can come up in a range, if any can."""
        if self.span:
            low, high = max(low, self.span[0]), min(high, self.span[1])
        if low > high:
            return None
        if self._each is None:
            return int(low), int(high)
        first, last = bisect_left(self._each, low), bisect_right(self._each, high) - 1
        return (self._each[first], self._each[last]) if first <= last else None

    @cached_property
    def _each(self) -> list[int] | None:
        """A roll such as 1d4x10 skips totals, and its table may skip them too."""
        if not self.span:
            return None
        try:
            return list(rules.odds(self.notation, self.checked.names.values(self.notation)))
        except rules.DiceError:
            return None


def check(checked: CheckedFile, can_roll: bool) -> Iterator[Problem]:
    for keys, roll in checked.rolls():
        yield from _cells(checked, keys, roll)
        is_known = (can_roll and not (roll.pools or roll.numbers)) or _stands_alone(roll.notation)
        totals = _Totals(checked, roll.notation if is_known else "")
        if roll.outcomes and not roll.has_conditions:
            yield from _bands(checked, (*keys, "outcomes"), roll, list(roll.outcomes), totals)
        if roll.rows and isinstance(checked.document.node((*keys, "rows")).value, list):
            yield from _plain_list(checked, (*keys, "rows"), roll, totals)
        elif roll.rows and roll.notation:
            yield from _bands(checked, (*keys, "rows"), roll, list(roll.rows), totals)


def _stands_alone(notation: str) -> bool:
    """Whether it can be rolled, whatever is wrong with the values around it."""
    try:
        return not rules.parse(notation).names and bool(rules.bounds(notation))
    except rules.DiceError:
        return False


def _cells(checked: CheckedFile, keys: Keys, roll: Roll) -> Iterator[Problem]:
    sizes = [len(row) for row in roll.rows.values()]
    wanted = len(roll.columns) - 1 if roll.columns else next(iter(sizes), 0)
    if len(set(sizes)) == 1 and sizes[0] != wanted and len(sizes) > 1:
        message = f"there are {wanted + 1} columns, but each row has {sizes[0] + 1}"
        remedy = "Name every column, the first included: it holds the keys of the rows."
        yield checked.document.problem((*keys, "columns"), message, remedy)
        return
    for key, row in roll.rows.items():
        if len(row) != wanted:
            message = f"this row has {counted(len(row), 'cell')}, but needs {wanted}"
            remedy = 'Write the cells in square brackets, with "" for an empty one.'
            if len(row) > wanted:
                remedy = "Put a cell in quotes if it has a comma in it."
            yield checked.document.problem(
                checked.item_at((*keys, "rows"), roll.rows, key), message, remedy
            )


def _plain_list(checked: CheckedFile, keys: Keys, roll: Roll, totals: _Totals) -> Iterator[Problem]:
    bands = [roll.band(key) for key in roll.rows]
    leads = [_LEADING_BAND.match(str(row[0]) if row else "") for row in roll.rows.values()]
    runs = [(int(each[1]), int(each[2] or each[1])) for each in leads if each]
    is_unbroken = all(low == high + 1 for (_, high), (low, _) in pairwise(runs))
    if len(runs) == len(leads) > 1 and is_unbroken and any(low < high for low, high in runs):
        message = "these rows start with bands, but each row of a list is as likely as the next"
        remedy = 'Write each as "1-3: wolves", with no "-" before it, and add a "roll".'
        yield checked.document.problem(keys, message, remedy, severity="warning")
    if totals.span and totals.span != (bands[0].low, bands[-1].high):
        message = (
            f"these {counted(len(bands), 'row')} cannot share the totals of {roll.notation} evenly"
        )
        remedy = 'Take "roll" out, and the list takes its own die. Or give each row its band.'
        yield checked.document.problem(keys, message, remedy)


def _bands(
    checked: CheckedFile, keys: Keys, roll: Roll, texts: Sequence[str], totals: _Totals
) -> Iterator[Problem]:
    bands = []
    for text in texts:
        try:
            bands.append(roll.band(text))
        except rules.DiceError as error:
            yield checked.dice_problem((*keys, text), error, on_key=True)
    if len(bands) < len(texts):
        return
    bands.sort(key=_ends)

    def problem(band: rules.Band, message: str, remedy: str) -> Problem:
        return checked.document.problem((*keys, band.text), message, remedy, on_key=True)

    reach = bands[0]
    for band in bands[1:]:
        (low, high), covered = _ends(band), _ends(reach)[1]
        both = f"{quoted(reach.text)} and {quoted(band.text)}"
        if low <= covered:
            shared = _run(low, min(high, covered))
            remedy = "Change one of them, so that each total is in one band."
            yield problem(band, f"the bands {both} both cover {shared}", remedy)
        elif gap := totals.between(covered + 1, low - 1):
            remedy = f"Close the gap between {both}, or add a band for it."
            if covered < 0 < low and reach.low == reach.high:
                remedy = f'For "{-covered} or less", put the sign last: "{-covered}-".'
            yield problem(band, f"{_not_covered(gap)} by any band", remedy)
        reach = band if high > covered else reach
    if keys[-1] == "outcomes" and reach.high is not None and totals.highest > reach.high:
        message = f"the roll can reach {totals.highest}, but no band goes above {reach.high}"
        remedy = f'To cover every higher total, write "{reach.low or reach.high}+".'
        yield replace(problem(reach, message, remedy), severity="warning")
    if keys[-1] == "rows" and totals.span:
        below, above = (-inf, _ends(bands[0])[0] - 1), (_ends(reach)[1] + 1, inf)
        for band, outside in ((bands[0], below), (reach, above)):
            if gap := totals.between(*outside):
                remedy = f"{totals.notation} gives {_run(*totals.span)}, and each needs a row."
                yield problem(band, f"{_not_covered(gap)} by any row", remedy)


def _ends(band: rules.Band) -> tuple[float, float]:
    return -inf if band.low is None else band.low, inf if band.high is None else band.high


def _run(low: float, high: float) -> str:
    if low == -inf:
        return f"{high} or less"
    return str(low) if low == high else f"{low} or more" if high == inf else f"{low} to {high}"


def _not_covered(gap: tuple[int, int]) -> str:
    return f"{_run(*gap)} {'is' if gap[0] == gap[1] else 'are'} not covered"
