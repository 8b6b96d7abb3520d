"""Dice notation: it parses, its names mean something, and it can be worked out."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rulebinder import rules
from rulebinder.content.checks.checked_file import CheckedFile
from rulebinder.content.cycles import chain, cycles
from rulebinder.content.schema.mentions import Mention
from rulebinder.content.wording import did_you_mean, quoted
from rulebinder.model import Keys, Problem
from rulebinder.model.decoding import LATER_FIELDS, ROLL_FIELDS
from rulebinder.play.errors import InputError
from rulebinder.play.inputs import Input
from rulebinder.play.values import Names

_OF_A_ROLLER = (*(key for key in ROLL_FIELDS if key not in LATER_FIELDS), "rolls")
# As in "1d6/1d8" for two grips, and "1d8/19-20" for a critical range.
_NO_DIVISION = re.compile(r"d\d+ ?/(?= ?(?:\d*d\d|\d+[-–]20))")
_AT_A_WORD = re.compile(r"(?<=\S )\(?\w")
_ONLY_PLAIN_WORDS = (
    'Or move the words to "text": here they cannot hold a figure or change the roll.'
)


def check(checked: CheckedFile) -> Iterator[Problem]:
    uses: dict[str, set[str]] = defaultdict(set)
    defined_at: dict[str, Keys] = {}
    for mention in _notations(checked):
        try:
            names = rules.parse(mention.target).names
        except rules.DiceError as error:
            yield _unreadable(checked, mention, error)
            continue
        yield from _value_as_a_word(checked, mention)
        if _is_shown(checked, mention) and (slash := _NO_DIVISION.search(mention.target)):
            remedy = "Give the part after it a field of its own. To divide, put that in brackets."
            where = mention.keys, 'this "/" divides the roll', remedy
            yield checked.document.problem(*where, offset=slash.end() - 1, severity="warning")
        if not names:
            continue
        if name := _name_defined(mention.keys):
            uses[name] |= names
            defined_at.setdefault(name, mention.keys)
        # A roller has only the names that files declare. Other notation may be for a procedure.
        for_code = mention.keys[0] not in (*_OF_A_ROLLER, "values")
        for name in sorted(names) if checked.has_every_name else ():
            if not (_is_known(checked, name) or (for_code and checked.code_gives(name))):
                yield _unknown(checked, mention, name)
    for circle in cycles({name: sorted(names) for name, names in uses.items()}):
        message = f"{quoted(circle[0])} depends on itself: {chain(circle)}"
        yield checked.document.problem(defined_at[circle[0]], message, "Give one of them a number.")


def _notations(checked: CheckedFile) -> list[Mention]:
    return [mention for mention in checked.parsed.mentions if mention.role == "notation"]


def _is_shown(checked: CheckedFile, mention: Mention) -> bool:
    """Whether it is in a field of the entry's kind."""
    return checked.entry is not None and mention.keys[0] in checked.entry.fields


def _unreadable(checked: CheckedFile, mention: Mention, error: rules.DiceError) -> Problem:
    problem = checked.dice_problem(mention.keys, error)
    if _is_shown(checked, mention) and _AT_A_WORD.match(mention.target, error.position):
        return replace(problem, remedy=f"{problem.remedy} {_ONLY_PLAIN_WORDS}")
    return problem


def _value_as_a_word(checked: CheckedFile, mention: Mention) -> Iterator[Problem]:
    """In `1d8 strength`, the word may be the damage's type, or a value that lacks its sign."""
    after = str(checked.document.node(mention.keys).value).removeprefix(mention.target)
    word = "".join(after.split()[:1])
    if any(word.lower() in owner.values for owner in (checked.game, checked.entry) if owner):
        message = f"a sign is missing before {quoted(word)}"
        remedy = 'Put "+" there to add that value, or brackets around it to show it as a word.'
        offset = len(mention.target) + after.index(word)
        yield checked.document.problem(mention.keys, message, remedy, offset=offset)


def _name_defined(keys: Keys) -> str:
    if keys[0] in ("values", "numbers"):
        return str(keys[1])
    return str(keys[0]) if len(keys) == 1 and keys[0] not in _OF_A_ROLLER else ""


def _is_known(checked: CheckedFile, name: str) -> bool:
    # A dice field with a mistake of its own is reported there.
    is_dice_field = any(mention.keys == (name,) for mention in _notations(checked))
    return bool(checked.names.find(name)) or (is_dice_field and name not in _OF_A_ROLLER)


def _unknown(checked: CheckedFile, mention: Mention, name: str) -> Problem:
    entry = checked.entry
    own = [*entry.values, *entry.numbers, *entry.fields] if entry else []
    known = [key for key in (*own, *checked.game.values) if checked.names.find(key)]
    here = " here or" if checked.entry else ""
    remedy = did_you_mean(name, known) or f'Add it under "values",{here} in {checked.game.path}.'
    found = re.search(rf"(?<![^\W\d]){re.escape(name)}(?!\w)", mention.target, re.IGNORECASE)
    message = f"no value is called {quoted(name)}"
    offset = found.start() if found else None
    return checked.document.problem(mention.keys, message, remedy, offset=offset)


def check_rolls(checked: CheckedFile) -> Iterator[Problem]:
    """Notation that parses, but that no input could make work, such as `1d6 / 0`."""
    reported = set()
    for mention in _notations(checked):
        of_a_roller = mention.keys[0] in _OF_A_ROLLER
        if not of_a_roller and rules.parse(mention.target).names:
            continue
        error = _failure(checked, mention.target)
        if error and error.message not in reported:
            reported.add(error.message)
            yield checked.dice_problem(mention.keys, error)
        is_a_count = of_a_roller and mention.keys[-1] != "roll" and not error
        if is_a_count and next(_trials(checked, mention.target)).has_dice(mention.target):
            message = f"{quoted(mention.keys[-1])} cannot have dice in it"
            yield checked.document.problem(mention.keys, message, "Use a number or a formula.")


def _trials(checked: CheckedFile, notation: str) -> Iterator[Names]:
    """Names to try the notation with: its inputs at their defaults, and then at 3 and 17."""
    inputs = checked.names.inputs([notation])
    for number in (None, 3, 17) if inputs else (None,):
        yield Names(checked.game, checked.entry, {i.key: _sample(i, number) for i in inputs})


def _sample(item: Input, number: int | None) -> Any:
    if item.kind != "number":
        return "1d6" if item.kind == "dice" and item.default is None else item.default
    if number is None and item.default is not None:
        return item.default
    least = max(number or 1, item.minimum or 0)
    return least if item.maximum is None else min(least, item.maximum)


def _failure(checked: CheckedFile, notation: str) -> rules.DiceError | None:
    errors = []
    for names in _trials(checked, notation):
        try:
            rules.bounds(notation, names.values(notation))
        except rules.DiceError as error:
            errors.append(error)
        except InputError as error:
            errors.append(rules.DiceError(error.message, notation))
        else:
            return None
    return errors[0]
