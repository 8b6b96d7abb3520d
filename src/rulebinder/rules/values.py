"""Filling in the names in a tree."""

from collections.abc import Mapping
from typing import TypeAlias

from . import limits, tree
from .errors import DiceError, LimitError, Origin
from .parser import parse, too_deep
from .tree import Chain, Dice, Name, Number, Term, Unary

# Text is notation. It is worked out afresh at each mention, and rounded down.
Values: TypeAlias = Mapping[str, int | str]


def resolve(notation: str, values: Values | None) -> Term:
    """The notation's tree, with each name replaced by its value."""
    expression = parse(notation)
    if not expression.names:
        return expression.root
    return _Resolver({} if values is None else values).fill(expression.root)


class _Resolver:
    def __init__(self, values: Values) -> None:
        self.values = values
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
        match term:
            case Name():
                return self.value(term)
            case Unary(function, operand):
                return Unary(function, self.fill(operand))
            case Chain(first, links):
                filled = [
                    link._replace(operand=self.fill(link.operand), origin=self.locate(link.origin))
                    for link in links
                ]
                return Chain(self.fill(first), tuple(filled))
            case Dice(number, sides, modifiers, text, origin, sides_origin):
                changes = [
                    each._replace(amount=self.fill(each.amount), origin=self.locate(each.origin))
                    for each in modifiers
                ]
                origins = self.locate(origin), self.locate(sides_origin)
                faces = None if sides is None else self.fill(sides)
                return Dice(self.fill(number), faces, tuple(changes), text, *origins)
        return term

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
        message = f'no value is called "{name}". Check its spelling, or give it a value.'
        raise origin.error(message, name=name)
