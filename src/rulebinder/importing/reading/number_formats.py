"""Number formats that change what a cell says: 25%, 1/4, +3, 15 gp and 01."""

import re
from fractions import Fraction

BUILT_IN = {"9": "0%", "10": "0.00%", "12": "# ?/?", "13": "# ??/??"}
BUILT_IN |= dict.fromkeys("5678", "$0")

_LITERAL = r'"[^"]*"|\\.|\[\$[^\]]*\]|[-+$€£¥ ]'
_PADDING = re.compile(r'("[^"]*"|\\.)|[_*].|\[(?!\$)[^\]]*\]')
_FORMAT = re.compile(rf"((?:{_LITERAL})*+)(General|[0#?][0#?,./ %]*(?<! ))((?:{_LITERAL})*)")
_MARKS = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]')


def as_shown(number: float, code: str) -> str:
    """Empty where the number says it all. No digit is rounded away, whatever the format."""
    sections = _PADDING.sub(r"\1", code).replace("\\ ?", " ?").split(";")
    has_own = len(sections) > (own := 1 if number < 0 else 2 if number == 0 else 0) > 0
    found = _FORMAT.fullmatch(sections[own if has_own else 0])
    if not found:
        return ""
    before, after = (_MARKS.sub(r"\1\2\3", found[part]) for part in (1, 3))
    sign = "-" if number < 0 and not (has_own and "-" in before) else ""
    if number < 0 and before.strip().startswith("("):
        before, after = before.replace("(", ""), after.replace(")", "")
    return f"{sign}{before}{_figure(abs(number), found[2])}{after}".strip()


def _figure(size: float, digits: str) -> str:
    if "%" in digits:
        return f"{size * 100:.13g}%"
    if "/" in digits and abs((near := Fraction(size).limit_denominator(99)) - size) < 1e-9:
        whole, part = divmod(near, 1)
        return f"{whole} {part}" if whole and part else str(near)
    padded = f"{size:.{digits.partition('.')[2].count('0')}f}"
    exact = padded if float(padded) == size else f"{size:.15g}"
    return exact.zfill(len(digits) if not digits.strip("0") else 0)
