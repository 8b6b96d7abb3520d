"""A roll, a formula or a table, as it stands for one player."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction

from rulebinder.model import Data
from rulebinder.model.roll import TOTAL
from rulebinder.play.draw import outcomes
from rulebinder.play.draw.canvas import Canvas, draw_defaults, draw_prompt, draw_status
from rulebinder.play.draw.charts import draw_odds
from rulebinder.play.draw.dice import draw_figure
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
from rulebinder.play.draw.options import draw_options
from rulebinder.play.draw.pools import draw_pools
from rulebinder.play.draw.result import RollerState, draw_result, draw_verdict
from rulebinder.play.errors import InputError, MissingInput
from rulebinder.play.inputs import Input, problems, sentence
from rulebinder.play.rollers import Roller
from rulebinder.play.tables import Tables, texts_of
from rulebinder.play.throws import Setup, Throw
from rulebinder.play.words import formulas
from rulebinder.rules import DiceError, FixedDice, OddsTooLarge, percent

_LONGEST_CAPTION = 18


@dataclass
class _Odds:
    totals: dict[int, Fraction] = field(default_factory=dict)
    outcomes: dict[str, Fraction] = field(default_factory=dict)
    also: dict[str, Fraction] = field(default_factory=dict)
    answer: Throw | None = None  # of a formula
    faults: list[InputError] = field(default_factory=list)


def draw_roller(
    roller: Roller,
    given: Data,
    canvas: Canvas,
    state: RollerState | None = None,
    tables: Tables | None = None,
) -> Html:
    state = state or RollerState()
    roll, inputs = roller.roll, (tables or Tables()).inputs(roller, given)
    odds = _Odds() if canvas.is_compact else _odds(roller, given)
    faults = [*filter(None, [state.problem]), *problems(inputs, given), *odds.faults]
    prompt = draw_prompt(faults, inputs)
    numbers = canvas.controls and bool(inputs) and _numbers(roller, inputs, given, faults, state)
    if canvas.is_compact:
        result = draw_result(roller, state, prompt if state.problem else join(), canvas)
        return _compact(roller, given, canvas, result, numbers or None)
    throw = state.throw or odds.answer
    hit, also = odds.answer.outcome if odds.answer else state.band, throw.also if throw else []
    leads = bool(roll.outcomes or roll.rows or roll.options)
    line = tag("span", {"data-prose": "roll line"}, Html(canvas.roll_line))
    head, answer = tag("p", classes("rb-formula", leads and "rb-formula--leads"), line), None
    if roll.generates:
        head = tag("div", "rb-generates", canvas.prose("generates", roll.generates))
    if roller.has_dice and canvas.controls:
        head = join(_roll_bar(roller, given, head), draw_result(roller, state, prompt, canvas))
    elif roll.can_run and not roller.has_dice:
        answer = _answer(roller, odds.answer, prompt, canvas)
    listed = outcomes.Listed(odds.outcomes, hit, odds.also, also)
    return join(
        head,
        bool(roll.outcomes or roll.also) and outcomes.draw_outcomes(roller, listed, canvas),
        bool(roll.push) and _push(roller, given, canvas, bool(odds.outcomes or odds.also)),
        bool(roll.options) and draw_options(roller, state.picks, hit, canvas),
        bool(roll.rows) and outcomes.draw_rows(roller, odds.outcomes, hit, canvas),
        bool(odds.totals or odds.outcomes) and draw_defaults(inputs, canvas),
        numbers,
        answer,
        len(odds.totals) > 1 and not roll.rows and _chart(roller, odds.totals, state),
        canvas.controls and roller.has_dice and roll.reads_dice and _by_hand(),
    )


def _odds(roller: Roller, given: Data) -> _Odds:
    odds, setup = _Odds(), roller.setup(given)
    try:
        if roller.has_dice:
            odds.outcomes, odds.also = setup.outcome_odds(), setup.also_odds()
        elif roller.roll.can_run:
            answer = setup.throw(FixedDice([]))
            odds.answer = answer if answer.outcome or answer.also or answer.fallen else None
        odds.totals = setup.total_odds() if _total_counts(setup) else {}
    except InputError as error:
        odds.faults = [error]
    except OddsTooLarge as error:
        odds.faults = [InputError("", sentence(error.message))]
    except DiceError as error:
        odds.faults = [roller.input_error(error, given)]
    return odds


def _total_counts(setup: Setup) -> bool:
    return not setup.roll.reads_dice or (bool(setup.roll.notation) and setup.uses_result(TOTAL))


def _push(roller: Roller, given: Data, canvas: Canvas, has_odds: bool) -> Html:
    """The rule of the push, and the odds after one."""
    after = []
    with suppress(InputError, DiceError):
        if has_odds and (pushed := roller.setup(given).once_pushed()):
            chances = outcomes.chances_by_label(pushed)
            after = [f"{name}: {percent(chance)}" for name, chance in chances.items()]
    style = classes("rb-push-odds", bool(roller.inputs) and SCREEN_ONLY)
    return tag(
        "div",
        "rb-push",
        tag("p", None, tag("span", {"data-prose": "push line"}, Html(canvas.push_line))),
        bool(after) and tag("p", style, f"With that reroll made: {' · '.join(after)}"),
    )


def _by_hand() -> Html:
    attributes = {"type": "button", "class": "rb-by-hand", "data-do": "hand", "data-key": "hand"}
    return controls("rb-own-dice", tag("button", attributes, "Use real dice"))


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
    workings = formulas(roller.rolled_names, roller.names())
    folded = tag(
        "details",
        {"class": "rb-more rb-numbers", "open": any(has_field(inputs, each) for each in needed)},
        tag("summary", None, unseen("Your numbers: "), now),
        draw_inputs(inputs, given, faults),
        (tag("p", "rb-where", f"{label}: {words}.") for label, words in workings),
    )
    return controls("rb-form", folded)


def _chart(roller: Roller, odds: dict[int, Fraction], state: RollerState) -> Html:
    total = state.throw.total if state.throw else None
    chart = draw_odds("Odds", odds, list(roller.roll.bands.values()), total)
    summary = tag("summary", None, "Odds of each total")
    return tag("details", f"rb-more rb-all-odds {SCREEN_ONLY}", summary, chart)


def _caption(roller: Roller, given: Data) -> Html:
    """The dice to pick up, if they are few enough words for a button."""
    try:
        caption = roller.setup(given).dice_to_roll
    except (InputError, DiceError):
        return join()
    return join(0 < len(caption) <= _LONGEST_CAPTION and join(" ", tag("small", None, caption)))


def _roll_bar(roller: Roller, given: Data, line: Html) -> Html:
    label = join("Roll", _caption(roller, given), unseen(f" for {roller.name}"))
    return tag(
        "div", "rb-roll-bar", line, controls("rb-roll-it", button(label, "roll", primary=True))
    )


def _compact(
    roller: Roller, given: Data, canvas: Canvas, result: Html, numbers: Html | None
) -> Html:
    """A button with the roll's name, or one line if there is more to say or to set."""
    words = tag("span", {"data-prose": "roll line"}, Html(canvas.roll_line))
    line = tag("p", "rb-formula", tag("strong", None, f"{roller.name}:"), " ", words)
    if not canvas.controls:
        return line
    # The page keeps these for the result.
    texts = [canvas.prose(name, text) for name, text in texts_of(roller.roll) if text]
    kept = bool(texts) and tag("div", {"class": SCREEN_ONLY, "hidden": True}, texts)
    if not (numbers or roller.roll.outcomes) and (caption := _caption(roller, given)):
        pill = button([unseen("Roll "), roller.name, caption], "roll")
        return join(tag("div", "rb-pill-words", line), controls("rb-pill", pill), result, kept)
    return join(_roll_bar(roller, given, line), result, numbers, kept)


def _answer(roller: Roller, throw: Throw | None, prompt: Html, canvas: Canvas) -> Html:
    roll, figures = roller.roll, None
    as_typed = bool(roll.bands) and roll.notation in (item.key for item in roller.inputs)
    if throw and roll.pools:
        figures = draw_pools(throw, ())
    elif throw and throw.total is not None and not as_typed:
        equals = tag("span", "rb-equals", "=")
        figures = tag("div", "rb-rolled", equals, " ", draw_figure(throw.total, roll.unit))
    answer = throw and join(figures, draw_verdict(roller, throw.outcome, canvas, throw))
    return tag("div", f"rb-answer {SCREEN_ONLY}", draw_status(None, answer, prompt))
