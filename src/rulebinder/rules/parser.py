"""Notation to a tree."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from functools import lru_cache

from . import limits, tree
from .cursor import NUMBER, WHOLE_CONDITIONS, WORD, Cursor
from .dice_parser import COUNTED_D, LONE_D, OTHER_D, DiceParser
from .errors import DiceError, LimitError, Origin
from .tree import Chain, Choice, Dice, Expression, Link, Name, Number, Reading, Term, Unary

# 1,000 or 1 000. Among a function's numbers, only a zero shows that a comma is no divider.
THOUSANDS = r"[1-9][0-9]{0,2}(?:[,\u00a0\u2009\u202f][0-9]{3}| 000)+(?![0-9])"
LISTED_THOUSANDS = r"[1-9][0-9]{0,2}(?:,0[0-9]{2}|[\u00a0\u2009\u202f][0-9]{3}| 000)+(?![0-9])"
TIMES = r"\*|[xх](?=\s*(?:\.?[0-9]|\())"
# Before a sign, "not" is a value's name.
NOT = rf"not(?!\w)(?!\s*(?:{TIMES}|(?:and|or)\b))(?=\s*[\w(])"
# As in `2[Sword]`. Dice in square brackets are a mistake, and no remark.
REMARK = r"\[(?![^\]]*(?<![^\W\d])[dD][0-9])[^][]*[^\W\d][^][]*\]"
FUNCTIONS = ("floor", "ceil", "abs", "min", "max", "if")


@lru_cache(maxsize=4096)
def parse(notation: str) -> Expression:
    """Read notation, or raise a DiceError that points at the first mistake."""
    if len(notation) > limits.LENGTH:
        message = f"this notation is too long. The limit is {limits.LENGTH:,} characters."
        raise LimitError(message, notation, limits.LENGTH)
    if not notation.strip():
        raise DiceError("there is nothing to roll. Write dice or a number, as in 2d6+1.", notation)
    reader = _Parser(notation)
    reader.take(r"/r(?:oll)?\s")  # as typed into a chat
    root = reader.condition()
    if reader.rest():
        raise reader.stray()
    return Expression(notation, root, frozenset(reader.names), reader.has_dice, reader.deepest)


def too_deep(origin: Origin) -> DiceError:
    message = f"brackets and values are nested too deeply. The limit is {limits.NESTING} levels."
    return origin.error(message, LimitError)


class _Parser(Cursor):
    """Recursive descent on the text itself, since `d` and `x` mean different things by place."""

    def __init__(self, notation: str) -> None:
        super().__init__(notation)
        self.depth = self.deepest = 0
        self.names: set[str] = set()
        self.has_dice = False
        self.thousands = THOUSANDS

    @contextmanager
    def nested(self, origin: Origin) -> Iterator[None]:
        self.depth += 1
        self.deepest = max(self.deepest, self.depth)
        if self.depth > limits.NESTING:
            raise too_deep(origin)
        yield
        self.depth -= 1

    def condition(self, word: str = "or") -> Term:
        left = self.condition("and") if word == "or" else self.negation()
        if not (self.sees(rf"{word}\b") and _can_be_tested(left)):
            return left
        origin = self.origin()
        self.take(word)
        with self.nested(origin):
            right = self.condition(word)
        if not _can_be_tested(right):
            raise origin.error(WHOLE_CONDITIONS.format(f'"{word}"'))
        holds = Unary("holds", right)
        yes, no = (Number(1), holds) if word == "or" else (holds, Number(0))
        return Choice(left, yes, no, word)

    def negation(self) -> Term:
        origin = self.origin()
        if self.take(NOT):
            with self.nested(origin):
                return Unary("not", self.negation())
        left = self.sum()
        if not (sign := self.take_comparison()):
            return left
        origin = self.origin()
        return Chain(left, (Link(sign, self.sum(), origin),))

    def sum(self) -> Term:
        return self.chain(r"[-+]", self.product)

    def product(self) -> Term:
        return self.chain(f"/|{TIMES}", self.signed)

    def chain(self, signs: str, operand: Callable[[], Term]) -> Term:
        first = operand()
        links = []
        while sign := self.take(signs):
            origin = self.origin()
            link = Link(sign if sign in "+-/" else "*", operand(), origin)
            if isinstance(link.operand, Number):
                tree.calculate(link, 0, link.operand.value)
            links.append(link)
        return Chain(first, tuple(links)) if links else first

    def signed(self) -> Term:
        negative = self.take(r"[-+][-+\s]*").count("-") % 2
        origin = self.origin()
        term = Number(1) if self.sees(LONE_D) else self.operand()
        touching = self.touches(f"d|{OTHER_D}[0-9(%]")
        if touching or self.sees(LONE_D if isinstance(term, Name) else f"{COUNTED_D}|{LONE_D}"):
            term, self.has_dice = DiceParser(self, self.operand).dice(term, origin), True
        elif self.touches("k[0-9]") and isinstance(term, Number):
            message = 'this "k" may mean dice or keeping them. Write it as in 2d6 or 5d10k3.'
            raise self.origin().error(message)
        self.take(REMARK)
        return Unary("-", term) if negative else term

    def operand(self) -> Term:
        origin = self.origin()
        if digits := re.sub(r"[,\s]", "", self.take(f"{self.thousands}|{NUMBER}")):
            return Number(tree.sized(Fraction(digits), origin))
        if self.sees(r"\("):
            return self.brackets(commas=False)[0]
        if not (word := self.take(WORD)):
            before = self.notation[: self.at].strip()[-1:]
            where = f'after "{before}"' if before else "at the start"
            if self.sees(r"[^*/),]"):
                raise self.stray()
            raise origin.error(f"something is missing {where}. Put dice, a number or a name there.")
        if self.sees(r"\("):
            return self.call(word, origin)
        self.names.add(word)
        return Name(word, origin, self.depth)

    def call(self, function: str, origin: Origin) -> Term:
        if function in tree.READINGS:
            return self.reading(function, origin)
        if function not in FUNCTIONS:
            raise origin.error(
                f'there is no function called "{function}". '
                f"Use one of {', '.join((*FUNCTIONS, *tree.READINGS))}, "
                "or put * before the bracket to multiply."
            )
        first, *others = self.brackets(commas=True)
        if function == "if":
            if len(others) != 2:
                raise origin.error(
                    "if takes a test and two results, as in if(level > 4, 2d6, 1d6)."
                )
            return Choice(first, others[0], others[1])
        if function in tree.UNARY:
            if others:
                raise origin.error(f"{function} takes one number, as in {function}(level / 2).")
            return Unary(function, first)
        if not others:
            raise origin.error(
                f"{function} compares two or more numbers, as in {function}(1, 1d4 - 1). "
                "To keep one die of several, write 2d20kh1 or 2d20kl1. For a pool, highest(attack)."
            )
        return Chain(first, tuple(Link(function, other, origin) for other in others))

    def reading(self, function: str, origin: Origin) -> Reading:
        inside = self.brackets(commas=True)
        match function, inside:
            case "count", [Chain(Name(pool), (Link(sign, amount),))] if sign in tree.COMPARE:
                if not tree.has_dice(amount):
                    return Reading(function, pool, sign, amount, origin)
            case _, [Name(pool)] if function != "count":
                return Reading(function, pool, origin=origin)
        if any(map(tree.has_dice, inside)):
            remedy = "With plain dice, write 4d6kh1 or 6d6>=5."
        elif function == "count":
            remedy = "Add counts together for several pools or faces."
        else:
            remedy = "To compare two pools, write max(a, b) or a = b."
        form = "count(attack >= 5)" if function == "count" else f"{function}(attack)"
        raise origin.error(f"{function} takes the name of one pool, as in {form}. {remedy}")

    def brackets(self, commas: bool) -> list[Term]:
        opening = self.origin()
        self.take(r"\(")
        outside, self.thousands = self.thousands, LISTED_THOUSANDS if commas else THOUSANDS
        with self.nested(opening):
            items = [self.condition()]
            while commas and self.take(","):
                items.append(self.condition())
        self.thousands = outside
        if not self.rest():
            raise opening.error('this bracket is never closed. Add a ")".')
        if not self.take(r"\)"):
            raise self.stray()
        return items


def _can_be_tested(term: Term) -> bool:
    """Not so the parts of "1d6 or 1d8", nor the 20 of "face = 1 or 20"."""
    if isinstance(term, Dice):
        return any(modifier.kind == "count" for modifier in term.modifiers)
    if isinstance(term, Choice) and term.word != "if":
        return _can_be_tested(term.test)
    return tree.is_test(term) or not (isinstance(term, Number) or tree.has_dice(term))
