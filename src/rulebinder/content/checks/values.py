"""Declarations of values: each is of one sort, and starts at something that it can be."""

from collections.abc import Iterator

from rulebinder import rules
from rulebinder.content.checks.subject import Subject
from rulebinder.content.document import Keys
from rulebinder.content.model import Data, Problem
from rulebinder.content.wording import one_of, quoted

# The fields that make no sense beside each sort of value.
_EXCLUDES = {
    "formula": ("default", "min", "max", "dice", "choices"),
    "choices": ("min", "max", "dice"),
    "dice": ("min", "max"),
}


def check(subject: Subject) -> Iterator[Problem]:
    for name, fields in subject.data.get("values", {}).items():
        if not _is_name(name):
            message = f"{quoted(name)} cannot name a value, as it has a meaning in dice notation"
            yield subject.document.problem(("values", name), message, "Rename it.", on_key=True)
        if problem := next(_of_value(subject, ("values", name), fields), None):
            yield problem
    for name in subject.data.get("numbers", ()):
        if name in subject.data:
            message = f"{quoted(name)} is both a number and a field of this entry"
            yield subject.document.problem(("numbers", name), message, "Rename it.", on_key=True)


def _is_name(name: str) -> bool:
    try:
        return rules.parse(name).names == {name}
    except rules.DiceError:
        return False


def _of_value(subject: Subject, keys: Keys, fields: Data) -> Iterator[Problem]:
    problem = subject.document.problem
    for sort, excluded in _EXCLUDES.items():
        for other in excluded:
            if fields.get(sort) and other in fields:
                message = f"a value cannot have both {quoted(sort)} and {quoted(other)}"
                yield problem((*keys, other), message, "Take one out.", on_key=True)
    low, high = fields.get("min"), fields.get("max")
    if low is not None and high is not None and low > high:
        yield problem((*keys, "min"), f'"min" is {low}, which is more than "max"', "Swap them.")
    if "default" not in fields:
        return
    default, at = fields["default"], (*keys, "default")
    if "choices" in fields:
        if default not in fields["choices"]:
            message = f"{quoted(default)} is not one of the choices"
            yield problem(at, message, one_of(default, fields["choices"]))
    elif fields.get("dice"):
        try:
            rules.parse(str(default))
        except rules.DiceError as error:
            yield subject.dice_problem(at, error)
    elif not isinstance(default, int):
        message = f'"default" must be a whole number, or true or false, not {quoted(default)}'
        yield problem(at, message, 'For dice, add "dice: true". For a sum, use "formula".')
    elif low is not None and default < low:
        yield problem(at, f'"default" is {default}, which is less than "min"')
    elif high is not None and default > high:
        yield problem(at, f'"default" is {default}, which is more than "max"')
