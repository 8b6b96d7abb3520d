"""Rolling some dice again: which may go, and which stay."""

from collections.abc import Collection
from dataclasses import replace

from rulebinder.play.throws import Setup, Staying, Throw
from rulebinder.rules import Source


def die_id(pool: str, place: str) -> str:
    return f"{pool}/{place}"


def loose_dice(throw: Throw) -> list[str]:
    """The dice that a push can roll again now. A die's first face says whether it must stay."""
    push = throw.roll.push
    if not push or throw.setup.pushes >= throw.figure(push.times) or not throw.holds(push.when):
        return []
    loose: list[str] = []
    for pool, kept in throw.setup.kept_faces.items():
        first_faces = {place: die.face for place, die in reversed(throw.fallen[pool].placed)}
        loose += (
            die_id(pool, place)
            for place, face in reversed(first_faces.items())
            if not any(face in band for band in kept)
        )
    return loose if most_picked(throw) != 0 else []


def most_picked(throw: Throw) -> int | None:
    """How many dice the player may choose. None if the rule chooses."""
    push = throw.roll.push
    if not push or push.pick == 0:
        return None
    dice = sum(len(fallen.throws) for fallen in throw.fallen.values())
    return dice if push.pick is None else max(throw.figure(push.pick), 0)


def pushing(throw: Throw, again: Collection[str]) -> tuple[Setup, Staying]:
    """What to roll next, and the throws of all the dice that are not rolled `again`."""
    staying = {
        pool: {
            place: made for place, made in each.throws.items() if die_id(pool, place) not in again
        }
        for pool, each in throw.fallen.items()
    }
    return replace(throw.setup, pushes=throw.setup.pushes + 1), staying


def push(throw: Throw, again: Collection[str], source: Source) -> Throw:
    setup, staying = pushing(throw, again)
    return Throw(setup, dict(setup.falling(source, staying)))
