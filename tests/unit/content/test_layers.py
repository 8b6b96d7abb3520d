"""A game that extends others: what each sort of house rule makes of it."""

import json
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.importing import PNG
from support.layers import BASE, layered, said, sound, under
from support.sites import write_files

from rulebinder.content import load
from rulebinder.model.decoding import game_from_json, game_to_json
from rulebinder.play.builder.saved import read_file
from rulebinder.play.rollers import Roller
from rulebinder.play.ruleset import Ruleset

SHOT, SCOUT = "feat/called-shot.yaml", "move/scout.yaml"
OWN = "content/tuesday"


@pytest.fixture
def table(make_site):
    def make(files, **others):
        return sound(make_site(layered(files) | others))

    return make


def data(catalog, key):
    return catalog.written(catalog.entries[f"tuesday/{key}"])


@pytest.mark.parametrize("home", ["content", "bases"])
def test_it_has_every_entry_under_its_own_id_and_the_base_is_untouched(make_site, cli, home):
    files = {
        SHOT: "why: It won every fight.\nchange: {numbers: {penalty: 4}, requires: null}\n",
        "feat/steady-aim.yaml": "banned: true\n",
        "feat/dodge.yaml": "name: Dodge\ntext: See [[Called Shot]].\n",
    }
    root = make_site(layered(files, home))
    found = {e["id"]: e for e in json.loads(cli("export", "json", cwd=root).stdout)["entries"]}
    assert {key: e["layer"] for key, e in found.items() if e["game"] == "tuesday"} == {
        "tuesday/feat/called-shot": "changed",
        "tuesday/feat/steady-aim": "banned",
        "tuesday/feat/dodge": "added",
        **{
            f"tuesday/{key}": "inherited" for key in ("move/scout", "move/listen", "creature/drone")
        },
    }
    shot = found["tuesday/feat/called-shot"]["data"]
    assert (shot["numbers"], "requires" in shot) == ({"penalty": 4, "reach": 30}, False)
    if home == "content":
        assert found["derelicts/feat/called-shot"]["data"]["numbers"]["penalty"] == 2
        assert "layer" not in found["derelicts/feat/called-shot"]
    else:
        assert len(found) == 6


def test_links_and_old_addresses_stay_in_the_layer(table):
    catalog = table({})
    assert [e.id for e in catalog.backlinks(catalog.entries["tuesday/move/scout"])] == [
        "tuesday/feat/called-shot",
        "tuesday/move/listen",
    ]
    assert list(catalog.formerly) == ["tuesday/feat/aimed-shot"]
    assert catalog.rulesets["tuesday"].rule("derelicts/move/scout").id == "tuesday/move/scout"


def test_a_build_from_the_base_opens_in_the_layer(table):
    saved = {"format": 1, "game": "derelicts", "inputs": {"feats": ["derelicts/feat/aimed-shot"]}}
    ruleset = Ruleset(game_from_json(game_to_json(table({}).games["tuesday"])))
    build = read_file(ruleset, json.dumps(saved).encode())
    assert build.inputs == {"feats": ["tuesday/feat/called-shot"]}


def test_replace_finds_whole_words_across_lines_and_append_follows(table):
    catalog = table({SHOT: "replace: {1d6 damage: 1d4 damage}\nappend: Not when thrown.\n"})
    assert data(catalog, "feat/called-shot")["text"] == (
        "Take [[=penalty]] off your roll to deal 1d4 damage more, or 11d6 damage to a hull. "
        "See [[derelicts/move/scout]].\n\nNot when thrown."
    )


def test_replace_swaps_at_once_and_reaches_outcomes(table):
    catalog = table({SCOUT: "replace: {seen: a way in, a way in: seen, 1d6: 2d6}\n"})
    assert data(catalog, "move/scout")["outcomes"] == {
        "6-": "Take 2d6 damage.",
        "7-9": "You are a way in.",
        "10+": "You find seen.",
    }


def test_an_outcome_keeps_its_words_and_a_new_band_takes_its_place(table):
    change = "change:\n  outcomes: {6-: null, 5-: Ouch., 6: Close., 10+: {name: Hit}}\n"
    assert list(data(table({SCOUT: change}), "move/scout")["outcomes"].items()) == [
        ("5-", "Ouch."),
        ("6", "Close."),
        ("7-9", "You are seen."),
        ("10+", {"text": "You find a way in.", "name": "Hit"}),
    ]


def test_a_named_list_changes_by_name_or_is_replaced(table):
    def actions(change):
        catalog = table({"creature/drone.yaml": f"change: {{actions: {change}}}"})
        return data(catalog, "creature/drone")["actions"]

    assert actions("{flash: null, Cutter: It cuts.}") == [{"name": "Cutter", "text": "It cuts."}]
    assert actions("[{name: Ram, text: Bang.}]") == [{"name": "Ram", "text": "Bang."}]


def test_a_changed_mechanic_moves_its_borrowers_and_sets_the_example_aside(make_site):
    catalog = load(make_site(layered({SCOUT: "change: {roll: 2d6 + sharp + 1}\n"})))
    assert said(catalog) == [
        f'{OWN}/{SCOUT}:1: warning: 1 worked example of "Scout", from the base, no longer holds, '
        "and is set aside"
    ]
    assert catalog.problems[0].remedy.endswith(f'under "change" in {OWN}/{SCOUT}.')
    hits = sum(a + b + 1 >= 10 for a in range(1, 7) for b in range(1, 7))
    roller = Roller(catalog.rulesets["tuesday"].rule("move/listen"), "")
    assert roller.outcome_odds({})["10+"] == Fraction(hits, 36)
    assert catalog.set_aside == {("tuesday/move/scout", 0)}


def test_a_whole_replacement_keeps_only_the_old_addresses(table):
    catalog = table({SHOT: "name: Trick Shot\ntext: Hit a coin.\n"})
    assert data(catalog, "feat/called-shot") == {
        "name": "Trick Shot",
        "text": "Hit a coin.",
        "formerly": ["aimed-shot"],
    }
    assert catalog.games["tuesday"].contents[0].entries[0].name == "Trick Shot"


def test_a_name_beside_notes_replaces_nothing(table):
    catalog = table({SHOT: "name: Called Shot\ngm_notes: Orcs are immune.\n"})
    assert data(catalog, "feat/called-shot")["numbers"]["penalty"] == 2


def test_a_change_follows_formerly(table):
    catalog = table({"feat/aimed-shot.yaml": "change: {numbers: {penalty: 5}}\n"})
    assert data(catalog, "feat/called-shot")["numbers"]["penalty"] == 5


def test_a_new_entry_does_not_take_the_bases_links(table):
    catalog = table({"rule/steady-aim.yaml": "name: Steady Aim\ntext: A drinking game.\n"})
    [needed] = catalog.entries["tuesday/feat/called-shot"].requires
    assert needed.entry == "tuesday/feat/steady-aim"


def test_a_layers_schema_adds_to_an_inherited_kind(table):
    schema = {"schemas/tuesday/creature.schema.yaml": "properties: {scrap: {type: integer}}"}
    catalog = table({"creature/drone.yaml": "change: {scrap: 3}"}, **schema)
    drone = catalog.entries["tuesday/creature/drone"].fields
    assert (drone["scrap"], drone["health"]) == (3, "7")


def test_each_image_is_found_beside_the_file_that_names_it(table):
    base = {"bases/derelicts/rule/map.yaml": "name: Map\ntext: '![Deck](deck.png)'\n"}
    base |= {"bases/derelicts/rule/deck.png": PNG}
    catalog = table({"rule/map.yaml": "append: '![Hold](hold.png)'", "rule/hold.png": PNG}, **base)
    assert catalog.image_paths() == {"bases/derelicts/rule/deck.png", f"{OWN}/rule/hold.png"}


def test_the_game_merges_values_and_adds_to_contents_screen_and_credits(table):
    game = """name: Tuesday
extends: Derelicts
credit: By us
licence: CC0
values: {sharp: {min: -1}, luck: {name: Luck}}
contents:
  - {name: Exploring, entries: [Listen]}
  - {name: Ours, entries: [Steady Aim]}
screen:
  - {name: Foes, entries: [Drone]}
"""
    found = table({"game.yaml": game}).games["tuesday"]
    assert {key: (v.name, v.min) for key, v in found.values.items()} == {
        "sharp": ("Sharp", -1),
        "luck": ("Luck", None),
    }
    assert [(c.name, [e.name for e in c.entries]) for c in found.contents] == [
        ("Fighting", ["Called Shot"]),
        ("Exploring", ["Scout", "Listen"]),
        ("Ours", ["Steady Aim"]),
        ("Creatures", ["Drone"]),
    ]
    assert [panel.name for panel in found.screen] == ["Feats", "Foes"]
    assert found.credit == "By us. Based on Derelicts: By the salvage crew."
    assert found.licence == "CC0; CC BY 4.0 (Derelicts)"


def middle(name, files):
    return under(
        f"bases/{name}", {"game.yaml": f"name: {name.title()}\nextends: derelicts"} | files
    )


def test_layers_stack(table):
    club = {
        SHOT: "why: Too easy.\nchange: {numbers: {penalty: 3}}",
        SCOUT: "append: Quietly.",
        "move/listen.yaml": "banned: true\nwhy: Dull.",
        "creature/drone.yaml": "banned: true",
    }
    files = {
        "game.yaml": "name: Tuesday\nextends: club",
        SHOT: "why: Too far.\nchange: {numbers: {reach: 10}}",
        "move/listen.yaml": "banned: false",
    }
    catalog = table(files, **middle("club", club))
    shot = data(catalog, "feat/called-shot")
    assert (shot["numbers"], shot["why"]) == ({"penalty": 3, "reach": 10}, "Too easy.\n\nToo far.")
    standings = {e.slug: (e.standing.layer, e.standing.mark) for e in catalog.entries.values()}
    assert standings == {
        "called-shot": ("changed", "Changed"),
        "scout": ("inherited", "Changed"),
        "drone": ("banned", "Banned"),
        "listen": ("changed", ""),
        "steady-aim": ("inherited", ""),
    }
    assert "why" not in data(catalog, "move/listen")


FORK = {"game.yaml": "name: Tuesday\nextends: [north, south]\n"}


def test_two_bases_both_apply_where_they_agree(table):
    north = middle("north", {SHOT: "change: {numbers: {penalty: 3}}\nreplace: {hull: wall}"})
    south = middle("south", {SHOT: "change: {numbers: {reach: 5}}\nreplace: {hull: wall}"})
    catalog = table(FORK, **north, **south)
    assert data(catalog, "feat/called-shot")["numbers"] == {"penalty": 3, "reach": 5}
    assert catalog.games["tuesday"].credit == "Based on Derelicts: By the salvage crew."


@pytest.mark.parametrize(
    ("path", "first", "second", "what", "settled"),
    [
        (
            SHOT,
            "change: {numbers: {penalty: 3}}",
            "change: {numbers: {penalty: 4}}",
            '"numbers.penalty" in "Called Shot"',
            "change: {numbers: {penalty: 1}}",
        ),
        (
            SHOT,
            "replace: {hull: wall}",
            "replace: {hull: door}",
            '"text" in "Called Shot"',
            "change: {text: Aim.}",
        ),
        (
            SCOUT,
            "replace: {1d6: 1d4}",
            "replace: {1d6: 2d6}",
            '"outcomes.6-" in "Scout"',
            "replace: {1d4: 1d8}",
        ),
        (
            "rule/rest.yaml",
            "name: Rest\ntext: An hour.",
            "name: Rest\ntext: A night.",
            '"Rest"',
            "name: Rest\ntext: A week.",
        ),
        (
            "game.yaml",
            "name: North\nextends: derelicts\nvalues: {sharp: {max: 1}}",
            "name: South\nextends: derelicts\nvalues: {sharp: {max: 2}}",
            '"values.sharp.max"',
            FORK["game.yaml"] + "values: {sharp: {max: 3}}",
        ),
    ],
)
def test_two_bases_that_disagree_wait_for_the_game_to_settle_it(
    make_site, path, first, second, what, settled
):
    root = make_site(
        layered(FORK) | middle("north", {path: first}) | middle("south", {path: second})
    )
    assert said(load(root)) == [f"{OWN}/game.yaml:2: error: North and South disagree about {what}"]
    sound(write_files(root, {f"{OWN}/{path}": settled}))


def test_two_bases_with_different_code_of_one_name(make_site):
    code = {"procedures/a.py": "TITLE = 'A'"}, {"procedures/a.py": "TITLE = 'B'"}
    root = make_site(layered(FORK) | middle("north", code[0]) | middle("south", code[1]))
    assert said(load(root))[0].endswith('North and South disagree about the procedure "a"')
    sound(write_files(root, {"procedures/tuesday/a.py": "TITLE = 'C'"}))


@pytest.mark.parametrize(
    ("path", "text", "line", "message", "remedy"),
    [
        ("game.yaml", "name: T\nextends: derelict", 2, "no game in content/", '"derelicts"'),
        ("game.yaml", "name: T\nextends: [derelicts,\n  tuesday]", 3, "in a circle", "Take"),
        ("game.yaml", "name: T\nextends: derelicts\nchange: {a: b}", 3, 'no "change"', "values"),
        ("feat/caled-shot.yaml", "banned: true", 1, 'no "feat/caled-shot"', "feat/called-shot"),
        ("rule/scout.yaml", "append: More.", 1, 'no "rule/scout"', "move/scout.yaml"),
        (SHOT, "why: A.\nreplace:\n  to a hul: x", 3, "are not in", '"to a hull."'),
        (SCOUT, "replace:\n  2d6: 3d6", 2, "are not in", 'in "roll"'),
        (SHOT, "replace: {hull: wall, door or lock}", 1, "nothing is given", "quotes"),
        (SHOT, "change:\n  numbers:\n    penalti: 4", 3, 'no "penalti"', '"penalty"'),
        (SHOT, "change:\n  require: null", 2, 'no "require" to remove', '"requires"'),
        (SHOT, "change:\n  numbers:\n", 2, '"numbers" is blank', "null"),
        (SHOT, "change:\n  txet: A.", 2, 'no field "txet"', '"text"'),
        (SHOT, "why: A.\nnumbers: {penalty: 4}", 2, 'not under "change"', "Indent"),
        (SHOT, "why: A.\nchnage: {text: B.}", 2, 'no field "chnage"', '"change"'),
        (SHOT, "change:\n  numbers: {penalty: +3}", 2, "does not add that to 2", "no sign"),
        (SHOT, "change: {text: Aim.}\nreplace: {hull: x}", 2, "are not in", "since replaced"),
        (
            "game.yaml",
            "name: T\nextends: derelicts\nvalues: {shrap: {min: 1}}",
            3,
            "shrap",
            "sharp",
        ),
        (SHOT, "banned: maybe", 1, "must be true or false", ""),
        (SHOT, "why: A.\nappend: |\n  Fine.\n  See [[Nobody]].", 4, '"Nobody"', ""),
        (SHOT, "replace:\n  Take: Add\n  hull: '[[Nobody]]'", 3, '"Nobody"', ""),
        (SHOT, "change: {requires: {a: b}}", 1, "is a list in the base", "all of it"),
        (SHOT, "change: {numbers: {penalty: 2}}", 1, "changes nothing", "delete"),
        (SHOT, "name: Called Shot\nnumbers: {penalty: 4}", 1, "has no text", '"change:"'),
        ("creature/drone.yaml", "change:\n  actions: {Flush: null}", 2, '"Flush"', '"Flash"'),
        ("feat/steady-aim.yaml", "why: A.\nbanned: true", 2, "which is banned", "called-shot"),
        (SCOUT, "change:\n  examples: [{dice: [1, 1], expect: 3}]", 2, "expects 3", ""),
        ("house-rules/a.yaml", "name: A", 1, "the site uses that address", ""),
    ],
)
def test_a_mistake_gets_one_message_at_its_line(make_site, path, text, line, message, remedy):
    catalog = load(make_site(layered({path: text})))
    [problem] = catalog.problems
    assert (problem.place.path, problem.place.line) == (f"{OWN}/{path}", line)
    assert message in problem.message
    assert remedy in problem.remedy


def test_a_fault_in_the_bases_words_names_the_house_rule_behind_it(make_site):
    [problem] = load(make_site(layered({SHOT: "change: {numbers: {penalty: null}}"}))).problems
    assert (problem.place.path, problem.place.line) == (f"bases/derelicts/{SHOT}", 6)
    assert f"{OWN}/{SHOT}" in problem.remedy


def test_a_change_in_a_game_that_extends_nothing(make_site):
    root = make_site(layered({"game.yaml": "name: Tuesday", SHOT: "banned: true"}))
    assert said(load(root)) == [
        f"{OWN}/{SHOT}:1: error: this changes an entry, but Tuesday extends no game"
    ]


def test_a_site_keeps_its_own_fields_and_folders_of_the_new_names(make_site):
    fields = "{why: {type: integer}, banned: {type: boolean}, change: {type: string}}"
    files = {
        "schemas/house-rules.schema.yaml": f"properties: {fields}",
        "content/g/game.yaml": "name: G",
        "content/g/house-rules/a.yaml": "name: A\nwhy: 3\nbanned: true\nchange: 5 gp",
        "bases/forts/north.yaml": "a: list of forts",
    }
    [entry] = sound(make_site(files)).entries.values()
    assert entry.fields == {"why": 3, "banned": True, "change": "5 gp"}
    assert (entry.why, entry.is_banned) == ("", False)


def test_a_reload_keeps_what_has_not_changed_and_sees_what_has(make_site):
    root = make_site(layered({SHOT: "append: One."}))
    first = sound(root)
    write_files(root, {f"bases/derelicts/{SCOUT}": BASE[SCOUT].replace("ahead", "behind")})
    second = sound(root, previous=first)
    key = "tuesday/feat/called-shot"
    assert second.entries[key] is first.entries[key]
    assert second.entries["tuesday/move/scout"].text == "When you look behind."
    write_files(root, {f"{OWN}/{SHOT}": "banned: true"})
    assert sound(root, previous=second).entries[key].is_banned


TREES = st.recursive(
    st.integers(0, 3), lambda part: st.dictionaries(st.sampled_from("abc"), part), max_leaves=6
)


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("merging")


@settings(max_examples=40, deadline=None, derandomize=True)
@given(old=TREES, new=TREES)
def test_the_difference_of_two_trees_turns_one_into_the_other(scratch, old, new):
    def patch(was, now):
        if not (isinstance(was, dict) and isinstance(now, dict)):
            return now
        return dict.fromkeys(was) | {key: patch(was.get(key), part) for key, part in now.items()}

    files = {
        "schemas/thing.schema.yaml": "properties: {tree: {}}",
        "bases/b/game.yaml": "name: B",
        "bases/b/thing/x.yaml": json.dumps({"name": "X", "tree": old}),
        "content/t/game.yaml": "name: T\nextends: b",
        "content/t/thing/x.yaml": json.dumps({"change": {"tree": patch(old, new)}}),
    }
    catalog = load(write_files(scratch, files))
    assert not catalog.errors
    assert catalog.entries["t/thing/x"].fields["tree"] == new


def test_a_blank_in_the_bases_game_is_still_a_field_left_out(make_site):
    game = BASE["game.yaml"].replace("default: 0}", "default: 0, help: }")
    sound(make_site(layered({}) | {"bases/derelicts/game.yaml": game}))


def test_too_many_layers_and_a_replacement_that_multiplies_are_refused(make_site):
    chain = {f"bases/g{n}/game.yaml": f"name: G\nextends: g{n + 1}" for n in range(20)}
    chain |= {"bases/g20/game.yaml": "name: G", "content/t/game.yaml": "name: T\nextends: g0"}
    assert "limit of 20" in said(load(make_site(chain)))[0]
    long = {"bases/derelicts/rule/a.yaml": f"name: A\ntext: {'a ' * 5_000}"}
    root = make_site(layered({"rule/a.yaml": f"replace: {{a: {'b' * 5_000}}}"}) | long)
    assert said(load(root))[0].endswith("passes the limit of 1,000,000 characters")
