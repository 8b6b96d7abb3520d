"""The cookbook's six systems, against their rules written out by hand for icepool."""

import icepool
import pytest
from icepool import d
from support.dice import of_icepool
from support.rollers import COOKBOOK, sound

from rulebinder.play.rollers import Roller
from rulebinder.rules import FixedDice
from rulebinder.rules.tree import Reading


@pytest.fixture(scope="module")
def recipe():
    book = sound(COOKBOOK).rulesets["cookbook"]
    return lambda ref, **given: Roller(book.rule(ref)).setup(given)


def possible(odds):
    return {name: chance for name, chance in odds.items() if chance}


@pytest.mark.parametrize(("stat", "adds"), [(0, 0), (2, 1), (5, 3)])
def test_ironsworn(recipe, stat, adds):
    def outcome(action, first, second):
        score = min(action + stat + adds, 10)
        return ["Miss", "Weak hit", "Strong hit"][(score > first) + (score > second)]

    expected = of_icepool(icepool.map(outcome, d(6), d(10), d(10)))
    roll = recipe("rule/action-roll", stat=stat, adds=adds)
    move = recipe("move/cross-the-ford", stat="Wits", wits=stat, adds=adds)
    assert roll.named_outcome_odds() == move.named_outcome_odds() == expected
    assert roll.named_also_odds() == {"Match": (d(10) == d(10)).probability(True)}


@pytest.mark.parametrize("rating", [0, 1, 2, 5])
def test_blades_in_the_dark(recipe, rating):
    def outcome(*faces):
        best = max(faces) if rating else min(faces)
        if rating and faces.count(6) >= 2:
            return "Critical"
        return "Success" if best == 6 else "Partial success" if best >= 4 else "Failure"

    expected = of_icepool(icepool.map(outcome, *[d(6)] * (rating or 2)))
    assert possible(recipe("rule/highest-die", rating=rating).named_outcome_odds()) == expected


@pytest.mark.parametrize(("bonus", "ac"), [(5, 15), (0, 30), (20, 5)])
@pytest.mark.parametrize("way", ["Normal", "Advantage", "Disadvantage"])
def test_d20(recipe, way, bonus, ac):
    def outcome(face):
        return (
            "Critical hit" if face == 20 else "Hit" if face > 1 and face + bonus >= ac else "Miss"
        )

    die = {"Normal": d(20), "Advantage": d(20).highest(2), "Disadvantage": d(20).lowest(2)}[way]
    attack = recipe("rule/attack", die=way, bonus=bonus, ac=ac, weapon="2d6", extra=3)
    assert possible(attack.named_outcome_odds()) == of_icepool(die.map(outcome))
    damage = {"Critical hit": 4 @ d(6) + 3, "Hit": 2 @ d(6) + 3, "Miss": 0}
    assert attack.odds(Reading("result", "damage")) == of_icepool(die.map(outcome).map(damage))


@pytest.mark.parametrize("bonus", [-2, 0, 1])
@pytest.mark.parametrize("skill", [4, 49, 50, 63, 99])
def test_call_of_cthulhu(recipe, skill, bonus):
    def outcome(units, *tens):
        rolled = (min if bonus > 0 else max)(each * 10 + units or 100 for each in tens)
        if rolled == 1 or rolled >= (96 if skill < 50 else 100):
            return "Critical" if rolled == 1 else "Fumble"
        levels = {"Extreme success": skill // 5, "Hard success": skill // 2, "Success": skill}
        return next((name for name, most in levels.items() if rolled <= most), "Failure")

    expected = of_icepool(icepool.map(outcome, *[d(10) - 1] * (2 + abs(bonus))))
    test = recipe("rule/skill-roll", skill=skill, bonus=bonus)
    assert possible(test.named_outcome_odds()) == expected


def test_a_percentile_roll_shows_as_itself(recipe):
    throw = recipe("rule/skill-roll", skill=60).throw(FixedDice([57]))
    assert (throw.total, throw.outcome) == (57, "Success")


@pytest.mark.parametrize("size", [1, 5, 12])
def test_year_zero(recipe, size):
    def any_shows(die, face):
        return (size @ (die == face)).probability(">", 0)

    roll, pushed = recipe("rule/sixes", size=size), d(6).reroll([2, 3, 4, 5], depth=1)
    assert roll.named_outcome_odds()["Success"] == any_shows(d(6), 6)
    assert roll.named_also_odds() == {"Harm": 0}
    assert roll.once_pushed().named_outcome_odds()["Success"] == any_shows(pushed, 6)
    assert roll.once_pushed().named_also_odds() == {"Harm": any_shows(pushed, 1)}


@pytest.mark.parametrize(("sides", "modifier"), [(4, -2), (8, 0), (12, 2)])
def test_savage_worlds(recipe, sides, modifier):
    def outcome(trait, wild):
        margin = max(trait, wild) + modifier - 4
        if trait == wild == 1:
            return "Snake eyes"
        return "Raise" if margin >= 4 else "Success" if margin >= 0 else "Failure"

    dice = d(sides).explode(depth=10), d(6).explode(depth=10)
    roll = recipe("rule/trait-roll", die=f"d{sides}", modifier=modifier)
    assert possible(roll.named_outcome_odds()) == of_icepool(icepool.map(outcome, *dice))
    raises = icepool.map(lambda *faces: max(max(faces) + modifier - 4, 0) // 4, *dice)
    assert roll.odds(Reading("result", "raises")) == of_icepool(raises)
