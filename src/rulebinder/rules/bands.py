"""Bands: the runs of totals that share an outcome or a table's row."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from .cursor import SIGNS
from .errors import DiceError

TOTAL = r"([-+]?[0-9]{1,16})"
AT_MOST = r"-|or (?:less|lower|fewer|under|below)"
AT_LEAST = r"\+|or (?:more|higher|greater|over|above)"
BAND = rf"{TOTAL} ?(?:({AT_MOST})|({AT_LEAST})|(?:-|to) ?{TOTAL})?"


@dataclass(frozen=True)
class Band:
    """The totals from `low` to `high`, inclusive. None leaves an end open."""

    low: int | None
    high: int | None
    text: str

    def __contains__(self, total: int) -> bool:
        return (self.low is None or self.low <= total) and (self.high is None or total <= self.high)


@lru_cache(maxsize=1024)
def parse_band(text: str, percentile: bool = False) -> Band:
    """Read a band such as `6-`, `7-9` or `10+`. With `percentile`, `00` is 100."""
    found = re.fullmatch(BAND, " ".join(text.lower().translate(SIGNS).split()))
    if not found:
        message = "this is not a band. Write it as in 7, 7-9, 6- (or less) or 10+ (or more)."
        raise DiceError(message, text)
    first, at_most, at_least, last = found.groups()
    low, high = (100 if percentile and end == "00" else int(end) for end in (first, last or first))
    if low > high:
        remedy = (
            "00 means 100 only on a d100" if "00" in (first, last) else f"Write {high} to {low}"
        )
        raise DiceError(f"this band runs backwards, from {low} down to {high}. {remedy}.", text)
    return Band(None if at_most else low, None if at_least else high, text)


def band_odds(odds: Mapping[int, Fraction], bands: Iterable[Band]) -> dict[str, Fraction]:
    """The chance of each band, by its text."""
    totals = sorted(odds)
    chances = {}
    for band in bands:
        start = 0 if band.low is None else bisect_left(totals, band.low)
        stop = len(totals) if band.high is None else bisect_right(totals, band.high)
        chances[band.text] = sum((odds[total] for total in totals[start:stop]), Fraction(0))
    return chances
