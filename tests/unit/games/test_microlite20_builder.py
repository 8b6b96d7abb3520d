"""The Microlite20 character builder."""

import pytest
from support.playing import data_of, ruleset_of

from rulebinder.play import Line
from rulebinder.play.blocks import results
from rulebinder.play.builder.running import act, evaluate
from rulebinder.play.rollers import Roller
from rulebinder.rules import FixedDice


@pytest.fixture
def ruleset(shipped):
    return shipped.rulesets["microlite20"]


def sheet_of(ruleset, build):
    evaluation = evaluate(ruleset, build)
    assert not evaluation.mistakes
    return evaluation.sheet


def blocks_of(sheet):
    return [block for section in sheet.sections for block in section.blocks]


def figures(sheet):
    return {key: result.value for key, result in results(blocks_of(sheet)).items()}


def lines(sheet):
    return [block.text for block in blocks_of(sheet) if isinstance(block, Line)]


def feats(*slugs):
    return {"feats": [f"feat/{slug}" for slug in slugs]}


def with_feat(shipped, **fields):
    data = data_of(shipped, "microlite20")
    data["entries"]["microlite20/feat/new"] = {"name": "New", **fields}
    return ruleset_of(data)


@pytest.mark.parametrize(
    ("build", "stats", "skills"),
    [
        ({}, [10, 10, 10], [1, 1, 1, 1]),
        ({"race": "Human", "class": "Fighter"}, [10, 10, 10], [5, 2, 2, 2]),
        ({"race": "Elf", "class": "Wizard"}, [10, 10, 12], [1, 1, 4, 1]),
        ({"race": "Dwarf", "class": "Invoker"}, [12, 10, 10], [1, 1, 1, 4]),
        ({"race": "Halfling", "class": "Rogue", "level": 2}, [10, 12, 10], [1, 4, 1, 1]),
        ({"race": "Half-Orc", "class": "Performer"}, [11, 10, 10], [2, 4, 3, 3]),
        ({"race": "Planetouched", "class": "Illusionist", "level": 7}, [10, 10, 11], [4, 4, 5, 5]),
        (feats("athletic-bastard", "cheating-bastard", "god-of-shadows"), [10] * 3, [3, 4, 3, 1]),
    ],
)
def test_race_class_and_feats_add_up(ruleset, build, stats, skills):
    found = figures(sheet_of(ruleset, build))
    assert [found[key] for key in ("strength", "dexterity", "mind")] == stats
    assert [found[k] for k in ("physical", "subterfuge", "knowledge", "communication")] == skills


@pytest.mark.parametrize(
    ("build", "rule", "words"),
    [
        ({"rolled_mind": 19}, "Stats", "3 to 18"),
        ({"level": 3, "hit_dice": 25}, "Hit Points", "3 to 24"),
        ({"class": "Wizard", "armour_worn": "Light"}, "Wizard", "Light armour"),
        ({"class": "Rogue", "armour_worn": "Medium"}, "Rogue", "Medium armour"),
        ({"class": "Performer", "armour_worn": "Medium"}, "Performer", "Medium armour"),
        ({"class": "Invoker", "armour_worn": "Heavy"}, "Invoker", "Heavy armour"),
        ({"class": "Rogue", "shield": True}, "Rogue", "shield"),
        ({"class": "Wizard", "two_weapons": True}, "Wizard", "two weapons"),
        ({"class": "Wizard"} | feats("hammer-smash"), "Hammer Smash", "Fighter"),
        (
            {"class": "Fighter", "level": 2} | feats("hammer-smash", "cleaving-axe"),
            "Feat Slots",
            "only 1",
        ),
        (
            {"class": "Fighter"} | feats("fencers-fancy-footwork"),
            "Fencer's Fancy Footwork",
            "Nimble Swordsman",
        ),
    ],
)
def test_an_illegal_choice_is_explained_with_its_rule(ruleset, build, rule, words):
    (fault,) = sheet_of(ruleset, build).faults
    assert fault.rule.name == rule
    assert words in fault.message


@pytest.mark.parametrize(
    "build",
    [
        {"class": "Fighter", "armour_worn": "Heavy", "shield": True, "two_weapons": True},
        {"class": "Invoker", "armour_worn": "Medium"},
        {"class": "Illusionist", "armour_worn": "Heavy"},
        {"race": "Elf", "rolled_mind": 18, "rolled_strength": 3, "hit_dice": 8},
        {"class": "Fighter", "level": 3} | feats("fencers-fancy-footwork", "nimble-swordsman"),
    ],
)
def test_a_legal_build_has_no_faults(ruleset, build):
    assert not sheet_of(ruleset, build).faults


def test_too_heavy_a_load_gets_a_warning(ruleset):
    warning = "You can carry this much only for a short while."
    assert warning not in lines(sheet_of(ruleset, {"rolled_strength": 11, "stone": 6}))
    assert warning in lines(sheet_of(ruleset, {"rolled_strength": 11, "stone": 7}))


def test_a_conditional_bonus_is_listed_and_not_added(ruleset):
    sheet = sheet_of(ruleset, {"class": "Wizard"} | feats("staff-of-defense"))
    assert figures(sheet)["armour_class"] == 10
    assert "Armour Class +2, while wielding a staff." in lines(sheet)


@pytest.mark.parametrize(
    ("build", "expected"),
    [
        ({"hit_dice": 5, "rolled_strength": 14}, {"Hit points": 19, "Healing surges": 6}),
        ({"class": "Performer", "level": 3, "rolled_mind": 14}, {"Performer's Music": 7}),
        ({"class": "Invoker"} | feats("wrathful-god"), {"Turn Undead": 3}),
        ({"class": "Invoker"}, {}),
        ({"class": "Rogue"} | feats("lucky-bastard"), {"Lucky Bastard": 1}),
    ],
)
def test_trackers(ruleset, build, expected):
    found = {tracker.label: tracker.maximum for tracker in sheet_of(ruleset, build).trackers}
    assert found == {"Healing surges": 4, "Pray": 1} | expected


def test_stats_and_hit_dice_can_be_rolled(ruleset):
    dice = FixedDice([6, 6, 6, 1, 1, 2, 3, 4, 5, 5, 2, 2])
    assert list(act(ruleset, {}, "roll_stats", dice)[0].values()) == [18, 9, 12]
    build = {"level": 2} | act(ruleset, {"level": 2}, "roll_hit_dice", FixedDice([8, 3]))[0]
    assert act(ruleset, build, "level_up", FixedDice([7]))[0] == {"level": 3, "hit_dice": 18}


@pytest.mark.parametrize(
    ("label", "modifier"),
    [
        ("Axe attack", 11),
        ("Axe damage", 8),
        ("Bow attack", 6),
        ("Bow damage", 4),
        ("Leap (Strength)", 8),
        ("Leap (Dexterity)", 4),
    ],
)
def test_quick_rolls_use_the_characters_figures(ruleset, label, modifier):
    weapons = [{"name": "Axe", "dice": "1d8"}, {"name": "Bow", "dice": "1d6", "attack": "Mind"}]
    build = {"class": "Fighter", "level": 5, "rolled_strength": 18, "rolled_mind": 8, "stone": 2}
    sheet = sheet_of(ruleset, build | {"weapons": weapons})
    quick = next(each for each in sheet.rolls if each.label == label)
    roller = Roller(quick.rule, quick.name or "")
    assert (
        roller.setup({**sheet.values, **quick.values}).throw(FixedDice([1])).total == 1 + modifier
    )


@pytest.mark.parametrize(
    ("feat", "label", "total"),
    [
        # The die's top face, the feat's stat bonus, half of level 4 and the Fighter's 1.
        ("mighty-bowman", "Bow damage (Mighty Bowman)", 6 + 4 + 2 + 1),
        ("nimble-throwing", "Dart damage (Nimble Throwing)", 4 + 1 + 2 + 1),
    ],
)
def test_a_damage_feat_rolls_only_the_weapon_that_it_is_for(ruleset, feat, label, total):
    weapons = [
        {"name": "Axe", "dice": "1d12"},
        {"name": "Bow", "dice": "1d6", "attack": "Mind"},
        {"name": "Dart", "dice": "1d4", "attack": "Dexterity"},
    ]
    build = {"class": "Fighter", "level": 4, "rolled_strength": 18, "rolled_dexterity": 12}
    sheet = sheet_of(ruleset, build | {"weapons": weapons} | feats(feat))
    (quick,) = (each for each in sheet.rolls if each.rule.kind == "feat")
    assert quick.label == label
    assert max(Roller(quick.rule).odds({**sheet.values, **quick.values})) == total


def test_an_invoker_and_a_construct_fill_in_their_rollers(ruleset):
    values = sheet_of(ruleset, {"race": "Construct", "class": "Invoker"}).values
    assert (values["invoker"], values["resistance"]) == (True, 5)


def test_a_new_feat_needs_no_code(shipped):
    effects = [
        {"to": "hit_points", "add": "level + str_bonus"},
        {"to": "armour_class", "add": 1},
        {"to": "surges", "add": 2},
        {"to": "damage_bonus", "add": "1d6"},
    ]
    ruleset = with_feat(shipped, effects=effects, uses={"times": 2, "per": "day"}, roll="2d6")
    sheet = sheet_of(ruleset, {"race": "Dwarf", "level": 2, "hit_dice": 9} | feats("new"))
    found = figures(sheet)
    assert (found["hit_points"], found["armour_class"], found["surges"]) == (24, 11, 7)
    assert "Damage bonus + 1d6." in lines(sheet)
    assert ("New", 2) in [(tracker.label, tracker.maximum) for tracker in sheet.trackers]
    assert "New" in [quick.label for quick in sheet.rolls]


def test_a_new_feat_can_ask_for_a_race_and_a_score(shipped):
    needs = [{"value": "strength", "min": 12}]
    ruleset = with_feat(shipped, race="microlite20/race/dwarf", requires=needs)
    assert not sheet_of(ruleset, {"race": "Dwarf"} | feats("new")).faults
    assert [
        fault.message for fault in sheet_of(ruleset, {"race": "Elf"} | feats("new")).faults
    ] == [
        "New is only for the Dwarf race.",
        "New needs Strength 12 (this build has 10).",
    ]


def test_a_mistyped_field_leaves_the_rest_of_the_sheet(ruleset):
    evaluation = evaluate(
        ruleset, {"class": "Rogue", "level": "two", "hit_dice": "lots", "feats": ["gone"]}
    )
    assert evaluation.mistakes.keys() == {"level", "hit_dice", "feats.0"}
    assert figures(evaluation.sheet)["subterfuge"] == 4
