"""A roll, a formula or a table, as it stands for one player."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from rulebinder.model import Data
from rulebinder.play.draw import outcomes
from rulebinder.play.draw.canvas import Canvas, draw_defaults, draw_prompt, draw_status
from rulebinder.play.draw.charts import draw_odds
from rulebinder.play.draw.dice import draw_figure, draw_receipt, draw_total
from rulebinder.play.draw.fields import draw_inputs, has_field, summarised
from rulebinder.play.draw.markup import (
    SCREEN_ONLY,
    Html,
    button,
    classes,
    controls,
    join,
    tag,
    unseen,
)
from rulebinder.play.errors import InputError, MissingInput
from rulebinder.play.filled import in_numbers
from rulebinder.play.inputs import Input, problems, sentence
from rulebinder.play.picks import Picks
from rulebinder.play.rollers import Roller
from rulebinder.play.words import dice_in_words, formulas
from rulebinder.rules import DiceError, OddsTooLarge, Roll, band_odds

_LONGEST_CAPTION = 18


@dataclass(frozen=True)
class RollerState:
    """The last roll, and what has been done with it."""

    key: str = ""
    rolled: Roll | None = None
    working: str = ""
    band: str | None = None
    picks: Picks | None = None
    can_reroll: bool = False
    replaced: int | None = None
    receipt: Data | None = None
    problem: InputError | None = None


def draw_roller(
    roller: Roller, given: Data, canvas: Canvas, state: RollerState | None = None
) -> Html:
    state = state or RollerState()
    roll, inputs = roller.roll, roller.needed(given)
    odds, faults = _odds(roller, given)
    faults = [*filter(None, [state.problem]), *problems(inputs, given), *faults]
    chances = band_odds(odds, roll.bands.values()) if odds and roller.has_dice else {}
    hit = state.band
    prompt = draw_prompt(faults, inputs)
    leads = bool(roll.outcomes or roll.rows or roll.options)
    line = tag("span", {"data-prose": "roll line"}, Html(canvas.roll_line))
    head, answer = tag("p", classes("rb-formula", leads and "rb-formula--leads"), line), None
    if roller.has_dice and canvas.controls:
        head = _roll_bar(roller, given, state, head, prompt, canvas)
    elif roll.notation and not roller.has_dice:
        total = next(iter(odds), None)
        hit = None if total is None else roll.band_of(total)
        answer = _answer(roller, total, prompt, canvas)
    return join(
        head,
        bool(roll.outcomes) and outcomes.draw_outcomes(roller, chances, hit, canvas),
        bool(roll.options) and outcomes.draw_options(roller, state.picks, hit, canvas),
        bool(roll.rows) and outcomes.draw_rows(roller, chances, hit, canvas),
        bool(odds) and draw_defaults(inputs, canvas),
        canvas.controls and bool(inputs) and _numbers(roller, inputs, given, faults, state),
        answer,
        len(odds) > 1 and not roll.rows and _chart(roller, odds, state),
    )


def _odds(roller: Roller, given: Data) -> tuple[dict[int, Fraction], list[InputError]]:
    try:
        return (roller.odds(given) if roller.roll.notation else {}), []
    except InputError as error:
        return {}, [error]
    except OddsTooLarge as error:
        return {}, [InputError("", f"{sentence(error.message)} It can still be rolled.")]
    except DiceError as error:
        return {}, [roller.input_error(error, given)]


def _numbers(
    roller: Roller,
    inputs: Sequence[Input],
    given: Data,
    faults: Sequence[InputError],
    state: RollerState,
) -> Html:
    """The inputs, on one line until the player opens them or one needs mending."""
    needed = [
        each for each in faults if each is state.problem or not isinstance(each, MissingInput)
    ]
    now = tag("span", "rb-numbers-now", summarised(inputs, given))
    workings = formulas(roller.roll.notation, roller.names())
    folded = tag(
        "details",
        {"class": "rb-more rb-numbers", "open": any(has_field(inputs, each) for each in needed)},
        tag("summary", None, unseen("Your numbers: "), now),
        draw_inputs(inputs, given, faults),
        (tag("p", "rb-where", f"{label}: {words}.") for label, words in workings),
    )
    return controls("rb-form", folded)


def _chart(roller: Roller, odds: dict[int, Fraction], state: RollerState) -> Html:
    total = state.rolled.total if state.rolled else None
    chart = draw_odds("Odds", odds, list(roller.roll.bands.values()), total)
    summary = tag("summary", None, "Odds of each total")
    return tag("details", f"rb-more rb-all-odds {SCREEN_ONLY}", summary, chart)


def _roll_bar(
    roller: Roller, given: Data, state: RollerState, line: Html, prompt: Html, canvas: Canvas
) -> Html:
    try:
        caption = in_numbers(roller.roll.notation, roller.names(given))
    except (InputError, DiceError):
        caption = ""
    caption = dice_in_words(caption)
    label = join(
        "Roll",
        0 < len(caption) <= _LONGEST_CAPTION and join(" ", tag("small", None, caption)),
        unseen(f" for {roller.name}"),
    )
    result = None
    if state.rolled:
        replaced = "" if state.replaced is None else f", in place of {state.replaced}"
        total = draw_total(state.rolled, roller.roll.unit, state.working + replaced)
        result = join(total, _verdict(roller, state.band, canvas), draw_receipt(state.receipt))
    reroll = state.can_reroll and button("Reroll, and keep the new result", "reroll")
    undo = bool(state.receipt) and button("Undo", "undo")
    return join(
        tag(
            "div", "rb-roll-bar", line, controls("rb-roll-it", button(label, "roll", primary=True))
        ),
        controls("rb-roll-result", draw_status(state.key, result, prompt), reroll, undo),
    )


def _answer(roller: Roller, total: int | None, prompt: Html, canvas: Canvas) -> Html:
    equals = tag("span", "rb-equals", "=")
    as_typed = bool(roller.roll.bands) and roller.roll.notation in (i.key for i in roller.inputs)
    answer = total is not None and join(
        not as_typed and tag("div", "rb-rolled", equals, " ", draw_figure(total, roller.roll.unit)),
        _verdict(roller, roller.roll.band_of(total), canvas),
    )
    return tag("div", f"rb-answer {SCREEN_ONLY}", draw_status(None, answer, prompt))


def _verdict(roller: Roller, band: str | None, canvas: Canvas) -> Html:
    if not roller.roll.bands:
        return join()
    if band is None:
        return tag("div", "rb-verdict", " The rule gives nothing for this result.")
    label = tag("span", "rb-verdict-band", outcomes.band_label(band))
    return tag("div", "rb-verdict", " ", label, " ", outcomes.draw_outcome(roller, band, canvas))
