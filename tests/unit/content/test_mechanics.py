"""One entry's dice, with another's words."""

import json

import pytest
from support.playing import data_of, ruleset_of, texts
from support.rollers import Tapping, sound
from support.sample import entries
from support.sites import write_files

from rulebinder.content import load
from rulebinder.play.rollers import Roller
from rulebinder.render.entry.renderer import Renderer
from rulebinder.rules import FixedDice

TEST = {
    "name": "Test",
    "numbers": {"needed": 5, "cost": 2},
    "values": {"bonus": {"default": 0}},
    "pools": {"die": "1d6", "score": "die + bonus"},
    "outcomes": [
        {"name": "Hit", "when": "score >= needed"},
        {"name": "Miss", "text": "Lose [[=cost]].[^why]"},
    ],
    "notes": [{"id": "why", "text": "A guess."}],
}


@pytest.fixture
def site(make_site):
    def make(**moves):
        named = {f"move/{slug}": {"name": slug.title(), **each} for slug, each in moves.items()}
        return make_site(entries(g={"rule/test": TEST, **named}))

    return make


def hits(catalog, ref, key=""):
    """Of six, as the browser works it out."""
    rule = ruleset_of(data_of(catalog, "g")).rule(ref)
    return Roller(rule, key).outcome_odds()["Hit"] * 6


def test_a_moves_own_figures_win_along_a_chain(site):
    catalog = sound(
        site(
            climb={"mechanic": "Test", "numbers": {"bonus": 1}},
            scale={"mechanic": "Climb", "numbers": {"needed": 4}},
            leap={"rolls": {"far": {"mechanic": "Scale", "pools": {"die": "1d6 + 1"}}}},
        )
    )
    found = [
        hits(catalog, *each) for each in (["move/climb"], ["move/scale"], ["move/leap", "far"])
    ]
    assert found == [3, 4, 5]


def test_words_go_by_name_and_the_mechanics_own_still_read(site):
    catalog = sound(site(climb={"mechanic": "Test", "outcomes": {"hit": "You are up."}}))
    html = Renderer(catalog, "paper").entry(catalog.entries["g/move/climb"], "")
    assert texts(html, "//td[1]")[:2] == ["Hit. You are up.", "Miss. Lose 2."]
    assert texts(html, ".rb-link") == ["Test"]


def test_an_edit_to_the_mechanic_reaches_an_unchanged_move(site):
    root = site(climb={"mechanic": "Test"}, swim={"roll": "1d6"})
    before = load(root)
    assert load(root, before).entries["g/move/climb"] is before.entries["g/move/climb"]
    easier = TEST | {"numbers": {"needed": 1, "cost": 2}, "values": {"bonus": {"default": -1}}}
    write_files(root, {"content/g/rule/test.yaml": json.dumps(easier)})
    assert hits(load(root, before), "move/climb") == 5


def test_a_kinds_own_fields_win_over_the_new_ones(make_site):
    words = dict.fromkeys(("also", "push", "mechanic", "generates"), "Its own.")
    own = {key: {"type": "string"} for key in words} | {
        "pools": {"type": "string", "format": "dice"}
    }
    fields = {
        "name": "X",
        **words,
        "pools": "2d4 coins",
        "roll": "pools + total",
        "numbers": {"total": 1},
    }
    files = entries(g={"thing/x": fields}) | {
        "schemas/thing.schema.json": json.dumps({"properties": own})
    }
    catalog = sound(make_site(files))
    rule = ruleset_of(data_of(catalog, "g")).rule("thing/x")
    assert Roller(rule).setup({}).throw(FixedDice([1, 2])).total == 4
    html = Renderer(catalog).entry(catalog.entries["g/thing/x"], "")
    assert texts(html, "//dd") == [*words.values(), "2d4 coins"]


def test_a_chapter_still_finds_an_entry_that_is_named_like_a_new_kind(make_site):
    game = {"content/g/game.yaml": "name: G\ncontents: [{name: Magic, entries: [spell, creature]}]"}
    catalog = sound(make_site(entries(g={"rule/spell": {"name": "Spell"}}) | game))
    assert [entry.name for entry in catalog.games["g"].contents[0].entries] == ["Spell"]


def test_each_named_roll_has_its_own_numbers(site):
    rolls = {key: {"mechanic": "Test", "numbers": {"bonus": n}} for key, n in (("a", 1), ("b", 3))}
    rolls["c"] = {"roll": "die", "numbers": {"die": "1d4"}, "rows": {"1-4": "Any"}}
    catalog = sound(site(beast={"rolls": rolls}))
    assert [hits(catalog, "move/beast", key) for key in "ab"] == [3, 5]
    assert Tapping(catalog, "g/move/beast", "b").tap("roll", 2)[".rb-total"] == ["2", "5"]


def test_a_move_shows_its_stat_and_can_split_a_band(site):
    basic = {"values": {"stat": {"default": 0}}, "pools": {"dice": "2d6"}, "roll": "dice + stat"}
    basic["outcomes"] = {"9-": "Miss.", "10+": "Hit."}
    bold = {
        "mechanic": "Basic",
        "numbers": {"stat": 2},
        "outcomes": {"12+": "Wow.", "10-11": "Fine."},
    }
    catalog = sound(site(basic=basic, bold=bold))
    html = Renderer(catalog, "paper").entry(catalog.entries["g/move/bold"], "")
    assert "Total: Dice + 2" in texts(html, ".rb-formula")[0]
    assert texts(html, "//td[1]")[:3] == ["Miss.", "Fine.", "Wow."]
    assert Tapping(catalog, "g/move/bold").tap("roll", 5, 6)["//small"][-1] == "Dice + 2"


def test_a_move_never_comes_to_embed_itself(site):
    basic = {"roll": "1d2", "outcomes": {"1-2": "See this:\n\n![[Bold]]"}}
    catalog = sound(site(basic=basic, bold={"mechanic": "Basic"}))
    html = Renderer(catalog).entry(catalog.entries["g/move/basic"], "")
    assert texts(html, ".rb-name") == ["Basic", "Bold"]


def test_odds_print_for_a_value_that_is_always_below_zero(site):
    catalog = sound(site(limp={"mechanic": "Test", "values": {"bonus": {"max": -1}}}))
    html = Renderer(catalog, "paper").entry(catalog.entries["g/move/limp"], "")
    assert texts(html, "//*[@class='rb-odds']//tr[2]/td") == ["0%", "0%", "17%"]
