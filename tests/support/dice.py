"""Odds that owe nothing to ours: from every possible throw, and from icepool."""

from collections import Counter
from fractions import Fraction


class Script:
    """Plays the faces given, then lowest faces, and notes the dice that were asked for."""

    def __init__(self, faces):
        self.faces, self.asked = list(faces), []

    def randint(self, low, high):
        if len(self.asked) == len(self.faces):
            self.faces.append(low)
        self.asked.append(range(low, high + 1))
        return self.faces[len(self.asked) - 1]


def every_result(make, most=20_000):
    """Odds from giving `make` each possible run of faces once, or None if there are too many."""
    chances, faces = Counter(), []
    for _ in range(most):
        script = Script(faces)
        total = make(script)
        ways = 1
        for die in script.asked:
            ways *= len(die)
        chances[total] += Fraction(1, ways)
        faces = script.faces
        while faces and faces[-1] == script.asked[len(faces) - 1][-1]:
            faces.pop()
        if not faces:
            return dict(chances)
        faces[-1] += 1
    return None


def of_icepool(die):
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items() if ways}
