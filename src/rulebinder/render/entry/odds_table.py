"""A small table of odds for each move, in place of the roller that paper cannot have."""

import math
from fractions import Fraction

from rulebinder import rules
from rulebinder.play.counters import within
from rulebinder.play.draw.fields import summarised
from rulebinder.play.draw.markup import Html, join, tag
from rulebinder.play.draw.outcomes import band_label, chances_by_label
from rulebinder.play.errors import InputError
from rulebinder.play.figures import figure
from rulebinder.play.rollers import Roller
from rulebinder.rules.tree import Chain, Dice, Name, Number, Term, Unary

_COLUMNS = 6
_STEPS = (1, 2, 5, 10, 20, 50, 100)


def paper_odds(roller: Roller) -> Html | None:
    """For a roll with outcomes, whose odds depend on its inputs."""
    by_value = _by_value if roller.roll.reads_dice else _by_modifier
    table = by_value(roller) or _at_defaults(roller)
    return tag("div", "rb-odds", table) if table else None


def _by_value(roller: Roller) -> Html | None:
    """Each outcome's chance at a few values of the first number that the player gives."""
    item = next((each for each in roller.needed({}) if each.kind == "number"), None)
    if item is None:
        return None
    usual = (
        item.default if item.default is not None else within(item.minimum or 0, None, item.maximum)
    )
    step = 10 if usual >= 2 * _COLUMNS + 10 else 1
    first = usual - 2 * step if item.minimum is None else max(usual - 2 * step, item.minimum)
    first = max(first, 0) if usual >= 0 else first
    values = range(first, first + _COLUMNS * step, step)
    try:
        fitting = (value for value in values if item.maximum is None or value <= item.maximum)
        columns = {value: chances_by_label(roller.setup({item.key: value})) for value in fitting}
    except (InputError, rules.DiceError):
        return None
    head = tag(
        "tr",
        None,
        (tag("th", None, each) for each in (f"Odds by {item.label}", *map(figure, columns))),
    )
    rows = (
        tag(
            "tr",
            None,
            tag("th", None, name),
            (tag("td", None, _percent(c[name])) for c in columns.values()),
        )
        for name in columns[first]
    )
    others = summarised([each for each in roller.needed({}) if each != item], {})
    return join(tag("table", None, head, rows), others and tag("p", None, f"With {others}."))


def _at_defaults(roller: Roller) -> Html | None:
    try:
        chances = chances_by_label(roller.setup())
    except (InputError, rules.DiceError):
        return None
    odds = "; ".join(f"{name}, {_percent(each)}" for name, each in chances.items())
    return tag("p", None, f"Odds with {summarised(roller.needed({}), {})}: {odds}.")


def _by_modifier(roller: Roller) -> Html | None:
    """For a roll that is fixed dice plus a modifier, each outcome's chance at a few modifiers."""
    dice = _fixed_dice(roller)
    thresholds = [band.high + 1 for band in roller.roll.bands.values() if band.high is not None]
    if not (dice and thresholds):
        return None
    try:
        odds = rules.odds(dice)
    except rules.OddsTooLarge:
        return None
    mean = rules.mean(odds)
    spread = math.sqrt(sum(chance * (total - mean) ** 2 for total, chance in odds.items()))
    step = min(_STEPS, key=lambda step: abs(step - spread / 2.5))
    # The third column is where the first band is as likely as not.
    first = round((min(thresholds) - mean) / step) - 2
    modifiers = [(first + column) * step for column in range(_COLUMNS)]
    signed = (f"{modifier:+}".replace("-", "−") for modifier in modifiers)
    rows = [tag("tr", None, (tag("th", None, each) for each in (f"Odds on {dice}", *signed)))]
    for key, band in roller.roll.bands.items():
        chances = (
            sum((chance for total, chance in odds.items() if total + modifier in band), Fraction())
            for modifier in modifiers
        )
        cells = (tag("td", None, _percent(chance)) for chance in chances)
        rows.append(tag("tr", None, tag("th", None, band_label(key)), cells))
    return tag("table", None, rows)


def _fixed_dice(roller: Roller) -> str:
    """The dice of a roll that only adds numbers to them, or else nothing."""
    names = roller.names()

    def is_number(term: Term) -> bool:
        match term:
            case Name(name):
                return not names.has_dice(name)
            case Unary(_, operand):
                return is_number(operand)
            case Chain(first, links):
                return is_number(first) and all(is_number(link.operand) for link in links)
        return isinstance(term, Number)

    root = rules.parse(roller.roll.notation).root
    if not isinstance(root, Chain):
        return ""
    dice = []
    for sign, term in (("+", root.first), *((link.sign, link.operand) for link in root.links)):
        if sign == "+" and isinstance(term, Dice) and not rules.parse(term.text).names:
            dice.append(term.text)
        elif sign not in "+-" or not is_number(term):
            return ""
    return " + ".join(dice)


def _percent(chance: Fraction) -> str:
    whole = math.floor(chance * 100 + Fraction(1, 2))
    if chance in (0, 1) or 0 < whole < 100:
        return f"{whole}%"
    return "<1%" if whole == 0 else ">99%"
