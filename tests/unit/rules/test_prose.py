import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebinder.rules import find_dice, parse


# Braces mark what should roll.
@pytest.mark.parametrize(
    "marked",
    [
        "Deal {2d6+1} damage, or {2D6 − 1}.",
        "Find {1d4x10} coins or {1d4 × 10} gems, and gain {1d6} xp.",
        "Gain {1d6}xp and move {2d10}m.",
        "Roll {d20}, {d%} or {4dF} ({1d8+1d6}).",
        "Roll {4d6kh3}, {2d6ro<3} and {6d6>=5}.",
        "Roll {1d20} + Strength, or {1d20+2}+level.",
        "Roll {3d6!} and add {1d6!+2}.",
        "Take {2d6}! Then take {1d6}!",
        "{3d6!}",
        "Wait {10 + 1d6} days for {(1d6+1)x10} men.",
        "On a 10+ {1d6} guards come.",
        "Heal {1d8}+1/level, or {1d8} + 2 x level.",
        "Deal {1d6}/2 levels, {1d8}/{1d10}, or {1d6/2}.",
        "A {1d6}+10% chance of {2d4 x 1,000} coins.",
        "Gain {2d6 x 1,000} gp, {1d6+1,500} xp, {2d6 x 1 000} sp or {1d6x1\u202f500}cp.",
        "Pay {2d6} x 1.000 or {1d6 x 1.5}, to {1d6}, 100 men or {1d6}+1,5.",
        "Heal {1d4}+1/2 level, {1d4}+1½ or {1d4}+1 1/2, as {1d6+2} xenos watch.",
        "A blast of {2d6} – 10 ft. radius, {8d6} - 20-foot cone, or {3d6} – 3 m radius.",
        "Deal {2d6 – 1} damage for {1d6 - 1} rounds, and fall {2d6 - 1} feet.",
        "It costs {10-1d4} gp, takes {10 - 1d4} days, and leaves {3 − 1d6}.",
        "For 1-{1d4} rounds. Level 10 - {1d4} men. On 7-9 - {1d4} men, at level 12 - {1d4}.",
        "10 - {1d4} goblins",
        "Sword {1d8}/19-20, {1d8} – 15 gp. On a roll of 10 - {1d6} men, {(1d6+1)/2} or {1d6+3}dmg.",
        "Roll {2d6} – 10+ is a hit. Roll {1d6} - 1-3 miss.",
        "{10 - 1d4}",
        "Add level*2+{1d6}, 1/2+{1d6} or {2+3+1d6}, then {1d6}*level + 2*rank.",
        "敵に{1d6}ダメージ",
        "Pay {1d6+2} xp for a {1d6}-hour rest.",
        "{1d6}\n- 2 more",
        "A PDF, a df, 3rd, add6, R2D2, #1d2, 1.5d6, 2d6x, 1d0, 999999999d6 and d6s.",
    ],
)
def test_dice_in_prose(marked):
    text = re.sub("[{}]", "", marked)
    assert [text[start:end] for start, end in find_dice(text)] == re.findall("{(.*?)}", marked)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from([*"0126d%F!+-x/(). a", "2d6", "kh", "ro"])).map("".join))
def test_whatever_is_found_is_dice_with_no_names(text):
    last = 0
    for start, end in find_dice(text):
        expression = parse(text[start:end])
        assert expression.has_dice and not expression.names
        assert start >= last
        last = end


def test_a_long_near_miss_does_not_backtrack_for_ever():
    assert not list(find_dice("4dFx" * 200))
