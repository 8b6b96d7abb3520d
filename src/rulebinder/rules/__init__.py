"""Dice notation: seeded rolls that show each die, exact odds, and bands.

Notation is parsed into a tree (`parser`, `tree`), its names are filled in (`values`), and the tree
is then rolled (`rolling`), weighed (`chances`, `pool_chances`) or bounded (`extremes`). Pools that
conditions read by name are rolled in `named_pools`, and weighed in `joint_chances` and `tallies`.
This package uses only the standard library, and runs in the browser as it is.
"""

from .bands import Band, band_odds, parse_band
from .chances import mean, odds, percent
from .errors import DiceError, LimitError, OddsTooLarge
from .extremes import bounds
from .parser import parse
from .prose import find_dice
from .rolling import Die, FixedDice, Pool, Roll, Source, roll
from .tree import Expression
from .values import Values

__all__ = [
    "Band",
    "DiceError",
    "Die",
    "Expression",
    "FixedDice",
    "LimitError",
    "OddsTooLarge",
    "Pool",
    "Roll",
    "Source",
    "Values",
    "band_odds",
    "bounds",
    "find_dice",
    "mean",
    "odds",
    "parse",
    "parse_band",
    "percent",
    "roll",
]
