import pytest

from rulebinder.rules import FixedDice, LimitError, OddsTooLarge, bounds, odds, roll


def chain(length, formula):
    values = {f"v{n}": formula.format(f"v{n + 1}") for n in range(length)}
    return values | {f"v{length}": 1}


@pytest.mark.parametrize(
    ("notation", "values", "limit"),
    [
        ("999999999d6", {}, "10,000 in one roll"),
        ("(10000 + 1)d1", {}, "10,000 in one roll"),
        ("6000d1 + 6000d1", {}, "10,000 in one roll"),
        ("(" * 5000 + "1" + ")" * 5000, {}, "1,000 characters"),
        ("(" * 33 + "1" + ")" * 33, {}, "32 levels"),
        ("v0", chain(33, "{}"), "32 levels"),
        ("v0", chain(17, "({})"), "32 levels"),
        ("v0", chain(30, "{0} + {0}"), "10,000 terms"),
        ("1d1000001", {}, "1,000,000"),
        ("2d6" + "ro1" * 11, {}, "limit is 10"),
        ("9" * 900, {}, "1,000,000,000,000,000"),
        ("big", {"big": 10**5000}, "1,000,000,000,000,000"),
        ("1d1" + " * 1000" * 6, {}, "1,000,000,000,000,000"),
        ("1d1" + " / 1000" * 6, {}, "1,000,000,000,000,000"),
    ],
    ids=lambda value: str(value)[:20] if isinstance(value, str) else "",
)
@pytest.mark.parametrize("run", [roll, odds, bounds])
def test_past_a_limit_the_refusal_states_it(run, notation, values, limit):
    with pytest.raises(LimitError, match=limit):
        run(notation, values)


@pytest.mark.parametrize(
    ("notation", "values", "total"),
    [
        ("10000d1", {}, 10_000),
        ("1" + "+1" * 499, {}, 500),
        ("-" * 999 + "1", {}, -1),
        ("0+1*--abs(" * 32 + "1" + ")d1" * 32, {}, 1),
        ("v0", chain(32, "{} + 1"), 33),
        ("1000000000000000", {}, 10**15),
    ],
    ids=lambda value: str(value)[:20],
)
def test_at_a_limit_notation_works(notation, values, total):
    assert roll(notation, values).total == total
    assert odds(notation, values) == {total: 1}
    assert bounds(notation, values) == (total, total)


def test_explosions_count_as_dice():
    with pytest.raises(LimitError, match="10,000 in one roll"):
        roll("1000d1!")


@pytest.mark.parametrize(
    ("notation", "low", "high", "limit"),
    [
        ("1000d1000", 1000, 1_000_000, "3,000,000 steps"),
        ("500d100kh250", 250, 25_000, "3,000,000 steps"),
        ("1d1000000!", 1, 11_000_000, "3,000,000 steps"),
        ("d5000 * d5000", 1, 25_000_000, "3,000,000 steps"),
        ("40d20kh30!", 30, 6600, "3,000,000 steps"),
        ("abs(1000d1000 - 5000)", 0, 995_000, "3,000,000 steps"),
        ("9000d3kh1", 1, 3, "4,000 digits"),
    ],
)
def test_notation_too_large_for_odds_still_rolls(notation, low, high, limit):
    with pytest.raises(OddsTooLarge, match=limit):
        odds(notation)
    assert bounds(notation) == (low, high)
    assert low <= roll(notation).total <= high


@pytest.mark.parametrize("notation", ["100d100", "500d6", "100d20kh10", "10d10!kh5", "50d10!>=8"])
def test_the_largest_pools_of_real_games_have_odds(notation):
    assert sum(odds(notation).values()) == 1


def test_odds_whose_highest_roll_has_too_many_dice_say_so():
    with pytest.raises(OddsTooLarge, match="highest roll, which takes 10,001 dice"):
        odds("(1d10000)d1")
    assert roll("(1d10000)d1", source=FixedDice([2, 1, 1])).total == 2
