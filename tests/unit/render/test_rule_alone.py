"""Readers meet the rule once, in words, with its machinery out of the way."""

import lxml.html
import pytest
from support.playing import texts

from rulebinder.content import load
from rulebinder.play.procedures import procedures
from rulebinder.play.ruleset import CitedNote
from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.export.markdown import markdown_files
from rulebinder.render.pages.lists import list_page

MOVE = {
    "flavour": "Up you go.",
    "mass": 3,
    "text": "Jump a gap.[^gap]",
    "roll": "2d6 + level",
    "outcomes": {"6-": "You fall.", "7+": {"pick": 1}},
    "options": ["Land softly."],
    "notes": ["A general point.", {"id": "gap", "text": "Any gap."}],
    "examples": [
        {"text": "A novice rolls 3 and 4.", "dice": [3, 4], "expect": 8},
        {"given": {"level": 90}, "dice": [1, 1], "expect": 92},
    ],
}
MASS = {"mass": {"type": "integer"}}


def words(html):
    return " ".join(lxml.html.fromstring(html).text_content().split())


def test_the_rule_comes_whole_before_its_tools_and_its_notes(drawn):
    page = lxml.html.fromstring(drawn(MOVE, "live", MASS))
    order = [
        "name",
        "flavour",
        "stats",
        "text",
        "roll-it",
        "outcomes",
        "options",
        "numbers",
        "notes",
        "examples",
    ]
    elements = list(page.iter())
    places = [elements.index(page.find_class(f"rb-{name}")[0]) for name in order]
    assert places == sorted(places)
    assert not page.xpath("//details[@open]") and not page.xpath(
        "//input[@name][not(ancestor::details)]"
    )


@pytest.mark.parametrize("medium", ["live", "static", "paper"])
def test_a_label_stands_in_for_notation(drawn, medium):
    fields = {"roll": "ceil(level / part)", "numbers": {"part": 3}, "unit": "stone"}
    html = drawn(fields | {"label": "a stone for every [[=part]] levels"}, medium)
    assert texts(html, ".rb-formula") == ["X: a stone for every 3 levels."]
    assert texts(drawn(fields, medium), ".rb-formula") == ["X: Level ÷ 3, rounded up (stone)."]


@pytest.mark.parametrize(
    "fields",
    [
        {"text": "You carry half of Level, rounded up."},
        {"text": "You carry [[=roll]]."},
        {"text": "You carry a stone for two levels.", "label": False},
    ],
)
def test_a_roll_that_the_text_has_said_is_not_said_again(drawn, fields):
    html = drawn({"roll": "ceil(level / 2)"} | fields, "paper")
    assert not any(texts(html, ".rb-formula")) and "You carry" in words(html)


def test_dice_that_the_text_names_for_another_reason_are_still_said(drawn):
    html = drawn({"text": "On a miss, take 1d6 harm.", "roll": "1d6"}, "paper")
    assert texts(html, ".rb-formula") == ["Roll 1d6."]


@pytest.mark.parametrize(
    "fields", [{"roll": "level * rate"}, {"roll": "level + 4", "shown": False}]
)
def test_a_calculator_that_is_not_drawn_still_works_in_commands(renderer_of, cli, fields):
    renderer, entry = renderer_of({"text": "Gain some.", "numbers": {"rate": 1}} | fields)
    assert not texts(renderer.entry(entry, ""), ".rb-roll")
    done = cli("roll", "g/thing/x", "--set", "level=5", "--json", cwd=renderer.catalog.root)
    assert f'"total": {9 if "shown" in fields else 5}' in done.stdout


def test_a_kinds_own_label_and_shown_stay_its_own(drawn):
    own = {"label": {"type": "string"}, "shown": {"type": "boolean"}}
    html = drawn({"roll": "1d6", "label": "Drink me", "shown": False}, "static", own)
    assert texts(html, "//dd") == ["Drink me"] and texts(html, ".rb-formula") == ["Roll 1d6."]


def test_an_option_can_word_its_own_cost(drawn):
    options = [{"text": "Far.", "cost": 2}, {"text": "High.", "cost": 2, "label": "twice as hard"}]
    html = drawn({"roll": "1d6", "outcomes": {"1+": {"pick": 2}}, "options": options}, "paper")
    assert texts(html, "//li") == ["Far. (costs 2 picks)", "High. (twice as hard)"]


@pytest.mark.parametrize(
    ("text", "effect", "listed"),
    [
        ("Gain +[[=gain]] Morale.", {"add": "gain"}, []),
        ("Gain +2 Morale.", {"add": 2}, []),
        ("Gain +2 Level. Morale matters.", {"add": 2}, ["+2 Morale"]),
        ("The crew is glad.", {"add": "gain"}, ["+2 Morale"]),
        ("The crew is glad.", {"add": 2, "label": False}, []),
        ("The crew is glad.", {"add": 2, "label": "Two more cheers"}, ["Two more cheers"]),
    ],
)
def test_an_effect_is_listed_unless_the_text_says_it(drawn, text, effect, listed):
    fields = {"text": text, "numbers": {"gain": 2}, "effects": [{"to": "morale"} | effect]}
    assert texts(drawn(fields), "//li") == listed


def test_an_example_is_its_sentence_and_result_and_one_with_no_text_is_only_a_test(drawn):
    assert texts(drawn(MOVE, "live", MASS), ".rb-example") == ["A novice rolls 3 and 4. Result: 8."]


def test_a_mark_and_its_note_share_a_letter(drawn):
    html = drawn(MOVE, "static", MASS)
    assert texts(html, ".rb-mark") == ["a"]
    assert texts(html, ".rb-note") == ["A general point.", "a. Any gap."]


def test_a_list_has_no_marks(renderer_of):
    renderer, entry = renderer_of(MOVE, own=MASS)
    html = list_page(renderer, renderer.catalog.games["g"], renderer.catalog.kind(entry)).body
    assert "Jump a gap." in html and "[^" not in html and "rb-mark" not in html


def test_an_entry_quotes_anothers_figures(drawn):
    html = drawn({"text": "Roll [[=Why: harm]] for [[=feat/y: rows.Great.Wounds]] Wounds."})
    assert texts(html, ".rb-text") == ["Roll 3d10, dropping the lowest for 9 Wounds."]


def test_a_figure_keeps_its_sign_and_dice_keep_their_brackets(drawn):
    html = drawn({"mass": "+2", "text": "Take -1 (1d6), at once."}, "live", MASS)
    assert texts(html, "//dd") == ["+2"]
    assert texts(html, ".rb-text") == ["Take −1 (1d6), at once."]
    assert "(1d6)," in texts(html, ".rb-unbroken")


@pytest.mark.parametrize(("ritual", "shown"), [(False, []), (True, ["Ritual"])])
def test_a_flag_is_printed_only_when_it_is_on(drawn, ritual, shown):
    html = drawn({"ritual": ritual}, "paper", {"ritual": {"type": "boolean"}})
    assert texts(html, "//dl/div") == shown


def test_a_procedure_fills_in_a_field_that_an_entry_leaves_out(make_site):
    files = {
        "content/g/game.yaml": "name: G",
        "content/g/blade/axe.yaml": "name: Axe\nmass: 4",
        "content/g/blade/pin.yaml": "name: Pin\nmass: 4\nwounds: 1",
        "schemas/blade.schema.json": """{"properties": {"mass": {"type": "integer"},
            "wounds": {"type": "integer", "x-from": "profile", "x-list": true}}}""",
        "procedures/g/profile.py": (
            "from rulebinder.play import Result, View\nTITLE = 'Profile'\n"
            "def inputs(ctx): return []\ndef view(ctx, state):\n"
            "    return View([Result('wounds', 'Wounds', ctx.calc('2 * mass'))])\n"
        ),
    }
    catalog = load(make_site(files))
    renderer, game = Renderer(catalog, "static"), catalog.games["g"]
    stats = [texts(renderer.entry(entry, ""), "//dl/div") for entry in game.entries]
    assert stats == [["Mass 4", "Wounds 8"], ["Mass 4", "Wounds 1"]]
    assert "8" in texts(list_page(renderer, game, game.kinds["blade"]).body, "//td")


@pytest.mark.parametrize(
    ("dice", "expected", "shown"),
    [([2], "3-", "3 or less"), ([4], "4-6", "4–6"), ([4], "Half-way", "Half-way")],
)
def test_an_example_words_its_band_as_the_outcomes_do(drawn, dice, expected, shown):
    move = {
        "roll": "1d6",
        "outcomes": {"3-": "Fall.", "4-6": {"name": "Half-way"}},
        "examples": [{"text": "You jump.", "dice": dice, "expect": {"outcome": expected}}],
    }
    assert texts(drawn(move), ".rb-example") == [f"You jump. Outcome: {shown}."]


def test_no_shipped_procedure_repeats_a_note_from_the_foot_of_its_page(shipped):
    repeated = [
        entry.id
        for entry in shipped.entries.values()
        for procedure in procedures(shipped.rule(entry))
        if (view := procedure.show({}).view)
        for block in view.blocks
        if isinstance(block, CitedNote) and block.rule.id == entry.id
    ]
    assert repeated == []


def test_a_mark_stays_apart_from_its_word_in_exported_markdown(renderer_of):
    renderer, _ = renderer_of(MOVE, "static", MASS)
    page = markdown_files(renderer.catalog, "Rules")["docs/g/thing/x/index.md"].decode()
    assert "Jump a gap.<sup>a</sup>" in page
