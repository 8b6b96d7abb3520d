"""An entry's fragment, its list and its odds on paper."""

import json
import math
from fractions import Fraction

import icepool
import pytest
from support.playing import texts

from rulebinder.printing.fragments import read_fragment
from rulebinder.printing.passages import as_run, plain
from rulebinder.render.pages.entry import entry_page
from rulebinder.render.pages.lists import list_page

OUTCOMES = {"6-": "Miss.", "7-9": "Hit.", "10+": "Great."}


@pytest.mark.parametrize(
    ("notation", "words"),
    [
        ("2 * bonus", "2 × (Level + 1)"),
        ("9 - bonus", "9 − (Level + 1)"),
        ("twice", "2 × (Level + 1)"),
    ],
)
def test_uses_effects_and_rolls_word_notation_alike(drawn, notation, words):
    numbers = {"bonus": "level + 1", "twice": "2 * bonus"}
    html = drawn(
        {
            "numbers": numbers,
            "uses": {"times": notation, "per": "day"},
            "effects": [{"to": "morale", "add": notation}],
            "roll": notation,
        }
    )
    assert texts(html, "//dd") == [f"{words} per day", f"Morale: +{words}"]
    assert texts(html, ".rb-formula") == [f"X: {words}."]


def test_a_negative_effect_keeps_one_sign(drawn):
    effects = [{"to": "morale", "add": add} for add in (-2, "loss", "-level")]
    assert texts(drawn({"numbers": {"loss": -3}, "effects": effects}), "//li") == [
        "−2 Morale",
        "−3 Morale",
        "−Level Morale",
    ]


def test_dice_keep_their_style_on_paper(drawn):
    html = drawn(
        {"text": "Deal 2d6+1, not `1d4`.", "hit": "1d8"},
        "paper",
        {"hit": {"type": "string", "format": "dice"}},
    )
    spans = as_run(read_fragment(html, str))
    assert [span.text for span in spans if "dice" in span.styles] == ["1d8", "2d6+1"]


def whole_percent(chance):
    rounded = math.floor(chance * 100 + Fraction(1, 2))
    return {0: "<1%", 100: ">99%"}.get(rounded, f"{rounded}%") if 0 < chance < 1 else f"{rounded}%"


@pytest.mark.parametrize(
    ("notation", "dice", "die"),
    [
        ("2d6 + level", "2d6", 2 @ icepool.d6),
        ("level + 1d20 - 2", "1d20", icepool.d20),
        ("3d6kh2 + 1d4 + level", "3d6kh2 + 1d4", icepool.d6.highest(3, 2) + icepool.d4),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_paper_gives_a_moves_odds_by_modifier(drawn, notation, dice, die):
    html = drawn({"roll": notation, "outcomes": OUTCOMES}, "paper")
    heading, *signed = texts(html, "//*[@class='rb-odds']//tr[1]/th")
    assert (heading, len(signed)) == (f"Odds on {dice}", 6)
    for column, modifier in enumerate(signed, 1):
        total = die + int(modifier.replace("−", "-"))
        miss, great = total.probability("<=", 6), total.probability(">=", 10)
        shown = texts(html, f"//*[@class='rb-odds']//td[{column}]")
        assert shown == list(map(whole_percent, (miss, 1 - miss - great, great)))
    assert "with Level" not in plain(as_run(read_fragment(html, str)))


@pytest.mark.parametrize(
    ("notation", "odds"),
    [
        ("(level)d12", "Odds with Level 1: 6 or less, 50%; 7–9, 25%; 10+, 25%."),
        ("1d12 * level", "Odds with Level 1: 6 or less, 50%; 7–9, 25%; 10+, 25%."),
        ("1d12", "Miss. · 50%"),
    ],
)
def test_any_other_roll_prints_its_chances_and_the_values_that_they_assume(drawn, notation, odds):
    printed = plain(
        as_run(read_fragment(drawn({"roll": notation, "outcomes": OUTCOMES}, "paper"), str))
    )
    assert odds in printed and "Odds on" not in printed


def test_a_screen_has_no_table_of_odds_by_modifier(drawn):
    assert texts(drawn({"roll": "2d6 + level", "outcomes": OUTCOMES}, "static"), ".rb-odds") == []


@pytest.mark.parametrize(
    ("schema", "value", "choices"),
    [
        ({"type": "string"}, "**Loud** & [[Why|odd]]", ["Loud & odd"]),
        ({"type": "string"}, "> far", ["> far"]),
        ({"type": "string", "format": "link"}, "feat/y", ["Why"]),
        ({"type": "string", "format": "plain", "x-unit": "kg"}, "*some*", ["*some*\xa0kg"]),
        ({"type": "boolean"}, False, ["No"]),
        ({"type": "array", "items": {"type": "string"}}, ["a, b", "c"], ["a, b", "c"]),
    ],
)
def test_a_list_filters_by_the_words_of_a_field(renderer_of, schema, value, choices):
    renderer, entry = renderer_of({"own": value}, own={"own": schema | {"x-list": True}})
    html = list_page(renderer, renderer.catalog.games["g"], renderer.catalog.kind(entry)).body
    assert json.loads(*texts(html, "//@data-choices")) == choices
    assert texts(html, "//select[@name='is.own']/option/@value") == [
        "",
        *(" ".join(c.split()) for c in choices),
    ]


def test_a_page_holds_its_stat_block_for_comparing(renderer_of):
    own = {"mass": {"type": "integer"}, "motto": {"type": "string", "format": "plain"}}
    page = entry_page(*renderer_of({"mass": -2, "motto": "'<b>", "text": "Not a stat."}, own=own))
    assert json.loads(*texts(page.body, "//@data-stats")) == [
        ["Mass", "−2"],
        ["Motto", "&#39;&lt;b&gt;"],
    ]


@pytest.mark.parametrize("rule", [{}, {"text": "Jump."}, {"roll": "1d6"}])
def test_a_page_holds_its_summary_once_for_search(renderer_of, rule):
    page = entry_page(*renderer_of({"summary": "Clear a *wide* chasm & land."} | rule))
    assert texts(page.body, "//p").count("Clear a wide chasm & land.") == 1
