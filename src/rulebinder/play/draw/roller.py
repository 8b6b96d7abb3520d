"""A roll, a formula or a table, as it stands for one player."""

from dataclasses import dataclass
from fractions import Fraction

from rulebinder.model import Data
from rulebinder.play.draw import outcomes
from rulebinder.play.draw.canvas import Canvas, draw_defaults, draw_prompt, draw_status
from rulebinder.play.draw.charts import draw_odds
from rulebinder.play.draw.dice import draw_figure, draw_total
from rulebinder.play.draw.fields import draw_inputs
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
from rulebinder.play.errors import InputError
from rulebinder.play.inputs import problems, sentence
from rulebinder.play.picks import Picks
from rulebinder.play.rollers import Roller
from rulebinder.play.words import formulas, in_numbers, in_words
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
    bar: Html | None = None
    if roller.has_dice and canvas.controls:
        bar = _roll_bar(roller, given, state, draw_prompt(faults, inputs), canvas)
    elif roll.notation and not roller.has_dice:
        total = next(iter(odds), None)
        hit = None if total is None else roll.band_of(total)
        bar = _answer(roller, total, draw_prompt(faults, inputs), canvas)
    total = state.rolled.total if state.rolled else None
    return join(
        roll.notation and _formula(roller),
        canvas.controls
        and bool(inputs)
        and controls("rb-form", draw_inputs(inputs, given, faults)),
        bool(odds) and draw_defaults(inputs, canvas),
        bar,
        bool(roll.outcomes) and outcomes.draw_outcomes(roller, chances, hit, canvas),
        bool(roll.options) and outcomes.draw_options(roller, state.picks, hit, canvas),
        bool(roll.rows) and outcomes.draw_rows(roller, chances, hit, canvas),
        len(odds) > 1
        and not roll.rows
        and draw_odds("Odds", odds, list(roll.bands.values()), total),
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


def _formula(roller: Roller) -> Html:
    names = roller.names()
    words = in_words(roller.roll.notation, names)
    where = "; ".join(f"{label} = {text}" for label, text in formulas(roller.roll.notation, names))
    reroll = roller.roll.reroll
    remarks = [
        where and f"{where}.",
        "/" in words + where and "Round down.",
        reroll is True and "One reroll, whose result stands.",
        isinstance(reroll, str) and f"{in_words(reroll, names)}: one reroll, whose result stands.",
    ]
    remark = " ".join(each for each in remarks if each and isinstance(each, str))
    looks_up = roller.roll.rows or roller.roll.outcomes
    verb = "Roll " if roller.has_dice else "Look up " if looks_up else ""
    unit = roller.roll.unit
    return join(
        tag("p", "rb-formula", verb, tag("strong", None, words), unit and f" ({unit})"),
        remark and tag("p", "rb-where", remark),
    )


def _roll_bar(
    roller: Roller, given: Data, state: RollerState, prompt: Html, canvas: Canvas
) -> Html:
    try:
        caption = in_numbers(roller.roll.notation, roller.names(given))
    except (InputError, DiceError):
        caption = ""
    label = join(
        "Roll",
        0 < len(caption) <= _LONGEST_CAPTION and join(" ", tag("small", None, caption)),
        unseen(f" for {roller.name}"),
    )
    result = None
    if state.rolled:
        replaced = "" if state.replaced is None else f", in place of {state.replaced}"
        total = draw_total(state.rolled, roller.roll.unit, state.working + replaced)
        result = join(total, _verdict(roller, state.band, canvas))
    return controls(
        "rb-roll-bar",
        button(label, "roll", primary=True),
        draw_status(state.key, result, prompt),
        state.can_reroll and button("Reroll, and keep the new result", "reroll"),
    )


def _answer(roller: Roller, total: int | None, prompt: Html, canvas: Canvas) -> Html:
    equals = tag("span", "rb-equals", "=")
    answer = total is not None and join(
        tag("div", "rb-rolled", equals, " ", draw_figure(total, roller.roll.unit)),
        _verdict(roller, roller.roll.band_of(total), canvas),
    )
    style = classes("rb-answer", bool(roller.inputs) and SCREEN_ONLY)
    return tag("div", style, draw_status(None, answer, prompt))


def _verdict(roller: Roller, band: str | None, canvas: Canvas) -> Html:
    if not roller.roll.bands:
        return join()
    if band is None:
        return tag("div", "rb-verdict", " The rule gives nothing for this result.")
    label = tag("span", "rb-verdict-band", outcomes.band_label(band))
    return tag("div", "rb-verdict", " ", label, " ", outcomes.draw_outcome(roller, band, canvas))
