"""What an entry puts in place of its mechanic's own, and that would do nothing or too much."""

from collections.abc import Iterator

from rulebinder.content.catalog import Catalog
from rulebinder.content.wording import did_you_mean, quoted
from rulebinder.model import Entry, Keys, Problem
from rulebinder.play.rollers import Roller
from rulebinder.play.values import mentions


def check(catalog: Catalog, entry: Entry) -> Iterator[Problem]:
    document, first_lender = catalog.parsed[entry.id].document, dict[str, Entry]()
    for key, roll in entry.rolls.items():
        lender = catalog.entries.get(roll.mechanic)
        lent_key = lender.mechanic_key("") if lender else None
        if not lender or lent_key not in lender.rolls or lent_key is None:
            continue
        ours, theirs = Roller(catalog.rule(entry), key), Roller(catalog.rule(lender), lent_key)
        at: Keys = ("rolls", key) if key else ()
        found = [*_misspelt(ours, theirs, at), *_unread(ours, theirs, at)]
        for name in ours.names().reach(ours.mentioned).keys() & lender.values.keys():
            other = first_lender.setdefault(name, lender)
            is_own = name in catalog.written(entry).get("values", ()) or name in roll.numbers
            if other.values[name] != lender.values[name] and name in entry.values and not is_own:
                message = f"{other.name} and {lender.name} both have a value {quoted(name)}"
                message += ", so these rolls share it"
                found.append(
                    ((*at, "mechanic"), message, 'Set it under this roll\'s own "numbers".')
                )
        for keys, message, remedy in found:
            yield document.problem(keys, message, remedy, on_key=True, severity="warning")


def _misspelt(ours: Roller, theirs: Roller, at: Keys) -> Iterator[tuple[Keys, str, str]]:
    entry, roll, lent = ours.rule.entry, ours.roll, theirs.roll
    used, known = ours.names().reach(ours.mentioned), theirs.names().reach(theirs.mentioned)
    names: dict[Keys, str] = {("numbers", name): name for name in entry.numbers}
    names |= {("values", name): name for name in entry.values}
    names |= {(*at, "numbers", name): name for name in roll.numbers}
    for keys, name in names.items():
        is_idle = name not in used and name not in known and f"[[={name}]]" not in str(entry.data)
        if (
            is_idle
            and (near := did_you_mean(name, known))
            and (keys[0] == "rolls" or len(entry.rolls) == 1)
        ):
            yield keys, f"{theirs.rule.name} does not use {quoted(name)}", near
    conditions = [each.when or "" for each in (*roll.outcomes.values(), *roll.also.values())]
    notations = [text for pool in roll.every_pool.values() for text in (pool.notation, pool.when)]
    read = {name for text in (*conditions, *notations) for name in mentions(text)}
    for name in roll.pools.keys() - lent.pools.keys() - read:
        if near := did_you_mean(name, lent.pools):
            yield (*at, "pools", name), f"{theirs.rule.name} has no pool {quoted(name)}", near


def _unread(ours: Roller, theirs: Roller, at: Keys) -> Iterator[tuple[Keys, str, str]]:
    def pools(roller: Roller) -> list[str]:
        return [name for name in mentions(roller.roll.notation) if name in roller.roll.pools]

    remedy = f'{theirs.rule.name} rolls {theirs.roll.notation}. Set its values under "numbers".'
    if pools(theirs) and not pools(ours):
        message = f"this leaves out the pool {quoted(pools(theirs)[0])}, which is still rolled"
        yield (*at, "roll"), message, remedy
    elif ours.roll.notation != theirs.roll.notation and theirs.has_dice and not ours.has_dice:
        yield (*at, "roll"), "this replaces the mechanic's dice, and has none", remedy
