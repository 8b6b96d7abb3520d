"""Reads one set of dice, from its "d" to its last modifier."""

from collections.abc import Callable

from . import limits, tree
from .cursor import FACE_COMPARISON, NUMBER, WORD, Cursor
from .errors import LimitError, Origin
from .tree import Dice, Modifier, Name, Number, Term, Unary

# The "d" of German, Swedish and Russian.
OTHER_D = "[wtкд]"
_LETTERS = r"(?:[kd][hl]?|ro?|x|cs)[0-9]*|(?:min|max|[bp])(?:[0-9]+|(?=\())"
# With no count before it, a "d" starts dice only if the whole word does: `d6kh`, but not `dex`.
# `w6` may be a value's name, so `values.py` decides that one.
LONE_D = rf"d(?=\s*(?:[%(]|(?:[0-9]+|f)(?:{_LETTERS})*(?!\w)))|[кд](?=[0-9])|[wt](?=[0-9]+!(?!=))"
# After a count, "2dlevel" is dice that lack their sides, but "2 damage" is a stray word.
COUNTED_D = r"d(?![^\W\df])"
# These must touch their dice, since `1d6 d6` lacks a sign and `1d6 k` may be thousands.
_SHORT_KEEP = r"k(?![^\W\dkdrx])|d(?=[0-9(])"
_WITH_A_NUMBER = r"(?:min|max|[bp])(?=[0-9(])"
_ENDLESS_REROLL = r"rr?(?![^\W\dkdrx])"


class DiceParser:
    """`operand` reads a number, a name or a bracket."""

    def __init__(self, cursor: Cursor, operand: Callable[[], Term]) -> None:
        self.cursor = cursor
        self.operand = operand

    def dice(self, count: Term, origin: Origin) -> Dice:
        cursor = self.cursor
        if isinstance(count, Name) and cursor.text[origin.position] != "(":
            raise origin.error(f"a count that is a name needs brackets, as in ({count.name})d6.")
        if isinstance(count, Number):
            tree.dice_count(_whole(count, origin), origin)
        cursor.take(f"d|{OTHER_D}")
        sides_origin, by_digit = cursor.origin(), bool(cursor.sees("66"))
        sides = Number(100) if cursor.take("%") else self.amount()
        if sides is None and not cursor.take("f"):
            message = 'the number of sides is missing after "d". Write it as in 2d6 or 2d(level).'
            raise sides_origin.error(message)
        if isinstance(sides, Number):
            tree.die_faces(sides.value, sides_origin)
        modifiers: list[Modifier] = []
        while modifier := self.short_modifier(count) or self.modifier():
            _check_order(modifiers, modifier)
            if modifier.kind in ("b", "p") and (sides != Number(100) or modifiers):
                raise modifier.origin.error("bonus and penalty dice go straight after a d100.")
            modifiers.append(modifier)
        text = cursor.notation[origin.position : cursor.at]
        by_digit = by_digit and isinstance(sides, Number) and sides.value in tree.DIGIT_DICE
        return Dice(count, sides, tuple(modifiers), text, origin, sides_origin, by_digit)

    def short_modifier(self, count: Term) -> Modifier | None:
        cursor, origin = self.cursor, self.cursor.origin()
        if cursor.touches(_WITH_A_NUMBER):
            return Modifier(cursor.take(_WITH_A_NUMBER), "", self.amount() or Number(1), origin)
        if not cursor.touches(_SHORT_KEEP):
            return None
        kind = "kh" if cursor.take(_SHORT_KEEP) == "k" else "dl"
        amount = self.amount() or Number(1)
        match kind, count, amount:
            case "dl", Number(size), Number(dropped) if dropped >= size:
                message = "this would drop every die. To add more dice, put + before them."
                raise origin.error(message)
        return Modifier(kind, "", amount, origin)

    def modifier(self) -> Modifier | None:
        cursor, origin = self.cursor, self.cursor.origin()
        if explode := cursor.take("!!?"):
            return Modifier(explode, "", Number(0), origin)
        if keep := cursor.take(r"[kd][hl](?![^\W\dkdrx])"):
            return Modifier(keep, "", self.amount() or Number(1), origin)
        word = cursor.take(r"(?:ro|cs)(?![^\W\d])" if cursor.touches("cs") else r"ro(?![^\W\d])")
        if not word and cursor.touches(_ENDLESS_REROLL):
            word = cursor.take("rr?")[0]
        comparison = cursor.take_comparison(FACE_COMPARISON)
        if not (word or comparison):
            return None
        kind = word if word in ("r", "ro") else "count"
        # A bare `r` means ones, so the sign in `4d6r-1` is a subtraction.
        is_bare = word == "r" and not comparison and not cursor.touches(r"[0-9(]")
        target = Number(1) if is_bare else self.target(kind, bool(comparison))
        return Modifier(kind, comparison or "=", target, origin)

    def target(self, kind: str, can_be_a_name: bool) -> Term:
        cursor, origin = self.cursor, self.cursor.origin()
        negative = cursor.take(r"-(?=[0-9])")
        target = self.amount()
        if target is None and can_be_a_name and cursor.sees(WORD) and not cursor.sees(LONE_D):
            target = self.operand()
        if target is None:
            example = "6d6>=5" if kind == "count" else f"2d6{kind}1 or 2d6{kind}<3"
            raise origin.error(f"the face to look for is missing. Write it as in {example}.")
        return Unary("-", target) if negative else target

    def amount(self) -> Term | None:
        """A whole number, or anything in brackets."""
        origin = self.cursor.origin()
        if not self.cursor.sees(rf"{NUMBER}|\("):
            return None
        term = self.operand()
        if isinstance(term, Number):
            _whole(term, origin)
        return term


def _whole(number: Number, origin: Origin) -> int:
    if not isinstance(number.value, int):
        raise origin.error("dice take whole numbers. Leave out the decimal point.")
    return number.value


def _check_order(earlier: list[Modifier], modifier: Modifier) -> None:
    kinds = {each.kind for each in earlier}
    if "count" in kinds:
        raise modifier.origin.error("counting successes comes last. Move this before it.")
    if modifier.kind in ("!", "!!") and kinds & {"!", "!!"}:
        raise modifier.origin.error('these dice already explode. Use one "!" or "!!".')
    if len(earlier) == limits.MODIFIERS:
        message = f"these dice have too many modifiers. The limit is {limits.MODIFIERS}."
        raise modifier.origin.error(message, LimitError)
