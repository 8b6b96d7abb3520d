"""A name as part of an address."""

import re

from slugify import slugify

_APOSTROPHES = "'’‘ʼ`´"
_SLUG = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")


def slug(text: str) -> str:
    """Lower case, with accents and apostrophes dropped and hyphens between words."""
    if _SLUG.fullmatch(text):
        return text
    bare = text.translate(dict.fromkeys(map(ord, _APOSTROPHES)))
    return slugify(bare, entities=False, decimal=False, hexadecimal=False)
