"""Stars that multiply, as in `1d6*level + 2*rank`, where CommonMark would make italics."""

import re

from markdown_it.rules_inline import StateInline
from markdown_it.rules_inline.state_inline import Delimiter

# Chinese, Japanese and Korean stress a word with no space before it, so their letters are left out.
_BEFORE = r"(?:(?<=[^\W_\u2e80-\ud7ff])|(?<=[)\]%]))"
_AFTER = r"(?:[^\W_]|[(\[])"
_TIMES = re.compile(rf"{_BEFORE}\*(?={_AFTER})|(?<=\w)\*(?=\d+(?![\w*]))")
_BETWEEN_FIGURES = re.compile(r"(?<=[\d)])\*(?=[\d(])|(?<=\d)\*\*(?=\d)")
# As in "in*side*", "un*believ*able" and "[[Parry]]*(optional)*".
_STARTS_ITALICS = re.compile(
    rf"(?<!\d)\*(?!\d)(?:[^*]*[^*\s]\*(?!\*|{_AFTER})|(?<=\w\*)[^\W\d_]+\*(?![\d(]))"
)
# No star is left to end italics that are open, as in "two *d20*s".
_MAY_END_ITALICS = re.compile(r"\*[^*]*(?:$|(?<![\w)\]%])\*+[^\s*])")


def times(state: StateInline, silent: bool) -> bool:
    src, at = state.src, state.pos
    sure = _BETWEEN_FIGURES.match(src, at)
    found = sure or _TIMES.match(src, at)
    if not found or (not sure and _STARTS_ITALICS.match(src, at)):
        return False
    if not silent:
        state.push("text", "", 0).content = found[0]
        if not sure and _MAY_END_ITALICS.match(src, at):
            state.delimiters.append(Delimiter(ord("*"), 1, len(state.tokens) - 1, -1, False, True))
    state.pos = found.end()
    return True
