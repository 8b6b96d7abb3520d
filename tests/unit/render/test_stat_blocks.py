"""What a schema alone makes of a creature."""

import pytest
from support.playing import texts
from support.rollers import Tapping, sound
from support.sample import entries

from rulebinder.printing import passages
from rulebinder.printing.fragments import read_fragment
from rulebinder.render.entry.renderer import Renderer

GAME = """
name: G
phrases: {"{n} to hit": 1d20 + n, "{a} dice at {b}": (a)d6>=b}
"""
BEAST = """
title: Beast
properties:
  size: {type: string, enum: [1, No, Large], x-subtitle: true}
  hide: {type: integer, x-signed: true}
  might: &score {type: integer, x-group: Body, x-beside: (value - 10) / 2, x-roll: 1d20 + beside + hide}
  wits: *score
  stone: {type: integer, x-beside: value * 14}
  moves: {type: array, items: {properties: {name: {}, desc: {}, uses: {}}}}
"""
OTHERS = {
    "condition/prone": {"name": "Prone", "text": "While prone, you are off guard."},
    "condition/off-guard": {"name": "Off Guard", "aliases": ["Flat-footed"]},
}


@pytest.fixture
def draw(make_site):
    def make(kind="beast", medium="live", macro=None, ref=None, **fields):
        files = entries(g={f"{kind}/x": {"name": "X", **fields}, **OTHERS})
        files |= {"content/g/game.yaml": GAME, "schemas/beast.schema.yaml": BEAST}
        catalog = sound(make_site(files | ({"macros/beast.html": macro} if macro else {})))
        return Renderer(catalog, medium).entry(catalog.entries[ref or f"g/{kind}/x"], "")

    return make


def test_a_group_is_one_row_whose_figures_roll(draw):
    html = draw(size="No", hide=2, might=15, wits=7, stone=3)
    assert texts(html, ".rb-subtitle") == ["No"]
    assert texts(html, "//dl") == ["Hide +2", "Might 15 (+2)Wits 7 (−2)", "Stone 3 (42)"]
    assert texts(html, "//@data-dice") == ["1d20 + 4", "1d20"]


def test_a_figure_that_the_entry_lacks_gives_no_button(draw):
    html = draw(might=10)
    assert texts(html, "//dd") == ["10 (+0)"] and not texts(html, "//button")


def test_named_texts_are_paragraphs(draw):
    moves = [
        {"name": "Gore", "desc": "It hurts.\n\nA lot.", "uses": 2},
        {"name": "Run!", "desc": "- Far"},
    ]
    html = draw(moves=moves)
    assert texts(html, "//section//p") == ["Gore (Uses 2). It hurts.", "A lot.", "Run!"]
    assert texts(html, "//section/h2 | //section//li") == ["Moves", "Far"]


def test_phrases_roll_only_as_whole_words(draw):
    html = draw(
        text="+4 to hit, -1 To  Hit, 1d6+2 to hit, 1.5 to hit, 3 to hitch, 4 dice at 5, `2 to hit`."
    )
    assert texts(html, "//@data-dice") == ["1d20 + 4", "1d20 − 1", "1d6+2", "4d6>=5"]


def test_a_condition_links_once_and_never_to_itself(draw):
    html = draw(
        text="Not proneness. Knocked PRONE and flat-footed; still prone, off guard. ~~prone~~"
    )
    assert texts(html, ".rb-link") == ["PRONE", "flat-footed"]
    assert texts(draw(text="Prone, or [[Prone|down]]. Walk off. Guard it."), ".rb-link") == ["down"]
    assert texts(draw(ref="g/condition/prone"), ".rb-link") == ["off guard"]


def test_a_macro_draws_nested_text_and_rows(draw):
    macro = """{% macro render(entry) %}{{ entry.hide("moves") }}{{ entry.group("Body") }}
    {% for move in entry.data.moves %}<b>{{ entry.inline(move.name) }}</b>{{ entry.text(move.desc) }}
    {% endfor %}{% endmacro %}"""
    html = draw(
        macro=macro,
        text="Lore.",
        hide=0,
        might=8,
        moves=[{"name": "<i>", "desc": "1d4, [[Prone]]"}],
    )
    assert texts(html, "//b | //*[@class='rb-text']") == ["<i>", "1d4, Prone", "Lore."]
    assert texts(html, "//@data-dice") == ["1d20 − 1", "1d4"] and texts(html, ".rb-link")


def test_a_stock_creature_prints_as_a_bestiary_does(draw):
    fields = {"armour": "12", "scores": {"Str": 13, "Dex": 8}, "saves": {"Str": 3, "Dex": -1}}
    html = draw("creature", "paper", **fields, actions=[{"name": "Bite", "text": "+2 to hit."}])
    assert passages.plain(passages.as_run(read_fragment(html, str))).replace("\xa0", " ").split(
        "\n"
    ) == [
        *("Armour: 12", "Str · Dex", "13", "(+1) · 8", "(−1)", "Saves: Str +3, Dex −1"),
        *("Actions", "Bite. +2 to hit."),
    ]


def test_several_plain_rolls_are_buttons_under_their_names(make_site):
    rolls = {"slash": {"roll": "1d8 + 3"}, "burn": {"roll": "2d6", "unit": "fire"}}
    catalog = sound(make_site(entries(g={"gear/x": {"name": "X", "rolls": rolls}})))
    html = Renderer(catalog).entry(catalog.entries["g/gear/x"], "")
    assert texts(html, "//button") == ["Roll Slash 1d8 + 3", "Roll Burn 2d6"]
    assert not texts(html, "//h2 | //details")
    burn = Tapping(catalog, "g/gear/x", "burn").tap("roll", 2, 5)
    assert (burn[".rb-result-name"], burn[".rb-figure"]) == (["Burn"], ["7 fire"])


def test_only_a_plain_number_is_a_bonus_to_a_d20(draw):
    html = draw("creature", skills={"Brawl": "45%", "Shoot": "d8", "Hide": 2})
    assert texts(html, "//dd//dd") == ["45%", "d8", "+2"]
    assert texts(html, "//@data-dice") == ["d8", "1d20 + 2"]
