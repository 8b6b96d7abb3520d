"""Finds the tables of die results in some cells: upright, sideways or in several columns."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from rulebinder import rules
from rulebinder.importing.die_bands import (
    NotRolled,
    band,
    bands_of,
    ends,
    is_band,
    reaches_all,
    roll_for,
)
from rulebinder.importing.grids import Cells, turned
from rulebinder.importing.options import NONE
from rulebinder.model.names import fold

_ROLL_WORD = re.compile(r"\b(?:roll|rolled|dice|die|result|wurf|wurfel|\dd)\b|^range$")
_NO_ROLL_WORD = re.compile(
    r"\b(?:level|lvl|tier|rank|age|cr|xp|score|round|turn|day|hour|year|week|month|id|step|page"
    r"|players|distance|weight|size|stufe)s?\b"
)
_ENDS = {("min", "max"), ("from", "to"), ("low", "high"), ("minimum", "maximum")}
_NO_BAND = ("", "-", "–", "—")


@dataclass
class DieTable:
    roll: str
    columns: list[str]
    rows: dict[str, list[str]]
    is_guessed: bool = False  # whether the die is named nowhere
    from_dates: dict[str, str] = field(default_factory=dict)  # bands, by the date that each became
    caveat: str = ""
    own_name: str = ""  # what tells it from those beside it

    def fields(self) -> dict[str, Any]:
        rows = {key: cells if cells[1:] else cells[0] for key, cells in self.rows.items()}
        first, *others = self.columns
        columns = [first or self.roll, *others] if any(others) else None
        return {"roll": self.roll, "columns": columns, "rows": rows}


def die_tables(cells: Cells, about: str, die: str | None, is_table: bool = False) -> list[DieTable]:
    """`about` is the words around it, which may name its die. Raises NotRolled."""
    columns = [column for column in turned(cells) if any(column)]
    upright = [row for row in turned(columns) if any(row)]
    if die == NONE or len(upright) < 2 or len(columns) < 2:
        return []
    finder, faults = _Finder(dice_in(about), die or "", is_table), []
    tries = (
        (finder.tables, _two_digit(upright, about)),
        (finder.by_die_column, upright),
        (finder.tables, _joined_ends(upright)),
        (finder.tables, columns),
    )
    for find, layout in tries:
        try:
            if layout and (found := find(layout)):
                return found
        except NotRolled as fault:
            faults.append(fault)
    if faults:
        raise faults[0]
    return []


def dice_in(words: str) -> list[str]:
    plain = words.replace("*", " ").replace("_", " ")
    return [plain[start:end] for start, end in rules.find_dice(plain)]


def is_of_a_roll(heading: str) -> bool:
    return bool(dice_in(heading) or _ROLL_WORD.search(fold(heading)))


def is_of_a_scale(heading: str) -> bool:
    return bool(_NO_ROLL_WORD.search(fold(heading)))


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
    across, down = list(map(band, cells[0][1:])), [band(row[0]) for row in cells[1:]]
    if across != faces or down != faces or "d66" not in fold(f"{cells[0][0]} {about}").split():
        return []
    flat = [[f"{a}{b}", cells[int(a)][int(b)]] for a in faces for b in faces]
    return [[cells[0][0] or "d66", ""], *flat]


def _with_wrapped_rows(body: Cells) -> Cells:
    """A row with no band goes on from the one above."""
    rows: Cells = []
    for row in body:
        if row[0] or not rows:
            rows.append(row)
        else:
            rows[-1] = [f"{old} {new}".strip() for old, new in zip(rows[-1], row, strict=True)]
    return rows


@dataclass
class _Finder:
    near: list[str]  # the dice in the words around
    die: str
    is_table: bool

    def tables(self, cells: Cells) -> list[DieTable]:
        width = len(cells[0])
        header, body = ([""] * width, cells) if is_band(cells[0][0]) else (cells[0], cells[1:])
        if len(body) < 2 or not body[0][0] or not all(is_band(r[0]) for r in body if r[0]):
            return []
        for period in (each for each in range(2, width // 2 + 1) if width % each == 0):
            parts = [
                (header[at : at + period], [p for r in body if any(p := r[at : at + period])])
                for at in range(0, width, period)
            ]
            if all(rows and all(is_band(row[0]) for row in rows) for _, rows in parts):
                with suppress(NotRolled):
                    if found := self._in_columns(parts):
                        return found
        is_whole = all(row[0] for row in body) or self.die or is_of_a_roll(header[0])
        table = self._table(header, _with_wrapped_rows(body)) if is_whole else None
        return [table] if table else []

    def by_die_column(self, cells: Cells) -> list[DieTable]:
        """The die's column is not the first, or there is one each for, say, day and night."""
        header, body = cells[0], cells[1:]
        dice = [
            at
            for at, heading in enumerate(header)
            if (self.die or dice_in(heading)) and not is_band(heading)
            if all(row[at] in _NO_BAND or band(row[at]) for row in body)
        ]
        others = [at for at in range(len(header)) if at not in dice]
        are_together = dice and dice[-1] - dice[0] == len(dice) - 1
        if (
            not others
            or not are_together
            or dice == [0]
            or (dice[0] == 0 and not dice_in(header[1]))
        ):
            return []
        found = []
        for at in dice:
            rows = [
                [row[each] for each in (at, *others)] for row in body if row[at] not in _NO_BAND
            ]
            if table := self._table([header[each] for each in (at, *others)], rows):
                table.own_name = header[at] if dice[1:] else table.own_name
                found.append(table)
        # A row that no die reaches would be lost.
        is_whole = all(any(row[at] not in _NO_BAND for at in dice) for row in body)
        return found if is_whole and len(found) == len(dice) else []

    def _in_columns(self, parts: list[tuple[list[str], Cells]]) -> list[DieTable]:
        """One table that is folded into columns, or several that stand side by side."""
        headers = [header for header, _ in parts]
        if all(header == headers[0] or not any(header) for header in headers):
            with suppress(NotRolled):
                if table := self._table(headers[0], [row for _, rows in parts for row in rows]):
                    return [table]
        found = [self._table(*part) for part in parts if is_of_a_roll(part[0][0])]
        return list(filter(None, found)) if len(found) == len(parts) and all(found) else []

    def _table(self, header: list[str], body: Cells) -> DieTable | None:
        is_meant = bool(self.die) or is_of_a_roll(header[0])
        if not body or (not is_meant and is_of_a_scale(header[0])):
            return None
        texts, from_dates = bands_of([row[0] for row in body])
        has_ranges = any(not text.isdigit() for text in texts)
        named = self.die or next(iter(dice_in(header[0])), "")
        try:
            roll = roll_for(texts, named, self.near, is_meant or self.is_table)
        except NotRolled:
            if is_meant or has_ranges:
                raise
            return None
        is_guessed = not named and roll not in self.near
        # A column that only counts its rows is no die, unless something says so.
        counts_up = len(texts) > 3 and texts[0] == "1" and not header[0]
        if is_guessed and not (is_meant or self.is_table or has_ranges or counts_up):
            return None
        order = sorted(range(len(texts)), key=lambda at: ends(texts[at]))
        rows = {texts[at]: body[at][1:] for at in order}
        columns = [re.sub(r"(\*\*|__)(.+?)\1", r"\2", cell) for cell in header]
        table = DieTable(roll, columns, rows, is_guessed, from_dates)
        table.own_name = columns[1] if len(columns) == 2 else ""
        if re.search(r"[-+] ?[^\W\d]{2}", header[0]) or not reaches_all(roll, texts):
            table.caveat = f'This table rolls {roll} with nothing added. Check its "roll".'
        return table
