"""Dice notation: it parses, its names mean something, and it can be worked out."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from rulebinder import rules
from rulebinder.content.checks.checked_file import CheckedFile
from rulebinder.content.checks.trials import trials
from rulebinder.content.cycles import chain, cycles
from rulebinder.content.schema.mentions import Mention
from rulebinder.content.wording import did_you_mean, quoted
from rulebinder.model import Keys, Problem
from rulebinder.model.roll import TOTAL
from rulebinder.play.errors import InputError
from rulebinder.play.values import PUSHED, Names

# As in "1d6/1d8" for two grips, and "1d8/19-20" for a critical range.
NO_DIVISION = re.compile(r"d\d+ ?/(?= ?(?:\d*d\d|\d+[-–]20))")
_A_BAND = re.compile(r"[0-9]+ ?(?:[-–+]|[-–] ?[0-9]+|or (?:more|less))")
# What people write in a roll's fields, by the field and the word.
_MEANT = {
    ("when", "roll"): f'The result of "roll" is called "{TOTAL}".',
    ("when", PUSHED): 'Only a roll with "push" can be pushed.',
    **{
        ("when", word): 'For the last outcome, leave "when" out.'
        for word in ("else", "otherwise", "true")
    },
    ("pick", "all"): 'Give a number. A push can also have "pick: any".',
    ("times", "any"): "Give a number, such as 99.",
}
_AT_A_WORD = re.compile(r"(?<=\S )\(?\w")
_NAME_THE_DICE = 'Give the dice a name under "pools", and use that name here.'
_ONLY_PLAIN_WORDS = (
    'Or move the words to "text": here they cannot hold a figure or change the roll.'
)


def check(checked: CheckedFile) -> Iterator[Problem]:
    uses: dict[str, set[str]] = defaultdict(set)
    defined_at: dict[str, Keys] = {}
    for mention in _notations(checked):
        if mention.keys[-1] == "when" and _A_BAND.fullmatch(mention.target):
            remedy = "Write it as total >= 7, or total >= 7 and total <= 9."
            yield checked.document.problem(mention.keys, "a band is not a condition", remedy)
            continue
        try:
            names = rules.parse(mention.target).names
        except rules.DiceError as error:
            yield _unreadable(checked, mention, error)
            continue
        yield from _value_as_a_word(checked, mention)
        if _is_shown(checked, mention) and (slash := NO_DIVISION.search(mention.target)):
            remedy = "Give the part after it a field of its own. To divide, put that in brackets."
            where = mention.keys, 'this "/" divides the roll', remedy
            yield checked.document.problem(*where, offset=slash.end() - 1, severity="warning")
        if not names:
            continue
        if name := _name_defined(checked, mention):
            uses[name] |= names
            defined_at.setdefault(name, mention.keys)
        # A roller has only the names that files declare. Other notation may be for a procedure.
        for_code = not checked.is_of_a_roll(mention.keys) and mention.keys[0] != "values"
        for name in (
            sorted(names - checked.pools_at(mention.keys)) if checked.has_every_name else ()
        ):
            if not (_is_known(checked, mention, name) or (for_code and checked.code_gives(name))):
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


def _name_defined(checked: CheckedFile, mention: Mention) -> str:
    keys = mention.keys
    if keys[0] in ("values", "numbers"):
        return str(keys[1])
    return str(keys[0]) if len(keys) == 1 and not checked.is_of_a_roll(mention.keys) else ""


def _is_known(checked: CheckedFile, mention: Mention, name: str) -> bool:
    # A dice field with a mistake of its own is reported there.
    is_dice_field = any(m.keys == (name,) and _is_shown(checked, m) for m in _notations(checked))
    return bool(checked.names_at(mention.keys).find(name)) or is_dice_field


def _unknown(checked: CheckedFile, mention: Mention, name: str) -> Problem:
    entry = checked.entry
    own = [*entry.values, *entry.numbers, *entry.fields] if entry else []
    known = [key for key in (*own, *checked.game.values) if checked.names.find(key)]
    here = " here or" if checked.entry else ""
    known += checked.pools_at(mention.keys)
    remedy = did_you_mean(name, known) or f'Add it under "values",{here} in {checked.game.path}.'
    if (roll := checked.roll_at(mention.keys)) and name in roll.every_pool:
        remedy = 'Only later pools, "roll", the outcomes and "push" can read it. Move it up.'
    elif roll and roll.pools and name == TOTAL:
        remedy = f'"{TOTAL}" is the result of "roll". Add one, or name a pool.'
    elif roll:
        remedy = _MEANT.get((str(mention.keys[-1]), name), remedy)
    found = re.search(rf"(?<![^\W\d]){re.escape(name)}(?!\w)", mention.target, re.IGNORECASE)
    message = f"no value is called {quoted(name)}"
    offset = found.start() if found else None
    return checked.document.problem(mention.keys, message, remedy, offset=offset)


def check_rolls(checked: CheckedFile) -> Iterator[Problem]:
    """Notation that parses, but that no input could make work, such as `1d6 / 0`."""
    reported = set()
    for mention in _notations(checked):
        of_a_roller, names = checked.is_of_a_roll(mention.keys), rules.parse(mention.target).names
        if not of_a_roller and names:
            continue
        pools = checked.pools_at(mention.keys)
        error = None if names & pools else _failure(checked.names_at(mention.keys), mention.target)
        if error and error.message not in reported:
            reported.add(error.message)
            yield checked.dice_problem(mention.keys, error)
        is_rolled = mention.keys[-1] == "roll" or mention.keys[-2:-1] in (("pools",), ("numbers",))
        if of_a_roller and not (is_rolled or error) and _has_dice(checked, mention, names - pools):
            message = f"{quoted(mention.keys[-1])} cannot have dice in it"
            remedy = _NAME_THE_DICE if mention.keys[-1] == "when" else "Use a number or a formula."
            yield checked.document.problem(mention.keys, message, remedy)


def _has_dice(checked: CheckedFile, mention: Mention, names: frozenset[str]) -> bool:
    tried = next(trials(checked.names_at(mention.keys), names))
    return rules.parse(mention.target).has_dice or any(map(tried.has_dice, names))


def _failure(known: Names, notation: str) -> rules.DiceError | None:
    errors = []
    for names in trials(known, [notation]):
        try:
            rules.bounds(notation, names.values(notation))
        except rules.DiceError as error:
            errors.append(error)
        except InputError as error:
            errors.append(rules.DiceError(error.message, notation))
        else:
            return None
    return errors[0]
