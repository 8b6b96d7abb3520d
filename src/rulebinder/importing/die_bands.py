"""Cells as the bands of a roll, and the die that suits them."""

import re
from contextlib import suppress
from itertools import pairwise
from math import inf

from rulebinder import rules
from rulebinder.content.wording import quoted
from rulebinder.importing.dates import figures_of
from rulebinder.model.roll_decoding import as_its_bands_mean

_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 30, 100, 1000)
_USUAL = ("2d4", "2d6", "2d8", "2d10", "2d12", "2d20", "3d6", "d66", "d666")
_MOST_SIDES = 10_000
_EITHER = re.compile(r"(\d{1,4})(?: ?(?:[/,&]|or) ?\d{1,4})+")


class NotRolled(Exception):
    """It is meant to be rolled on, but cannot be. Its text says why."""


def band(cell: str) -> str:
    """The cell as a band, or nothing."""
    text = cell.strip("*_` ").removesuffix(".").replace("–", "-").replace("—", "-")
    if _EITHER.fullmatch(text):
        each = list(map(int, re.findall(r"\d+", text)))
        is_run = all(after == before + 1 for before, after in pairwise(each))
        text = f"{each[0]}-{each[-1]}" if is_run else ""
    text = re.sub(r"^(?:≤|<=) ?(\d+)$", r"\1-", re.sub(r"^(?:≥|>=) ?(\d+)$", r"\1+", text))
    with suppress(rules.DiceError):
        rules.parse_band(text, True)
        return re.sub(r" ?- ?", "-", text)
    return ""


def is_band(cell: str) -> bool:
    return bool(band(cell) or figures_of(cell))


def bands_of(cells: list[str]) -> tuple[list[str], dict[str, str]]:
    """A range that became a date can be worked back, as it starts where the last one ended."""
    texts, from_dates, start = [], {}, None
    for cell in cells:
        text = band(cell)
        if not text and (figures := figures_of(cell)) and start in (None, min(figures)):
            text = from_dates[cell] = f"{min(figures)}-{max(figures)}"
        texts.append(text)
        start = ends(text)[1] + 1 if text else None
    return texts, from_dates


def ends(text: str) -> tuple[float, float]:
    found = rules.parse_band(text, True)
    return -inf if found.low is None else found.low, inf if found.high is None else found.high


def roll_for(texts: list[str], named: str, near: list[str], any_size: bool) -> str:
    """The roll that is `named`, or else one of those `near` or a usual one. Raises NotRolled."""
    if "" in texts:
        raise NotRolled("a range has become a date, and cannot be worked back")
    runs = sorted(map(ends, texts))
    for (_, high), (low, _) in pairwise(runs):
        if low <= high:
            raise NotRolled(f"two rows cover {low:g}")
    if named:
        if gap := _gap(named, texts):
            raise NotRolled(gap)
        return named
    top, is_closed = runs[-1][1], runs[0][0] != -inf and runs[-1][1] != inf
    own = [f"1d{top}"] if top in _SIDES or (any_size and 1 < top <= _MOST_SIDES) else []
    for roll in (*reversed(near), *((*own, *_USUAL) if is_closed else ())):
        if not _gap(roll, texts) and reaches_all(roll, texts):
            return roll
    gaps = (
        f"no row covers {high + 1:g}" for (_, high), (low, _) in pairwise(runs) if low > high + 1
    )
    span = f"{quoted(texts[0])} to {quoted(texts[-1])}"
    raise NotRolled(next(gaps, f"no die is named for {span}. To name one: --die"))


def reaches_all(roll: str, texts: list[str]) -> bool:
    totals = rules.odds(as_its_bands_mean(roll, texts))
    return all(end in totals for text in texts for end in ends(text) if abs(end) != inf)


def _gap(roll: str, texts: list[str]) -> str:
    """Why the roll does not suit these bands, which do not overlap."""
    try:
        totals = list(rules.odds(as_its_bands_mean(roll, texts)))
    except rules.DiceError:
        return f"{quoted(roll)} cannot be rolled by itself"
    runs = iter(sorted(map(ends, texts)))
    low, high = next(runs)
    for total in totals:
        while high < total:
            low, high = next(runs, (inf, inf))
        if total < low:
            return f"{roll} can give {total}, and no row covers it"
    return ""
