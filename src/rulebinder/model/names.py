"""Names as people type and read them."""

import re
import unicodedata
from functools import lru_cache

# `fold` has a twin in the browser's shared/text.js, and the tests hold both to one table.
# Apostrophes, soft hyphens, accents, Hebrew and Arabic vowel points, and emoji selectors.
_UNTYPED = re.compile(
    "['’‘ʼ`\xad\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u064b-\u065f\u0670\ufe00-\ufe0f]"
)
# Unicode gives these letters no plain form, though readers type one.
_PLAIN = {"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "ł": "l", "þ": "th", "ı": "i"}


@lru_cache(maxsize=65_536)
def fold(text: str) -> str:
    """The words of a name, without case, accents or punctuation, one space apart."""
    # Cherokee case-folds to capitals, which JavaScript cannot do, so `lower` follows.
    lower = unicodedata.normalize("NFKD", text.replace("´", "")).casefold().lower()
    plain = _UNTYPED.sub("", lower)
    kept = (_PLAIN.get(c, c) if unicodedata.category(c)[0] in "LMN" else " " for c in plain)
    return " ".join("".join(kept).split())


def label_of(key: str) -> str:
    return key.replace("_", " ").capitalize()


def natural(text: str) -> list[tuple[int, str]]:
    """A sort key that puts Mark 2 before Mark 10."""
    parts = re.split(r"([0-9]+)", fold(text))
    return [(len(part.lstrip("0")) if at % 2 else 0, part) for at, part in enumerate(parts)]
