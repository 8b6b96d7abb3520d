"""Pools that are rolled once and then read by name, and the conditions that read them."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from . import tree
from .errors import DiceError
from .rolling import Placed, Pool, Source, Thrower, worked_out
from .tree import Chain, Choice, Dice, Exact, Link, Number, Reading, Term, Unary


@dataclass(frozen=True)
class Fallen:
    """One named pool as it fell."""

    result: int
    pools: tuple[Pool, ...]
    placed: tuple[Placed, ...]
    faces: Mapping[int, int]  # those that conditions read, by their position in `placed`
    throws: Mapping[str, Sequence[int]]  # all that the source gave, by place


def throw(
    terms: Mapping[str, Term],
    source: Source,
    staying: Mapping[str, Mapping[str, Sequence[int]]] | None = None,
) -> Iterator[tuple[str, Fallen]]:
    """Rolls each pool in turn. `staying` holds the earlier throws that a push leaves, by pool."""
    fallen: dict[str, Fallen] = {}
    thrown = 0
    for name, term in terms.items():
        thrower = Thrower(source, Reader(terms, fallen).read, (staying or {}).get(name), thrown)
        result = math.floor(thrower.evaluate(term))
        dice = enumerate(die for _, die in thrower.placed)
        faces = {at: die.face for at, die in dice if die.kept and at not in thrower.settings}
        made = tuple(thrower.pools), tuple(thrower.placed), faces, thrower.throws
        fallen[name], thrown = Fallen(result, *made), thrower.thrown
        yield name, fallen[name]


def figure_of(function: str, faces: Sequence[int], comparison: str, amount: Exact) -> int:
    """One of `tree.READINGS`. Each is 0 for a pool with no dice."""
    match function:
        case "highest" | "lowest":
            return (max if function == "highest" else min)(faces, default=0)
        case "count":
            return sum(tree.COMPARE[comparison](face, amount) for face in faces)
        case "matching":
            return max(Counter(faces).values(), default=0)
    return sum(faces)


@dataclass(frozen=True)
class Reader:
    """Works out conditions on pools that have fallen."""

    terms: Mapping[str, Term]
    fallen: Mapping[str, Fallen]

    def result(self, term: Term) -> Exact:
        return worked_out(term, self.read)

    def read(self, reading: Reading) -> int:
        pool = self.fallen[reading.pool]
        if reading.function == "result":
            return pool.result
        faces, amount = list(pool.faces.values()), self.result(reading.amount)
        return figure_of(reading.function, faces, reading.comparison, amount)

    def deciding_dice(self, term: Term) -> set[tuple[str, int]]:
        """The pool and position of each die that gives the term its result."""
        dice: set[tuple[str, int]] = set()
        waiting, seen = [term], set()
        while waiting:
            current = waiting.pop()
            if isinstance(current, Reading) and current not in seen:
                seen.add(current)
                dice.update((current.pool, at) for at in self._dice_of(current))
                waiting.append(
                    self.terms[current.pool] if current[0] == "result" else current.amount
                )
            elif not isinstance(current, Reading):
                waiting += self._deciding_parts(current)
        return dice

    def _deciding_parts(self, term: Term) -> list[Term]:
        if tree.has_dice(term):
            return []
        match term:
            case Choice(test, yes, no, word):
                holds, result = bool(self.result(test)), bool(self.result(term))
                branch = yes if holds else no
                return [branch] if word != "if" and holds != result else [test, branch]
            case Chain(first, links):
                parts = [first, *(link.operand for link in links)]
                if links[0].sign in ("min", "max"):
                    return [each for each in parts if self.result(each) == self.result(term)]
                return parts
        return [term.operand] if isinstance(term, Unary) else []

    def _dice_of(self, reading: Reading) -> list[int]:
        faces, figure = self.fallen[reading.pool].faces, self.read(reading)
        match reading.function:
            case "highest" | "lowest":
                return [at for at, face in faces.items() if face == figure][:1]
            case "count":
                compare, amount = tree.COMPARE[reading.comparison], self.result(reading.amount)
                return [at for at, face in faces.items() if compare(face, amount)]
            case "matching":
                sizes = Counter(faces.values())
                return [at for at, face in faces.items() if sizes[face] == figure > 1]
        return list(faces)


def first_that_holds(tests: Sequence[Term]) -> Term:
    """A term whose result is that test's position, or the number of tests if none holds."""
    term: Term = Number(len(tests))
    for position, test in reversed(list(enumerate(tests))):
        term = Choice(test, Number(position), term)
    return term


def simplified(term: Term, known: Mapping[Reading, Exact] | None = None) -> Term:
    """The term with all that needs no dice worked out, given the readings that are `known`."""
    known = known or {}

    def simplify(term: Term) -> Term:
        if isinstance(term, Reading) and term in known:
            return Number(known[term])
        term = tree.rebuilt(term, simplify)
        match term:
            case Choice(Number(test), yes, no):
                return yes if test else no
            case Unary(function, Number(value)):
                return Number(tree.UNARY[function](value))
            case Unary("floor", Dice() as dice):
                return dice
            case Chain(first, links):
                return _gathered(first, links)
        return term

    return simplify(term)


def _gathered(first: Term, links: Iterable[Link]) -> Term:
    """Joins neighbouring numbers. A mistake is left in, as its branch may never be taken."""
    left: list[Link] = []
    for link in links:
        try:
            match first, left[-1:], link.operand:
                case Number(start), [], Number(value):
                    first = Number(tree.calculate(link, start, value))
                case _, [Link("+" | "-" as sign, Number(before))], Number(value):  # in a sum
                    total = tree.calculate(link, before if sign == "+" else -before, value)
                    left[-1] = Link("+", Number(total), link.origin)
                case _:
                    left.append(link)
        except DiceError:
            left.append(link)
    return Chain(first, tuple(left)) if left else first
