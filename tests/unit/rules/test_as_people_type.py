"""Notation from other rollers and other languages, and conditions."""

import random

import icepool
import pytest
from icepool import d
from support.dice import every_result, of_icepool

from rulebinder.rules import DiceError, FixedDice, bounds, find_dice, odds, roll


@pytest.mark.parametrize(
    ("notation", "expected"),
    [
        ("4d6k3", lambda: d(6).highest(4, 3)),
        ("2d20k", lambda: d(20).highest(2)),
        ("2d20d1", lambda: d(20).highest(2)),
        ("4d6r1", lambda: 4 @ (d(5) + 1)),
        ("4d6r1k3", lambda: (d(5) + 1).highest(4, 3)),
        ("/r 1d6rr1", lambda: d(5) + 1),
        ("2к6х10", lambda: (2 @ d(6)) * 10),
        ("1d6r1r2", lambda: d(4) + 2),
        ("2d6r<3", lambda: 2 @ (d(4) + 2)),
        ("3d6!!", lambda: 3 @ d(6).explode(depth=10)),
        ("3d6!!kh1", lambda: d(6).explode(depth=10).highest(3)),
        ("2d20min10", lambda: 2 @ d(20).clip(10, None)),
        ("2d20max15", lambda: 2 @ d(20).clip(None, 15)),
        ("6d6cs>=5", lambda: 6 @ d(6).map(lambda face: int(face >= 5))),
        ("1d10 + 2[Sword]", lambda: d(10) + 2),
        ("3W6", lambda: 3 @ d(6)),
        ("W20 + 1", lambda: d(20) + 1),
        ("2к6", lambda: 2 @ d(6)),
        ("1d6 x 1,000", lambda: d(6) * 1000),
        ("d66", lambda: d(6) * 10 + d(6)),
        ("d666", lambda: d(6) * 100 + d(6) * 10 + d(6)),
        ("max(d66,50)", lambda: (d(6) * 10 + d(6)).clip(50, None)),
        ("d(66)", lambda: d(66)),
        ("d660", lambda: d(660)),
        ("(2d6) >= 7", lambda: (2 @ d(6)).map(lambda total: int(total >= 7))),
        ("if(1d4 + 0 = 1, 2d6, 3)", lambda: icepool.Die([2 @ d(6), 3, 3, 3])),
    ],
)
def test_odds_match_icepool(notation, expected):
    assert odds(notation) == of_icepool(expected())
    assert bounds(notation) == (expected().min_outcome(), expected().max_outcome())


@pytest.mark.parametrize(("letter", "best"), [("b", min), ("p", max)])
def test_bonus_and_penalty_dice_share_the_units_die(letter, best):
    def result(units, *tens):
        return best(each * 10 + units or 100 for each in tens)

    assert odds(f"1d100{letter}2") == of_icepool(icepool.map(result, *[d(10) - 1] * 4))


def test_a_value_keeps_a_name_that_looks_like_notation():
    values = {"w6": 2, "count": 3, "not": 4, "t20": 5}
    assert roll("w6 + count + not + t20", values, FixedDice([])).total == 14


def test_a_d66_is_two_throws_and_one_die():
    (die,) = roll("d66", source=FixedDice([3, 5])).pools[0].dice
    assert (die.sides, die.face) == (66, 35)


def test_a_reroll_that_nothing_passes_is_refused():
    with pytest.raises(DiceError, match="never stop"):
        roll("1d2r1r2")


def test_new_notation_is_found_in_a_sentence():
    text = "Roll 4d6k3, then 3W6 or 2к6. Find 2d6k gold on a d66."
    assert [text[start:end] for start, end in find_dice(text)] == ["4d6k3", "3W6", "2к6", "d66"]


def test_odds_are_those_of_every_throw():
    source = random.Random(15)
    modifiers = ["", "k", "d1", "min2", "max2", "ro1", "kl", "cs>=2", "min2kl", "k1max2"]
    forms = [
        "if(({}) > ({}), {}, {})",
        "({}) = ({}) or ({}) < ({})",
        "not ({}) >= ({}) and ({}) != ({})",
    ]

    def dice():
        return source.choice([f"2d{source.randint(2, 3)}{source.choice(modifiers)}", "2", "1d3"])

    for _ in range(60):
        notation = source.choice(forms).format(*(dice() for _ in range(4)))
        thrown = every_result(lambda faces, text=notation: roll(text, {}, faces).total)
        assert thrown is None or odds(notation) == thrown, notation
        assert thrown is None or bounds(notation) == (min(thrown), max(thrown)), notation
