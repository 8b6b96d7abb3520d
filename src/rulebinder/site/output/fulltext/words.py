"""Splits text into the words that are indexed. search/words.js splits a query in the same way."""

from functools import lru_cache
from operator import itemgetter

import regex

from rulebinder.model.names import fold

# Each letter of a script that has no spaces is a word, and a query is a phrase of its letters.
_UNSPACED = regex.compile(
    r"[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}ー]\p{M}*"
)
_COMPOUND = regex.compile(r"[\p{L}\p{M}]+(?: [\p{L}\p{M}]+)+|\d{1,3}(?: \d{3})+")
# Where a word has parts: Power|Fist, 2|d6, Mark|2 and l'|épée.
_SEAM = regex.compile(
    r"(?<=\p{Ll})(?=\p{Lu})|(?<=\d)(?=d\d)|(?<=\p{L}{2})(?=\d)|(?<=\p{L}['’])(?=\p{L}{3})"
)
_SIGNED = regex.compile(r"(?:\+|(?<!\d)[-−–])[0-9]+")
_EMOJI = regex.compile(r"\p{Extended_Pictographic}")


def words_of(text: str) -> str:
    """The folded words in order, and then their other spellings, all one space apart."""
    runs = list(map(_spellings, text.split()))
    return " ".join(filter(None, [*map(itemgetter(0), runs), *map(itemgetter(1), runs)]))


@lru_cache(maxsize=65_536)
def _spellings(run: str) -> tuple[str, str]:
    """The words of some text that has no spaces, and what else a reader may type for them."""
    plain = run.rstrip(".,;:")
    # Most runs are a plain English word, which this folds much faster.
    if plain.isascii() and plain.isalpha() and plain[1:].islower():
        return plain.lower(), ""
    words = _split(run)
    others = _EMOJI.findall(run)  # which `fold` drops, as it does the sign of a number
    others += [("+" if each[0] == "+" else "-") + each[1:] for each in _SIGNED.findall(run)]
    if _SEAM.search(run):
        whole = set(words.split())
        parts = _split(_SEAM.sub(" ", run)).split()
        # Nobody looks for the 2 of 2d6.
        others += [part for part in parts if len(part) > 1 and part not in whole]
    if _COMPOUND.fullmatch(words) and not _UNSPACED.search(words):
        others.append(words.replace(" ", ""))  # "reroll" for re-roll, and "1000" for 1,000
    return words, " ".join(others)


def _split(text: str) -> str:
    return " ".join(_UNSPACED.sub(r" \g<0> ", fold(text)).split())
