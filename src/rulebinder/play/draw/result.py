"""What a roll came to, and what the player can do next."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulebinder.model import Data
from rulebinder.play.draw import outcomes
from rulebinder.play.draw.canvas import Canvas, draw_status
from rulebinder.play.draw.dice import draw_receipt, draw_total, faces_text, log_line
from rulebinder.play.draw.markup import Html, button, controls, join, tag, unseen
from rulebinder.play.draw.pools import draw_pools, working_of
from rulebinder.play.draw.real_dice import Wanted, draw_question
from rulebinder.play.errors import InputError
from rulebinder.play.figures import figure
from rulebinder.play.picks import Picks
from rulebinder.play.pushes import loose_dice, most_picked
from rulebinder.play.rollers import Roller
from rulebinder.play.tables import Part, Told, finished_text
from rulebinder.play.throws import Throw

_MOST_PARTS_SHOWN = 30
_FEW_PARTS = 6
_LONGEST_PART = 28
_LONGEST_IN_LOG = 300


@dataclass(frozen=True)
class RollerState:
    """The last roll, and what has been done with it."""

    key: str = ""
    throw: Throw | None = None
    told: Told | None = None
    wanted: Wanted | None = None
    band: str | None = None
    chosen: Sequence[str] = ()
    picks: Picks | None = None
    can_reroll: bool = False
    replaced: int | None = None
    receipt: Data | None = None
    problem: InputError | None = None


def draw_result(roller: Roller, state: RollerState, prompt: Html, canvas: Canvas) -> Html:
    throw, told = state.throw, state.told or Told({})
    result = throw and join(
        canvas.is_compact and tag("p", "rb-result-name", roller.name),
        _dice(throw, state),
        draw_verdict(roller, state.band, canvas, throw, told),
        told.stopped and tag("p", "rb-prompt", told.stopped),
        draw_receipt(state.receipt),
    )
    has_words = told.parts or roller.roll.rows or roller.roll.generates
    return controls(
        "rb-roll-result",
        draw_status(state.key, result, prompt),
        draw_question(state.wanted) if state.wanted else None,
        _parts(told, finished_text(throw, told)) if throw and has_words else None,
        _push(throw, state.chosen) if throw else None,
        state.can_reroll and button("Reroll, and keep the new result", "reroll"),
        bool(state.receipt) and not state.wanted and button("Undo", "undo"),
    )


def _dice(throw: Throw, state: RollerState) -> Html:
    if throw.roll.generates:
        return join()
    if not throw.roll.reads_dice:
        instead = "" if state.replaced is None else f", in place of {state.replaced}"
        return draw_total(throw.rolled(), throw.roll.unit, throw.setup.dice_to_roll + instead)
    push, pushes = throw.roll.push, throw.setup.pushes
    times = f" × {pushes}" if pushes > 1 else ""
    note = tag("p", "rb-result-name", f"{push.name}{times}") if push and pushes else None
    return join(note, draw_pools(throw, state.chosen))


def draw_verdict(
    roller: Roller,
    band: str | None,
    canvas: Canvas,
    throw: Throw | None = None,
    told: Told | None = None,
) -> Html:
    roll, words = roller.roll, told.words if told else {}
    if "generates" in words:
        return tag("div", "rb-verdict rb-generated", Html(words["generates"].html))
    verdicts = []
    if band is not None:
        label = bool(roll.bands) and tag("span", "rb-verdict-band", outcomes.band_label(band))
        verdicts.append(join(label, " ", outcomes.draw_outcome(roller, band, canvas, words, throw)))
    elif roll.bands or roll.has_conditions:
        verdicts.append(join("The rule gives nothing for this result."))
    verdicts += (
        outcomes.draw_also(roller, key, canvas, words) for key in (throw.also if throw else ())
    )
    return join(tag("div", "rb-verdict", " ", each) for each in verdicts)


def _parts(told: Told, text: str) -> Html:
    copy = {"type": "button", "class": "rb-button", "data-copy": text, "data-key": "copy"}
    # The inner parts of a long result can still be tapped in its words.
    shown = [each for each in told.parts if each.level == 1 or len(told.parts) <= _FEW_PARTS]
    parts = map(_part, shown[:_MOST_PARTS_SHOWN])
    return tag("div", "rb-parts", parts, text and tag("button", copy, "Copy"))


def _part(part: Part) -> Html:
    text = part.text if len(part.text) <= _LONGEST_PART else f"{part.text[: _LONGEST_PART - 1]}…"
    rolled = "" if part.total is None else f"{figure(part.total)} on "
    label = tag("span", None, tag("small", None, rolled + part.name), " ", text)
    sign = tag("span", {"class": "rb-again-sign", "aria-hidden": "true"}, "↻")
    return button([sign, unseen("Roll again: "), label], f"again:{part.path}")


def _push(throw: Throw, chosen: Sequence[str]) -> Html:
    push, loose, most = throw.roll.push, loose_dice(throw), most_picked(throw)
    if not (push and loose):
        return join()
    count = len(loose if most is None else chosen)
    if count:
        return button(f"{push.name}: roll {count} {'die' if count == 1 else 'dice'} again", "push")
    which = (
        "a die" if most == 1 else "the dice" if (most or 0) >= len(loose) else f"up to {most} dice"
    )
    return button(f"{push.name}: tap {which} to roll again", "push", disabled=True)


def log_of(roller: Roller, state: RollerState) -> dict[str, str]:
    throw, roll = state.throw, roller.roll
    assert throw
    verdict = _verdict_in_log(throw, state.told or Told({}))
    if roll.notation and not roll.reads_dice:
        return log_line(roller.title, throw.setup.dice_to_roll, throw.rolled(), verdict)
    pools = [key for key in throw.seen if throw.fallen[key].placed]
    results = [
        figure(throw.fallen[key].result) for key in throw.seen if throw.setup.uses_result(key)
    ]
    return {
        "label": roller.title_after(throw),
        "notation": " · ".join(working_of(throw, key) for key in pools),
        "faces": " · ".join(faces_text(throw.rolled(key)) for key in pools),
        "total": " · ".join(results),
        "verdict": verdict,
    }


def _verdict_in_log(throw: Throw, told: Told) -> str:
    roll, key = throw.roll, throw.outcome or ""
    if told.parts:
        return finished_text(throw, told)[:_LONGEST_IN_LOG]
    names = [roll.also[each].name for each in throw.also]
    if key in roll.outcomes:
        return ", ".join([roll.outcomes[key].name or outcomes.band_label(key), *names])
    return ", ".join([*roll.rows.get(key, ())[:1], *names])
