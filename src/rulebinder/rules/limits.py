"""The limits on notation. docs/reference/dice.md states them."""

LENGTH = 1_000
NESTING = 32
# Names can multiply an expression's size: a = b + b, b = c + c, and so on.
TERMS = 10_000
DICE = 10_000
SIDES = 1_000_000
MODIFIERS = 10
EXPLOSIONS = 10
# Below 2**53, so that JavaScript and other readers of JSON keep every digit.
NUMBER = 10**15
# A step is about one multiplication and addition. Counting steps rather than seconds gives the
# same answer on every machine.
ODDS_STEPS = 3_000_000
# Python refuses to print an integer of more than 4,300 digits.
ODDS_DIGITS = 4_000
