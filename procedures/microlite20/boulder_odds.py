"""The exact chance that a lone runner outruns the boulder, rolling the same dice each turn."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from math import factorial, lcm, prod

from rulebinder.play import Context, Input, Result, State, View

from ._tunnel import Runner, Tunnel, dice_counts, dice_label, extra_dice

TITLE = "A lone runner's chances"

# The chance of each total, split by whether any of the dice match.
Throws = dict[tuple[int, bool], Fraction]


def inputs(ctx: Context) -> list[Input]:
    return [ctx.value_input("dexterity")]


def view(ctx: Context, state: State | None) -> View:
    tunnel = Tunnel.of(ctx.entry)
    movement = ctx.calc(ctx.entry.notation("movement"))
    escapes, trips = [], []
    for count in dice_counts(ctx.entry):
        throws, dice = _throws(ctx, count), dice_label(count)
        escape = _escape_chance(tunnel, movement, tuple(throws.items()))
        trip = sum((chance for (_, match), chance in throws.items() if match), Fraction())
        escapes.append(Result(f"escape_{count}", f"Escape on {dice}", escape, chance=True))
        trips.append(Result(f"trip_{count}", f"Trip on {dice}", trip, "each turn", chance=True))
    return View([*escapes, *trips])


def _throws(ctx: Context, count: int) -> Throws:
    faces = ctx.odds(ctx.entry["die"])
    unmatched: dict[int, Fraction] = defaultdict(Fraction)
    for shown in combinations(faces, count):
        unmatched[sum(shown)] += factorial(count) * prod(faces[face] for face in shown)
    throws = {}
    for total, chance in ctx.odds(extra_dice(ctx, count)).items():
        throws[total, False] = unmatched[total]
        throws[total, True] = chance - unmatched[total]
    return {throw: chance for throw, chance in throws.items() if chance}


@lru_cache(maxsize=64)
def _escape_chance(
    tunnel: Tunnel, movement: int, throws: tuple[tuple[tuple[int, bool], Fraction], ...]
) -> Fraction:
    """Counts ways and divides once, as fractions are slow to add."""
    each_turn = lcm(*(chance.denominator for _, chance in throws))
    ways = [(total, trips, int(chance * each_turn)) for (total, trips), chance in throws]
    running = {Runner(tunnel.head_start): 1}
    escaped, in_all, boulder = 0, 1, 0
    while running:
        boulder += tunnel.boulder_speed
        escaped, in_all = escaped * each_turn, in_all * each_turn
        after: dict[Runner, int] = defaultdict(int)
        for runner, so_far in running.items():
            for total, trips, count in ways:
                moved = tunnel.run(*tunnel.get_going(runner, movement + total), trips)
                if tunnel.is_safe(moved):
                    escaped += so_far * count
                elif not tunnel.is_crushed(moved, boulder):
                    after[moved] += so_far * count
        running = after
    return Fraction(escaped, in_all)
