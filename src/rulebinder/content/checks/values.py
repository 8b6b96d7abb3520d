"""Declarations of values: each is of one sort, and starts at something that it can be."""

from collections.abc import Iterator

from rulebinder import rules
from rulebinder.content.checks.checked_file import CheckedFile
from rulebinder.content.wording import one_of, quoted
from rulebinder.content.yaml.document import Document
from rulebinder.model import Keys, Problem, Value
from rulebinder.model.decoding import encode
from rulebinder.model.problem import cause_and_remedy

# The fields that make no sense beside each sort of value.
_EXCLUDES = {
    "formula": ("default", "min", "max", "dice", "choices"),
    "choices": ("min", "max", "dice"),
    "dice": ("min", "max"),
}


def check(checked: CheckedFile) -> Iterator[Problem]:
    of_the_sheet = checked.game.sheet.own_keys if checked.game.sheet and not checked.entry else ()
    for name, value in (checked.entry or checked.game).values.items():
        if name in of_the_sheet:
            continue
        if not is_name(name):
            message = f"{quoted(name)} cannot name a value, as it has a meaning in dice notation"
            yield checked.document.problem(("values", name), message, "Rename it.", on_key=True)
        if problem := next(of_value(checked.document, ("values", name), value), None):
            yield problem
    for name in checked.entry.numbers if checked.entry else ():
        if name in checked.parsed.data:
            message = f"{quoted(name)} is both a number and a field of this entry"
            yield checked.document.problem(("numbers", name), message, "Rename it.", on_key=True)


def is_name(name: str) -> bool:
    try:
        return rules.parse(name).names == {name}
    except rules.DiceError:
        return False


def of_value(document: Document, keys: Keys, value: Value) -> Iterator[Problem]:
    problem = document.problem
    given = encode(value)
    for sort, excluded in _EXCLUDES.items():
        for other in excluded:
            if sort in given and other in given:
                message = f"a value cannot have both {quoted(sort)} and {quoted(other)}"
                yield problem((*keys, other), message, "Take one out.", on_key=True)
    low, high = value.min, value.max
    if low is not None and high is not None and low > high:
        yield problem((*keys, "min"), f'"min" is {low}, which is more than "max"', "Swap them.")
    if value.default is None:
        return
    default, at = value.default, (*keys, "default")
    if value.choices:
        if default not in value.choices:
            message = f"{quoted(default)} is not one of the choices"
            yield problem(at, message, one_of(default, value.choices))
    elif value.dice:
        try:
            rules.parse(str(default))
        except rules.DiceError as error:
            yield problem(at, *cause_and_remedy(error.message), offset=error.position)
    elif not isinstance(default, int):
        message = f'"default" must be a whole number, or true or false, not {quoted(default)}'
        yield problem(at, message, 'For dice, add "dice: true". For a sum, use "formula".')
    elif low is not None and default < low:
        yield problem(at, f'"default" is {default}, which is less than "min"')
    elif high is not None and default > high:
        yield problem(at, f'"default" is {default}, which is more than "max"')
