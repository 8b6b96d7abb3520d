"""Answers a roller. The page keeps its `LastRoll`, so restarting Python loses nothing."""

import zlib
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from rulebinder.model import Data
from rulebinder.play.browser.recorder import Recorder
from rulebinder.play.counters import Counters, taken_back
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

ROLLS = ("roll", "start")  # the Roll button, and a sheet's


@dataclass(frozen=True)
class LastRoll:
    """The last roll, as the faces and values that give it again, and the options taken since."""

    count: int = 0
    faces: list[int] | None = None
    given: Data = field(default_factory=dict)
    band: str | None = None
    taken: tuple[int, ...] = ()
    replaced: int | None = None
    receipt: Data | None = None
    rules: int = 0  # a checksum of the roll's data


def respond(ruleset: Ruleset, request: Data, source: Source) -> dict[str, Any]:
    roller = Roller(ruleset.rules()[0], request["name"])
    given, event = {**request["remembered"], **request["over"]}, request.get("event", "")
    rules = zlib.crc32(request["spec"].encode())
    kept = request.get("last") or {}
    # Under other rules, the same dice might not give what the player saw.
    before = last = LastRoll(**kept) if kept.get("rules") == rules else LastRoll()
    problem, receipt = None, None
    try:
        last = _after(roller, given, last, event, source)
    except InputError as error:
        problem = error
    except DiceError as error:
        problem = roller.input_error(error, given)
    if problem:
        last = LastRoll(last.count)
    elif event == "undo":
        receipt = taken_back(before.receipt)
    elif event in ROLLS and last.count != before.count:
        receipt = _spend(roller, request.get("build"))
        last = replace(last, receipt=receipt)
    state = replace(_state(roller, given, last), problem=problem)
    log = []
    if state.rolled and last.count != before.count:
        log = [log_line(roller.title, state.working, state.rolled, _verdict(roller, last.band))]
    html = draw_roller(roller, given, Canvas(request["root"]), state)
    saved = asdict(replace(last, rules=rules))
    return {"html": html, "last": saved, "receipt": receipt, "log": log}


def _after(roller: Roller, given: Data, last: LastRoll, event: str, source: Source) -> LastRoll:
    verb, _, what = event.partition(":")
    if verb == "undo":
        return LastRoll(last.count)
    if verb == "band":
        return LastRoll(last.count + 1, band=what)
    if verb in ("take", "drop"):
        picks = roller.picks(last.band, given).take(last.taken)
        picks = picks.take([int(what)]) if verb == "take" else picks.drop(int(what))
        return replace(last, taken=picks.taken)
    if verb in ROLLS and roller.has_dice:
        return _rolled(roller, given, last, source)
    state = _state(roller, given, last)
    if verb == "reroll" and state.rolled and state.can_reroll:
        again = _rolled(roller, last.given, last, source)
        return replace(again, replaced=state.rolled.total, receipt=last.receipt)
    return last


def _rolled(roller: Roller, given: Data, last: LastRoll, source: Source) -> LastRoll:
    recorder = Recorder(source)
    total = roller.roll_dice(given, recorder).total
    return LastRoll(last.count + 1, recorder.faces, given, roller.roll.band_of(total))


def _spend(roller: Roller, build: Data | None) -> Data | None:
    counters = Counters(build)
    counters.change(build["spends"].get(f"{roller.rule.id}#{roller.key}", "") if build else "", -1)
    return counters.receipt()


def _state(roller: Roller, given: Data, last: LastRoll) -> RollerState:
    state = RollerState(
        str(last.count), band=last.band, replaced=last.replaced, receipt=last.receipt
    )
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
