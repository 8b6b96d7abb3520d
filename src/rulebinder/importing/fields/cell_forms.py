"""The forms that a cell's text can have. Each function gives None where the text has another."""

import math
import re
from collections.abc import Iterable

from rulebinder import rules
from rulebinder.content.checks.notation import NO_DIVISION
from rulebinder.content.schema.dice_fields import split_dice
from rulebinder.importing.drafts import Value
from rulebinder.importing.phrases import phrase
from rulebinder.importing.signed import Signed

_FLAGS = dict.fromkeys(("yes", "y", "true", "x", "✓", "✔", "☑", "✅", "ja", "wahr"), True)
_FLAGS |= dict.fromkeys(("no", "n", "false", "☐", "nein", "falsch"), False)
_NUMBER = re.compile(r"[-+]?(?:0|[1-9][0-9]{0,14})(\.[0-9]{1,15}(?:[eE][-+]?[0-9]{1,2})?)?")
# One thousand two hundred in one country, and a little over one in another.
THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(?:,\d{3}|\.\d\d0)")
# With and without decimal commas. These can be read in only one way.
_GROUPED = {
    is_comma: re.compile(
        rf"-?[1-9]\d{{0,2}}(?:(?: \d{{3}})+(?:{point}\d+)?"
        rf"|(?:{sign}\d{{3}})+{point}\d+|(?:{sign}\d{{3}}){{2,}})"
    )
    for is_comma, sign, point in ((True, r"\.", ","), (False, ",", r"\."))
}
_ASCII = str.maketrans("０１２３４５６７８９．－＋−", "0123456789.-+-")
_DECIMAL_COMMA = re.compile(r"[-+−]?\d+(?:[ .]\d{3})*,\d+")
_ITEM = re.compile(r"(?:[^,;(\[]|\([^()]*\)|\[[^\[\]]*\]|[(\[]|(?<=\d),(?=\d{3}\b))+")
_NAMED_FIGURE = re.compile(r"([^\W\d][^\d:]{0,40}?):? ([-+−]?\d[\dd+%]{0,8})")
_WORD = r"[^\s.:!?*(]+"
_RUN_IN = re.compile(
    rf"(?:(?P<marks>[*_]{{2,3}})(?P<bold>[^*\n]{{1,80}}?)[.:]?(?P=marks)[.:]?"
    rf"|(?P<plain>(?=[^\W\d])(?![a-z]){_WORD}(?: {_WORD}){{0,4}}(?: \([^()\n]{{1,60}}\))?)[.:])"
    r"\s+(?P<text>\S.*)",
    re.DOTALL,
)
_SMALL_WORDS = {"a", "an", "and", "in", "of", "on", "or", "the", "to", "from", "with", "for"}


def flag(text: str) -> bool | None:
    return _FLAGS.get(text.lower())


def number(text: str, has_decimal_commas: bool | None = False) -> int | float | None:
    text = text.translate(_ASCII)
    sign = {True: r"\.", False: ",", None: " "}[has_decimal_commas]
    if _GROUPED[bool(has_decimal_commas)].fullmatch(text) or re.fullmatch(
        rf"-?[1-9]\d{{0,2}}{sign}\d{{3}}", text
    ):
        text = re.sub(r"[ .]" if has_decimal_commas else r"[ ,]", "", text)
    if has_decimal_commas and "." in text:
        return None
    found = _NUMBER.fullmatch(text.replace(",", ".") if has_decimal_commas else text)
    if not found or (THOUSANDS.fullmatch(text) and not has_decimal_commas) or text == "-0":
        return None
    if not found[1]:
        return Signed(text) if text[0] == "+" else int(text)
    value = float(found[0])
    if text[0] == "+" or not math.isfinite(value) or "e" in repr(value):
        return None
    return int(value) if value.is_integer() else value


def has_decimal_commas(cells: Iterable[Value], is_likely: bool) -> bool | None:
    """Whether a column's commas are decimal points. None if its cells do not show.

    `is_likely` if semicolons part the cells, as they do where commas are points.
    """
    with_commas = [cell for cell in cells if isinstance(cell, str) and re.match(r"\S*,\d", cell)]
    if not all(map(_DECIMAL_COMMA.fullmatch, with_commas)):
        return False
    sure = [cell for cell in with_commas if not THOUSANDS.fullmatch(cell)]
    # "1,2" could list two levels, but nobody lists "0,5" or "2,25".
    if any(is_likely or re.match(r"-?0,|.*,\d*5$|.*,0", cell) for cell in sure):
        return True
    return None if is_likely or sure else False


def is_dice(text: str) -> bool:
    """Whether a field of dice can hold it."""
    notation = split_dice(text)[0]
    try:
        is_alone = len(text) < 100 and not rules.parse(notation).names
        return is_alone and not NO_DIVISION.search(notation) and bool(rules.bounds(notation))
    except rules.DiceError:
        return False


def items(text: str) -> list[str]:
    if "\n" in text:
        parts = [re.sub(r"^[-*•] +", "", line.strip()) for line in text.split("\n")]
    else:
        parts = text.split(";") if ";" in text and "(" not in text else _ITEM.findall(text)
    return [part.strip() for part in parts if part.strip()] or [text]


def parts_of(cell: Value) -> list[str]:
    """A list's items, whether it is a list already or one line of them."""
    return list(map(phrase, cell)) if isinstance(cell, list) else items(phrase(cell))


def are_short(parts: Iterable[str]) -> bool:
    """Whether they read as a list's items, and not as pieces of a sentence."""
    return all(
        len(part) <= 30
        and part.count(" ") < 4
        and not re.search(r"^(?:and|or|but) |\w{4}\.$", part)
        for part in parts
    )


def named_figures(text: str) -> dict[str, Value] | None:
    """For "Perception +3, Stealth +4"."""
    found = [_NAMED_FIGURE.fullmatch(part) for part in items(text)]
    figures: dict[str, Value] = {each[1]: each[2] for each in found if each}
    return figures if len(figures) == len(found) else None


def paragraphs(text: str) -> list[Value] | None:
    """For "Bite. It bites." A paragraph with no name belongs to the one above."""
    made: list[tuple[str, list[str]]] = []
    for line in text.split("\n"):
        found = _RUN_IN.fullmatch(line.lstrip())
        if found and (found["bold"] or _is_a_title(found["plain"])):
            made.append((found["bold"] or found["plain"], [found["text"]]))
        elif not made:
            return None
        else:
            made[-1][1].append(line)
    return [{"name": name, "text": "\n".join(lines).strip()} for name, lines in made]


def _is_a_title(words: str) -> bool:
    first = words.partition(" (")[0].split()
    is_cased = all(word in _SMALL_WORDS or not word[0].islower() for word in first)
    return is_cased and first not in (["Hit"], ["Miss"], ["Failure"], ["Success"], ["Cantrips"])
