"""A small table of odds for each move, in place of the roller that paper cannot have."""

import math
from fractions import Fraction

from lxml.html import HtmlElement
from lxml.html import builder as html

from rulebinder import rules
from rulebinder.content import Catalog
from rulebinder.play.draw.outcomes import band_label
from rulebinder.play.rollers import Roller
from rulebinder.rules.tree import Chain, Dice, Name, Node, Number, Unary

_COLUMNS = 6
_STEPS = (1, 2, 5, 10, 20, 50, 100)


def add_odds(catalog: Catalog, page: HtmlElement) -> None:
    """A roll with no inputs shows its chances already. Any other with outcomes gets them here."""
    for outcomes in page.find_class("rb-outcomes"):
        section = next(outcomes.iterancestors("section"), None)
        if section is None or "rb-roll" not in section.classes:
            continue
        entry = catalog.entries[next(section.iterancestors("article")).attrib["data-entry"]]
        roller = Roller(catalog.book(entry.game).rule(entry.id), section.get("data-name", ""))
        if not (roller.inputs and roller.has_dice):
            continue
        if table := _by_modifier(roller):
            section.append(html.DIV(html.CLASS("rb-odds"), *table))
        elif chances := outcomes.find_class("rb-chances"):
            # The chances for the default values, and the line that says what those are.
            for element in (*chances, *section.find_class("rb-defaults")):
                element.classes.discard("rb-screen-only")


def _by_modifier(roller: Roller) -> list[HtmlElement]:
    """For a roll that is fixed dice plus a modifier, each outcome's chance at a few modifiers."""
    dice = _fixed_dice(roller)
    thresholds = [band.high + 1 for band in roller.bands if band.high is not None]
    if not (dice and thresholds):
        return []
    try:
        odds = rules.odds(dice)
    except rules.OddsTooLarge:
        return []
    mean = rules.mean(odds)
    spread = math.sqrt(sum(chance * (total - mean) ** 2 for total, chance in odds.items()))
    step = min(_STEPS, key=lambda step: abs(step - spread / 2.5))
    # The third column is where the first band is as likely as not.
    first = round((min(thresholds) - mean) / step) - 2
    modifiers = [(first + column) * step for column in range(_COLUMNS)]
    signed = (f"{modifier:+}".replace("-", "−") for modifier in modifiers)
    rows = [html.TR(html.TH(f"Odds on {dice}"), *map(html.TH, signed))]
    for key, band in roller.band_by_key.items():
        chances = (
            sum((chance for total, chance in odds.items() if total + modifier in band), Fraction())
            for modifier in modifiers
        )
        rows.append(html.TR(html.TH(band_label(key)), *map(html.TD, map(_percent, chances))))
    return [html.TABLE(*rows)]


def _fixed_dice(roller: Roller) -> str:
    """The dice of a roll that only adds numbers to them, or else nothing."""
    names = roller.names()

    def is_number(node: Node) -> bool:
        match node:
            case Name(name):
                return not names.has_dice(name)
            case Unary(_, operand):
                return is_number(operand)
            case Chain(first, links):
                return is_number(first) and all(is_number(link.operand) for link in links)
        return isinstance(node, Number)

    root = rules.parse(roller.notation).root
    if not isinstance(root, Chain):
        return ""
    dice = []
    for sign, node in (("+", root.first), *((link.sign, link.operand) for link in root.links)):
        if sign == "+" and isinstance(node, Dice) and not rules.parse(node.text).names:
            dice.append(node.text)
        elif sign not in "+-" or not is_number(node):
            return ""
    return " + ".join(dice)


def _percent(chance: Fraction) -> str:
    whole = math.floor(chance * 100 + Fraction(1, 2))
    if chance in (0, 1) or 0 < whole < 100:
        return f"{whole}%"
    return "<1%" if whole == 0 else ">99%"
