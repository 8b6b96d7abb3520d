"""Exact odds of one pool. The usual shapes have quick methods; the rest list every hand."""

import math
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import TypeAlias

from . import limits
from .tree import KEEPS, Faces, Operation, with_tens
from .weights import Weights, Work, bits

# The kept faces of a pool, from low to high.
Hand: TypeAlias = tuple[int, ...]
Score: TypeAlias = Callable[[int], int]


def pool_weights(
    work: Work, count: int, faces: Faces, operations: Sequence[Operation]
) -> Weights[int]:
    work.spend(len(faces) + 50)
    score: Score = int
    if operations and operations[-1].kind == "count":
        *operations, target = operations
        score = target.matches
    before, after = split_at_keep(operations)
    kinds = [operation.kind for operation in before]

    def totals(hands: Weights[Hand]) -> Weights[int]:
        return work.apply(hands, lambda hand: sum(map(score, hand)), 4 + max(map(len, hands)))

    if not after:
        return work.repeat(totals(hands_of(work, 1, faces, before)), count)
    if all(operation.kind in KEEPS for operation in after):
        if "!" not in kinds:
            die = work.apply(hands_of(work, 1, faces, before), lambda hand: hand[0])
            return _ranked_sum(work, die, count, kept_ranks(count, after), score)
        if kinds == ["!"] and len(faces) > 1:
            return _explode_and_keep(work, count, faces, after, score)
    return totals(hands_of(work, count, faces, operations))


def split_at_keep(operations: Sequence[Operation]) -> tuple[list[Operation], list[Operation]]:
    """Those that act on each die alone, and the rest from the first keep or drop on."""
    first = next((i for i, each in enumerate(operations) if each.kind in KEEPS), len(operations))
    return list(operations[:first]), list(operations[first:])


def kept_ranks(count: int, keeps: Sequence[Operation]) -> range:
    """The ranks, from the lowest die up, that a run of keeps and drops leaves."""
    ranks = range(count)
    for operation in keeps:
        ranks = ranks[operation.keep(len(ranks))]
    return ranks


def _ranked_sum(
    work: Work, die: Weights[int], count: int, ranks: range, score: Score
) -> Weights[int]:
    """The score of the dice at `ranks`, found by deciding how many dice show each face in turn."""
    if not ranks:
        return {0: 1}
    # Start from the end nearer the kept dice, and stop once they all have a face.
    downwards = count - ranks.start < ranks.stop
    start, stop = (count - ranks.stop, count - ranks.start) if downwards else (ranks[0], ranks.stop)
    size, later = bits(die) * count, sum(die.values())
    done: Weights[int] = {}
    by_placed: dict[int, Weights[int]] = {0: {0: 1}}
    for face in sorted(die, reverse=downwards):
        weight, points = die[face], score(face)
        later -= weight
        following: dict[int, Weights[int]] = {}
        for placed, totals in by_placed.items():
            free, short = count - placed, stop - placed
            work.spend((short + 1) * (2 * len(totals) + 10), size, size // 4)
            finishing = (weight + later) ** free
            for showing in range(short + 1):
                if showing < short:
                    ways = math.comb(free, showing) * weight**showing
                    finishing -= ways * later ** (free - showing)
                    into = following.setdefault(placed + showing, {})
                else:
                    ways, into = finishing, done
                gain = points * max(0, placed + showing - max(placed, start))
                for total, share in totals.items():
                    into[total + gain] = into.get(total + gain, 0) + share * ways
        by_placed = following
    return done


def _explode_and_keep(
    work: Work, count: int, faces: Faces, keeps: Sequence[Operation], score: Score
) -> Weights[int]:
    """After exploding, a pool is a number of top faces plus dice that show any other face."""
    top, lower = faces[-1], dict.fromkeys(faces[:-1], 1)
    one_die = hands_of(work, 1, faces, [Operation("!", "", 0)])
    chain = work.apply(one_die, lambda hand: (hand.count(top), len(hand)))
    shapes = {(0, 0): 1}
    for _ in range(count):
        shapes = work.combine(shapes, chain, lambda a, b: (a[0] + b[0], a[1] + b[1]))

    def split(shape: tuple[int, int]) -> tuple[int, range, int]:
        tops, size = shape
        ranks, ordinary = kept_ranks(size, keeps), size - tops
        below = range(ranks.start, min(ranks.stop, ordinary))
        return ordinary, below, len(ranks) - len(below)

    @cache
    def ordinary_sum(ordinary: int, ranks: range) -> Weights[int]:
        return _ranked_sum(work, lower, ordinary, ranks, score)

    def total(parts: tuple[int, range, int]) -> Weights[int]:
        ordinary, ranks, tops = parts
        return work.apply(ordinary_sum(ordinary, ranks), lambda rest: rest + tops * score(top))

    return work.branch(work.apply(shapes, split, 10 + 10 * len(keeps)), total)


def hands_of(
    work: Work, count: int, faces: Faces, operations: Sequence[Operation]
) -> Weights[Hand]:
    work.spend(4 * len(faces))
    fresh: Weights[Hand] = {(face,): 1 for face in faces}

    def gather(dice: Sequence[Weights[Hand]]) -> Weights[Hand]:
        hands: Weights[Hand] = {(): 1}
        for die in dice:
            cost = 6 + max(map(len, hands), default=0) // 3
            hands = work.combine(hands, die, lambda a, b: tuple(sorted(a + b)), cost)
        return hands

    def keep(operation: Operation, hand: Hand) -> Hand:
        return hand[operation.keep(len(hand))]

    @cache
    def passing(operation: Operation) -> Weights[Hand]:
        work.spend(4 * len(faces))
        return {(face,): 1 for face in faces if not operation.matches(face)}

    def fate(operation: Operation, face: int) -> Weights[Hand] | None:
        """What a die becomes, if the operation changes it."""
        match operation.kind:
            case "ro" | "r" if operation.matches(face):
                return fresh if operation.kind == "ro" else passing(operation)
            case "!" if face == faces[-1]:
                return _explosion(work, faces)
            case "!!" if face == faces[-1]:
                return work.apply(_explosion(work, faces), lambda hand: (sum(hand),))
            case "min" | "max":
                return {((max if operation.kind == "min" else min)(face, operation.amount),): 1}
            case "b":
                return _with_bonus_dice(work, face, operation.amount)
        return None

    def modify(operation: Operation, hand: Hand) -> Weights[Hand]:
        fates = [fate(operation, face) for face in hand]
        changed = [each for each in fates if each]
        same = tuple(face for face, each in zip(hand, fates, strict=True) if not each)
        work.spend(10 + 2 * len(hand))
        return gather([{same: 1}, *changed]) if changed else {same: 1}

    hands = fresh if count == 1 else gather([fresh] * count)
    for operation in operations:
        if operation.kind in KEEPS:
            hands = work.apply(hands, partial(keep, operation), 12)
        else:
            hands = work.branch(hands, partial(modify, operation))
    return hands


def _with_bonus_dice(work: Work, face: int, bonus: int) -> Weights[Hand]:
    """The best of a d100 and that many more tens dice, or for a penalty the worst."""
    extra, best = abs(bonus), min if bonus > 0 else max
    work.spend(40, 4 * extra, 4 * extra)
    best_first = sorted((with_tens(face, tens) for tens in range(10)), reverse=bonus < 0)
    hands: Weights[Hand] = {}
    for rank, other in enumerate(best_first if extra else ()):
        ways, hand = (10 - rank) ** extra - (9 - rank) ** extra, (best(face, other),)
        hands[hand] = hands.get(hand, 0) + ways
    return hands


def _explosion(work: Work, faces: Faces) -> Weights[Hand]:
    """What a die becomes once it has shown its top face."""
    work.spend(4 * len(faces) * limits.EXPLOSIONS)
    top = faces[-1]
    hands = {
        (face, *[top] * tops): len(faces) ** (limits.EXPLOSIONS - tops)
        for tops in range(1, limits.EXPLOSIONS + 1)
        for face in faces[:-1]
    }
    return hands | {(top,) * (limits.EXPLOSIONS + 1): 1}
