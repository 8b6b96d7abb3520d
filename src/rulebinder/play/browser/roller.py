"""Answers a roller. The page keeps its `LastRoll`, so restarting Python loses nothing."""

from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from rulebinder.model import Data
from rulebinder.play.draw.canvas import Canvas
from rulebinder.play.draw.dice import log_line
from rulebinder.play.draw.outcomes import band_label
from rulebinder.play.draw.roller import RollerState, draw_roller
from rulebinder.play.errors import InputError
from rulebinder.play.filled import in_numbers
from rulebinder.play.rollers import Roller
from rulebinder.play.ruleset import Ruleset
from rulebinder.play.words import dice_in_words
from rulebinder.rules import DiceError, FixedDice, Source


@dataclass(frozen=True)
class LastRoll:
    """The last roll, as the faces and values that give it again, and the options taken since."""

    count: int = 0
    faces: list[int] | None = None
    given: Data = field(default_factory=dict)
    band: str | None = None
    taken: tuple[int, ...] = ()
    replaced: int | None = None


class _Recorder:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.faces: list[int] = []

    def randint(self, a: int, b: int, /) -> int:
        self.faces.append(self.source.randint(a, b))
        return self.faces[-1]


def respond(ruleset: Ruleset, request: Data, source: Source) -> dict[str, Any]:
    roller, given = Roller(ruleset.rules()[0], request["name"]), request["given"]
    before = last = LastRoll(**request.get("last", {}))
    problem = None
    try:
        last = _after(roller, given, last, request.get("event", ""), source)
    except InputError as error:
        problem = error
    except DiceError as error:
        problem = roller.input_error(error, given)
    if problem:
        last = LastRoll(last.count)
    state = replace(_state(roller, given, last), problem=problem)
    log = []
    if state.rolled and last.count != before.count:
        log = [log_line(roller.title, state.working, state.rolled, _verdict(roller, last.band))]
    html = draw_roller(roller, given, Canvas(request["root"]), state)
    return {"html": html, "last": asdict(last), "log": log}


def _after(roller: Roller, given: Data, last: LastRoll, event: str, source: Source) -> LastRoll:
    verb, _, what = event.partition(":")
    if verb == "band":
        return LastRoll(last.count + 1, band=what)
    if verb in ("take", "drop"):
        picks = roller.picks(last.band, given).take(last.taken)
        picks = picks.take([int(what)]) if verb == "take" else picks.drop(int(what))
        return replace(last, taken=picks.taken)
    if verb in ("roll", "start") and roller.has_dice:
        return _rolled(roller, given, last, source)
    state = _state(roller, given, last)
    if verb == "reroll" and state.rolled and state.can_reroll:
        return replace(_rolled(roller, last.given, last, source), replaced=state.rolled.total)
    return last


def _rolled(roller: Roller, given: Data, last: LastRoll, source: Source) -> LastRoll:
    recorder = _Recorder(source)
    total = roller.roll_dice(given, recorder).total
    return LastRoll(last.count + 1, recorder.faces, given, roller.roll.band_of(total))


def _state(roller: Roller, given: Data, last: LastRoll) -> RollerState:
    state = RollerState(str(last.count), band=last.band, replaced=last.replaced)
    if last.faces is not None:
        rolled = roller.roll_dice(last.given, FixedDice(last.faces))
        working = dice_in_words(in_numbers(roller.roll.notation, roller.names(last.given)))
        state = replace(state, rolled=rolled, working=working)
    # A mistake in a field is drawn beside it. Until it is mended there is nothing to pick.
    with suppress(InputError, DiceError):
        if last.band is not None and roller.roll.options:
            state = replace(state, picks=roller.picks(last.band, given).take(last.taken))
        if state.rolled and last.replaced is None:
            state = replace(state, can_reroll=roller.can_reroll(given))
    return state


def _verdict(roller: Roller, band: str | None) -> str:
    if band is None:
        return ""
    if band in roller.roll.outcomes:
        return roller.roll.outcomes[band].name or band_label(band)
    return next(iter(roller.roll.rows[band]), "")
