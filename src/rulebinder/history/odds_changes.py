"""How an entry's odds and figures move between two catalogs."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from rulebinder.content.catalog import Catalog
from rulebinder.model import Entry
from rulebinder.play.blocks import Result, results
from rulebinder.play.draw.fields import summarised
from rulebinder.play.errors import InputError, MissingRule, ProcedureError
from rulebinder.play.figures import figure
from rulebinder.play.inputs import Input
from rulebinder.play.procedures import Procedure, worked_out_fields
from rulebinder.play.rollers import Roller, rollers
from rulebinder.play.ruleset import Rule, Ruleset
from rulebinder.rules import DiceError, mean, percent

# An old version may have had mistakes. It then has no odds to compare.
_UNKNOWABLE = (DiceError, InputError, MissingRule, ProcedureError, KeyError)
_NARROW_SPREAD = 15


class OddsChanges:
    def __init__(self, old: Catalog, new: Catalog) -> None:
        self._new = new
        # Today's procedures read both versions of the entries.
        self._old = {
            key: Ruleset(replace(old.games[key], procedures=game.procedures))
            for key, game in new.games.items()
            if key in old.games
        }

    def of(self, before: Entry, after: Entry) -> list[str]:
        if before.game not in self._old:
            return []
        was = self._old[before.game].rule(before.id)
        now = self._new.rule(after)
        lines: list[str] = []
        if was.data != now.data or was.game.values != now.game.values:
            for roller in rollers(now):
                with suppress(*_UNKNOWABLE):
                    prefix = f"{roller.name}, " if roller.key else ""
                    lines += [prefix + line for line in _of_roll(Roller(was, roller.key), roller)]
        for key in now.procedures:
            with suppress(*_UNKNOWABLE):
                lines += _of_procedure(was, now, key)
        with suppress(*_UNKNOWABLE):
            lines += _of_fields(was, now)
        return list(dict.fromkeys(lines))


def _of_roll(was: Roller, now: Roller) -> Iterator[str]:
    if was.roll.reads_dice or now.roll.reads_dice:
        yield from _of_conditions(was, now)
    if (
        not (was.roll.notation and now.roll.notation)
        or was.roll.has_conditions
        or now.roll.has_conditions
    ):
        return
    modifier = _modifier(was, now)
    odds = now.odds()
    steps = (0, 1, 2, 3) if max(odds) - min(odds) < _NARROW_SPREAD else (0, 3, 6)
    pairs = _band_pairs(was, now)
    if not pairs:
        old, new = _spread(was.odds()), _spread(odds)
        yield from [f"Result: {old} -> {new}"] if old != new else []
    lines = []
    for old_band, new_band in pairs:
        name = old_band if old_band == new_band else f"{old_band} (now {new_band})"
        for step in steps if modifier else (0,):
            given = {modifier.key: step} if modifier else {}
            first, second = _chance(was, old_band, given), _chance(now, new_band, given)
            if first != second:
                where = f" at {step:+}" if modifier else ""
                lines.append(f"{name}{where}: {percent(first)} -> {percent(second)}")
    if modifier and not lines:  # only a default can have changed
        for old_band, new_band in pairs:
            first, second = _chance(was, old_band, {}), _chance(now, new_band, {})
            if first != second:
                yield f"{new_band} at default values: {percent(first)} -> {percent(second)}"
    yield from lines
    if lines and modifier:
        yield f"The bonus above is {modifier.label}. Other values are at their defaults."


def _of_conditions(was: Roller, now: Roller) -> Iterator[str]:
    """Outcomes by name, and after a push. Banded outcomes are compared with the total."""
    by_bands = not (was.roll.has_conditions or now.roll.has_conditions)
    blank = [item for item in now.inputs if item.kind == "number" and item.default is None]
    given = {i.key: ((i.minimum or 0) + (i.maximum or (i.minimum or 0) + 20)) // 2 for i in blank}

    def chances(roller: Roller) -> dict[str, Fraction]:
        setup = roller.setup(given)
        found = ({} if by_bands else setup.named_outcome_odds()) | setup.named_also_odds()
        if (pushed := setup.once_pushed()) and was.roll.push and now.roll.push:
            after = pushed.named_outcome_odds() | pushed.named_also_odds()
            found |= {f"{name}, pushed": chance for name, chance in after.items()}
        return found

    old, new = chances(was), chances(now)
    pairs = (
        (name, *(percent(side.get(name, Fraction())) for side in (old, new))) for name in new | old
    )
    lines = [f"{name}: {first} -> {second}" for name, first, second in pairs if first != second]
    yield from lines
    if lines and (needed := now.needed(given)):
        yield f"Values used: {summarised(needed, given)}"


def _modifier(was: Roller, now: Roller) -> Input | None:
    """The first input that is simply added to the roll."""
    for item in now.inputs:
        with suppress(InputError):
            if item.kind == "number" and any(each.key == item.key for each in was.inputs):
                low, high = (mean(now.odds({item.key: value})) for value in (0, 6))
                if high - low == 6:
                    return item
    return None


def _band_pairs(was: Roller, now: Roller) -> list[tuple[str, str]]:
    def in_order(roller: Roller) -> list[str]:
        lows = {key: band.low for key, band in roller.roll.bands.items()}
        return sorted(lows, key=lambda key: (lows[key] is not None, lows[key] or 0))

    old, new = in_order(was), in_order(now)
    if len(old) == len(new):
        return list(zip(old, new, strict=True))
    return [(key, key) for key in dict.fromkeys([*old, *new])]


def _chance(roller: Roller, key: str, given: dict[str, int]) -> Fraction:
    band = roller.roll.bands.get(key)
    return roller.outcome_odds(given)[band.text] if band else Fraction(0)


def _spread(odds: dict[int, Fraction]) -> str:
    low, high = min(odds), max(odds)
    return str(low) if low == high else f"{low} to {high}, average {figure(mean(odds))}"


def _of_procedure(was: Rule, now: Rule, key: str) -> list[str]:
    def shown(rule: Rule) -> dict[str, Result]:
        view = Procedure(rule, key).show({}).view
        return results(view.blocks) if view else {}

    old, new = shown(was), shown(now)
    return [
        f"{result.label}: {figure(old[name].value, result.chance)} -> "
        f"{figure(result.value, result.chance)}"
        for name, result in new.items()
        if name in old and old[name].value != result.value
    ]


def _of_fields(was: Rule, now: Rule) -> list[str]:
    old, new = worked_out_fields(was), worked_out_fields(now)
    return [
        f"{field.title}: {old[field.key]} -> {new[field.key]}"
        for field in now.game.kinds[now.kind].fields
        if field.key in old and field.key in new and old[field.key] != new[field.key]
    ]
