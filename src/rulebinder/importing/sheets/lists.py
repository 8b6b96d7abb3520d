"""Parts a sheet that holds several lists, one under or beside another."""

from dataclasses import replace
from itertools import groupby, pairwise

from rulebinder.importing.grids import filled, squared
from rulebinder.importing.headings import is_name_or_text
from rulebinder.importing.reading.grid import Grid
from rulebinder.model.names import fold


def lists_in(grid: Grid) -> list[Grid]:
    """Each keeps its cells where they were, so that messages give the right ones."""
    width = max(map(len, grid.rows))
    rows = {at: row for at, row in enumerate(squared(grid.rows)) if any(row)}
    wide = {at: row for at, row in rows.items() if filled(row) > 1}
    # Tables that roll are parted elsewhere.
    if not wide or 2 * sum(_is_figure(next(filter(None, r))) for r in wide.values()) > len(wide):
        return [grid]
    tops, lefts = _tops(rows, wide), _lefts(rows, next(iter(wide.values())))
    if len(tops) == len(lefts) == 1:
        return [grid]
    parts: list[Grid] = []
    for top, bottom in pairwise([*tops, len(grid.rows)]):
        for left, right in pairwise([*(lefts if len(tops) == 1 else [0]), width]):
            own = [[""] * left + row[left:right] for row in grid.rows[top:bottom]]
            title = next(cell for row in own for cell in row if cell)
            name = grid.name if is_name_or_text(title) else " ".join(title.split())
            comments = {} if parts else grid.comments
            parts.append(replace(grid, name=name, rows=[[]] * top + own, comments=comments))
    return parts


def _is_figure(cell: str) -> bool:
    return cell.lstrip("+-$d")[:1].isdigit()


def _tops(rows: dict[int, list[str]], wide: dict[int, list[str]]) -> list[int]:
    """Under an empty row, a new header has a word where the rows around it have figures."""
    tops, numbers = [0], list(wide)
    for at in range(2, len(numbers) - 1):
        above, row, below = (wide[numbers[at + step]] for step in (-1, 0, 1))
        gaps = [each for each in range(numbers[at - 1], numbers[at]) if each not in rows]
        if not gaps or row == wide[numbers[0]] or any(map(_is_figure, row)):
            continue
        cells = zip(above, row, below, strict=True)
        breaks_figures = [
            a[:1].isalpha() for old, a, new in cells if _is_figure(old) and _is_figure(new)
        ]
        if (breaks_figures and all(breaks_figures)) or any(map(is_name_or_text, row)):
            tops.append(gaps[0])
    return tops


def _lefts(rows: dict[int, list[str]], header: list[str]) -> list[int]:
    """After an empty column, a new list repeats a heading of the last."""
    used = [any(row[at] for row in rows.values()) for at in range(len(header))]
    runs = [list(run) for is_used, run in groupby(range(len(header)), used.__getitem__) if is_used]
    lefts = [0]
    for before, run in pairwise(runs):
        seen, own = ({fold(header[at]) for at in part} - {""} for part in (before, run))
        if min(len(before), len(run)) > 1 and seen & own:
            lefts.append(run[0])
    return lefts
