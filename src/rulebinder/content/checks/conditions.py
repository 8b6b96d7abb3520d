"""Pools, conditions and pushes: each has what it needs, and stands where it can take effect."""

from collections.abc import Iterator

from rulebinder import rules
from rulebinder.content.checks.checked_file import CheckedFile
from rulebinder.content.checks.values import is_name
from rulebinder.content.schema.mentions import Mention
from rulebinder.content.wording import one_of, quoted
from rulebinder.model import Keys, Problem, Roll
from rulebinder.model.roll import TOTAL, Pool
from rulebinder.play.values import PUSHED
from rulebinder.rules import tree
from rulebinder.rules.tree import Choice, Dice, Name


def check(checked: CheckedFile) -> Iterator[Problem]:
    for keys, roll in checked.rolls() if checked.has_every_name else ():
        yield from _parts_agree(checked, keys, roll)
        yield from _pools(checked, keys, roll)
        yield from _order(checked, keys, roll)
        yield from _push(checked, (*keys, "push"), roll)


def _parts_agree(checked: CheckedFile, keys: Keys, roll: Roll) -> Iterator[Problem]:
    def problem(key: str, message: str, remedy: str) -> Problem:
        return checked.document.problem((*keys, key), message, remedy, on_key=True)

    elsewhere = 'Move one of them to a roll of its own, under "rolls".'
    if roll.generates and (roll.every_pool or roll.outcomes or roll.rows):
        yield problem("generates", "a generator has no dice, outcomes or rows", elsewhere)
    elif roll.rows and roll.has_conditions:
        yield problem("rows", 'one roll cannot have both rows and outcomes with "when"', elsewhere)
    elif (
        roll.pools
        and not roll.notation
        and not roll.has_conditions
        and (roll.outcomes or roll.rows)
    ):
        message = 'bands need a total, and these pools have no "roll" to give one'
        remedy = 'Add a "roll" that uses the pools, or list the outcomes, each with a "when".'
        yield problem("outcomes" if roll.outcomes else "rows", message, remedy)
    elif keys and (roll.also or roll.push) and not roll.can_run:
        yield problem("also" if roll.also else "push", "this roll has no dice", 'Add a "roll".')


def _pools(checked: CheckedFile, keys: Keys, roll: Roll) -> Iterator[Problem]:
    for name in roll.pools:
        if name in (TOTAL, PUSHED) or not is_name(name):
            message = f"{quoted(name)} cannot name a pool, as it has a meaning in dice notation"
            yield checked.document.problem(
                (*keys, "pools", name), message, "Rename it.", on_key=True
            )


def check_readings(checked: CheckedFile) -> Iterator[Problem]:
    """Only for notation that parses."""
    for mention in checked.parsed.mentions:
        roll = checked.roll_at(mention.keys) if mention.role == "notation" else None
        if roll is None:
            continue
        pools = {key: roll.every_pool.get(key) for key in checked.pools_at(mention.keys)}
        yield from _bare_pools(checked, mention, roll)
        for reading in tree.readings(rules.parse(mention.target).root):
            pool = pools.get(reading.pool)
            if (
                pool
                and not checked.names_of(roll).may_have_dice([pool.notation])
                and reading.origin
            ):
                message = (
                    f"{quoted(reading.pool)} has no dice of its own for {reading.function} to read"
                )
                where = mention.keys, message, "Name the pool that rolls them."
                yield checked.document.problem(*where, offset=reading.origin.position)


def _bare_pools(checked: CheckedFile, mention: Mention, roll: Roll) -> Iterator[Problem]:
    """In "hope and fear > 6", only fear is compared."""
    for term in tree.walk(rules.parse(mention.target).root):
        if isinstance(term, Choice) and term.word != "if" and isinstance(term.test, Name):
            name, pool = term.test.name, roll.every_pool.get(term.test.name, Pool("0"))
            if any(
                isinstance(d, Dice) and not d.modifiers
                for d in tree.walk(rules.parse(pool.notation).root)
            ):
                message = f"{quoted(name)} is compared with nothing, so it holds unless it is 0"
                where = (
                    mention.keys,
                    message,
                    f'Give each side of "{term.word}" its own comparison.',
                )
                yield checked.document.problem(
                    *where, offset=term.test.origin.position, severity="warning"
                )


def _order(checked: CheckedFile, keys: Keys, roll: Roll) -> Iterator[Problem]:
    for key in [key for key, each in list(roll.outcomes.items())[:-1] if each.when == ""][:1]:
        message = f'{quoted(roll.outcomes[key].name)} has no "when", so no later outcome can happen'
        remedy = 'Give it a "when", such as total >= 10, or move it to the end.'
        at = checked.item_at((*keys, "outcomes"), roll.outcomes, key)
        yield checked.document.problem(at, message, remedy, on_key=True)
    for key, also in roll.also.items():
        if not also.when:
            message = f'{quoted(also.name or key)} has no "when"'
            at = checked.item_at((*keys, "also"), roll.also, key)
            yield checked.document.problem(
                at, message, "Write it as {name: Doubles, when: matching(total) >= 2}.", on_key=True
            )


def _push(checked: CheckedFile, keys: Keys, roll: Roll) -> Iterator[Problem]:
    for pool, bands in roll.push.keep.items() if roll.push else ():
        if pool not in roll.every_pool:
            message = f"no pool is called {quoted(pool)}"
            yield checked.document.problem(keys, message, one_of(pool, roll.every_pool))
        for band in bands:
            try:
                rules.parse_band(band)
            except rules.DiceError:
                message = f"{quoted(band)} is not a face, or a run of faces"
                yield checked.document.problem((*keys, "keep"), message, "Write [1, 6] or 5+.")
