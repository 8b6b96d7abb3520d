"""A place in notation that is being read, and the message for what should not be there."""

import re

from .errors import DiceError, Origin

SIGNS = str.maketrans("−–—‑×÷", "----*/")
COMPARISONS = {"≥": ">=", "≤": "<=", "≠": "!=", "==": "=", "=>": ">=", "=<": "<=", "<>": "!="}

WORD = r"[^\W\d]\w*"
NUMBER = r"[0-9]+(?:\.[0-9]+)?|\.[0-9]+"
FACE_COMPARISON = r"[<>]=?|[=≥≤]"
COMPARISON = rf"[!=]=|=[<>]|<>|≠|{FACE_COMPARISON}"
WHOLE_CONDITIONS = "{} needs a whole condition on each side, as in level = 1 or level = 2."

_STRAYS = (
    (r"\)", 'this bracket was never opened. Remove it, or add a "(" before it.'),
    (r"\{", "{} is not part of dice notation. For the best of several, write max(1d8, 1d6)."),
    ("%", "notation has no remainder. A total is even if floor(total / 2) * 2 = total."),
    (r"(?:is|in|equals)\b", "{} is not part of dice notation. Compare with =, != or >=."),
    (r"[][{}]", "{} is not part of dice notation. Use round brackets."),
    (",", "a comma belongs only in 1,000 or a function. Write a decimal as 1.5."),
    (COMPARISON, 'this is a second comparison. Join the two with "and", as in a < b and b < c.'),
    (r"[&|]", '{} is not part of dice notation. Write "and" or "or".'),
    (r"(?:and|or)\b", WHOLE_CONDITIONS),
    ("!", '"!" explodes dice, so it goes straight after them, as in 3d6!.'),
    (r"x\b", '"x" multiplies only before a number or a bracket. Use * here, or ! to explode.'),
    (r"(?:[kd][hl]?|ro?)(?![^\W\d])", "{} does not fit here. Write 4d6kh3, 4d6dl1 or 2d6ro1."),
    (r"[^\W\d]|[0-9(]", "a sign is missing before {}. Join the parts with +, -, * or /."),
    (".", "{} is not part of dice notation. Remove it."),
)


class Cursor:
    def __init__(self, notation: str) -> None:
        self.notation = notation
        # Letter by letter, as "İ".lower() is two characters and would shift every position.
        self.text = "".join(letter.lower()[0] for letter in notation).translate(SIGNS)
        self.at = 0

    def rest(self) -> str:
        return self.text[self.at :].lstrip()

    def origin(self) -> Origin:
        return Origin(self.notation, len(self.text) - len(self.rest()))

    def sees(self, pattern: str) -> str:
        found = re.match(pattern, self.rest())
        return found[0] if found else ""

    def touches(self, pattern: str) -> bool:
        """As `sees`, but with no space before it."""
        return bool(re.match(pattern, self.text[self.at :]))

    def take(self, pattern: str) -> str:
        if found := self.sees(pattern):
            self.at = self.origin().position + len(found)
        return found

    def take_comparison(self, pattern: str = COMPARISON) -> str:
        typed = self.take(pattern)
        return COMPARISONS.get(typed, typed)

    def stray(self) -> DiceError:
        """Say why reading stopped here."""
        origin = self.origin()
        found = self.sees(r"\w+|.")
        typed = self.notation[origin.position : origin.position + len(found)]
        shown = f'"{typed}"' if typed.isprintable() else f"the hidden character U+{ord(typed):04X}"
        message = next(message for pattern, message in _STRAYS if self.sees(pattern))
        return origin.error(message.format(shown))
