"""Names as people type them: their slugs, their comparison, and the nearest to a misspelt one."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from slugify import slugify

_APOSTROPHES = "'’‘ʼ`´"
# Unicode gives these letters no plain form, though readers type one.
_PLAIN = {"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "ł": "l", "þ": "th", "ı": "i"}
_DROPPED = [*_APOSTROPHES, "\N{SOFT HYPHEN}", *map(chr, range(0x300, 0x370))]
_FOLDING = str.maketrans({**_PLAIN, **dict.fromkeys(_DROPPED, "")})
_SLUG = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")


def slug(text: str) -> str:
    """Lower case, with accents and apostrophes dropped and hyphens between words."""
    if _SLUG.fullmatch(text):
        return text
    bare = text.translate(dict.fromkeys(map(ord, _APOSTROPHES)))
    return slugify(bare, entities=False, decimal=False, hexadecimal=False)


@lru_cache(maxsize=65_536)
def fold(text: str) -> str:
    """The words of a name, without case, accents or punctuation, one space apart."""
    plain = unicodedata.normalize("NFKD", text.replace("´", "")).casefold().translate(_FOLDING)
    kept = (c if c.isalnum() or unicodedata.category(c)[0] == "M" else " " for c in plain)
    return " ".join("".join(kept).split())


def suggest(word: str, candidates: Iterable[str]) -> list[str]:
    """The candidates that `word` is most likely a slip for: none, or up to three as near."""
    # Imported here because a site with no mistakes never needs it.
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    folded = {candidate: fold(candidate) for candidate in sorted(candidates)}
    wanted = fold(word)
    near = process.extract(
        wanted, folded, scorer=OSA.normalized_similarity, score_cutoff=0.6, limit=3
    )
    if near:
        return [candidate for _, score, candidate in near if score >= near[0][1] - 0.02]
    if len(wanted) < 3:
        return []
    return [candidate for candidate, words in folded.items() if f" {wanted}" in f" {words}"][:3]
