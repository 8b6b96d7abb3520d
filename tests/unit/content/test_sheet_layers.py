"""A layer's sheet, over its base's."""

import pytest
from support.layers import said, sound, under
from support.sheets import RULES, SHEET, faults_of, sheet_of, shown, with_sheet

from rulebinder.content import load
from rulebinder.history.changes import compare
from rulebinder.history.house_rules import Differences
from rulebinder.play.builder import calls


@pytest.fixture
def layered(make_site):
    def make(sheet, **files):
        own = {"content/tuesday/game.yaml": "name: Tuesday\nextends: wrecks\n"}
        own |= {"content/tuesday/builder.yaml": sheet} if sheet else {}
        return make_site(with_sheet() | own | files)

    return make


def test_a_layer_changes_adds_and_removes(layered):
    catalog = sound(
        layered(
            """values:
  luck: {default: 2}
sections:
  - name: who you are
    choose:
      feats: {count: 2}
  - {name: Stats, ask: [luck, {value: hard, when: no}]}
  - {name: Magic, when: no}
  - {name: Fate, show: [luck]}
limits:
  - {holds: luck < 2, message: Too lucky.}
trackers:
  doom: null
  health: {max: 9}
rolls:
  - {of: move, when: false}
  - Dodge
"""
        )
    )
    sheet = sheet_of(catalog.rulesets["tuesday"], calling="Witch", feats=["Keen", "Tough"], hard=5)
    assert {each.title: [item.key for item in each.inputs] for each in sheet.sections} == {
        "Who you are": ["level", "calling", "feats", "gear"],
        "Stats": ["sharp", "luck"],
        "Fate": [],
        "Other bonuses": [],
    }
    assert (faults_of(sheet), shown(sheet)["hard"].value) == (["Too lucky."], "+2")
    assert {each.key: each.maximum for each in sheet.trackers} == {"health": 10, "mana": 2}
    assert [each.rule.id for each in sheet.rolls] == ["tuesday/move/dodge"]
    assert len(sheet_of(catalog.rulesets["wrecks"]).trackers) == 2
    edits = Differences(catalog).of_game(catalog.games["tuesday"]).edits
    assert [each.new for each in edits] == ["The builder works differently"]


def test_an_inherited_sheet_sees_changed_and_banned_entries(layered):
    files = {
        "content/tuesday/table/slots.yaml": "change:\n  rows: {1-2: 7}\n",
        "content/tuesday/spell/spark.yaml": "banned: true\nwhy: Too hot.\n",
    }
    ruleset = sound(layered("", **files)).rulesets["tuesday"]
    sheet = sheet_of(ruleset, calling="Witch", spells=["Spark"])
    assert (sheet.trackers[1].maximum, faults_of(sheet)) == (7, ["Spark is banned. Too hot."])
    request = {"build": {"inputs": {"calling": "Witch"}}, "key": "spells"}
    options = calls.respond(ruleset, "options", request)["options"]
    assert {each["name"]: each["against"] for each in options}["Spark"].endswith("Too hot.")


def test_a_mistake_is_at_the_line_of_the_layer_that_made_it(layered):
    assert said(load(layered("sections:\n  - name: Stats\n    ask: [shrap]\n"))) == [
        'content/tuesday/builder.yaml:3: error: no value is called "shrap"'
    ]


def test_two_bases_that_disagree_must_be_settled(make_site):
    files = with_sheet() | {"content/c/game.yaml": "name: C\nextends: [a, b]\n"}
    for game, most in (("a", 5), ("b", 6)):
        files[f"content/{game}/game.yaml"] = f"name: {game.upper()}\nextends: wrecks\n"
        files[f"content/{game}/builder.yaml"] = f"trackers: {{doom: {{max: {most}}}}}\n"
    assert said(load(make_site(files))) == [
        'content/c/game.yaml:2: error: A and B disagree about "trackers.doom.max"'
    ]
    sound(make_site(files | {"content/c/builder.yaml": "trackers: {doom: {max: 7}}\n"}))


def test_a_secret_is_not_on_offer_and_cannot_be_named(make_site):
    secret = {"feat/doom.yaml": "name: Doomsayer\ngm: true\n"}
    ruleset = sound(make_site(with_sheet(more=secret))).rulesets["wrecks"]
    assert "Doomsayer" not in str(calls.respond(ruleset, "options", {"build": {}, "key": "feats"}))
    files = with_sheet(more=secret | {"builder.yaml": "rolls: [Doomsayer]\ntrackers: {health: {}}"})
    assert "is for the GM only" in said(load(make_site(files)))[0]


def test_an_edit_is_checked_again_and_shows_in_the_diff(make_site):
    root = make_site(with_sheet())
    before, file = sound(root), root / "content/wrecks/builder.yaml"
    file.write_text(file.read_text("utf-8").replace("count: 2", "count: 3"), "utf-8")
    after = load(root, before)
    ((edit,),) = (change.edits for change in compare(before, after))
    assert (edit.label, edit.new) == ("Builder › sections › Magic › choose › spells › count", "3")
    file.write_text(file.read_text("utf-8").replace("  health:", "  vigour:"), "utf-8")
    assert {each.place.path.rpartition("/")[2] for each in load(root, after).errors} == {
        "endure.yaml",
        "tough.yaml",
    }


def test_turning_off_what_the_base_lacks_gets_a_warning(layered):
    (problem,) = load(layered("sections: [{name: Magik, when: no}]")).problems
    assert (problem.severity, problem.remedy) == ("warning", 'Did you mean "magic"?')


def test_a_roll_is_changed_by_its_entry_even_where_it_has_a_name(layered):
    base = {"content/wrecks/builder.yaml": SHEET.replace("- move", "- {of: Dodge, name: Duck}")}
    catalog = sound(layered("rolls: [{of: Dodge, when: no}]", **base))
    assert [len(sheet_of(catalog.rulesets[game]).rolls) for game in ("wrecks", "tuesday")] == [1, 0]


def test_a_base_without_its_code_loses_only_the_buttons_of_its_procedures(make_site):
    base = RULES | {
        "builder.yaml": f"{SHEET}  - {{of: Heal#surge, with: {{dice: 2}}}}\n",
        "rule/heal.yaml": "name: Heal\nprocedure: surge\n",
    }
    layer = {"content/tuesday/game.yaml": "name: Tuesday\nextends: wrecks\n"}
    sheet = sheet_of(sound(make_site(under("bases/wrecks", base) | layer)).rulesets["tuesday"])
    assert {each.rule.kind for each in sheet.rolls} == {"move"}
