"""The addresses that the site keeps for itself, and those that entries had before."""

from rulebinder.content import limits
from rulebinder.content.slugs import slug

RESERVED_GAMES = ("api", "assets", "binder", "builder", "search", "print", "credits")
RESERVED_KINDS = ("api", "assets", "builder", "questions", "changes", "tree")
HOUSE_RULES = "house-rules"  # reserved only in a game that extends another


def former_id(typed: str, entry_id: str) -> str | None:
    """The id that an item of `formerly` stands for, or None if it can be none."""
    parts = [slug(part) for part in typed.removesuffix(".yaml").strip("/").split("/")]
    if len(parts) > 3 or not all(0 < len(part) <= limits.SLUG_CHARACTERS for part in parts):
        return None
    whole = entry_id.split("/")[: 3 - len(parts)] + parts
    if "\\" in typed or ":/" in typed or whole[0] in RESERVED_GAMES or whole[1] in RESERVED_KINDS:
        return None
    return "/".join(whole)
