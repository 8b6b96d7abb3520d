"""Which way a text runs: from right to left in Hebrew and Arabic."""

import re

RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_WORD = re.compile(r"[^\W\d]{2,}")


def is_right_to_left(text: str) -> bool:
    """By most of its words, as its first letter may be the d of 1d6."""
    if not RIGHT_TO_LEFT.search(text):
        return False
    words = _WORD.findall(text)
    return 2 * sum(bool(RIGHT_TO_LEFT.match(word)) for word in words) >= len(words)
