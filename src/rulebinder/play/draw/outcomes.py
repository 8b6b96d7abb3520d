"""A roll's outcomes, options and rows."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import groupby

from rulebinder.play.book import Data, as_fields
from rulebinder.play.draw.charts import draw_chance
from rulebinder.play.draw.markup import SCREEN_ONLY, Html, classes, join, scrolling, tag
from rulebinder.play.draw.setting import Setting
from rulebinder.play.picks import Picks
from rulebinder.play.rollers import Roller
from rulebinder.play.words import in_words

Chances = Mapping[str, Fraction]


def band_label(band: str) -> str:
    """`14-` is easy to misread, so it is spelt out."""
    if band.endswith(("-", "−", "–")):
        return f"{band[:-1].strip()} or less".replace("-", "−")
    return "".join(
        ("–" if band[:index].strip()[-1:].isdigit() else "−") if mark == "-" else mark
        for index, mark in enumerate(band)
    )


def pick_words(roller: Roller, outcome: Data) -> str:
    sentences = []
    if outcome.get("pick"):
        chooser = str(outcome.get("chooser", ""))
        verb = f"{chooser[:1].upper()}{chooser[1:]} picks" if chooser else "Pick"
        verb = "Pick" if chooser.lower() == "you" else verb
        sentences.append(f"{verb} {in_words(outcome['pick'], roller.names())}.")
    if outcome.get("hold"):
        sentences.append(f"Hold {in_words(outcome['hold'], roller.names())}.")
    return " ".join(sentences)


def draw_outcome(roller: Roller, band: str, setting: Setting) -> Html:
    """What happens on a band: an outcome's words, or the cells of a row."""
    if band not in roller.outcomes:
        cells = list(roller.rule.table(roller.key)[band].items())[1:]
        return join(
            tag(
                "span",
                "rb-cell",
                len(cells) > 1 and tag("small", None, column, " "),
                setting.prose(f"row {band} {index}", cell),
                " ",
            )
            for index, (column, cell) in enumerate(cells)
            if cell
        )
    outcome = roller.outcomes[band]
    name, picks = str(outcome.get("name", "")), pick_words(roller, outcome)
    return join(
        name and tag("strong", None, name, "" if name.endswith((".", "!", "?")) else ".", " "),
        outcome.get("text") and join(setting.prose(f"outcome {band}", outcome["text"]), " "),
        picks and tag("strong", "rb-pick-words", picks),
    )


def draw_outcomes(roller: Roller, chances: Chances, hit: str | None, setting: Setting) -> Html:
    def heading(band: str) -> Html | str:
        if not (setting.controls and roller.fields.get("options")):
            return band_label(band)
        # For a group that rolls real dice and wants only the options ticked here.
        attributes = {"type": "button", "class": "rb-band", "data-do": f"band:{band}"}
        return tag("button", {**attributes, "title": "Use this outcome"}, band_label(band))

    rows = (
        tag(
            "tr",
            _row(band, hit),
            tag("th", {"scope": "row"}, heading(band)),
            tag("td", None, draw_outcome(roller, band, setting)),
            _chance(roller, chances, band),
        )
        for band in roller.outcomes
    )
    return tag("table", "rb-outcomes", tag("tbody", None, rows))


def draw_rows(roller: Roller, chances: Chances, hit: str | None, setting: Setting) -> Html:
    chances = {} if roller.outcomes else chances
    rows = (
        tag(
            "tr",
            _row(key, hit),
            tag(
                "th",
                {"scope": "row"},
                band_label(key) if roller.notation else setting.prose(f"row {key}", key),
            ),
            (
                tag("td", None, setting.prose(f"row {key} {index}", cell))
                for index, cell in enumerate(list(row.values())[1:])
            ),
            _chance(roller, chances, key),
        )
        for key, row in roller.rule.table(roller.key).items()
    )
    heads = [
        tag("th", {"scope": "col"}, setting.prose(f"column {index}", column))
        for index, column in enumerate(roller.rule.columns(roller.key))
    ]
    if chances:
        heads.append(tag("th", {"scope": "col", "class": _chance_class(roller)}, "Chance"))
    parts = (tag("thead", None, tag("tr", None, heads)), tag("tbody", None, rows))
    return scrolling(
        tag("table", classes("rb-table rb-rows", roller.notation and "rb-banded"), parts)
    )


def draw_options(roller: Roller, picks: Picks | None, hit: str | None, setting: Setting) -> Html:
    options = [as_fields(option) for option in roller.fields["options"]]
    ticks = setting.controls and any(pick_words(roller, each) for each in roller.outcomes.values())
    lists = []
    for group, members in groupby(enumerate(options), lambda pair: pair[1].get("group", "")):
        items = [_option(roller, index, each, picks, ticks, setting) for index, each in members]
        heading = group and tag("p", "rb-option-group", tag("em", None, group))
        lists.append(join(heading, tag("ul", None, items)))
    bad = bool(roller.fields.get("bad_picks"))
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


def _row(band: str, hit: str | None) -> Mapping[str, object]:
    return {"class": band == hit and "rb-landed", "aria-current": band == hit and "true"}


def _chance(roller: Roller, chances: Chances, band: str) -> Html | None:
    return tag("td", _chance_class(roller), draw_chance(chances[band])) if chances else None


def _chance_class(roller: Roller) -> str:
    # On paper, chances that depend on the reader's own values would mislead.
    return classes("rb-chances", bool(roller.inputs) and SCREEN_ONLY)


def _picks_left(roller: Roller, picks: Picks | None, hit: str | None) -> str:
    if picks is None or hit not in roller.outcomes:
        return ""
    if not picks.allowed:
        return "No picks"
    if roller.outcomes[hit].get("hold"):
        return f"{picks.left} of {picks.allowed} hold left"
    return f"{picks.left} of {picks.allowed} left to pick" if picks.left else "All picked"


def _option(
    roller: Roller, index: int, option: Data, picks: Picks | None, ticks: bool, setting: Setting
) -> Html:
    terms = _terms(roller, option, picks.options[index].cost if picks else None, setting)
    words = tag(
        "span",
        "rb-option-text",
        setting.prose(f"option {index}", option["text"]),
        terms and join(" ", tag("em", "rb-terms", "(", terms, ")")),
    )
    if not ticks:
        return tag("li", None, words)
    taken = picks.taken.count(index) if picks else 0
    refusal = picks.refusal(index) if picks else "Roll first"
    boxes = [
        tag(
            "input",
            {
                "type": "checkbox",
                "class": f"{SCREEN_ONLY} rb-needs-js",
                "data-do": f"{'drop' if place < taken else 'take'}:{index}",
                "aria-label": place > 0 and f"Take option {index + 1} again",
                "checked": place < taken,
                "disabled": place >= taken and bool(refusal),
            },
        )
        for place in range(max(taken + (not refusal), 1))
    ]
    waiting = picks and picks.left and not taken and refusal.startswith("First")
    return tag(
        "li",
        "rb-taken" if taken else "rb-barred" if picks and refusal else "",
        tag("label", None, boxes[0], words),
        (tag("label", f"rb-again {SCREEN_ONLY}", box, "Again") for box in boxes[1:]),
        bool(waiting) and tag("small", f"rb-refusal {SCREEN_ONLY}", refusal),
    )


def _terms(roller: Roller, option: Data, cost: int | None, setting: Setting) -> Html:
    """The pick rules of one option, so that they can be read on paper too."""
    names, times, first = roller.names(), option.get("times", 1), option.get("first", False)
    price = in_words(option.get("cost", 1), names) if cost is None else str(cost)
    needs = option.get("needs", [])
    needed = [
        join("only with “", setting.prose(f"option {index}", each["text"]), "”")
        for index, each in enumerate(map(as_fields, roller.fields["options"]))
        if each.get("id") in ([needs] if isinstance(needs, str) else needs)
    ]
    terms = [
        times == "any" and "any number of times",
        times not in (1, "any") and f"up to {times} times",
        price != "1" and (f"costs {price} picks" if price.isdigit() else f"cost: {price}"),
        first is True and "before any other",
        isinstance(first, str) and f"first, if {in_words(first, names)}",
        *needed,
    ]
    return Html("; ".join(join(term) for term in terms if term))
