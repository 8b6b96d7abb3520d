"""Filling in the names in a tree."""

from collections.abc import Mapping
from typing import TypeAlias

from . import limits, tree
from .errors import DiceError, LimitError, Place
from .parser import parse, too_deep
from .tree import Chain, Dice, Name, Node, Number, Unary

# Text is notation. It is worked out afresh at each mention, and rounded down.
Values: TypeAlias = Mapping[str, int | str]


def resolve(notation: str, values: Values | None) -> Node:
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

    def locate(self, place: Place) -> Place:
        """A mistake inside a value is shown at the name that the caller wrote."""
        return self.open[0].place._replace(value=self.open[-1].name) if self.open else place

    def fill(self, node: Node) -> Node:
        self.terms += 1
        if self.open and self.terms > limits.TERMS:
            message = f"this value expands too far. The limit is {limits.TERMS:,} terms."
            raise self.open[0].place.error(message, LimitError)
        match node:
            case Name():
                return self.value(node)
            case Unary(function, operand):
                return Unary(function, self.fill(operand))
            case Chain(first, links):
                filled = [
                    link._replace(operand=self.fill(link.operand), place=self.locate(link.place))
                    for link in links
                ]
                return Chain(self.fill(first), tuple(filled))
            case Dice(number, sides, modifiers, text, place, sides_place):
                changes = [
                    each._replace(amount=self.fill(each.amount), place=self.locate(each.place))
                    for each in modifiers
                ]
                places = self.locate(place), self.locate(sides_place)
                faces = None if sides is None else self.fill(sides)
                return Dice(self.fill(number), faces, tuple(changes), text, *places)
        return node

    def value(self, mention: Name) -> Node:
        place = self.locate(mention.place)
        value = self.look_up(mention.name, place)
        if isinstance(value, int):
            return Number(tree.sized(int(value), place))
        path = [each.name for each in self.open]
        if mention.name in path:
            cycle = " -> ".join([*path[path.index(mention.name) :], mention.name])
            raise self.open[0].place.error(
                f'"{mention.name}" depends on itself: {cycle}. Give one of these a number.'
            )
        self.open.append(mention)
        try:
            expression = parse(str(value))
        except DiceError as error:
            raise self.locate(place).error(error.message, type(error)) from None
        if sum(each.depth + 1 for each in self.open) + expression.depth > limits.NESTING:
            raise too_deep(self.open[0].place)
        node = self.fill(expression.root)
        self.open.pop()
        return Unary("floor", node)

    def look_up(self, name: str, place: Place) -> int | str:
        try:
            return self.values[name]
        except KeyError:
            for key in self.values:
                if key.lower() == name:
                    return self.values[key]
        message = f'no value is called "{name}". Check its spelling, or give it a value.'
        raise place.error(message, name=name)
