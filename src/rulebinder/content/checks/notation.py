"""Dice notation: it parses, its names mean something, and it can be worked out."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from rulebinder import rules
from rulebinder.content.checks.subject import Subject
from rulebinder.content.cycles import chain, cycles
from rulebinder.content.document import Keys
from rulebinder.content.mentions import Mention
from rulebinder.content.model import Problem
from rulebinder.content.wording import did_you_mean, quoted
from rulebinder.play.errors import InputError
from rulebinder.play.inputs import Input
from rulebinder.play.values import Names

_OF_A_ROLLER = ("roll", "rolls", "reroll", "options", "outcomes")


def check(subject: Subject) -> Iterator[Problem]:
    uses: dict[str, set[str]] = defaultdict(set)
    defined_at: dict[str, Keys] = {}
    for mention in _notations(subject):
        try:
            names = rules.parse(mention.target).names
        except rules.DiceError as error:
            yield subject.dice_problem(mention.keys, error)
            continue
        if not names:
            continue
        if name := _name_defined(mention.keys):
            uses[name] |= names
            defined_at.setdefault(name, mention.keys)
        # A roller has only the names that files declare. Other notation may be for a procedure.
        lent = () if mention.keys[0] in (*_OF_A_ROLLER, "values") else subject.code_words
        for name in sorted(names):
            if subject.whole and name not in lent and not _is_known(subject, name):
                yield _unknown(subject, mention, name)
    for circle in cycles({name: sorted(names) for name, names in uses.items()}):
        message = f"{quoted(circle[0])} depends on itself: {chain(circle)}"
        yield subject.document.problem(defined_at[circle[0]], message, "Give one of them a number.")


def _notations(subject: Subject) -> list[Mention]:
    return [mention for mention in subject.source.mentions if mention.role == "notation"]


def _name_defined(keys: Keys) -> str:
    if keys[0] in ("values", "numbers"):
        return str(keys[1])
    return str(keys[0]) if len(keys) == 1 and keys[0] not in _OF_A_ROLLER else ""


def _is_known(subject: Subject, name: str) -> bool:
    # A dice field with a mistake of its own is reported there.
    is_dice_field = any(mention.keys == (name,) for mention in _notations(subject))
    return bool(subject.names.find(name)) or (is_dice_field and name not in _OF_A_ROLLER)


def _unknown(subject: Subject, mention: Mention, name: str) -> Problem:
    data = subject.data
    declared = [*data.get("values", ()), *data.get("numbers", ()), *subject.book.values]
    known = declared + [key for key in data if subject.names.find(key)]
    here = " here or" if subject.entry else ""
    remedy = did_you_mean(name, known) or f'Add it under "values",{here} in {subject.game.path}.'
    found = re.search(rf"(?<![^\W\d]){re.escape(name)}(?!\w)", mention.target, re.IGNORECASE)
    message = f"no value is called {quoted(name)}"
    offset = found.start() if found else None
    return subject.document.problem(mention.keys, message, remedy, offset=offset)


def check_rolls(subject: Subject) -> Iterator[Problem]:
    """Notation that parses, but that no input could make work, such as `1d6 / 0`."""
    reported = set()
    for mention in _notations(subject):
        of_a_roller = mention.keys[0] in _OF_A_ROLLER
        if not of_a_roller and rules.parse(mention.target).names:
            continue
        error = _failure(subject, mention.target)
        if error and error.message not in reported:
            reported.add(error.message)
            yield subject.dice_problem(mention.keys, error)
        is_a_count = of_a_roller and mention.keys[-1] != "roll" and not error
        if is_a_count and next(_trials(subject, mention.target)).has_dice(mention.target):
            message = f"{quoted(mention.keys[-1])} cannot have dice in it"
            yield subject.document.problem(mention.keys, message, "Use a number or a formula.")


def _trials(subject: Subject, notation: str) -> Iterator[Names]:
    """The names of some notation with its inputs filled in: at their defaults, and then not."""
    inputs = subject.names.inputs([notation])
    for number in (None, 3, 17) if inputs else (None,):
        yield Names(subject.book, subject.rule, {i.key: _sample(i, number) for i in inputs})


def _sample(item: Input, number: int | None) -> Any:
    if item.kind != "number":
        return "1d6" if item.kind == "dice" and item.default is None else item.default
    if number is None and item.default is not None:
        return item.default
    least = max(number or 1, item.minimum or 0)
    return least if item.maximum is None else min(least, item.maximum)


def _failure(subject: Subject, notation: str) -> rules.DiceError | None:
    errors = []
    for names in _trials(subject, notation):
        try:
            rules.bounds(notation, names.values(notation))
        except rules.DiceError as error:
            errors.append(error)
        except InputError as error:
            errors.append(rules.DiceError(error.message, notation))
        else:
            return None
    return errors[0]
