"""The keywords that lay out a stat block. A bad one is passed over, with a warning."""

from collections.abc import Iterator

from rulebinder.content.wording import did_you_mean, quoted
from rulebinder.content.yaml.document import Document
from rulebinder.model import Data, Keys, Problem
from rulebinder.model.problem import cause_and_remedy
from rulebinder.rules import DiceError, parse

_FLAG = bool, "true or false"
_TAKES = {
    **{"x-signed": _FLAG, "x-subtitle": _FLAG, "x-autolink": _FLAG, "x-hidden": _FLAG},
    "x-group": (str, "the name of a row, such as Abilities"),
    "x-beside": (str, "a formula, such as (value - 10) / 2"),
    "x-roll": (str, "dice, such as 1d20 + value"),
}
_OTHERS = ("x-list", "x-unit", "x-plural", "x-from")


def check_layout(document: Document, keys: Keys, part: Data) -> Iterator[Problem]:
    for word, value in part.items():
        if word.startswith("x-") and (said := _fault(keys, word, value)):
            yield document.problem(
                (*keys, word), *said, on_key=word not in _TAKES, severity="warning"
            )


def _fault(keys: Keys, word: str, value: object) -> tuple[str, str] | None:
    if word not in _TAKES:
        near = word not in _OTHERS and did_you_mean(word[2:], (w[2:] for w in (*_TAKES, *_OTHERS)))
        return (
            (f"{quoted(word)} means nothing to Rulebinder", near.replace(' "', ' "x-'))
            if near
            else None
        )
    kind, words = _TAKES[word]
    if not isinstance(value, kind):
        return f"{quoted(word)} takes {words}", ""
    if word == "x-autolink" and keys:
        return f"{quoted(word)} is for a whole kind", 'Put it beside the kind\'s "title".'
    if word in ("x-group", "x-subtitle", "x-hidden") and (
        len(keys) != 2 or keys[0] not in ("properties", "$defs")
    ):
        return f"{quoted(word)} is for a field of the kind", 'Put it beside the field\'s "type".'
    try:
        if word == "x-beside" and parse(str(value)).has_dice:
            return f"{quoted(word)} cannot have dice in it", 'For dice, use "x-roll".'
        if word == "x-roll":
            parse(str(value))
    except DiceError as error:
        return cause_and_remedy(error.message)
    return None
