"""Filling in the names in a tree."""

import re
from collections.abc import Container, Mapping
from typing import TypeAlias

from . import limits, tree
from .errors import DiceError, LimitError, Origin
from .parser import parse, too_deep
from .tree import Chain, Dice, Name, Number, Reading, Term, Unary

# Text is notation. It is worked out afresh at each mention, and rounded down.
Values: TypeAlias = Mapping[str, int | str]

_LIKE_A_DIE = re.compile(r"[wt](?:4|6|8|10|12|20|66|100)")


def as_die(name: str) -> str | None:
    """What a name such as `W20` means where no value has it."""
    return f"1d{name[1:]}" if _LIKE_A_DIE.fullmatch(name) else None


def resolve(notation: str, values: Values | None, pools: Container[str] = ()) -> Term:
    """The notation's tree, with each name replaced by its value, or by a reading of its pool."""
    expression = parse(notation)
    if not expression.names:
        return expression.root
    return _Resolver({} if values is None else values, pools).fill(expression.root)


class _Resolver:
    def __init__(self, values: Values, pools: Container[str]) -> None:
        self.values = values
        self.pools = pools
        self.terms = 0
        self.open: list[Name] = []

    def locate(self, origin: Origin) -> Origin:
        """A mistake inside a value is shown at the name that the caller wrote."""
        return self.open[0].origin._replace(value=self.open[-1].name) if self.open else origin

    def fill(self, term: Term) -> Term:
        self.terms += 1
        if self.open and self.terms > limits.TERMS:
            message = f"this value expands too far. The limit is {limits.TERMS:,} terms."
            raise self.open[0].origin.error(message, LimitError)
        match term := tree.rebuilt(term, self.fill):
            case Name(name):
                return Reading("result", name) if self.is_pool(name) else self.value(term)
            case Reading(function, pool, origin=Origin() as origin):
                if not self.is_pool(pool):
                    message = f'"{pool}" is no pool, so {function} cannot read its dice'
                    raise self.locate(origin).error(f'{message}. Roll it first, under "pools".')
                return term._replace(origin=None)
            case Chain(first, links) if self.open:
                return Chain(first, tuple(e._replace(origin=self.locate(e.origin)) for e in links))
            case Dice(modifiers=modifiers) if self.open:
                origin = self.locate(term.origin)
                placed = tuple(each._replace(origin=origin) for each in modifiers)
                return term._replace(modifiers=placed, origin=origin, sides_origin=origin)
        return term

    def is_pool(self, name: str) -> bool:
        """A named value is shared by many rolls, so it sees the pools of none."""
        return name in self.pools and not self.open

    def value(self, mention: Name) -> Term:
        origin = self.locate(mention.origin)
        value = self.look_up(mention.name, origin)
        if isinstance(value, int):
            return Number(tree.sized(int(value), origin))
        path = [each.name for each in self.open]
        if mention.name in path:
            cycle = " -> ".join([*path[path.index(mention.name) :], mention.name])
            raise self.open[0].origin.error(
                f'"{mention.name}" depends on itself: {cycle}. Give one of these a number.'
            )
        self.open.append(mention)
        try:
            expression = parse(str(value))
        except DiceError as error:
            raise self.locate(origin).error(error.message, type(error)) from None
        if sum(each.depth + 1 for each in self.open) + expression.depth > limits.NESTING:
            raise too_deep(self.open[0].origin)
        term = self.fill(expression.root)
        self.open.pop()
        return Unary("floor", term)

    def look_up(self, name: str, origin: Origin) -> int | str:
        try:
            return self.values[name]
        except KeyError:
            for key in self.values:
                if key.lower() == name:
                    return self.values[key]
        if die := as_die(name):
            return die
        message = f'no value is called "{name}". Check its spelling, or give it a value.'
        raise origin.error(message, name=name)
