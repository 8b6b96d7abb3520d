"""Notation to a tree."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from . import limits, tree
from .errors import DiceError, LimitError, Origin
from .tree import Chain, Dice, Expression, Link, Modifier, Name, Number, Term, Unary

SIGNS = str.maketrans("−–—‑×÷", "----*/")
COMPARISONS = {"≥": ">=", "≤": "<="}

WORD = r"[^\W\d]\w*"
NUMBER = r"[0-9]+(?:\.[0-9]+)?|\.[0-9]+"
# 1,000 or 1 000. Among a function's numbers, only a zero shows that a comma is no divider.
THOUSANDS = r"[1-9][0-9]{0,2}(?:[,\u00a0\u2009\u202f][0-9]{3}| 000)+(?![0-9])"
LISTED_THOUSANDS = r"[1-9][0-9]{0,2}(?:,0[0-9]{2}|[\u00a0\u2009\u202f][0-9]{3}| 000)+(?![0-9])"
COMPARISON = r"[<>]=?|[=≥≤]"
TIMES = r"\*|x(?=\s*(?:\.?[0-9]|\())"
# With no count before it, a "d" starts dice only if the whole word does: `d6kh`, but not `dex`.
LONE_D = r"d(?=\s*(?:[%(]|(?:[0-9]+|f)(?:(?:k[hl]|d[hl]|ro|x)[0-9]*)*(?!\w)))"
# After a count, "2dlevel" is dice that lack their sides, but "2 damage" is a stray word.
COUNTED_D = r"d(?![^\W\df])"
FUNCTIONS = ("floor", "ceil", "abs", "min", "max")


@lru_cache(maxsize=4096)
def parse(notation: str) -> Expression:
    """Read notation, or raise a DiceError that points at the first mistake."""
    if len(notation) > limits.LENGTH:
        message = f"this notation is too long. The limit is {limits.LENGTH:,} characters."
        raise LimitError(message, notation, limits.LENGTH)
    if not notation.strip():
        raise DiceError("there is nothing to roll. Write dice or a number, as in 2d6+1.", notation)
    reader = _Parser(notation)
    root = reader.sum()
    if reader.rest():
        raise reader.stray()
    return Expression(notation, root, frozenset(reader.names), reader.has_dice, reader.deepest)


def too_deep(origin: Origin) -> DiceError:
    message = f"brackets and values are nested too deeply. The limit is {limits.NESTING} levels."
    return origin.error(message, LimitError)


class _Parser:
    """Recursive descent on the text itself, since `d` and `x` mean different things by place."""

    def __init__(self, notation: str) -> None:
        self.notation = notation
        # Letter by letter, as "İ".lower() is two characters and would shift every position.
        self.text = "".join(letter.lower()[0] for letter in notation).translate(SIGNS)
        self.at = self.depth = self.deepest = 0
        self.names: set[str] = set()
        self.has_dice = False
        self.thousands = THOUSANDS

    def rest(self) -> str:
        return self.text[self.at :].lstrip()

    def origin(self) -> Origin:
        return Origin(self.notation, len(self.text) - len(self.rest()))

    def sees(self, pattern: str) -> str:
        found = re.match(pattern, self.rest())
        return found[0] if found else ""

    def take(self, pattern: str) -> str:
        if found := self.sees(pattern):
            self.at = self.origin().position + len(found)
        return found

    def sum(self) -> Term:
        return self.chain(r"[-+]", self.product)

    def product(self) -> Term:
        return self.chain(f"/|{TIMES}", self.signed)

    def chain(self, signs: str, operand: Callable[[], Term]) -> Term:
        first = operand()
        links = []
        while sign := self.take(signs):
            origin = self.origin()
            link = Link(sign.replace("x", "*"), operand(), origin)
            if isinstance(link.operand, Number):
                tree.calculate(link, 0, link.operand.value)
            links.append(link)
        return Chain(first, tuple(links)) if links else first

    def signed(self) -> Term:
        negative = self.take(r"[-+][-+\s]*").count("-") % 2
        origin = self.origin()
        term = Number(1) if self.sees(LONE_D) else self.operand()
        touching = self.text.startswith("d", self.at)
        if touching or self.sees(LONE_D if isinstance(term, Name) else COUNTED_D):
            term = self.dice(term, origin)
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
        if function not in FUNCTIONS:
            raise origin.error(
                f'there is no function called "{function}". '
                f"Use one of {', '.join(FUNCTIONS)}, or put * before the bracket to multiply."
            )
        first, *others = self.brackets(commas=True)
        if function in tree.UNARY:
            if others:
                raise origin.error(f"{function} takes one number, as in {function}(level / 2).")
            return Unary(function, first)
        if not others:
            raise origin.error(
                f"{function} compares two or more numbers, as in {function}(1, 1d4 - 1). "
                "To keep one die of several, write 2d20kh1 or 2d20kl1."
            )
        return Chain(first, tuple(Link(function, other, origin) for other in others))

    def brackets(self, commas: bool) -> list[Term]:
        opening = self.origin()
        self.take(r"\(")
        self.depth += 1
        self.deepest = max(self.deepest, self.depth)
        if self.depth > limits.NESTING:
            raise too_deep(opening)
        outside, self.thousands = self.thousands, LISTED_THOUSANDS if commas else THOUSANDS
        items = [self.sum()]
        while commas and self.take(","):
            items.append(self.sum())
        self.thousands = outside
        if not self.rest():
            raise opening.error('this bracket is never closed. Add a ")".')
        if not self.take(r"\)"):
            raise self.stray()
        self.depth -= 1
        return items

    def dice(self, count: Term, origin: Origin) -> Dice:
        if isinstance(count, Name) and self.text[origin.position] != "(":
            raise origin.error(f"a count that is a name needs brackets, as in ({count.name})d6.")
        if isinstance(count, Number):
            tree.dice_count(self.whole(count, origin), origin)
        self.take("d")
        self.has_dice = True
        sides_origin = self.origin()
        sides = Number(100) if self.take("%") else self.amount()
        if sides is None and not self.take("f"):
            message = 'the number of sides is missing after "d". Write it as in 2d6 or 2d(level).'
            raise sides_origin.error(message)
        if isinstance(sides, Number):
            tree.die_faces(sides.value, sides_origin)
        modifiers: list[Modifier] = []
        while modifier := self.modifier():
            _check_order(modifiers, modifier)
            modifiers.append(modifier)
        text = self.notation[origin.position : self.at]
        return Dice(count, sides, tuple(modifiers), text, origin, sides_origin)

    def modifier(self) -> Modifier | None:
        origin = self.origin()
        if self.take("!"):
            return Modifier("!", "", Number(0), origin)
        if keep := self.take(r"[kd][hl](?![^\W\dkdrx])"):
            return Modifier(keep, "", self.amount() or Number(1), origin)
        reroll = self.take(r"ro(?![^\W\d])")
        comparison = self.take(COMPARISON)
        if not (reroll or comparison):
            return None
        target_origin = self.origin()
        negative = self.take(r"-(?=[0-9])")
        target = self.amount()
        if target is None and comparison and self.sees(WORD) and not self.sees(LONE_D):
            target = self.operand()
        if target is None:
            example = "2d6ro1 or 2d6ro<3" if reroll else "6d6>=5"
            raise target_origin.error(f"the face to look for is missing. Write it as in {example}.")
        return Modifier(
            "ro" if reroll else "count",
            COMPARISONS.get(comparison, comparison or "="),
            Unary("-", target) if negative else target,
            origin,
        )

    def amount(self) -> Term | None:
        """A whole number, or anything in brackets."""
        origin = self.origin()
        if not self.sees(rf"{NUMBER}|\("):
            return None
        term = self.operand()
        if isinstance(term, Number):
            self.whole(term, origin)
        return term

    def whole(self, number: Number, origin: Origin) -> int:
        if not isinstance(number.value, int):
            raise origin.error("dice take whole numbers. Leave out the decimal point.")
        return number.value

    def stray(self) -> DiceError:
        """Say why reading stopped here."""
        origin = self.origin()
        found = self.sees(r"\w+|.")
        typed = self.notation[origin.position : origin.position + len(found)]
        shown = f'"{typed}"' if typed.isprintable() else f"the hidden character U+{ord(typed):04X}"
        message = next(message for pattern, message in STRAYS if self.sees(pattern))
        return origin.error(message.format(shown))


STRAYS = (
    (r"\)", 'this bracket was never opened. Remove it, or add a "(" before it.'),
    (r"[][{}]", "{} is not part of dice notation. Use round brackets."),
    (",", "a comma belongs only in 1,000, min() or max(). Write a decimal as 1.5."),
    (COMPARISON, "a comparison counts successes, so it goes straight after dice, as in 6d6>=5."),
    ("!", '"!" explodes dice, so it goes straight after them, as in 3d6!.'),
    (r"x\b", '"x" multiplies only before a number or a bracket. Use * here.'),
    (r"(?:[kd][hl]?|ro?)(?![^\W\d])", "{} does not fit here. Write 4d6kh3, 4d6dl1 or 2d6ro1."),
    (r"[^\W\d]|[0-9(]", "a sign is missing before {}. Join the parts with +, -, * or /."),
    (".", "{} is not part of dice notation. Remove it."),
)


def _check_order(earlier: list[Modifier], modifier: Modifier) -> None:
    kinds = [each.kind for each in earlier]
    if "count" in kinds:
        raise modifier.origin.error("counting successes comes last. Move this before it.")
    if modifier.kind == "!" and "!" in kinds:
        raise modifier.origin.error('these dice already explode. Use one "!".')
    if len(earlier) == limits.MODIFIERS:
        message = f"these dice have too many modifiers. The limit is {limits.MODIFIERS}."
        raise modifier.origin.error(message, LimitError)
