"""The options that an outcome lets a player pick."""

from itertools import groupby

from rulebinder.model import Option
from rulebinder.play.draw.canvas import Canvas
from rulebinder.play.draw.markup import SCREEN_ONLY, Html, classes, join, tag
from rulebinder.play.picks import Picks
from rulebinder.play.rollers import Roller
from rulebinder.play.words import in_words


def draw_options(roller: Roller, picks: Picks | None, hit: str | None, canvas: Canvas) -> Html:
    options, outcomes = roller.roll.options, roller.roll.outcomes.values()
    ticks = canvas.controls and any(each.pick or each.hold for each in outcomes)
    lists = []
    for group, members in groupby(enumerate(options), lambda pair: pair[1].group):
        items = [_option(roller, index, each, picks, ticks, canvas) for index, each in members]
        heading = group and tag("p", "rb-option-group", tag("em", None, group))
        lists.append(join(heading, tag("ul", None, items)))
    bad = roller.roll.bad_picks
    count = {"class": f"rb-picks-left {SCREEN_ONLY}", "aria-live": "polite"}
    return tag(
        "div",
        classes("rb-options", bad and "rb-options--bad", ticks and "rb-options--ticks"),
        tag(
            "p",
            "rb-options-head",
            tag("strong", None, "Costs" if bad else "Options"),
            ticks and tag("span", count, _picks_left(roller, picks, hit)),
        ),
        lists,
    )


def _picks_left(roller: Roller, picks: Picks | None, hit: str | None) -> str:
    if picks is None or hit is None or hit not in roller.roll.outcomes:
        return ""
    if not picks.allowed:
        return "No picks"
    if roller.roll.outcomes[hit].hold:
        return f"{picks.left} of {picks.allowed} hold left"
    return f"{picks.left} of {picks.allowed} left to pick" if picks.left else "All picked"


def _option(
    roller: Roller, index: int, option: Option, picks: Picks | None, ticks: bool, canvas: Canvas
) -> Html:
    terms = (
        _terms(roller, option, canvas)
        if option.label == ""
        else option.label and canvas.prose(f"label {index}", str(option.label))
    )
    words = tag(
        "span",
        "rb-option-text",
        canvas.prose(f"option {index}", option.text),
        terms and join(" ", tag("em", "rb-terms", "(", terms, ")")),
    )
    if not ticks:
        return tag("li", None, words)
    taken = picks.taken.count(index) if picks else 0
    can_take = bool(picks and picks.can_take(index))
    boxes = [
        tag(
            "input",
            {
                "type": "checkbox",
                "class": f"{SCREEN_ONLY} rb-needs-js",
                "data-do": f"{'drop' if box < taken else 'take'}:{index}",
                "aria-label": box > 0 and f"Take option {index + 1} again",
                "checked": box < taken,
                "disabled": box >= taken and not can_take,
            },
        )
        for box in range(max(taken + can_take, 1))
    ]
    first = picks and picks.left and not taken and picks.affords(index) and picks.waits_for(index)
    return tag(
        "li",
        "rb-taken" if taken else "rb-barred" if picks and not can_take else "",
        tag("label", None, boxes[0], words),
        (tag("label", f"rb-again {SCREEN_ONLY}", box, "Again") for box in boxes[1:]),
        tag("small", f"rb-refusal {SCREEN_ONLY}", f"First take: {first.text}") if first else None,
    )


def _cost_words(price: str) -> str:
    count, _, rest = price.partition(" (")
    if not count.isdigit():
        return f"costs picks equal to {price}"
    cost = "costs no pick" if count == "0" else f"costs {count} pick{'' if count == '1' else 's'}"
    return f"{cost}; {rest.removesuffix(')')}" if rest else cost


def _terms(roller: Roller, option: Option, canvas: Canvas) -> Html:
    """The pick rules of one option, so that they can be read on paper too."""
    names, times, first = roller.names(), option.times, option.first
    price = in_words(option.cost, names)
    needed = [
        join("only with “", canvas.prose(f"option {index}", each.text), "”")
        for index, each in enumerate(roller.roll.options)
        if each.id in option.needs
    ]
    terms = [
        times is None and "any number of times",
        times not in (1, None) and f"up to {times} times",
        price != "1" and _cost_words(price),
        first is True and "before any other",
        isinstance(first, str) and f"{in_words(first, names)}: before any other",
        *needed,
    ]
    return Html("; ".join(join(term) for term in terms if term))
