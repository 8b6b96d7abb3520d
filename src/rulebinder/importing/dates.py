"""Cells such as 1/2 and 3-6, which a spreadsheet turns into dates."""

import re

from rulebinder.model.names import fold

# By their first letters, in English and German.
_NAMES = "jan feb mar|mrz|mär apr may|mai jun jul aug sep oct|okt nov dec|dez"
_MONTHS = {name: at for at, names in enumerate(_NAMES.split(), 1) for name in names.split("|")}
_MONTH = f"({'|'.join(_MONTHS)})"
_SHORT = re.compile(rf"(\d\d?)(?:-|\. ?){_MONTH}|{_MONTH}-(\d\d)", re.IGNORECASE)
_ISO = re.compile(r"(?:19|20)(\d\d)-(\d\d)-(\d\d)(?: 00:00:00)?")
_SLASHED = re.compile(r"(\d\d?)[/.](\d\d?)[/.]20\d\d")
_OF_DATES = re.compile(
    r"\b(?:dat(?:e|um)|day|added|updated|created|changed|modified|edited|played|session|when|born"
    r"|released?|published|since|last)"
)

ADVICE = (
    "A spreadsheet may have made this date from a fraction or a range, such as 1/2 or 3-6. "
    "If so, format the column as Text, type it again and import again."
)


def figures_of(cell: str) -> set[int] | None:
    """The two numbers that were typed to give this date. None if it is no date."""
    if found := _SHORT.fullmatch(cell):
        return {int(found[1] or found[4]), _MONTHS[(found[2] or found[3]).lower()]}
    if found := _ISO.fullmatch(cell):
        year, month, day = map(int, found.groups())
        # No month has a 50th day, so 1-50 becomes January 1950.
        return {month, year if year > 31 and day == 1 else day}
    found = _SLASHED.fullmatch(cell)
    return {int(found[1]), int(found[2])} if found else None


def with_its_cause(date: str) -> str:
    figures = figures_of(date) or set()
    low, high = min(figures), max(figures)
    return f"{date}, perhaps {low}/{high} or {low}-{high}"


def is_for_dates(heading: str) -> bool:
    return bool(_OF_DATES.search(fold(heading)))
