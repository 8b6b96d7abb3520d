"""Finds the tables of die results in some cells: upright, sideways or in several columns."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from math import inf
from typing import Any

from rulebinder import rules
from rulebinder.content.wording import quoted
from rulebinder.importing.dates import figures_of
from rulebinder.importing.options import NONE
from rulebinder.model.names import fold
from rulebinder.model.roll_decoding import as_its_bands_mean

Cells = list[list[str]]

_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 30, 100, 1000)
_USUAL = ("2d4", "2d6", "2d8", "2d10", "2d12", "2d20", "3d6", "d66", "d666")
_ROLL_WORD = re.compile(r"\b(?:roll|rolled|dice|die|result|wurf|wurfel)\b|^range$")
_NO_ROLL_WORD = re.compile(
    r"\b(?:level|lvl|tier|rank|age|cr|xp|score|round|turn|day|hour|year|week|month|id|step|page"
    r"|players|distance|weight|size|stufe)s?\b"
)
_ENDS = {("min", "max"), ("from", "to"), ("low", "high"), ("minimum", "maximum")}
_EITHER = re.compile(r"(\d{1,4})(?: ?(?:[/,&]|or) ?\d{1,4})+")


class NotRolled(Exception):
    """It is meant to be rolled on, but cannot be. Its text says why."""


@dataclass
class DieTable:
    roll: str
    columns: list[str]
    rows: dict[str, list[str]]
    is_guessed: bool = False  # whether the die is named nowhere
    from_dates: dict[str, str] = field(default_factory=dict)  # bands, by the date that each became

    def fields(self) -> dict[str, Any]:
        rows = {band: cells if cells[1:] else cells[0] for band, cells in self.rows.items()}
        columns = (
            [self.columns[0] or self.roll, *self.columns[1:]] if any(self.columns[1:]) else None
        )
        return {"roll": self.roll, "columns": columns, "rows": rows}


def die_tables(cells: Cells, about: str, die: str | None, is_table: bool = False) -> list[DieTable]:
    """`about` is the words around it, which may name its die. Raises NotRolled."""
    columns = [column for column in zip(*cells, strict=True) if any(column)]
    upright = [list(row) for row in zip(*columns, strict=True) if any(row)]
    if die == NONE or len(upright) < 2 or len(columns) < 2:
        return []
    finder, faults = _Finder(about, die or "", is_table), []
    for layout in (_two_digit(upright, about), _joined_ends(upright), list(map(list, columns))):
        try:
            if layout and (found := finder.tables(layout)):
                return found
        except NotRolled as fault:
            faults.append(fault)
    if faults:
        raise faults[0]
    return []


def dice_in(words: str) -> list[str]:
    plain = words.replace("*", " ").replace("_", " ")
    return [plain[start:end] for start, end in rules.find_dice(plain)]


def _band(cell: str) -> str:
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


def _is_band(cell: str) -> bool:
    return bool(_band(cell) or figures_of(cell))


def _joined_ends(cells: Cells) -> Cells:
    if tuple(map(fold, cells[0][:2])) not in _ENDS or not cells[0][2:]:
        return cells
    joined = (
        [low if high in ("", low) else f"{low}-{high}", *rest] for low, high, *rest in cells[1:]
    )
    return [["Roll", *cells[0][2:]], *joined]


def _two_digit(cells: Cells, about: str) -> Cells:
    """A d66 table that is six by six, with the first die down its side."""
    faces = list("123456")
    across, down = list(map(_band, cells[0][1:])), [_band(row[0]) for row in cells[1:]]
    if across != faces or down != faces or "d66" not in fold(f"{cells[0][0]} {about}").split():
        return []
    flat = [[f"{a}{b}", cells[int(a)][int(b)]] for a in faces for b in faces]
    return [[cells[0][0] or "d66", ""], *flat]


@dataclass
class _Finder:
    about: str
    die: str
    is_table: bool

    def tables(self, cells: Cells) -> list[DieTable]:
        width = len(cells[0])
        header, body = ([""] * width, cells) if _is_band(cells[0][0]) else (cells[0], cells[1:])
        if len(body) < 2 or not all(_is_band(row[0]) for row in body if row[0]):
            return []
        for period in (each for each in range(2, width // 2 + 1) if width % each == 0):
            parts = [
                (header[at : at + period], [r[at : at + period] for r in body])
                for at in range(0, width, period)
            ]
            parts = [(head, [row for row in rows if any(row)]) for head, rows in parts]
            if all(rows and all(_is_band(row[0]) for row in rows) for _, rows in parts):
                with suppress(NotRolled):
                    if found := self.in_columns(parts):
                        return found
        table = self.table(header, body) if all(row[0] for row in body) else None
        return [table] if table else []

    def in_columns(self, parts: list[tuple[list[str], Cells]]) -> list[DieTable]:
        """One table that is folded into columns, or several that stand side by side."""
        headers = [header for header, _ in parts]
        if all(header == headers[0] or not any(header) for header in headers):
            with suppress(NotRolled):
                if table := self.table(headers[0], [row for _, rows in parts for row in rows]):
                    return [table]
        found = [self.table(*part) for part in parts if _is_of_a_roll(part[0][0])]
        return list(filter(None, found)) if len(found) == len(parts) and all(found) else []

    def table(self, header: list[str], body: Cells) -> DieTable | None:
        texts, from_dates = _bands([row[0] for row in body])
        is_meant = bool(self.die) or _is_of_a_roll(header[0])
        has_ranges = any(not text.isdigit() for text in texts)
        if not is_meant and _NO_ROLL_WORD.search(fold(header[0])):
            return None
        # A column that only counts its rows is no die, unless something says so.
        counts_up = len(texts) > 3 and texts[0] == "1"
        is_likely = is_meant or self.is_table or has_ranges or (counts_up and not header[0])
        try:
            roll, is_guessed = self.roll_for(texts, header[0], is_meant or self.is_table)
        except NotRolled:
            if is_meant or (is_likely and has_ranges):
                raise
            return None
        if is_guessed and not is_likely:
            return None
        order = sorted(range(len(texts)), key=lambda at: _ends(texts[at]))
        rows = {texts[at]: body[at][1:] for at in order}
        columns = [re.sub(r"(\*\*|__)(.+?)\1", r"\2", cell) for cell in header]
        return DieTable(roll, columns, rows, is_guessed, from_dates)

    def roll_for(self, texts: list[str], heading: str, any_size: bool) -> tuple[str, bool]:
        if "" in texts:
            raise NotRolled("a range has become a date, and cannot be worked back")
        ends = sorted(map(_ends, texts))
        for (_, high), (low, _) in pairwise(ends):
            if low <= high:
                raise NotRolled(f"two rows cover {low:g}")
        top = ends[-1][1]
        own = [f"1d{top}"] if top in _SIDES or (any_size and 1 < top <= 10_000) else []
        named = [self.die] if self.die else dice_in(heading)
        for roll in named or (*reversed(dice_in(self.about)), *own, *_USUAL):
            is_guessed = not named and roll not in dice_in(self.about)
            gap = _gap(roll, texts, ends, exactly=not named)
            if named and gap:
                raise NotRolled(gap)
            if not gap and not (is_guessed and abs(ends[0][0] * top) == inf):
                return roll, is_guessed
        gaps = (f"no row covers {h + 1:g}" for (_, h), (low, _) in pairwise(ends) if low > h + 1)
        raise NotRolled(next(gaps, f"no usual die gives {quoted(texts[0])} to {quoted(texts[-1])}"))


def _is_of_a_roll(heading: str) -> bool:
    return bool(dice_in(heading) or _ROLL_WORD.search(fold(heading)))


def _bands(cells: list[str]) -> tuple[list[str], dict[str, str]]:
    """A range that became a date can be worked back, as it starts where the last one ended."""
    texts, from_dates, start = [], {}, None
    for cell in cells:
        text = _band(cell)
        if not text and (figures := figures_of(cell)) and start in (None, min(figures)):
            text = from_dates[cell] = f"{min(figures)}-{max(figures)}"
        texts.append(text)
        start = _ends(text)[1] + 1 if text else None
    return texts, from_dates


def _ends(text: str) -> tuple[float, float]:
    band = rules.parse_band(text, True)
    low, high = band.low, band.high
    return -inf if low is None else low, inf if high is None else high


def _gap(roll: str, texts: list[str], ends: list[tuple[float, float]], exactly: bool) -> str:
    """Why the roll does not suit these bands, which are in order and do not overlap."""
    try:
        totals = list(rules.odds(as_its_bands_mean(roll, texts)))
    except rules.DiceError:
        return f"{quoted(roll)} cannot be rolled by itself"
    bands = iter(ends)
    low, high = next(bands)
    for total in totals:
        while high < total:
            low, high = next(bands, (inf, inf))
        if total < low:
            return f"{roll} can give {total}, and no row covers it"
    finite = [end for pair in ends for end in pair if abs(end) != inf]
    return "it has other totals" if exactly and not set(finite) <= set(totals) else ""
