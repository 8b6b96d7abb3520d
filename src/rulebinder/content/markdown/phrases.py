"""A game's `phrases`, such as "{n} to hit", as patterns to find in text."""

import re

PLACEHOLDER = re.compile(r"\{([A-Za-z][A-Za-z0-9_]*)\}")

_SIGNED = r"([-+−–]?[0-9]{1,9})(?![0-9]|[.,][0-9])"


def phrase_pattern(phrase: str) -> re.Pattern[str]:
    """It has a group for each placeholder. Case, spacing and the kind of dash do not matter."""
    words = (
        re.escape(" ".join(f"x{each}x".split())[1:-1])
        for each in PLACEHOLDER.split(phrase.strip())[::2]
    )
    body = _SIGNED.join(re.sub(r"\\-|[−–]", "[-−–]", each.replace("\\ ", r"\s+")) for each in words)
    return re.compile(rf"(?<![\w+−–-])(?<![0-9][.,/]){body}(?!\w)", re.IGNORECASE)
