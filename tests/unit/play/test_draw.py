"""Rollers, fields, dice and blocks as HTML."""

from fractions import Fraction

import pytest
from support.playing import rule_of, texts

from rulebinder.play import Boxes, Chart, Input, InputError, Line, Marker, Result, Table, Track
from rulebinder.play.draw.blocks import draw_blocks
from rulebinder.play.draw.canvas import Canvas
from rulebinder.play.draw.charts import draw_odds
from rulebinder.play.draw.dice import draw_dice, faces_text
from rulebinder.play.draw.fields import draw_inputs
from rulebinder.play.draw.outcomes import band_label
from rulebinder.play.draw.roller import draw_roller
from rulebinder.play.rollers import Roller
from rulebinder.rules import FixedDice, odds, roll

HOSTILE = '<b x="1">&amp;'
SHARP = {"sharp": {"name": "Sharp", "default": 0}}
MOVE = {
    "roll": "2d6 + sharp",
    "outcomes": {
        "6-": {"name": "Miss", "pick": 1, "chooser": "the GM"},
        "7-9": {"pick": 1},
        "10+": {"hold": 2},
    },
    "options": [
        {"id": "slow", "text": "Slow."},
        {"text": "Hover.", "needs": "slow", "times": 2},
        {"text": "Dive.", "cost": 2, "times": "any"},
    ],
}


def drawn(fields, controls=True, **given):
    return draw_roller(Roller(rule_of(fields, SHARP)), given, Canvas("", controls, str))


@pytest.mark.parametrize(
    ("band", "label"),
    [
        ("14-", "14 or less"),
        ("7-9", "7–9"),
        ("10+", "10+"),
        ("-3--1", "−3–−1"),
        ("-2-", "−2 or less"),
    ],
)
def test_a_bands_label(band, label):
    assert band_label(band) == label


def test_a_move_has_its_outcomes_odds_and_pick_rules():
    html = drawn(MOVE, sharp=1)
    assert texts(html, "//table[@class='rb-outcomes']//td[1]") == [
        "Miss. The GM picks 1.",
        "Pick 1.",
        "Hold 2.",
    ]
    # Of 36 rolls, 10 make 5 or less, 16 make 6 to 8, and 10 make 9 or more.
    assert texts(html, ".rb-chance") == ["27.8%", "44.4%", "27.8%"]
    assert texts(html, ".rb-terms") == [
        "(up to 2 times; only with “Slow.”)",
        "(any number of times; costs 2 picks)",
    ]


def test_without_controls_nothing_can_be_tapped_and_the_defaults_are_stated():
    html = drawn(MOVE, controls=False)
    assert texts(html, "//button | //input") == []
    assert texts(html, ".rb-defaults") == ["With Sharp 0."]


def test_a_formula_looks_up_its_row():
    html = drawn({"roll": "sharp * 2", "rows": {"3-": "Low", "4+": "High"}}, sharp=2)
    assert texts(html, ".rb-total") == ["4"]
    assert texts(html, "//tr[@aria-current]/*") == ["4+", "High"]


def test_a_wrong_value_gets_its_message_and_no_odds():
    html = drawn(MOVE, sharp="high")
    assert texts(html, ".rb-error") == ["Sharp must be a whole number, such as 3."]
    assert texts(html, ".rb-chance") == []


def test_dice_say_which_were_dropped_and_which_exploded():
    rolled = roll("2d6!kh2", {}, FixedDice([6, 1, 3]))
    assert texts(draw_dice(rolled), ".rb-faces") == ["6 (exploded) 3 1 (dropped)"]
    assert faces_text(rolled) == "6, 3, (1)"


def test_a_chart_has_the_same_figures_as_a_table_and_groups_a_wide_spread():
    assert texts(draw_odds("Odds", odds("2d2")), "//tbody/tr[2]/*") == ["3", "50%", "1/2", "75%"]
    wide = texts(draw_odds("Odds", odds("1d1000")), "//tbody/tr/th")
    assert (len(wide), wide[0], wide[-1]) == (50, "1 to 20", "981 to 1000")


def test_a_folded_group_names_its_changes_and_opens_on_a_mistake():
    inputs = [Input("a", "A", default=0, group="More"), Input("b", "B", "toggle", group="More")]
    assert texts(draw_inputs(inputs, {"a": "2"}), "//details[not(@open)]/summary") == ["More A 2"]
    wrong = draw_inputs(inputs, {"a": "x"}, [InputError("a", "No.")])
    assert texts(wrong, "//details[@open]//*[@role='alert']") == ["No."]


def test_blocks_show_their_figures():
    html = draw_blocks(
        [
            Result("a", "Hit", Fraction(1, 4), chance=True),
            Result("b", "Left", -2),
            Boxes("Wounds", 3, 2),
        ],
        "",
    )
    assert texts(html, "//dd") == ["25%", "−2"]
    assert (len(texts(html, ".rb-filled")), len(texts(html, ".rb-over"))) == (3, 1)


@pytest.mark.parametrize(
    "html",
    [
        *(
            draw_blocks([block], "")
            for block in (
                Result(HOSTILE, HOSTILE, HOSTILE, HOSTILE),
                Line(HOSTILE, HOSTILE),
                Table(HOSTILE, [HOSTILE], [[HOSTILE, HOSTILE]]),
                Chart(HOSTILE, {HOSTILE: Fraction(1)}),
                Track(HOSTILE, 0, 3, [Marker(HOSTILE, 1, HOSTILE)]),
                Boxes(HOSTILE, 1, 2),
            )
        ),
        draw_inputs([Input("a", HOSTILE, "text", help=HOSTILE)], {"a": HOSTILE}),
        draw_inputs([Input("a", "A", "choice", choices=[(HOSTILE, HOSTILE)])], {}),
    ],
    ids=range(8),
)
def test_text_stays_text(html):
    assert texts(html, "//*[@x]") == []
    assert HOSTILE in texts(html, "/*")[0]


def test_a_count_that_has_boxes_is_drawn_once():
    blocks = [Result("a", "Light", 1), Result("b", "Severe", 2), Boxes("Light", 1, 3)]
    html = draw_blocks(blocks, "")
    assert texts(html, "//dt") == ["Severe"]
    assert html.count("rb-filled") == 1


def test_a_table_does_not_repeat_the_number_that_was_typed():
    html = drawn({"roll": "sharp", "rows": {"3-": "Low", "4+": "High"}}, sharp=5)
    assert (texts(html, ".rb-total"), texts(html, ".rb-verdict")) == ([], ["4+ High"])
