"""A roll's outcomes and rows."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from fractions import Fraction

from rulebinder.model import Notation, Outcome
from rulebinder.play.draw.canvas import Canvas
from rulebinder.play.draw.charts import draw_chance
from rulebinder.play.draw.markup import SCREEN_ONLY, Html, classes, join, scrolling, tag
from rulebinder.play.rollers import Roller
from rulebinder.play.tables import Words, with_stop
from rulebinder.play.throws import Setup, Throw
from rulebinder.play.values import PUSHED, mentions
from rulebinder.play.words import condition_in_words, in_words

Chances = Mapping[str, Fraction]
Finished = Mapping[str, Words]  # texts with their tables and dice rolled, by name


@dataclass(frozen=True)
class Listed:
    """The chances of the outcomes and of what can also hold, and those that came up."""

    chances: Chances
    hit: str | None
    also_chances: Chances
    also: Collection[str]


def band_label(band: str) -> str:
    """`14-` is easy to misread, so it is spelt out."""
    if band.endswith(("-", "−", "–")):
        return f"{band[:-1].strip()} or less".replace("-", "−")
    return "".join(
        ("–" if band[:index].strip()[-1:].isdigit() else "−") if mark == "-" else mark
        for index, mark in enumerate(band)
    )


def chances_by_label(setup: Setup) -> dict[str, Fraction]:
    named = setup.named_outcome_odds()
    banded = {band_label(key): chance for key, chance in named.items()}
    return (named if setup.roll.has_conditions else banded) | setup.named_also_odds()


def pick_words(roller: Roller, outcome: Outcome, throw: Throw | None = None) -> str:
    """After a throw, a count that depends on its dice is given as a number."""

    def count(notation: Notation) -> str:
        is_counted = throw and roller.reads_pools(notation)
        figure = max(throw.figure(notation), 0) if throw and is_counted else notation
        return in_words(figure, roller.names(), roller.pools)

    sentences, chooser = [], outcome.chooser
    if outcome.pick:
        is_you = chooser.lower() in ("", "you")
        verb = "Pick" if is_you else f"{chooser[:1].upper()}{chooser[1:]} picks"
        sentences.append(f"{verb} {count(outcome.pick)}.")
    if outcome.hold:
        sentences.append(f"Hold {count(outcome.hold)}.")
    return " ".join(sentences)


def draw_outcome(
    roller: Roller, band: str, canvas: Canvas, finished: Finished, throw: Throw | None = None
) -> Html:
    """What happens on a band: an outcome's words, or the cells of a row."""
    if band not in roller.roll.outcomes:
        cells = list(zip(roller.roll.headings[1:], roller.roll.rows[band], strict=False))
        return join(
            tag(
                "span",
                "rb-cell",
                len(cells) > 1 and tag("small", None, column, " "),
                _text(f"row {band} {index}", cell, canvas, finished),
                " ",
            )
            for index, (column, cell) in enumerate(cells)
            if cell
        )
    outcome = roller.roll.outcomes[band]
    said = _said(roller, f"outcome {band}", outcome, canvas, finished, throw)
    return join(outcome.name and tag("strong", None, with_stop(outcome.name), " "), said)


def draw_also(roller: Roller, key: str, canvas: Canvas, finished: Finished) -> Html:
    also = roller.roll.also[key]
    name = tag("strong", "rb-also-name", with_stop(also.name), " ")
    return join(name, _text(f"also {key}", also.text, canvas, finished))


def _text(name: str, text: str, canvas: Canvas, finished: Finished) -> Html:
    return (
        tag("span", None, Html(finished[name].html))
        if name in finished
        else canvas.prose(name, text)
    )


def _said(
    roller: Roller,
    name: str,
    outcome: Outcome,
    canvas: Canvas,
    finished: Finished,
    throw: Throw | None = None,
) -> Html:
    picks = pick_words(roller, outcome, throw)
    return join(
        outcome.text and join(_text(name, outcome.text, canvas, finished), " "),
        picks and tag("strong", "rb-pick-words", picks),
    )


def draw_outcomes(roller: Roller, listed: Listed, canvas: Canvas) -> Html:
    roll = roller.roll

    def heading(key: str, label: str) -> Html | str:
        if not (canvas.controls and roll.options):
            return label
        # For a group that rolls real dice and wants only the options ticked here.
        attributes = {"type": "button", "class": "rb-band", "data-do": f"band:{key}"}
        return tag("button", {**attributes, "title": "Use this outcome"}, label)

    def cells(position: int, key: str, outcome: Outcome) -> Html:
        if roll.has_conditions:
            lead = "otherwise, if" if position else "if"
            name = heading(key, outcome.name)
            return _run_in(roller, f"outcome {key}", outcome, name, lead, canvas)
        band = tag("th", {"scope": "row"}, heading(key, band_label(key)))
        return join(band, tag("td", None, draw_outcome(roller, key, canvas, {})))

    rows = [
        tag(
            "tr",
            _row(key == listed.hit),
            cells(at, key, each),
            _chance(roller, listed.chances, key),
        )
        for at, (key, each) in enumerate(roll.outcomes.items())
    ]
    rows += (
        tag(
            "tr",
            _row(key in listed.also, "rb-also"),
            bool(roll.outcomes) and not roll.has_conditions and tag("th", {"scope": "row"}, "Also"),
            _run_in(roller, f"also {key}", each, each.name, _also_lead(roller), canvas),
            _chance(roller, listed.also_chances, key, _needs_a_push(roller, each)),
        )
        for key, each in roll.also.items()
    )
    is_named = roll.has_conditions or not roll.outcomes
    return tag(
        "table", classes("rb-outcomes", is_named and "rb-outcomes--named"), tag("tbody", None, rows)
    )


def _also_lead(roller: Roller) -> str:
    return "as well, if" if roller.roll.has_conditions else "if"


def _run_in(
    roller: Roller, slot: str, outcome: Outcome, name: Html | str, lead: str, canvas: Canvas
) -> Html:
    """An outcome's name, its condition and its words."""
    when: Html | str = ""
    if isinstance(outcome.label, str) and outcome.label:
        when = canvas.prose(f"{slot} label", outcome.label)
    elif outcome.label == "" and outcome.when:
        when = f"{lead} {condition_in_words(outcome.when, roller.names(), roller.pools)}"
    elif outcome.label == "" and lead != "if":
        when = "otherwise"
    said = _said(roller, slot, outcome, canvas, {})
    mark = with_stop(outcome.name).removeprefix(outcome.name)
    stop = mark and ":" if when else said and mark
    return tag(
        "td",
        None,
        tag("strong", "rb-outcome-name", name, stop),
        " ",
        when and join(tag("em", "rb-when", when), said and tag("br")),
        said,
    )


def draw_rows(roller: Roller, chances: Chances, hit: str | None, canvas: Canvas) -> Html:
    is_even = len(set(chances.values())) == 1
    chances = {} if roller.roll.outcomes or (is_even and not canvas.controls) else chances
    rows = (
        tag(
            "tr",
            _row(key == hit),
            tag(
                "th",
                {"scope": "row"},
                band_label(key) if roller.roll.notation else canvas.prose(f"row {key}", key),
            ),
            (
                tag("td", None, canvas.prose(f"row {key} {index}", cell))
                for index, cell in enumerate(row)
            ),
            _chance(roller, chances, key),
        )
        for key, row in roller.roll.rows.items()
    )
    heads = [
        tag("th", {"scope": "col"}, canvas.prose(f"column {index}", column))
        for index, column in enumerate(roller.roll.headings)
    ]
    if chances:
        heads.append(tag("th", {"scope": "col", **_chance_cell(roller)}, "Chance"))
    parts = (
        tag("thead", {"data-search-ignore": not roller.roll.columns}, tag("tr", None, heads)),
        tag("tbody", None, rows),
    )
    style = classes("rb-table rb-rows", roller.roll.notation and "rb-banded")
    return scrolling(tag("table", style, parts))


def _row(is_hit: bool, style: str = "") -> Mapping[str, object]:
    return {
        "class": classes(style, is_hit and "rb-landed") or None,
        "aria-current": is_hit and "true",
    }


def _needs_a_push(roller: Roller, outcome: Outcome) -> bool:
    return bool(roller.roll.push) and PUSHED in mentions(outcome.when or "")


def _chance(roller: Roller, chances: Chances, band: str, hides_zero: bool = False) -> Html | None:
    if not chances:
        return None
    is_hidden = hides_zero and not chances[band]
    return tag("td", _chance_cell(roller), not is_hidden and draw_chance(chances[band]))


def _chance_cell(roller: Roller) -> dict[str, object]:
    # On paper, chances that depend on the reader's own values would mislead.
    if roller.inputs:
        return {"class": f"rb-chances {SCREEN_ONLY}"}
    return {"class": "rb-chances", "data-search-ignore": True}
