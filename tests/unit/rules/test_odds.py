"""Odds against two independent answers: every possible throw, and icepool."""

from fractions import Fraction

import icepool
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from icepool import d
from support.dice import every_result, of_icepool

from rulebinder.rules import DiceError, bounds, mean, odds, percent, roll


def every_throw(notation, values=None, most=20_000):
    return every_result(lambda dice: roll(notation, values, dice).total, most)


FUDGE = icepool.Die([-1, 0, 1])
HIT = d(6).map(lambda face: int(face >= 5))


def exploding_hits():
    hits = HIT
    for _ in range(10):
        hits = icepool.Die([0, 0, 0, 0, 1, 1 + hits])
    return hits


@pytest.mark.parametrize(
    ("notation", "expected"),
    [
        ("3d6", lambda: 3 @ d(6)),
        ("40d12", lambda: 40 @ d(12)),
        ("d%", lambda: d(100)),
        ("4dF+2", lambda: 4 @ FUDGE + 2),
        ("4d6kh3", lambda: d(6).highest(4, 3)),
        ("4d6dl1", lambda: d(6).highest(4, 3)),
        ("2d20kl", lambda: d(20).lowest(2)),
        ("30d10kh7", lambda: d(10).highest(30, 7)),
        ("12d8dh2", lambda: d(8).lowest(12, 10)),
        ("9d12dh2dl3", lambda: d(12).pool(9)[3:7].sum()),
        ("6dFkh2", lambda: FUDGE.highest(6, 2)),
        ("1d6!", lambda: d(6).explode(depth=10)),
        ("5d10!", lambda: 5 @ d(10).explode(depth=10)),
        ("max(d8!, d6!)", lambda: icepool.highest(d(8).explode(depth=10), d(6).explode(depth=10))),
        ("2d6ro<3", lambda: 2 @ d(6).reroll([1, 2], depth=1)),
        ("4d6ro1kh3", lambda: d(6).reroll([1], depth=1).highest(4, 3)),
        ("20d6>=5", lambda: 20 @ HIT),
        ("20d6>4", lambda: 20 @ HIT),
        ("8d6kl4>=5", lambda: HIT.lowest(8, 4)),
        ("6d6!>=5", lambda: 6 @ exploding_hits()),
        ("(1d4)d6", lambda: d(4) @ d(6)),
        ("1d(1d6)", lambda: d(6).map(lambda sides: d(sides))),
        ("(1d20 - 15) / 4", lambda: (d(20) - 15) // 4),
        ("1d6 * 1d8 - 1d4", lambda: d(6) * d(8) - d(4)),
        ("abs(1d10 - 1d10)", lambda: abs(d(10) - d(10))),
        ("ceil(3d6 / 2)", lambda: (3 @ d(6) + 1) // 2),
        ("min(1d6, 1d8, 4)", lambda: icepool.lowest(d(6), d(8), 4)),
    ],
)
def test_odds_agree_with_icepool(notation, expected):
    die = expected()
    found = odds(notation)
    assert found == of_icepool(die)
    assert list(found) == sorted(found)
    assert mean(found) == die.mean()
    assert bounds(notation) == (min(found), max(found))


@pytest.mark.parametrize(
    "notation",
    [
        *("3d3kh2!", "2d3!kh1", "2d4!kl2", "2d3!dl1", "2d3!dh1dl1", "2dF!dh1", "2d3!kh3>=2"),
        *("2d3ro1!kh2", "3d4kh2ro<3", "3d3kl2ro1kh1", "2d3ro1ro2", "2dFro-1", "1d1!", "2d1!kh3"),
        *("3d4kh(1d3)", "3d4>=(1d4)", "(1d3-1)d4kh1", "2d3!<2", "2d6>6", "2d6>=1", "2d6kh5"),
        *("2d6dl5", "0d6", "12 / (2 * 1d4 - 5)", "abs(2 * 1d2 - 3)", "1d6 / 4 + 1d6 / 4"),
    ],
)
def test_odds_agree_with_every_possible_throw(notation):
    expected = every_throw(notation)
    assert odds(notation) == expected
    assert bounds(notation) == (min(expected), max(expected))


MODIFIERS = ["kh1", "kh2", "kl1", "kl2", "dh1", "dl1", "ro1", "ro>2", "!"]
POOLS = st.builds(
    "{}d{}{}{}".format,
    st.sampled_from(["", "0", "2", "3", "(1d2)"]),
    st.sampled_from(["1", "2", "3", "4", "F"]),
    st.lists(st.sampled_from(MODIFIERS), max_size=3, unique=True).map("".join),
    st.sampled_from(["", "", "", ">=2", "<2", "=1", ">3", "<=0"]),
)
NOTATION = st.recursive(
    POOLS | st.sampled_from(["2", "-3", "0.5", "level", "half"]),
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from("+-*/"), inner)
        | st.builds("{}({})".format, st.sampled_from(["floor", "ceil", "abs", "-"]), inner)
        | st.builds("{}({}, {})".format, st.sampled_from(["min", "max"]), inner, inner)
    ),
    max_leaves=3,
)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(NOTATION)
def test_rolls_odds_and_bounds_describe_the_same_dice(notation):
    values = {"level": 3, "half": "1d3 / 2"}
    try:
        expected = every_throw(notation, values, most=300)
    except DiceError as error:
        assert "zero" in error.message
        with pytest.raises(DiceError, match="zero"):
            odds(notation, values)
        return
    assume(expected)
    assert odds(notation, values) == expected
    assert bounds(notation, values) == (min(expected), max(expected))


def test_a_value_is_rolled_afresh_at_each_mention():
    assert odds("weapon + weapon", {"weapon": "1d6"}) == of_icepool(2 @ d(6))


def test_a_die_stops_after_ten_explosions():
    assert odds("1d6!")[66] == Fraction(1, 6**11)
    assert 6 not in odds("1d6!")


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        ("0", "0%"),
        ("1", "100%"),
        ("1/4", "25%"),
        ("1/6", "16.7%"),
        ("1/16", "6.3%"),
        ("1/1000", "0.1%"),
        ("1/1296", "<0.1%"),
        ("1295/1296", ">99.9%"),
    ],
)
def test_percent(chance, text):
    assert percent(Fraction(chance)) == text
