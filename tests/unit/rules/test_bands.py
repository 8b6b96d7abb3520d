from fractions import Fraction

import pytest

from rulebinder.rules import DiceError, band_odds, odds, parse_band


@pytest.mark.parametrize(
    ("text", "low", "high"),
    [
        ("14-", None, 14),
        ("14 or less", None, 14),
        ("15-19", 15, 19),
        ("15 to 19", 15, 19),
        (" 15 – 19 ", 15, 19),
        ("20+", 20, None),
        ("20 OR MORE", 20, None),
        ("7", 7, 7),
        ("-2", -2, -2),
        ("−2", -2, -2),
        ("-2-", None, -2),
        ("-3 to -1", -3, -1),
        ("-3--1", -3, -1),
        ("-1-2", -1, 2),
        ("+1 to +3", 1, 3),
        ("01–07", 1, 7),
        ("00", 0, 0),
    ],
)
def test_bands(text, low, high):
    band = parse_band(text)
    assert (band.low, band.high, band.text) == (low, high, text)


def test_00_is_100_on_a_d100():
    assert [n for n in range(102) if n in parse_band("96–00", True)] == [96, 97, 98, 99, 100]
    assert 100 in parse_band("00", percentile=True)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("96-00", "only on a d100"),
        ("9-7", "Write 7 to 9"),
        *((text, "not a band") for text in ["", "miss", "1, 2", "1 2", "1-2-3", "1.5", "9" * 5000]),
    ],
    ids=lambda text: text[:12],
)
def test_what_is_no_band_gets_a_message(text, words):
    with pytest.raises(DiceError, match=words):
        parse_band(text)


def test_the_chance_of_each_band():
    bands = map(parse_band, ["6-", "7-9", "10+", "13"])
    expected = {"6-": Fraction(15, 36), "7-9": Fraction(15, 36), "10+": Fraction(6, 36), "13": 0}
    assert band_odds(odds("2d6"), bands) == expected
