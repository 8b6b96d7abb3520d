"""Distributions as whole-number weights, which are far quicker than fractions."""

import math
from collections.abc import Callable, Iterable
from typing import TypeAlias, TypeVar

from . import limits
from .errors import OddsTooLarge

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")

# A result's chance is its weight over the sum of the weights. No weight is 0.
Weights: TypeAlias = dict[A, int]


class Work:
    """Does the sums for one notation, and counts their steps before it takes them."""

    def __init__(self, notation: str) -> None:
        self.notation = notation
        self.steps = 0
        self.fewest_dice = self.most_dice = 0

    def spend(self, steps: int, bits: int = 0, by_bits: int = 0) -> None:
        """Count `steps` that each multiply a number of `bits` by one of `by_bits`."""
        self.steps += steps + steps * bits * (by_bits + 100) // 150_000
        if self.steps > limits.ODDS_STEPS:
            raise self.refusal(f"take too long. The limit is {limits.ODDS_STEPS:,} steps")

    def refusal(self, reason: str) -> OddsTooLarge:
        remedy = "Use fewer or smaller dice; this can still be rolled."
        return OddsTooLarge(f"exact odds would {reason}. {remedy}", self.notation)

    def apply(self, weights: Weights[A], function: Callable[[A], B], cost: int = 4) -> Weights[B]:
        return self.combine(weights, {None: 1}, lambda result, _: function(result), cost)

    def combine(
        self, left: Weights[A], right: Weights[B], function: Callable[[A, B], C], cost: int = 4
    ) -> Weights[C]:
        """The results of `function` on two independent rolls. One call takes `cost` steps."""
        self.spend((len(left) * len(right) + 4) * cost)
        self.spend(len(left) * len(right), bits(left), bits(right))
        combined: Weights[C] = {}
        for a, a_weight in left.items():
            for b, b_weight in right.items():
                result = function(a, b)
                combined[result] = combined.get(result, 0) + a_weight * b_weight
        return combined

    def branch(self, weights: Weights[A], then: Callable[[A], Weights[B]]) -> Weights[B]:
        """The results of a second roll that depends on the first."""
        branches = [(weight, then(result)) for result, weight in weights.items()]
        if len(branches) == 1:
            return branches[0][1]
        common = self.common_multiple({sum(branch.values()) for _, branch in branches})
        mixed: Weights[B] = {}
        for weight, branch in branches:
            scale = weight * (common // sum(branch.values()))
            self.spend(
                2 * len(branch) + 10, common.bit_length() + weight.bit_length(), bits(branch)
            )
            for result, share in branch.items():
                mixed[result] = mixed.get(result, 0) + scale * share
        return mixed

    def either(self, weights: Weights[A], then: Callable[[A], Weights[B]]) -> Weights[B]:
        """As `branch`, where each branch has dice of its own and only one's are thrown."""
        before, counts = (self.fewest_dice, self.most_dice), []

        def alone(result: A) -> Weights[B]:
            self.fewest_dice, self.most_dice = before
            branch = then(result)
            counts.append((self.fewest_dice, self.most_dice))
            return branch

        mixed = self.branch(weights, alone)
        self.fewest_dice, self.most_dice = min(counts)[0], max(most for _, most in counts)
        return mixed

    def common_multiple(self, numbers: Iterable[int]) -> int:
        common = 1
        for number in numbers:
            self.spend(4, common.bit_length(), number.bit_length())
            common = math.lcm(common, number)
        return common

    def repeat(self, die: Weights[int], count: int) -> Weights[int]:
        """The sum of `count` rolls of `die`.

        The weights are the coefficients of a polynomial's power, and J. C. P. Miller's recurrence
        gives each from those before it, with no need for the powers in between.
        """
        if count == 1:
            return die
        low = min(die)
        terms = sorted((face - low, weight) for face, weight in die.items() if face != low)
        size = (max(die) - low) * count + 1
        self.spend(size * (len(terms) + 4), bits(die) * count, bits(die))
        sums = [die[low] ** count]
        for k in range(1, size):
            total = sum([((count + 1) * i - k) * w * sums[k - i] for i, w in terms if i <= k])
            sums.append(total // (k * die[low]))
        return {low * count + k: weight for k, weight in enumerate(sums) if weight}


def bits(weights: Weights[A]) -> int:
    return sum(weights.values()).bit_length()
