"""Names for the rows that a player has typed in."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any


def names_of(rows: Sequence[Mapping[str, Any]], fallback: str) -> list[str]:
    """A row with no name, or the same name as another, is told apart by its number."""
    names = [row["name"] for row in rows]
    # Numbering two rows called Ash can make a twin of a third, called Ash 2.
    while True:
        counts = Counter(names)
        if all(name and counts[name] == 1 for name in names):
            return names
        names = [
            name if name and counts[name] == 1 else f"{name or fallback} {number}"
            for number, name in enumerate(names, 1)
        ]
