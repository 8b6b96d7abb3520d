"""Answers a roller. The page keeps its `LastRoll`, so restarting Python loses nothing."""

import zlib
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from rulebinder.model import Data
from rulebinder.play.browser.last_roll import LastRoll, Played, play
from rulebinder.play.counters import Counters, taken_back
from rulebinder.play.draw.canvas import Canvas
from rulebinder.play.draw.result import RollerState, log_of
from rulebinder.play.draw.roller import draw_roller
from rulebinder.play.errors import InputError
from rulebinder.play.pushes import loose_dice, most_picked
from rulebinder.play.rollers import Roller
from rulebinder.play.specs import read_spec
from rulebinder.play.tables import ROOT
from rulebinder.rules import DiceError, Source

ROLLS = ("roll", "start")  # the Roll button, and a sheet's


def respond(request: Data, source: Source) -> dict[str, Any]:
    roller, tables = read_spec(request["spec"], request["name"])
    given, event = {**request["remembered"], **request["over"]}, request.get("event", "")
    rules = zlib.crc32(request["spec"].encode())
    kept = request.get("last") or {}
    # Under other rules, the same dice might not give what the player saw.
    before = play(roller, tables, LastRoll(**kept if kept.get("rules") == rules else {}), source)
    problem, receipt = None, None
    try:
        after = _after(roller, given, before, event)
        now = before if after is before.last else play(roller, tables, after, source)
    except (InputError, DiceError) as error:
        problem = error if isinstance(error, InputError) else roller.input_error(error, given)
        now = Played(LastRoll(before.last.count))
    last = now.last
    is_last_face = bool(before.wanted) and event.startswith("face:")
    is_new = bool(now.throw) and (last.count != before.last.count or is_last_face)
    if event == "undo":
        receipt = taken_back(before.last.receipt)
    elif is_new and (event in ROLLS or is_last_face) and not (last.pushes or last.rerolled):
        receipt = _spend(roller, request.get("build"), request.get("spends"))
        last = replace(last, receipt=receipt)
    state = replace(_state(roller, given, replace(now, last=last)), problem=problem)
    canvas = Canvas(request["root"], is_compact=bool(request.get("compact")))
    html = draw_roller(roller, given, canvas, state, tables)
    return {
        "html": html.replace(f'="{ROOT}', f'="{canvas.root}'),
        "last": asdict(replace(last, rules=rules)),
        "receipt": receipt,
        "log": [log_of(roller, state)] if is_new else [],
    }


def _after(roller: Roller, given: Data, before: Played, event: str) -> LastRoll:
    last, (verb, _, what) = before.last, event.partition(":")
    if verb in ("undo", "cancel") and not (before.wanted and last.pushes):
        return LastRoll(last.count)
    if verb == "band":
        return LastRoll(last.count + 1, band=what)
    if verb in ("take", "drop"):
        picks = roller.picks(last.band, given, before.throw).take(last.taken)
        picks = picks.take([int(what)]) if verb == "take" else picks.drop(int(what))
        return replace(last, taken=picks.taken)
    if verb in (*ROLLS, "hand") and roller.has_dice:
        return LastRoll(last.count + 1, [], given, by_hand=verb == "hand")
    if before.wanted:
        return _with_real_dice(before, verb, what)
    return _rolled_again(roller, given, before, verb, what) if before.throw else last


def _with_real_dice(before: Played, verb: str, what: str) -> LastRoll:
    last, wanted, faces = before.last, before.wanted, before.last.faces or []
    assert wanted
    if verb == "face" and wanted.low <= int(what) <= wanted.high:
        return replace(last, faces=[*faces, int(what)], within=())
    if verb == "within":
        return replace(last, within=[int(end) for end in what.split(":")])
    if verb == "back" and (last.within or wanted.so_far):
        return replace(last, faces=faces if last.within else faces[:-1], within=())
    if verb == "cancel":  # of a push, so the roll before it stands
        earlier = faces[: len(faces) - len(wanted.so_far)]
        return replace(last, faces=earlier, pushes=last.pushes[:-1], within=())
    return last


def _rolled_again(roller: Roller, given: Data, before: Played, verb: str, what: str) -> LastRoll:
    last, throw = before.last, before.throw
    assert throw
    loose, most = loose_dice(throw), most_picked(throw)
    if verb == "reroll" and not last.rerolled and roller.can_reroll(given):
        anew = LastRoll(last.count + 1, [], last.given, rerolled=True, by_hand=last.by_hand)
        return replace(anew, replaced=throw.total, receipt=last.receipt)
    if verb == "die" and most and what in loose:
        others = [each for each in last.chosen if each != what]
        return replace(last, chosen=others if what in last.chosen else [*others, what][-most:])
    if verb == "push" and (again := loose if most is None else last.chosen):
        pushed = replace(last, count=last.count + 1, pushes=[*last.pushes, again])
        return replace(pushed, chosen=(), taken=(), parts={})
    if verb == "again":
        parts = {path: each for path, each in last.parts.items() if not path.startswith(what)}
        return replace(last, count=last.count + 1, parts=parts)
    return last


def _spend(roller: Roller, build: Data | None, spends: Data | None = None) -> Data | None:
    """A sheet's button says what it `spends` itself."""
    if not build:
        return None
    return Counters(build).spend(build["spends"].get(roller.ref, "") if spends is None else spends)


def _state(roller: Roller, given: Data, now: Played) -> RollerState:
    last, band = now.last, None if now.wanted else now.last.band
    state = RollerState(str(last.count), now.throw, now.told, now.wanted, band, last.chosen)
    state = replace(state, replaced=last.replaced, receipt=last.receipt)
    # A mistake in a field is drawn beside it. Until it is mended there is nothing to pick.
    with suppress(InputError, DiceError):
        if band is not None and roller.roll.options:
            state = replace(state, picks=roller.picks(band, given, now.throw).take(last.taken))
        if now.throw and not last.rerolled:
            state = replace(state, can_reroll=roller.can_reroll(given))
    return state
