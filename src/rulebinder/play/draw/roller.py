"""A roll, a formula or a table, as it stands for one player."""

from dataclasses import dataclass
from fractions import Fraction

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
from rulebinder.play.draw.outcomes import (
    band_label,
    draw_options,
    draw_outcome,
    draw_outcomes,
    draw_rows,
)
from rulebinder.play.draw.setting import Setting, draw_defaults, draw_prompt, draw_status
from rulebinder.play.errors import InputError
from rulebinder.play.inputs import problems, sentence
from rulebinder.play.picks import Picks
from rulebinder.play.rollers import Given, Roller
from rulebinder.play.words import formulas, in_numbers, in_words
from rulebinder.rules import DiceError, OddsTooLarge, Roll, band_odds

_LONGEST_CAPTION = 18


@dataclass(frozen=True)
class Throw:
    """The last roll, and what has been done with it."""

    key: str = ""
    rolled: Roll | None = None
    working: str = ""
    band: str | None = None
    picks: Picks | None = None
    can_reroll: bool = False
    replaced: int | None = None
    problem: InputError | None = None


def draw_roller(roller: Roller, given: Given, setting: Setting, throw: Throw | None = None) -> Html:
    throw = throw or Throw()
    inputs = roller.needed(given)
    odds, faults = _odds(roller, given)
    faults = [*filter(None, [throw.problem]), *problems(inputs, given), *faults]
    chances = _chances(roller, odds) if roller.has_dice else {}
    hit = throw.band
    bar: Html | None = None
    if roller.has_dice and setting.controls:
        bar = _roll_bar(roller, given, throw, draw_prompt(faults, inputs), setting)
    elif roller.notation and not roller.has_dice:
        total = next(iter(odds), None)
        hit = None if total is None else roller.band_of(total)
        bar = _answer(roller, total, draw_prompt(faults, inputs), setting)
    total = throw.rolled.total if throw.rolled else None
    return join(
        roller.notation and _formula(roller),
        setting.controls
        and bool(inputs)
        and controls("rb-form", draw_inputs(inputs, given, faults)),
        bool(odds) and draw_defaults(inputs, setting),
        bar,
        bool(roller.outcomes) and draw_outcomes(roller, chances, hit, setting),
        "options" in roller.fields and draw_options(roller, throw.picks, hit, setting),
        "rows" in roller.fields and draw_rows(roller, chances, hit, setting),
        len(odds) > 1
        and "rows" not in roller.fields
        and draw_odds("Odds", odds, roller.bands, total),
    )


def _odds(roller: Roller, given: Given) -> tuple[dict[int, Fraction], list[InputError]]:
    try:
        return (roller.odds(given) if roller.notation else {}), []
    except InputError as error:
        return {}, [error]
    except OddsTooLarge as error:
        return {}, [InputError("", f"{sentence(error.message)} It can still be rolled.")]
    except DiceError as error:
        return {}, [roller.blame(error, given)]


def _chances(roller: Roller, odds: dict[int, Fraction]) -> dict[str, Fraction]:
    by_text = band_odds(odds, roller.bands) if odds and roller.bands else {}
    return {key: by_text[band.text] for key, band in roller.band_by_key.items() if by_text}


def _formula(roller: Roller) -> Html:
    names = roller.names()
    words = in_words(roller.notation, names)
    where = "; ".join(f"{label} = {text}" for label, text in formulas(roller.notation, names))
    reroll = roller.fields.get("reroll", False)
    remarks = [
        where and f"{where}.",
        "/" in words + where and "Round down.",
        reroll is True and "One reroll, whose result stands.",
        isinstance(reroll, str) and f"{in_words(reroll, names)}: one reroll, whose result stands.",
    ]
    remark = " ".join(each for each in remarks if each and isinstance(each, str))
    looks_up = "rows" in roller.fields or bool(roller.outcomes)
    verb = "Roll " if roller.has_dice else "Look up " if looks_up else ""
    unit = roller.fields.get("unit")
    return join(
        tag("p", "rb-formula", verb, tag("strong", None, words), unit and f" ({unit})"),
        remark and tag("p", "rb-where", remark),
    )


def _roll_bar(roller: Roller, given: Given, throw: Throw, prompt: Html, setting: Setting) -> Html:
    try:
        caption = in_numbers(roller.notation, roller.names(given))
    except (InputError, DiceError):
        caption = ""
    label = join(
        "Roll",
        0 < len(caption) <= _LONGEST_CAPTION and join(" ", tag("small", None, caption)),
        unseen(f" for {roller.name}"),
    )
    result = None
    if throw.rolled:
        replaced = "" if throw.replaced is None else f", in place of {throw.replaced}"
        total = draw_total(throw.rolled, roller.fields.get("unit", ""), throw.working + replaced)
        result = join(total, _verdict(roller, throw.band, setting))
    return controls(
        "rb-roll-bar",
        button(label, "roll", primary=True),
        draw_status("rb-result", throw.key, result, prompt),
        throw.can_reroll and button("Reroll, and keep the new result", "reroll"),
    )


def _answer(roller: Roller, total: int | None, prompt: Html, setting: Setting) -> Html:
    answer = total is not None and join(
        tag(
            "div",
            "rb-rolled",
            tag("span", "rb-equals", "="),
            " ",
            draw_figure(total, roller.fields.get("unit", "")),
        ),
        _verdict(roller, roller.band_of(total), setting),
    )
    style = classes("rb-answer", bool(roller.inputs) and SCREEN_ONLY)
    return tag("div", style, draw_status("rb-result", None, answer, prompt))


def _verdict(roller: Roller, band: str | None, setting: Setting) -> Html:
    if not roller.bands:
        return join()
    if band is None:
        return tag("div", "rb-verdict", " The rule gives nothing for this result.")
    label = tag("span", "rb-verdict-band", band_label(band))
    return tag("div", "rb-verdict", " ", label, " ", draw_outcome(roller, band, setting))
