"""Names for the rows that a player has typed in."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any


def names_of(rows: Sequence[Mapping[str, Any]], fallback: str) -> list[str]:
    """A row with no name, or the same name as another, is told apart by its number."""
    counts = Counter(row["name"] for row in rows)
    return [
        row["name"]
        if row["name"] and counts[row["name"]] == 1
        else f"{row['name'] or fallback} {number}"
        for number, row in enumerate(rows, 1)
    ]
