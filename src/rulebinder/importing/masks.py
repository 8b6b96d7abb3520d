"""Keeps parts of a text, such as its code, out of reach while the rest is rewritten."""

import re
from itertools import count

_CODE = re.compile(
    r"^[ \t>]*(`{3,}|~{3,})[^`\n]*\n.*?(?:^[ \t>]*\1[`~]*[ \t]*$|\Z)"
    r"|(?<![`\\])(`{1,3})(?!`)[^\n]{1,500}?(?<!`)\2(?!`)",
    re.MULTILINE | re.DOTALL,
)
# Reading a file takes these characters out, so no text has them.
_MARK = re.compile("\x01\\d+\x02")
_NUMBERS = count()  # shared, so that masks can be used within masks


class Masks:
    def __init__(self) -> None:
        self._hidden: dict[str, str] = {}

    def hide(self, part: str) -> str:
        mark = f"\x01{next(_NUMBERS)}\x02"
        self._hidden[mark] = self.show(part)
        return mark

    def hide_code(self, text: str) -> str:
        return _CODE.sub(lambda found: self.hide(found[0]), text)

    def show(self, text: str) -> str:
        return _MARK.sub(lambda found: self._hidden.get(found[0], found[0]), text)
