"""What the page keeps of a roller: the faces, values and choices that give its result again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from rulebinder.model import Data
from rulebinder.play.browser.recorder import FaceWanted, Recorder
from rulebinder.play.draw.real_dice import Wanted
from rulebinder.play.pushes import pushing
from rulebinder.play.rollers import Roller
from rulebinder.play.tables import Tables, Told, tell
from rulebinder.play.throws import Staying, Throw
from rulebinder.rules import Source


@dataclass(frozen=True)
class LastRoll:
    count: int = 0
    faces: list[int] | None = None  # those of its pushes too
    given: Data = field(default_factory=dict)
    band: str | None = None
    taken: tuple[int, ...] = ()
    replaced: int | None = None
    receipt: Data | None = None
    rules: int = 0  # a checksum of the roll's data
    rerolled: bool = False
    pushes: Sequence[Sequence[str]] = ()  # the dice that each one rolled again
    chosen: Sequence[str] = ()  # for the next push
    parts: Mapping[str, list[int]] = field(default_factory=dict)  # the faces of each, by its path
    by_hand: bool = False
    within: Sequence[int] = ()  # the ends of the run that a large die's face is said to be in


@dataclass(frozen=True)
class Played:
    """Either a finished `throw`, or the die that is `wanted` for it."""

    last: LastRoll
    throw: Throw | None = None
    told: Told | None = None
    wanted: Wanted | None = None


def play(roller: Roller, tables: Tables, last: LastRoll, source: Source) -> Played:
    """Makes the roll again from its record, and rolls whatever the record lacks."""
    if last.faces is None:
        return Played(last)
    dice = Recorder(None if last.by_hand else source, last.faces)
    setup = roller.setup(last.given)
    staying: Staying = {}
    throw, start = None, 0
    for again in (None, *last.pushes):
        if throw and again:
            setup, staying = pushing(throw, again)
        fallen, start = {}, dice.used
        try:
            for key, pool in setup.falling(dice, staying):
                fallen[key] = pool
        except FaceWanted as die:
            key = list(setup.terms)[len(fallen)]
            name = roller.roll.pools[key].name if key in roller.roll.pools else ""
            if (push := roller.roll.push) and setup.pushes:
                name = f"{push.name}, {name}" if name else push.name
            low, high = last.within or (die.low, die.high)
            wanted = Wanted(name, die.low, die.high, low, high, dice.faces[start:])
            return Played(last, wanted=wanted)
        throw = Throw(setup, fallen)
    assert throw
    recorders: dict[str, Recorder] = {}

    def of_part(path: str) -> Recorder:
        return recorders.setdefault(path, Recorder(source, last.parts.get(path, ())))

    told = tell(tables, roller, throw, last.given, of_part)
    parts = {path: each.faces for path, each in recorders.items() if each.faces}
    return Played(replace(last, faces=dice.faces, band=throw.outcome, parts=parts), throw, told)
