"""The kind that a sheet, a folder or a chapter is named after."""

import re
from collections.abc import Collection

from rulebinder.content.addresses import RESERVED_KINDS
from rulebinder.content.slugs import slug
from rulebinder.content.yaml.windows import windows_name

RULE, TABLE = "rule", "table"
# A new kind with one of these names starts from that stock kind's fields.
LIKE = {
    **dict.fromkeys(("monster", "npc", "enemy", "foe", "beast", "adversary"), "creature"),
    **dict.fromkeys(("item", "equipment"), "gear"),
    **dict.fromkeys(("cantrip", "prayer"), "spell"),
    "armor": "armour",
}
_SINGULARS = {"bestiary": "creature", "spellbook": "spell", "grimoire": "spell", "dice": "die"}
_NOISE = re.compile(
    r".*\d.*|sheet|tabelle|feuil|hoja|untitled|spreadsheet|book|list|data|export|copy|of|the|our|my"
    r"|all|new|final|srd|homebrew|custom|house|entries|records|results|db|database"
)


def kind_named(title: str, known: Collection[str]) -> str:
    """Empty if the title says nothing, as "Sheet1" does not."""
    words = [word for word in slug(title).split("-") if word and not _NOISE.fullmatch(word)][:4]
    if not words:
        return ""
    whole = "-".join([*words[:-1], _singular(words[-1])])
    familiar = (w for w in (whole, *map(_singular, reversed(words))) if w in known)
    word = whole if whole.rpartition("-")[2] in LIKE else next(familiar, whole)
    return f"{word}-entry" if word in RESERVED_KINDS else windows_name(word)


def familiar_kind(title: str, known: Collection[str]) -> str:
    """Only if the title is nothing but the plural of a kind that is known."""
    word = kind_named(title, known)
    is_plural = slug(title) != word and "-" not in slug(title)
    return word if is_plural and (word in known or word in LIKE) else ""


def _singular(word: str) -> str:
    if word in _SINGULARS or word.endswith(("ss", "us", "is", "species", "series")):
        return _SINGULARS.get(word, word)
    if re.search(r"(?:ss|us|x|ch|sh|hero)es$", word):
        return word[:-2]
    return (
        re.sub(r"(?<=..)ies$", "y", word)
        if word.endswith("ies")
        else word.removesuffix("s") or word
    )
