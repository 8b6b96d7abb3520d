"""Notation as players read it."""

import random
import re

import pytest
from support.playing import rule_of

from rulebinder.play.filled import in_numbers
from rulebinder.play.values import Names
from rulebinder.play.words import dice_in_words, formulas, in_words, with_dice_in_words
from rulebinder.rules import odds

VALUES = {
    "level": {"name": "Level", "default": 3},
    "brawn": {"name": "Brawn", "default": 7},
    "heft": {"name": "Heft", "formula": "(brawn - 10) / 2"},
}
OWN = {
    "run_up": {"name": "Run-up", "default": True},
    "picks": {"name": "Picks for distance", "formula": "run_up + cost * (1 - run_up)"},
    "stat": {"name": "Stat", "choices": {"Strong": "heft", "Seasoned": "level"}},
    "pace": {"name": "Pace", "choices": {"Walk": "cost", "Run": "sides"}},
    "rank": {"name": "Rank", "choices": {"Minion": 1, "Elite": 8}},
}
NUMBERS = {"bonus": "level + 1", "cost": 2, "penalty": -2, "die": "1d6", "sides": 8, "once": 1}
RULE = rule_of({"numbers": NUMBERS, "values": OWN}, VALUES)


def names(**given):
    return Names(RULE.game, RULE.entry, given)


@pytest.mark.parametrize(
    ("notation", "words"),
    [
        (3, "3"),
        ("1d20 + level", "1d20 + Level"),
        ("bonus", "Level + 1"),
        ("2 * bonus", "2 × (Level + 1)"),
        ("10 - bonus", "10 − (Level + 1)"),
        ("die + cost", "1d6 + 2"),
        ("1d6 + penalty", "1d6 − 2"),
        ("1d6 - penalty", "1d6 + 2"),
        ("1d4 + heft", "1d4 + Heft"),
        ("2d +", "2d +"),
        ("ceil(brawn / 2)", "half of Brawn, rounded up"),
        ("1d6 + level / 3", "1d6 + Level ÷ 3, rounded down"),
        ("1d6 + floor(level / 2)", "1d6 + (half of Level, rounded down)"),
        ("max(0, heft)", "Heft, but at least 0"),
        ("min(max(brawn, 1), 6)", "Brawn, but at least 1, but at most 6"),
        ("min(brawn, level + 1)", "the lower of Brawn and (Level + 1)"),
        ("max(1d4, 1d6, 1d8)", "the highest of 1d4, 1d6 and 1d8"),
        ("abs(1d6 - 1d6)", "1d6 − 1d6, ignoring any minus sign"),
        ("brawn + (level)d(sides)", "Brawn + (a number of d8 equal to Level)"),
        ("2d(level)", "2 dice with Level sides"),
        ("(cost)d(sides) * once", "2d8"),
        ("cost * 3 + 1", "7"),
        ("3d10kh2", "3d10, dropping the lowest"),
        ("4d6dl1", "4d6, dropping the lowest"),
        ("5d6kl3", "5d6, dropping the highest 2"),
        ("2d20kh1 + level", "(2d20, keeping the highest) + Level"),
        ("5d6dl4", "5d6, keeping the highest"),
        ("2d6ro<3", "2d6, rerolling any below 3 once"),
        ("3d6!kh2", "3d6, adding another die for each top face, keeping the highest 2"),
        ("6d6>=5", "6d6, counting each 5 or more"),
        ("d% + 4dF", "d% + 4dF"),
        ("picks", "2 (Run-up: 1)"),
        ("1d6 + run_up * level", "1d6 + (Level if Run-up)"),
        ("1d20 + stat", "1d20 + (Heft or Level)"),
        ("level * rank", "Level × Rank"),
        ("level * pace", "Level × Pace"),
        ("brawn / 14 + 1 / 2", "Brawn ÷ 14 + ½, rounded down"),
    ],
)
def test_in_words(notation, words):
    assert in_words(notation, names()) == words


def test_a_games_formula_comes_with_its_working():
    working = "half of (Brawn − 10), rounded down"
    assert formulas(["1d4 + heft + cost + picks"], names()) == [("Heft", working)]


def test_no_notation_is_left_with_a_function_or_a_modifier():
    source = random.Random(2)
    forms = ["ceil({})", "min({}, {})", "max({}, {})", "abs({})", "({})d({})", "{} / {}", "{} - {}"]
    forms += ["({})d6kh({})", "4d({})dl1", "({})d6>=({})", "3d8!ro({})", "floor({}) * {}"]

    def notation(depth):
        if not depth:
            return source.choice([*VALUES, *OWN, *NUMBERS, "3"])
        return source.choice(forms).format(notation(depth - 1), notation(source.randrange(depth)))

    for _ in range(300):
        words = in_words(notation(3), names())
        assert not re.search(r"\w\(|\)\w|[kd][hl]\d|[<>=/*_!]", words), words


@pytest.mark.parametrize("notation", ["2d6+1", "1d6 x 10", "d%", "1d6/2", "12"])
def test_a_sum_in_a_sentence_stays_as_typed(notation):
    assert dice_in_words(notation) == notation


def test_a_procedures_words_lose_their_notation():
    assert with_dice_in_words("Roll 4d6dl1 twice.") == "Roll 4d6, dropping the lowest twice."
    assert with_dice_in_words("max(1, 1d4 - 1)") == "1d4 − 1, but at least 1"
    assert with_dice_in_words("Poisoned") == "Poisoned"


@pytest.mark.parametrize(
    ("notation", "shown"),
    [
        ("1d20 + level + cost", "1d20 + 5"),
        ("1d20 + heft", "1d20 − 2"),  # −1.5 rounds down
        ("1d20 + heft + cost", "1d20"),
        ("(level)d8 + bonus", "3d8 + 4"),
        ("die * cost", "1d6 × 2"),
    ],
)
def test_in_numbers(notation, shown):
    assert in_numbers(notation, names()) == shown


def test_the_dice_to_pick_up_have_the_odds_of_the_rule():
    source = random.Random(1)
    terms = ["level", "heft", "bonus", "penalty", "die", "1d4", "3", "(level / 2)", "max(heft, 1)"]
    for _ in range(200):
        notation = "1d6" + "".join(
            f" {source.choice('+-*')} {source.choice(terms)}" for _ in range(3)
        )
        known = names(level=source.randint(0, 5), brawn=source.randint(3, 18))
        assert odds(in_numbers(notation, known)) == odds(notation, known.values(notation)), notation
