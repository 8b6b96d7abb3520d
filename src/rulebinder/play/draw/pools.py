"""A roll's pools by name, with the dice that decided it marked."""

from collections.abc import Collection
from itertools import groupby

from rulebinder.model.roll import TOTAL
from rulebinder.play.draw.dice import MOST_SHOWN, draw_die, draw_figure
from rulebinder.play.draw.markup import Html, join, tag, unseen
from rulebinder.play.pushes import die_id, loose_dice, most_picked
from rulebinder.play.throws import Throw
from rulebinder.play.words import term_in_words
from rulebinder.rules import tree
from rulebinder.rules.named_pools import simplified
from rulebinder.rules.tree import Chain, Number, Reading


def draw_pools(throw: Throw, chosen: Collection[str]) -> Html:
    """`chosen` are the dice that the player means to roll again."""
    marks = dict.fromkeys(throw.also_dice(), "also")
    marks |= dict.fromkeys(throw.deciding_dice(), "deciding")
    loose = set(loose_dice(throw)) if most_picked(throw) else set()

    def dice(pool: str) -> list[Html]:
        placed, drawn = throw.fallen[pool].placed, []
        for place, group in groupby(enumerate(placed[:MOST_SHOWN]), lambda each: each[1].place):
            faces = join(
                join(draw_die(die, marks.get((pool, at), "")), " ") for at, (_, die) in group
            )
            name = die_id(pool, place)
            drawn.append(_pickable(name, faces, name in chosen) if name in loose else faces)
        more = len(placed) - MOST_SHOWN
        return [*drawn, tag("span", None, f"and {more} more ")] if more > 0 else drawn

    def row(key: str) -> Html:
        name = "" if throw.seen == [TOTAL] else throw.roll.every_pool[key].name
        faces, unit = dice(key), throw.roll.unit if key == TOTAL else ""
        words = working_of(throw, key) if faces else _sum_of(throw, key)
        working = words and tag("small", None, words)
        result = throw.setup.uses_result(key) and draw_figure(throw.fallen[key].result, unit)
        return tag(
            "div",
            "rb-rolled rb-pool",
            name and tag("span", "rb-pool-name", name, " "),
            tag("div", "rb-working", tag("span", "rb-faces", faces), working),
            result and join(unseen(" Total "), result),
        )

    return join(
        row(key) for key in throw.seen if throw.fallen[key].placed or throw.setup.uses_result(key)
    )


def working_of(throw: Throw, pool: str) -> str:
    """The dice that were rolled for it, with every value filled in."""
    term = throw.setup.terms[pool]
    return term_in_words(simplified(term, {r: throw.reader.read(r) for r in tree.readings(term)}))


def _sum_of(throw: Throw, pool: str) -> str:
    """Such as "Dice + 2", for a figure that only adds to other pools."""
    term = simplified(throw.setup.terms[pool])
    if not (isinstance(term, Chain) and all(link.sign in "+-" for link in term.links)):
        return ""
    parts = term.first, *(link.operand for link in term.links)
    is_plain = all(
        isinstance(p, Number) or (isinstance(p, Reading) and p.function == "result") for p in parts
    )
    return term_in_words(term, throw.roll.every_pool) if is_plain else ""


def _pickable(name: str, faces: Html, is_chosen: bool) -> Html:
    attributes = {"type": "button", "class": "rb-pick-die", "data-do": f"die:{name}"}
    state = {"data-key": name, "aria-pressed": str(is_chosen).lower()}
    return tag("button", attributes | state, unseen("Roll again: "), faces)
