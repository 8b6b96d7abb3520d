"""Exact odds of conditions on 12d10, beside icepool's."""

import statistics
import sys
import time
from collections.abc import Callable

import icepool

from benchmarks.measuring import Report
from rulebinder.rules.joint_chances import joint_odds
from rulebinder.rules.values import resolve
from rulebinder.rules.weights import Work

CONDITION = "matching(hand) >= 3 and count(hand >= 8) > count(hand = 1) and highest(hand) = 10"


class Peer(icepool.MultisetEvaluator):
    def next_state(self, state, order, face, count):
        matching, lead, has_ten = state or (0, 0, False)
        lead += count * ((face >= 8) - (face == 1))
        return max(matching, count), lead, has_ten or (face == 10 and count > 0)

    def final_outcome(self, state, *_):
        return state[0] >= 3 and state[1] > 0 and state[2]


def ours() -> object:
    pools = {"hand": resolve("12d10", {})}
    return joint_odds(Work(CONDITION), pools, resolve(CONDITION, {}, pools))[1]


def theirs() -> object:
    return Peer()(icepool.d10.pool(12)).probability(True)


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


assert ours() == theirs()
own, peer = (statistics.median(seconds(work) for _ in range(5)) for work in (ours, theirs))
report = Report()
report.row("Odds of four readings of 12d10", own, "s", most=1)
report.row("  against icepool", own / peer, "×")
sys.exit(report.missed)
