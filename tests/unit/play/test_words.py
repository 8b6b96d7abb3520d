"""Notation as players read it."""

import random

import pytest
from support.playing import rule_of

from rulebinder.play.values import Names
from rulebinder.play.words import formulas, in_numbers, in_words
from rulebinder.rules import odds

VALUES = {
    "level": {"name": "Level", "default": 3},
    "brawn": {"name": "Brawn", "default": 7},
    "heft": {"name": "Heft", "formula": "(brawn - 10) / 2"},
}
RULE = rule_of({"numbers": {"bonus": "level + 1", "cost": 2, "penalty": -2, "die": "1d6"}}, VALUES)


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
    ],
)
def test_in_words(notation, words):
    assert in_words(notation, names()) == words


def test_a_named_formula_comes_with_its_working():
    assert formulas("1d4 + heft + cost", names()) == [("Heft", "(Brawn − 10) / 2")]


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
