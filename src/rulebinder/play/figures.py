"""Results as text, and their comparison with what an example expects."""

from fractions import Fraction

from rulebinder.rules import percent

_WORDS = {"yes": True, "true": True, "no": False, "false": False}


def figure(value: object, chance: bool = False) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if chance and isinstance(value, (int, Fraction)):
        return percent(Fraction(value))
    if isinstance(value, Fraction) and value.denominator > 1:
        return f"{float(value):.2f}".rstrip("0").rstrip(".").replace("-", "−")
    if isinstance(value, (int, Fraction)):
        return str(value).replace("-", "−")
    return "–" if value is None else str(value)


def agrees(expected: object, actual: object) -> bool:
    """Numbers must be exact, however they are written: `1/4`, `0.25`, `25%`."""
    text = str(expected).strip()
    if isinstance(actual, bool):
        return _WORDS.get(text.lower()) is actual
    if isinstance(actual, (int, Fraction)):
        return _fraction(text) == actual
    return text.casefold() == str(actual).strip().casefold()


def _fraction(text: str) -> Fraction | None:
    # An exponent is no way to write a result, and a huge one would take for ever to expand.
    if "e" in text.lower():
        return None
    try:
        number = Fraction(text.replace("−", "-").replace(" ", "").removesuffix("%"))
    except (ValueError, ZeroDivisionError):
        return None
    return number / 100 if text.endswith("%") else number
