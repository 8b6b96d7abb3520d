"""A roller at work. The page keeps its `Last` between calls, so a restart loses nothing."""

from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from rulebinder.play.book import Book, Data
from rulebinder.play.browser.log import log_line
from rulebinder.play.draw.outcomes import band_label
from rulebinder.play.draw.roller import Throw, draw_roller
from rulebinder.play.draw.setting import Setting
from rulebinder.play.errors import InputError
from rulebinder.play.rollers import Given, Roller
from rulebinder.play.words import in_numbers
from rulebinder.rules import DiceError, FixedDice, Source


@dataclass(frozen=True)
class Last:
    """The last roll, as the faces and values that give it again, and the options taken since."""

    count: int = 0
    faces: list[int] | None = None
    given: Given = field(default_factory=dict)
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


def respond(book: Book, request: Data, source: Source) -> dict[str, Any]:
    roller, given = Roller(book.rules()[0], request["name"]), request["given"]
    before = last = Last(**request.get("last", {}))
    problem = None
    try:
        last = _after(roller, given, last, request.get("event", ""), source)
    except InputError as error:
        problem = error
    except DiceError as error:
        problem = roller.blame(error, given)
    if problem:
        last = Last(last.count)
    throw = replace(_throw(roller, given, last), problem=problem)
    log = []
    if throw.rolled and last.count != before.count:
        label = f"{roller.rule.name}: {roller.name}" if roller.key else roller.rule.name
        log = [log_line(label, throw.working, throw.rolled, _verdict(roller, last.band))]
    html = draw_roller(roller, given, Setting(request["root"]), throw)
    return {"html": html, "last": asdict(last), "log": log}


def _after(roller: Roller, given: Given, last: Last, event: str, source: Source) -> Last:
    verb, _, what = event.partition(":")
    if verb == "band":
        return Last(last.count + 1, band=what)
    if verb in ("take", "drop"):
        picks = roller.picks(last.band, given).take(last.taken)
        picks = picks.take([int(what)]) if verb == "take" else picks.drop(int(what))
        return replace(last, taken=picks.taken)
    if verb in ("roll", "start") and roller.has_dice:
        return _rolled(roller, given, last, source)
    throw = _throw(roller, given, last)
    if verb == "reroll" and throw.rolled and throw.can_reroll:
        return replace(_rolled(roller, last.given, last, source), replaced=throw.rolled.total)
    return last


def _rolled(roller: Roller, given: Given, last: Last, source: Source) -> Last:
    recorder = _Recorder(source)
    total = roller.roll(given, recorder).total
    return Last(last.count + 1, recorder.faces, given, roller.band_of(total))


def _throw(roller: Roller, given: Given, last: Last) -> Throw:
    throw = Throw(str(last.count), band=last.band, replaced=last.replaced)
    if last.faces is not None:
        rolled = roller.roll(last.given, FixedDice(last.faces))
        working = in_numbers(roller.notation, roller.names(last.given))
        throw = replace(throw, rolled=rolled, working=working)
    # A mistake in a field is drawn beside it. Until it is mended there is nothing to pick.
    with suppress(InputError, DiceError):
        if last.band is not None and "options" in roller.fields:
            throw = replace(throw, picks=roller.picks(last.band, given).take(last.taken))
        if throw.rolled and last.replaced is None:
            throw = replace(throw, can_reroll=roller.can_reroll(given))
    return throw


def _verdict(roller: Roller, band: str | None) -> str:
    if band is None:
        return ""
    if band in roller.outcomes:
        return str(roller.outcomes[band].get("name") or band_label(band))
    return list(roller.rule.table(roller.key)[band].values())[1]
