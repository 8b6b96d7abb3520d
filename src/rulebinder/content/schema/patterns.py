"""A schema's patterns, matched under a time limit: with `re`, some would never finish."""

from functools import lru_cache

import regex

from rulebinder.content import limits

_compiled = lru_cache(maxsize=1_024)(regex.compile)


class SlowPattern(Exception):
    def __init__(self, pattern: str, text: str) -> None:
        super().__init__(pattern)
        self.pattern, self.text = pattern, text


def matches(pattern: str, text: str) -> bool:
    try:
        return bool(_compiled(pattern).search(text, timeout=limits.PATTERN_SECONDS))
    except TimeoutError as error:
        raise SlowPattern(pattern, text) from error
