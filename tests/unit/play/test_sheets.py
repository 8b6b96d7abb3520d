"""What a declared sheet makes of a build."""

import itertools
import json

import pytest
from support.layers import sound
from support.playing import data_of, ruleset_of, texts
from support.sheets import SHEET, faults_of, sheet_of, shown, with_sheet

from rulebinder.play import InputError, Line
from rulebinder.play.browser import roller
from rulebinder.play.builder import calls
from rulebinder.play.builder.running import act, evaluate, title
from rulebinder.play.rollers import Roller
from rulebinder.rules import FixedDice


@pytest.fixture
def game(make_site):
    def make(sheet=SHEET, more=None, **files):
        """As the browser gets it."""
        return ruleset_of(data_of(sound(make_site(with_sheet(sheet, more) | files)), "wrecks"))

    return make


def ask(ruleset, call, inputs, trackers=None, **more):
    build = {"name": "Ash", "inputs": inputs, "trackers": trackers or {}}
    return calls.respond(ruleset, call, {"build": build, "root": "", **more})


def with_section(text):
    return SHEET.replace("limits:", f"  - name: More\n{text}\nlimits:")


def test_effects_are_worked_out_in_the_order_that_they_need(game):
    """Tough raises Hard, which Keen adds to Sharp, which Wary adds to Defence."""
    ruleset = game()
    for feats in itertools.permutations(["Wary", "Keen", "Tough"]):
        sheet = sheet_of(ruleset, calling="Witch", level=4, sharp=1, hard=1, feats=feats)
        found = {key: each.value for key, each in shown(sheet).items()}
        assert found == {"hard": 3, "sharp": 5, "defence": 20, "health": 11, "test_spot": "+2"}
        assert [each.maximum for each in sheet.trackers] == [4 + 3 + 4, 5, 4, 5]
        assert not sheet.faults


def test_a_figure_says_where_it_came_from(game):
    found = shown(sheet_of(game(), calling="Witch", sharp=2, feats=["Wary"]))
    assert found["sharp"].detail == "Base 2, Witch +1"
    assert found["defence"].working == [("Defence 16", "10 + Sharp (3); Wary +3")]


def test_rollers_get_effects_on_a_formula_and_beyond_a_limit(game):
    ruleset = game()
    values = ask(ruleset, "figures", {"calling": "Witch", "sharp": 3, "feats": ["Wary"]})
    given = {f"@{key}": value for key, value in values["figures"]["values"].items()}
    assert min(Roller(ruleset.rule("move/dodge")).odds(given)) == 1 + 10 + 4 + 4
    assert min(Roller(ruleset.rule("move/dodge")).odds(given | {"sharp": 0})) == 1 + 10 + 4


def test_rolls_and_formulas_read_a_trackers_count(game):
    ruleset = game(with_section("    lines: [{text: You are hurt., when: health < health.max}]"))
    build = {"calling": "Brute"}
    assert ask(ruleset, "figures", build, {"health": -3})["figures"]["values"]["health"] == 5
    assert "You are hurt." in ask(ruleset, "draw", build, {"health": -3})["play"]
    assert "You are hurt." not in ask(ruleset, "draw", build)["play"]


@pytest.mark.parametrize(
    ("build", "message", "rule"),
    [
        ({"feats": ["Keen", "Tough"]}, "Feats: you have 2, but room for only 1.", "Feats"),
        ({"feats": ["Wary"], "sharp": 2}, "Wary needs Keen.", "Wary"),
        ({"gear": ["Anvil", "Rope"]}, "You carry too much.", "Load"),
        ({"spells": ["Bless"]}, "Bless is allowed only if Witch is among its classes.", "Bless"),
        ({"spells": ["Storm"]}, "Storm is allowed only if its level is 1 or less.", "Storm"),
    ],
)
def test_a_fault_is_explained(game, build, message, rule):
    (fault,) = sheet_of(game(), calling="Witch", **build).faults
    assert (fault.message, fault.name) == (message, rule)


def test_a_part_that_does_not_apply_counts_for_nothing_and_is_kept(game):
    ruleset, build = game(), {"calling": "Brute", "spells": ["Bless", "gone"]}
    sheet = sheet_of(ruleset, **build)
    assert [each.title for each in sheet.sections] == ["Who you are", "Stats"]
    assert ([each.key for each in sheet.trackers], sheet.values["mana"]) == (["health", "doom"], 0)
    assert ([each.name for each in sheet.chosen], sheet.faults) == (["Brute"], [])
    record = {"format": 1, "game": "wrecks", "inputs": build, "trackers": {"mana": -1}}
    assert not calls.unused_keys(ruleset, record, calls.saved.read_build(ruleset, record))


def test_what_is_allowed_is_offered_first(game):
    reply = ask(
        game(), "options", {"calling": "Witch", "level": 3, "spells": ["Storm", "x"]}, key="spells"
    )
    offered = [(each["name"], bool(each["against"])) for each in reply["options"]]
    assert offered == [("Spark", False), ("Storm", False), ("Bless", True)]
    assert (reply["room"], reply["chosen"]) == (2, ["wrecks/spell/storm", "x"])


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("sum(gear.weight) * 2", 8),
        ("count(gear.weight < 1)", 2),
        ("gear + feats", 3),
        ("highest(gear.weight) + lowest(gear.weight) * 2", 4),
        ("highest(calling.hit_die)", 6),
        ("calling.hit_die + sharp", "1d6 + 1"),
        ("(level)d[[Load#base]]", "3d3"),
        ("[[Load]] + [[Slots#mana]]", 3 + 5),
        ("calling is [[Hag]]", 1),
        ('calling = "witch"', 1),
        ("calling is not “Witch”", 0),
        ('spells.school has "air" and not gear has not [[Rope]]', 1),
        ("spells.level is 3", 1),
        ("filled(calling.role) + filled(calling.caster) * 2", 2),
        ("if(feats, 1 / feats, 7)", 7),
        ("SUM( Gear.weight )", 4),
    ],
)
def test_a_formula(game, formula, expected):
    values = f"values:\n  x: {{formula: {json.dumps(formula)}}}\n"
    build = {"calling": "Witch", "level": 3, "gear": ["Rope", "Anvil", "Rope"], "spells": ["Storm"]}
    sheet = sheet_of(game(values + with_section("    show: [x]")), **build)
    assert shown(sheet)["x"].value == expected


def test_a_blank_is_asked_for_and_never_taken_for_zero(game):
    values = "values:\n  age: {}\n  wisdom: {formula: age / 10}\n"
    limit = "limits:\n  - {holds: wisdom > 1, message: Too young.}"
    ruleset = game(
        values + with_section("    ask: [age]\n    show: [wisdom]").replace("limits:", limit)
    )
    sheet = sheet_of(ruleset)
    assert sheet.sections[-1].blocks == [Line("Fill in Age to get Wisdom.")]
    assert (sheet.faults, sheet.unchecked, "wisdom" in sheet.values) == ([], ["age"], False)
    assert faults_of(sheet_of(ruleset, age=19)) == ["Too young."]


@pytest.mark.parametrize(
    ("formula", "build", "words"),
    [
        ("6 / hard", {}, "divides by zero"),
        ("blade", {"blade": "1d6 + x"}, "circle"),
        ("blade", {"blade": "1d6 + luck"}, 'called "luck"'),
    ],
)
def test_what_cannot_be_worked_out_is_said_and_spares_the_rest(game, formula, build, words):
    values = f"values:\n  blade: {{dice: true}}\n  x: {{formula: {formula}}}\n"
    evaluation = evaluate(game(values + with_section("    ask: [blade]\n    show: [x]")), build)
    assert words in evaluation.errors[0].message
    assert shown(evaluation.sheet).keys() == {"defence"}


def scores(way):
    return SHEET.replace("    ask: [sharp, hard]\n", f"    ask: [sharp, hard]\n    {way}\n")


def test_points_against_every_pair_of_scores(game):
    costs = {-1: -1, 0: 0, 1: 1, 2: 3, 3: 6}
    ruleset = game(scores(f"points: {{total: 3 + level, costs: {costs}}}"))
    for sharp, hard in itertools.product(costs, repeat=2):
        sheet = sheet_of(ruleset, calling="Witch", sharp=sharp, hard=hard)
        left = 4 - costs[sharp] - costs[hard]
        assert (shown(sheet)["points_left"].value, bool(sheet.faults)) == (left, left < 0)
    assert "points buy only −1 to 3" in faults_of(sheet_of(ruleset, sharp=-1, hard=4))[0]


def test_an_array_against_every_pair_of_scores(game):
    ruleset = game(scores("array: [2, 1, 1]"))
    for pair in itertools.product(range(4), repeat=2):
        sheet = sheet_of(ruleset, sharp=str(pair[0]), hard=str(pair[1]))
        assert bool(sheet.faults) != (pair in itertools.permutations([2, 1, 1], 2))
    assert Line("Still to place: 1, 1.") in sheet_of(ruleset, hard=2).sections[1].blocks


def test_scores_are_rolled_and_checked(game):
    ruleset = game(scores("roll: 1d3"))
    assert act(ruleset, {}, "roll_stats", FixedDice([3, 1]))[0] == {"sharp": 3, "hard": 1}
    assert faults_of(sheet_of(ruleset, hard=4)) == ["Hard is 4, but the dice give 1 to 3."]


def test_a_button_starts_from_what_was_typed(game):
    ruleset = game(scores("buttons: {train: {set: {hard: hard + 1d4}, when: level > 1}}"))
    build = {"level": 2, "hard": 1, "feats": ["Tough"]}
    assert act(ruleset, build, "train", FixedDice([3]))[0] == {"hard": 4}
    with pytest.raises(InputError):
        act(ruleset, {}, "train", FixedDice([3]))


def test_rows_add_up_roll_and_give_bonuses(game):
    rows = """    rows:
      pack: {count: 2, columns: {name: {text: true}, load: {}, number: {default: 1}}}
      charms: {effects: [hard, test]}
    show: [carried]"""
    values = "values:\n  carried: {formula: sum(pack.load * pack.number)}\n"
    roll = "  - {of: Scout, each: pack, when: pack.load, with: {way: Hard, hard: pack.load}}\n"
    pack = [{"name": "Ore", "load": "2", "number": "3"}, {"load": 1}, {}]
    charms = [{"name": "Ring", "add": "2"}, {"to": "test", "of": "Spot", "add": -1}]
    sheet = sheet_of(game(values + with_section(rows) + roll), pack=pack, charms=charms)
    found = {key: each.value for key, each in shown(sheet).items()}
    assert (found["carried"], found["hard"], found["test_spot"]) == (7, 2, "-1")
    assert faults_of(sheet) == ["Pack: you have 3, but room for only 2."]
    assert [(each.label, each.values) for each in sheet.rolls[-2:]] == [
        ("Scout (Ore)", {"way": "Hard", "hard": 2}),
        ("Scout (Pack 2)", {"way": "Hard", "hard": 1}),
    ]


def test_a_formula_reads_a_part_of_a_field(game):
    section = "    choose:\n      steed: {kind: mount}\n    show: [pace]"
    sheet = "values:\n  pace: {formula: steed.speed.road.dry + 1}\n" + with_section(section)
    schema = {"schemas/mount.schema.yaml": "properties:\n  speed: {type: object}\n"}
    mule = {"mount/mule.yaml": "name: Mule\nspeed: {road: {dry: 3, wet: 2}}\n"}
    assert shown(sheet_of(game(sheet, mule, **schema), steed="Mule"))["pace"].value == 4


def test_each_way_of_rolling_gets_a_button_and_spells_spend(game):
    ruleset, build = game(), {"calling": "Witch", "level": 3, "spells": ["Spark", "Storm"]}
    assert [(each.label, each.spends) for each in sheet_of(ruleset, **build).rolls] == [
        *((label, {}) for label in ("Dodge", "Endure", "Scout (Sharp)", "Scout (Hard)")),
        ("Spark", {"mana": 1}),
        ("Storm", {"mana": 3}),
    ]
    figures = ask(ruleset, "figures", build, {"mana": -3})["figures"] | {"id": "one"}
    (change,) = roller._spend(Roller(ruleset.rule("spell/storm")), figures)["changes"]
    assert (change["before"], change["after"], change["short"]) == (2, 0, 1)
    spent = ask(ruleset, "spend", build, id="one", spends={"mana": 1})
    assert [spent[part]["changes"][0]["by"] for part in ("receipt", "undo")] == [-1, 1]


def test_figures_kept_by_a_release_name_a_counter_alone(game):
    kept = {"id": "one", "name": "Ash", "trackers": {}, "spends": {"wrecks/spell/storm#": "mana"}}
    kept["counters"] = [{"key": "mana", "label": "Mana", "maximum": 3}]
    assert roller._spend(Roller(game().rule("spell/storm")), kept)["changes"][0]["after"] == 2


def test_trackers_are_drawn_as_they_are_declared(game):
    play = ask(game(), "draw", {"calling": "Witch"}, {"mana": -1, "doom": 3})["play"]
    assert texts(play, "//*[@data-box]/@aria-pressed") == ["true", "false"]
    assert texts(play, "//*[@data-key='doom']/@style") == ["--left:0.750;--most:4"]
    assert list(map(json.loads, texts(play, "//@data-reset"))) == [
        ["short rest"],
        ["short rest", "long rest"],
        [],
    ]


def test_a_tracker_takes_the_ends_and_default_of_its_value(game):
    values = "values:\n  nerve: {default: 2, min: -6, max: 10}\n"
    sheet = sheet_of(game(values + SHEET.replace("trackers:", "trackers:\n  nerve: {}")))
    assert [sheet.trackers[0].reading(change) for change in (-99, 0, 99)] == [-6, 2, 10]


def test_words_stay_text(game):
    mark = "<img src=x>{{ 7*7 }}"
    sheet = with_section(f'    ask: [motto]\n    lines: ["{mark} [[=motto]]"]')
    drawn = ask(
        game(f"values:\n  motto: {{text: true, name: '{mark}'}}\n{sheet}"),
        "draw",
        {"motto": f"{mark}[[=1/0]]"},
    )
    assert not any("<img" in drawn[part] for part in ("form", "play", "paper"))
    assert texts(drawn["play"], ".rb-line") == [f"{mark} {mark}[[=1/0]]"]


def test_effects_of_rival_classes_are_no_circle(game):
    more = {
        "class/seer.yaml": "name: Seer\neffects: [{to: hard, add: sharp}]\n",
        "class/monk.yaml": "name: Monk\neffects: [{to: sharp, add: hard}]\n",
        "feat/keen.yaml": "name: Keen\n",
    }
    assert sheet_of(game(SHEET, more), calling="Seer", sharp=2, hard=1).values["hard"] == 3


def test_a_builder_in_python_extends_the_sheet(game):
    code = """from dataclasses import replace
from rulebinder.play import Fault, declared_sheet

def sheet(ctx):
    declared = declared_sheet(ctx, hard=len(ctx.chosen("gear")))
    return replace(declared, faults=[Fault("No.", None)])
"""
    ruleset = game(scores("roll: 1d3"), **{"procedures/wrecks/builder.py": code})
    sheet = sheet_of(ruleset, gear=["Rope"] * 3, feats=["Tough"])
    assert (title(ruleset), sheet.values["hard"], faults_of(sheet)) == ("Crew member", 5, ["No."])
    assert act(ruleset, {}, "roll_stats", FixedDice([3, 1]))[0] == {"sharp": 3, "hard": 1}
    assert "No." in ask(ruleset, "draw", {})["faults"]


def test_an_example_tests_the_sheet(make_site):
    example = """name: Crew
examples:
  - of: builder
    given: {calling: Brute, feats: [Keen, Tough]}
    steps: [{do: roll_stats, dice: [1, 3]}]
    expect: {defence: 16, health: 14, faults: [Feats]}
"""
    sound(make_site(with_sheet(scores("roll: 1d3"), {"rule/crew.yaml": example})))


def test_buttons_of_one_roll_each_have_their_own_cost(game):
    ways = "  - {of: Endure, name: Easy}\n  - {of: Endure, name: Hard, spends: {health: 2}}\n"
    drawn = ask(game(SHEET.replace("  - move\n", ways)), "draw", {})
    requests = map(json.loads, texts(drawn["play"], "//@data-quick"))
    assert [each["rollSpends"] for each in requests] == [{}, {"health": 2}]
    assert drawn["figures"]["spends"] == {"wrecks/move/endure#": {}}


def test_a_button_raises_a_maximum_whatever_the_count(game):
    section = with_section("    ask: [grit]\n    buttons: {up: {set: {grit: grit + 5}}}")
    ruleset = game(
        "values: {grit: {default: 10}}\n" + section.replace("trackers:", "trackers:\n  grit: {}")
    )
    assert act(ruleset, {}, "up", FixedDice([]), {"grit": -7})[0] == {"grit": 15}


@pytest.mark.parametrize(
    ("labels", "chosen", "expected"),
    [
        ("[-1, 0, +2]", "+2", 12),
        ("[d4, d8]", "d8", "10 + d8"),
        ("[Yes, No]", "Yes", 11),
        ("[A, B, C]", "C", 12),
    ],
)
def test_a_menus_label_counts_as_it_reads(game, labels, chosen, expected):
    values = f"values:\n  k: {{choices: {labels}}}\n  x: {{formula: 10 + k}}\n"
    ruleset = game(values + with_section("    ask: [k]\n    show: [x]"))
    assert shown(sheet_of(ruleset, k=chosen))["x"].value == expected


def test_an_effect_on_a_menu_reaches_the_figure_and_the_roll(game):
    more = {
        "feat/mule.yaml": "name: Mule\neffects: [{to: carry, add: 2}]\n",
        "move/haul.yaml": "name: Haul\nroll: 1d6 + carry\n",
    }
    values = "values: {carry: {choices: {Light: 3, Heavy: 6}}}\n"
    ruleset = game(values + with_section("    ask: [carry]"), more)
    sheet = sheet_of(ruleset, carry="Heavy", feats=["Mule"])
    given = {f"@{key}": value for key, value in sheet.values.items()}
    assert (shown(sheet)["carry"].value, min(Roller(ruleset.rule("move/haul")).odds(given))) == (
        8,
        9,
    )


def test_a_message_keeps_the_fraction_that_breaks_a_limit(game):
    ruleset = game(SHEET.replace("You carry too much.", '"You carry [[=sum(gear.weight)]]."'))
    assert faults_of(sheet_of(ruleset, gear=["Anvil", "Rope"])) == ["You carry 3.5."]


def test_a_builder_in_python_that_offers_short_ids_keeps_its_menu(game):
    code = """from rulebinder.play import Input, Section, Sheet, declared_sheet

def sheet(ctx):
    feats = Input("own", "Own", "entries", choices=[("feat/keen", "Keen"), ("feat/tough", "Tough")])
    return Sheet([Section("Own", [feats])], chosen=ctx.ask(feats))
"""
    drawn = ask(game(**{"procedures/wrecks/builder.py": code}), "draw", {"own": ["feat/keen"]})
    assert texts(drawn["form"], "//option/@value") == ["", "feat/tough"]
    assert drawn["chosen"] == ["wrecks/feat/keen"]
