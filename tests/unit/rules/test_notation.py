import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebinder.rules import DiceError, Die, FixedDice, bounds, odds, parse, roll

VALUES = {"level": 5, "dex": 2, "d": 7, "x": 3, "max": 9, "d6_bonus": 4, "half": "level / 2"}


@pytest.mark.parametrize(
    ("notation", "faces", "total"),
    [
        ("3d6", [1, 2, 6], 9),
        ("d20", [20], 20),
        ("4dF", [-1, 0, 1, 1], 1),
        ("df", [-1], -1),
        (" 4 D 6 KH 3\u00a0+\t1\n", [1, 2, 3, 4], 10),
        ("2d20kh", [3, 17], 17),
        ("d20kl1", [3], 3),
        ("4d6dl", [4, 1, 1, 6], 11),
        ("4d6dh2", [4, 1, 2, 6], 3),
        ("2d6!", [6, 2, 6, 1], 15),
        ("2d6ro1", [1, 4, 1], 5),
        ("3d6ro<3", [2, 3, 1, 6, 5], 14),
        ("4d6>=5", [4, 5, 6, 1], 2),
        ("4d6>5", [4, 5, 6, 1], 1),
        ("4d6≤4", [4, 5, 6, 1], 2),
        ("4d6=6", [4, 5, 6, 6], 2),
        ("3d6>=level+1", [4, 5, 6], 3),
        ("2d6kh1!", [6, 6, 3], 9),
        ("2d6!kh1", [6, 6, 3, 2], 6),
        ("1d4x10", [3], 30),
        ("d4 X (1 + 1)", [3], 6),
        ("4dFx2", [1, 1, 1, 0], 6),
        ("1d4 × level", [3], 15),
        ("1d6 − 1 – 1", [6], 4),
        ("(1 + floor(level / 2))d6", [1, 2, 3], 6),
        ("floor(level / 2)d(dex * 2)", [4, 4], 8),
        ("(dex)d6", [1, 2], 3),
        ("-1d6", [4], -4),
        ("2 + 3 * 4", [], 14),
        ("10 - 3 - 2", [], 5),
        ("24 / 4 / 2", [], 3),
        ("1/2 + 1/2", [], 1),
        ("(7 - 10) / 2", [], -2),
        ("1.5 * 3", [], 4),
        ("0.1 * 30", [], 3),
        ("ceil(-7 / 2) + abs(-2)", [], -1),
        ("max(1, max, 3) + MIN(dex, 5)", [], 11),
        ("DEX + d + d6_bonus", [], 13),
        ("x x 2", [], 6),
        ("half * 2", [], 4),
        ("1 - -1", [], 2),
        ("010", [], 10),
    ],
)
def test_notation(notation, faces, total):
    dice = FixedDice(faces)
    assert roll(notation, VALUES, dice).total == total
    assert not dice.unused


@pytest.mark.parametrize(
    ("notation", "totals"),
    [("1d20+-5", range(-4, 16)), ("1d4x10", [10, 20, 30, 40]), ("d%", range(1, 101))],
)
def test_totals(notation, totals):
    assert list(odds(notation)) == list(totals)
    source = random.Random(1)
    assert {roll(notation, source=source).total for _ in range(1500)} == set(totals)


def test_a_roll_shows_what_happened_to_each_die():
    rolled = roll("3d6ro1!kh2 + 2D8 >= 5", source=FixedDice([1, 6, 2, 4, 3, 5, 4]))
    first, second = rolled.pools
    assert first.dice == (
        Die(6, 1, kept=False, rerolled=True),
        Die(6, 4),
        Die(6, 6, exploded=True),
        Die(6, 3, kept=False),
        Die(6, 2, kept=False),
    )
    assert second.dice == (Die(8, 5, success=True), Die(8, 4, success=False))
    assert [(pool.notation, pool.total) for pool in rolled.pools] == [
        ("3d6ro1!kh2", 10),
        ("2D8 >= 5", 1),
    ]


def test_a_seed_gives_the_faces_of_pythons_own_generator():
    source = random.Random(7)
    expected = [source.randint(1, 20), source.randint(1, 20), source.randint(-1, 1)]
    pools = roll("2d20 + dF", source=random.Random(7)).pools
    assert [die.face for pool in pools for die in pool.dice] == expected


def test_an_expression_knows_its_names_and_whether_it_has_dice():
    assert parse("max(Dex, 1) + (level)d6>=target").names == {"dex", "level", "target"}
    assert parse("d6").has_dice
    assert not parse("dex / 2").has_dice


# The caret goes before the character that the message points at.
@pytest.mark.parametrize(
    ("marked", "words"),
    [
        ("1d^0", "cannot have 0 sides"),
        ("2d^", "number of sides is missing"),
        ("1d6/^0", "divides by zero"),
        ("1d6 / ^(level - 5)", "divides by zero"),
        ("1d20 + ^wisdom", 'no value is called "wisdom"'),
        ("^", "nothing to roll"),
        ("1d6 +^", 'missing after "+"'),
        ("^* 2", "missing at the start"),
        ("2 * ^(1d6 + 1", "never closed"),
        ("1d6^)", "never opened"),
        ("1d6 ^xp", 'sign is missing before "xp"'),
        ("1d6 ^damage", 'sign is missing before "damage"'),
        ("1 ^dex", 'sign is missing before "dex"'),
        ("1d6 ^1d6", "sign is missing"),
        ("1d2 ^0", "sign is missing"),
        ("2^(1d6)", "sign is missing"),
        ("1d6 ^x level", "Use *"),
        ("1^,5", "comma"),
        ("^[1d6]", "round brackets"),
        ("2d6ro^", "face to look for"),
        ("2d6>=^", "face to look for"),
        ("1d6!!^!", "already explode"),
        ("4d6>=5^kh2", "comes last"),
        ("^1.5d6", "whole numbers"),
        ("1d^6.5", "whole numbers"),
        ("^level d6", "(level)d6"),
        ("2d^level", "2d(level)"),
        ("^(level - 6)d6", "-1 dice"),
        ("4d6^kh(1 - 2)", "-1 dice"),
        ("^sqrt(4)", "no function"),
        ("^max(2d6)", "two or more"),
        ("^floor(1, 2)", "takes one"),
        ("1d6^\u200b", "U+200B"),
        ("1d6 ^$", '"$" is not part'),
        ("1d6 + ^٣", "not part"),
        ("1 + ^broken", 'in the value "broken", a die cannot have 0 sides'),
        ("1 + ^outer", 'in the value "outer", no value is called "gone"'),
        ("1 + ^hen", "hen -> egg -> hen"),
    ],
)
@pytest.mark.parametrize("run", [roll, odds, bounds])
def test_a_mistake_is_pointed_at(run, marked, words):
    values = VALUES | {"broken": "1d0", "outer": "2 * gone", "hen": "egg", "egg": "hen + 1"}
    notation = marked.replace("^", "")
    with pytest.raises(DiceError) as caught:
        run(notation, values)
    assert words in caught.value.message
    assert (caught.value.notation, caught.value.position) == (notation, marked.index("^"))


def test_an_unknown_value_is_named():
    with pytest.raises(DiceError) as caught:
        roll("1d20 + Wisdom")
    assert caught.value.name == "wisdom"


@pytest.mark.parametrize(("faces", "words"), [([3], "run out"), ([3, 7], "d6 cannot show 7")])
def test_fixed_dice_refuse_what_cannot_be(faces, words):
    with pytest.raises(DiceError, match=words):
        roll("2d6", source=FixedDice(faces))


PIECES = [*"0126d%F!+-*/x(),.<>= İ²", "kh", "dl", "ro", "max(", "floor(", "level", "2d6", "d4"]


@settings(derandomize=True, max_examples=1000, deadline=None, database=None)
@given(st.text(max_size=12) | st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_any_text_gives_a_result_or_a_message(text):
    try:
        total = roll(text, VALUES, random.Random(0)).total
        low, high = bounds(text, VALUES)
    except DiceError as error:
        assert error.message.endswith(".")
        assert 0 <= error.position <= len(text)
    else:
        assert low <= total <= high


@pytest.mark.parametrize(
    ("notation", "total"),
    [
        ("1d1 x 1,000", 1000),
        ("1,234,567 - 1 000", 1233567),
        ("max(1,500)", 500),
        ("max(1,000, 5)", 1000),
        ("min((1,500), 2000)", 1500),
    ],
)
def test_a_comma_groups_thousands_unless_it_divides_a_functions_numbers(notation, total):
    assert roll(notation).total == total
