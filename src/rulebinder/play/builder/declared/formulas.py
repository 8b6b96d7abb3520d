"""A sheet's formula: dice notation, in which some operands read choices, rows and entries."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from rulebinder.rules import DiceError, LimitError, limits, parse, tree

OVER_A_LIST = ("sum", "count", "highest", "lowest", "first")
LINK = re.compile(r"\[\[(?!=)([^\[\]]*)\]\]")
GAP = re.compile(r"\[\[=([^\[\]]*)\]\]")  # in a message

_PATH = r"(?<![\w.])[^\W\d]\w*+(?:\.\w++)*+"
_QUOTED = r"""["“„][^"“”]*["”“]|['‘][^'’]*['’]"""
_OPERAND = re.compile(
    rf"""(?P<left>{_PATH})(?:\s+(?P<verb>(?:is|has)(?:\s+not)?)\s+|\s*(?P<sign>!?=)\s*(?={_QUOTED}))
        (?P<right>{_QUOTED}|{LINK.pattern}|-?\d+(?![\w.])|{_PATH})
    |(?P<link>{LINK.pattern})
    |\bfilled\s*\(\s*(?P<filled>{_PATH})\s*\)
    |\b(?P<function>{"|".join(OVER_A_LIST)})\s*\(
    |(?P<path>(?<![\w.])[^\W\d]\w*+(?:\.\w++)++)""",
    re.VERBOSE | re.IGNORECASE,
)
_BRACKET = re.compile(rf"{_QUOTED}|{LINK.pattern}|[()]")


@dataclass(frozen=True)
class Path:
    """A value, a choice or rows, or with a `field` a part of one. `at` is its place in the text."""

    at: int
    name: str
    field: str = ""


@dataclass(frozen=True)
class Link:
    """An entry's main roll, or with `part` a named roll, a number or a column of its table."""

    at: int
    entry: str
    part: str = ""


@dataclass(frozen=True)
class Match:
    at: int
    left: Path
    verb: str
    right: Path | Link | str

    @property
    def is_denied(self) -> bool:
        return self.verb.endswith("not")


@dataclass(frozen=True)
class Filled:
    at: int
    path: Path


@dataclass(frozen=True)
class Over:
    """`inner` is worked out for each item of the first list that it names."""

    at: int
    function: str
    inner: "Formula"


Operand: TypeAlias = Path | Link | Match | Filled | Over


@dataclass(frozen=True, eq=False)
class Formula:
    notation: str  # with a name standing in for each operand that notation cannot hold
    operands: Mapping[str, Operand]
    term: tree.Term  # in which each name is a `Reading`, so that it is read only if it is needed
    has_dice: bool

    @property
    def alone(self) -> Operand | None:
        """The one operand, if the formula is nothing else."""
        return self.operands[self.term.pool] if isinstance(self.term, tree.Reading) else None

    def links(self) -> list[Link]:
        return [each for each in self.operands.values() if isinstance(each, Link)]

    def paths(self) -> Iterator[Path]:
        """Those outside any function over a list."""
        for operand in self.operands.values():
            yield from (each for each in parts_of(operand) if isinstance(each, Path))


def parts_of(operand: Operand) -> list[Operand | str]:
    if isinstance(operand, Match):
        return [operand.left, operand.right]
    return [operand.path if isinstance(operand, Filled) else operand]


@lru_cache(maxsize=4096)
def read_formula(text: str) -> Formula:
    """Raises DiceError, at its place in the text."""
    if len(LINK.sub("x", text)) > limits.LENGTH:
        message = f"this formula is too long. The limit is {limits.LENGTH:,} characters."
        raise LimitError(message, text, 0)
    return _read(text, 0, len(text), is_inner=False)


def _read(text: str, start: int, end: int, is_inner: bool) -> Formula:
    notation, operands = "", dict[str, Operand]()
    stretches = [(0, start)]  # where each unchanged stretch starts, in the notation and the text
    while found := _OPERAND.search(text, start, end):
        name = f"_{len(operands)}"
        notation += text[start : found.start()]
        operands[name], start = _operand(found, end, is_inner)
        # As in 1d[[Hit Points#sides]], where the name would run into the dice.
        is_touched = notation[-1:].isalnum() or text[start : start + 1].isalnum()
        notation += f"({name})" if is_touched else name
        stretches.append((len(notation), start))
    notation += text[start:end]

    def in_text(position: int) -> int:
        here, there = stretches[bisect_right(stretches, (position, len(text))) - 1]
        return there + position - here

    try:
        expression = parse(notation)
    except DiceError as error:
        raise DiceError(error.message, text, in_text(error.position)) from None

    def lazy(term: tree.Term) -> tree.Term:
        if isinstance(term, tree.Reading):
            message = f"{term.function} reads a roll's dice, and a sheet has none."
            raise DiceError(message, text, in_text(term.origin.position if term.origin else 0))
        if not isinstance(term, tree.Name):
            return tree.rebuilt(term, lazy)
        operands.setdefault(term.name, Path(in_text(term.origin.position), term.name))
        return tree.Reading("result", term.name)

    term = lazy(expression.root)
    in_order = dict(sorted(operands.items(), key=lambda pair: pair[1].at))
    return Formula(notation, in_order, term, expression.has_dice)


def _operand(found: re.Match[str], end: int, is_inner: bool) -> tuple[Operand, int]:
    """The operand, and where it ends."""
    text, at = found.string, found.start()
    if found["function"]:
        if is_inner:
            message = "one function over a list cannot hold another. Give the inner one a value."
            raise DiceError(message, text, at)
        close = _closing(text, found.end() - 1, end)
        return Over(at, found["function"].lower(), _read(text, found.end(), close, True)), close + 1
    if found["filled"]:
        return Filled(at, _path(found, "filled")), found.end()
    if not found["left"]:
        return (_link(found, "link") if found["link"] else _path(found, "path")), found.end()
    verb = " ".join((found["verb"] or ("is" if found["sign"] == "=" else "is not")).lower().split())
    typed = found["right"]
    right: Path | Link | str = typed[1:-1] if re.fullmatch(_QUOTED, typed) else typed
    if typed.startswith("[["):
        right = _link(found, "right")
    elif re.fullmatch(_PATH, typed):
        right = _path(found, "right")
    return Match(at, _path(found, "left"), verb, right), found.end()


def _path(found: re.Match[str], group: str) -> Path:
    name, _, field = found[group].partition(".")
    return Path(found.start(group), name.lower(), field)


def _link(found: re.Match[str], group: str) -> Link:
    entry, _, part = found[group][2:-2].partition("#")
    return Link(found.start(group), entry.strip(), part.strip())


def _closing(text: str, opening: int, end: int) -> int:
    depth = 0
    for found in _BRACKET.finditer(text, opening, end):
        depth += (found[0] == "(") - (found[0] == ")")
        if not depth:
            return found.start()
    raise DiceError('this bracket is never closed. Add a ")".', text, opening)
