"""What can go wrong with notation, and where."""

from typing import NamedTuple


class DiceError(ValueError):
    """A mistake at `position` (from 0) in `notation`. `name` is set for an unknown value."""

    def __init__(
        self, message: str, notation: str = "", position: int = 0, name: str | None = None
    ) -> None:
        super().__init__(message)
        self.message = message
        self.notation = notation
        self.position = position
        self.name = name


class LimitError(DiceError):
    """Notation that is past one of the stated limits."""


class OddsTooLarge(LimitError):
    """Exact odds would take too long. The notation can still be rolled."""


class Origin(NamedTuple):
    """Where a term was typed. Inside a named `value`, that is where the name was typed."""

    notation: str
    position: int
    value: str = ""

    def error(
        self, message: str, kind: type[DiceError] = DiceError, name: str | None = None
    ) -> DiceError:
        inside = f'in the value "{self.value}", ' if self.value else ""
        return kind(inside + message, self.notation, self.position, name)
