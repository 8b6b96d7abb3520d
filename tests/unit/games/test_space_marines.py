"""Space Marines, against figures typed from the draft and against brute force."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from support.playing import Playing

from rulebinder.play import Chart, Line, Table
from rulebinder.play.blocks import results
from rulebinder.play.builder.running import evaluate
from rulebinder.play.rollers import Roller
from rulebinder.rules import FixedDice

D10 = range(1, 11)
ARMOURS = {
    "none": (lambda roll: 0, False),
    "Flak Armour": (lambda roll: 2 if roll < 11 else 1 if roll < 14 else 0, False),
    "Scout Armour": (lambda roll: max(0, (22 - roll) // 3), False),
    "Power Armour": (lambda roll: max(0, (22 - roll) // 3) + 5, True),
    "Terminator Armour": (lambda roll: max(0, (22 - roll) // 3) + 15, True),
}
TWO = [a + b for a, b in product(D10, D10)]
BEST_TWO = [sum(sorted(faces)[1:]) for faces in product(D10, repeat=3)]


def d5s(count):
    return [sum(faces) for faces in product(range(1, 6), repeat=count)]


@pytest.fixture
def ruleset(shipped):
    return shipped.rulesets["space-marines"]


def brute_force(rolls, bonus, strikes, armour, cover=(0, 0)):
    soak_of, powered = ARMOURS[armour]
    counts = Counter()
    for total, (damage, ignored) in product(rolls, strikes):
        roll = total + bonus
        soak = max(soak_of(roll) - ignored, 0) + (cover[1] if roll <= cover[0] else 0)
        points = range(1, damage - soak + 1) if roll >= 8 else ()
        counts[sum(1 for point in points if not powered or point % 2 == 0)] += 1
    return {wounds: Fraction(count, counts.total()) for wounds, count in counts.items()}


@pytest.mark.parametrize("armour", ARMOURS)
@pytest.mark.parametrize(
    ("weapon", "given", "rolls", "bonus", "strikes"),
    [
        ("knife", {"brawn": 6, "favoured": True}, D10, 8, [(7, 0)]),
        ("power-sword", {"charged": 2}, BEST_TWO, 0, [(9, 4)]),
        ("power-sword", {"parrying": True, "on_hit": 1}, TWO, 2, [(7, 4)]),
        ("power-fist", {"suited": False}, TWO, 0, [(5, 5)]),
        ("chain-axe", {"focus": True}, BEST_TWO, -2, [(21, 0)]),
        ("force-axe", {"type": "Heavy", "force_hit": 3, "level": 3}, TWO, 3, [(8, 0)]),
        ("lightning-claws", {"on_hit": 1}, BEST_TWO, 2, [(8, 4)]),
        ("bolter", {"rate": 2, "on_hit": 1, "distance": 3}, TWO, 4, [(9, 0)]),
        ("bolter", {"rounds": "Armour piercing", "moving": True}, D10, 0, [(9, 2)]),
        ("bolter", {"rounds": "Tracer", "suited": 0, "marine": 0, "brawn": 7}, TWO, -3, [(9, 0)]),
        ("heavy-bolter", {"rate": 10, "on_other": 1, "rounds": "Tracer"}, TWO, 2, [(6, 0)]),
        ("plasma-pistol", {"distance": 7, "laser_sight": True}, TWO, -2, [(8, 4)]),
        ("meltagun", {"fired": 3, "battlemaster": 1}, TWO, 2, [(14, 6)]),
        ("heavy-flamer", {"fired": 6, "on_hit": 1}, TWO, 4, [(20, 0)]),
        ("lascannon", {"distance": 30}, TWO, -2, [(12, 10)]),
        ("krak-missile", {"distance": 2}, TWO, 2, [(10, soak) for soak in d5s(2)]),
        ("frag-grenade", {"dodged": True}, TWO, 0, [(damage, 0) for damage in d5s(1)]),
        ("melta-bomb", {"metres": 1}, TWO, 0, [(d - 2, d - 2) for d in d5s(3)]),
    ],
)
def test_odds_of_wounds(ruleset, weapon, given, rolls, bonus, strikes, armour):
    blocks = Playing(ruleset, f"weapon/{weapon}", target=armour, **given).view.blocks
    chart = next(block for block in blocks if isinstance(block, Chart))
    assert chart.odds == brute_force(rolls, bonus, strikes, armour)


def test_cover_soaks_only_the_rolls_that_strike_it(ruleset):
    given = {"target": "Flak Armour", "cover": "Half", "sturdiness": "Armour plate"}
    blocks = Playing(ruleset, "weapon/plasma-pistol", **given).view.blocks
    chart = next(block for block in blocks if isinstance(block, Chart))
    assert chart.odds == brute_force(TWO, 0, [(8, 4)], "Flak Armour", cover=(16, 5))


@pytest.mark.parametrize("size", ["Light", "Hand", "Reach"])
def test_a_suited_marine_does_7_wounds_with_an_upsized_weapon(ruleset, size):
    assert Playing(ruleset, "rule/melee-weapon-types", type=size)["damage"] == 7


@pytest.mark.parametrize(
    ("weapon", "given", "key"),
    [
        ("bolt-pistol", {"distance": 10}, "distance"),
        ("pistol-flamer", {"distance": 2}, "distance"),
        ("bolter", {"on_hit": 2}, "on_hit"),
        ("meltagun", {"fired": 6}, "fired"),
        ("power-maul", {"charged": 4}, "charged"),
    ],
)
def test_an_impossible_attack_names_its_field(ruleset, weapon, given, key):
    standing = Playing(ruleset, f"weapon/{weapon}").procedure.show(given)
    assert standing.view is None
    assert standing.problems[0].key == key


def test_a_storm_bolter_jams_on_doubles(ruleset):
    def jams(*faces):
        blocks = Playing(ruleset, "weapon/storm-bolter").do("attack", *faces).blocks
        return any("jams" in block.text for block in blocks if isinstance(block, Line))

    assert [jams(2, 2), jams(9, 9), jams(9, 8)] == [True, True, False]


def test_the_table_of_expected_wounds(ruleset):
    blocks = Playing(ruleset, "table/weapons-against-armour").view.blocks
    rows = {row[0]: row[1:] for row in next(b for b in blocks if isinstance(b, Table)).rows}
    for name, strikes in {"Heavy Bolter": [(14, 0)], "Multi-Melter": [(24, 16)]}.items():
        odds = (brute_force(TWO, 0, strikes, armour) for armour in ARMOURS)
        means = (sum(wounds * chance for wounds, chance in each.items()) for each in odds)
        assert rows[name] == [f"{float(mean):.1f}" for mean in means]


def test_psychic_duels(ruleset):
    given = {"level": 3, "commitment": 6, "wounds": 7, "spent": 1, "foe_best": 5}
    war = Playing(ruleset, "power/mind-war", foe_shielded=True, **given)
    assert war["win"] == Fraction(sum(a + 8 > b + 10 for a, b in product(D10, D10)), 100)
    counter = Playing(ruleset, "talent/counter-warptwist", **given)
    assert counter["win"] == Fraction(sum(a + 8 >= b + 5 for a, b in product(D10, D10)), 100)
    assert counter.do("duel", 2, 5, 4).blocks[0].text == "You stop the power."
    assert counter["backlash"] == 4


def test_the_rosarius_needs_a_7(ruleset):
    field = Roller(ruleset.rule("gear/rosarius")).setup()
    assert [field.throw(FixedDice([face])).outcome for face in (6, 7)] == ["Not stopped", "Stopped"]


def test_a_pursuit(ruleset):
    chase = Playing(ruleset, "rule/pursuit", band="Following")
    speeds = {"quarry_speed": 4, "pursuer_speed": 4}
    chase.do("round", quarry_roll=6, pursuer_roll=11, **speeds)
    assert chase["now"] == "Behind"
    # In a tight arena the pursuer needs 8, fails, and gives the quarry +6: 16 against 7.
    chase.do("round", 3, arena="Tight", quarry_roll=10, pursuer_roll=7, **speeds)
    assert (chase["now"], chase.actions) == ("Lost", [])
    assert (
        Playing(ruleset, "rule/pursuit")
        .do("round", 5, quarry_roll=1, pursuer_roll=4, **speeds)
        .actions
        == []
    )


def drive(chase, quarry, pursuer, *faces, rolls=(10, 10)):
    given = {"quarry_roll": rolls[0], "pursuer_roll": rolls[1]}
    return chase.do("round", *faces, quarry_speed=quarry, pursuer_speed=pursuer, **given)


@pytest.mark.parametrize("band", ["Engagement", "Behind", "Following", "Trailing"])
def test_no_roll_lets_speed_1_catch_speed_9(ruleset, band):
    chase = Playing(ruleset, "rule/pursuit", band=band)
    for _ in range(3):
        assert drive(chase, 9, 1, rolls=(9, 40))["now"] == "Trailing"


def test_engagement_needs_a_speed_within_2_of_the_quarrys(ruleset):
    for quarry, pursuer in product(range(1, 10), repeat=2):
        chase = drive(Playing(ruleset, "rule/pursuit"), quarry, pursuer, rolls=(9, 40))
        assert (chase["now"] == "Engagement") == (quarry - pursuer <= 2)


def test_each_vehicle_moves_an_arena_for_each_point_of_speed(ruleset):
    chase = Playing(ruleset, "rule/pursuit", band="Engagement")
    opening = [(drive(chase, 10, 8)["gap"], chase["now"]) for _ in range(4)]
    assert opening == [(4, "Behind"), (6, "Following"), (8, "Following"), (10, "Trailing")]
    closing = [(drive(chase, 2, 8)["gap"], chase["now"]) for _ in range(2)]
    assert closing == [(4, "Behind"), (0, "Engagement")]


def test_a_mishap_can_halve_a_move(ruleset):
    chase = Playing(ruleset, "rule/pursuit", band="Engagement")
    assert drive(chase, 8, 8, 1, rolls=(8, 7))["gap"] == 2 + 8 - 4


@pytest.mark.parametrize("face", range(1, 6))
def test_a_mishap_is_told_in_plain_text(ruleset, face):
    blocks = drive(Playing(ruleset, "rule/pursuit"), 8, 8, face, rolls=(8, 7)).blocks
    assert not any("[" in block.text for block in blocks if isinstance(block, Line))


def test_a_pursuit_saved_with_no_gap_goes_on(ruleset):
    chase = Playing(ruleset, "rule/pursuit")
    chase.state = {"band": 2, "round": 3, "disabled": []}
    assert (chase["now"], chase["round"]) == ("Following", 3)
    assert (drive(chase, 4, 8)["now"], chase["round"]) == ("Behind", 4)


@pytest.mark.parametrize(
    ("ref", "given", "key", "most", "words"),
    [
        ("power/teleport", {"awareness": 5, "level": 20}, "count", 2, "Too far"),
        ("power/obfuscate", {"commitment": 3, "level": 20}, "count", 4, "Too many"),
        ("talent/counter-warptwist", {"level": 3}, "foe_points", 3, "full pool"),
    ],
)
def test_a_psycher_is_told_when_past_a_limit(ruleset, ref, given, key, most, words):
    def warnings(amount):
        blocks = Playing(ruleset, ref, **given, **{key: amount}).view.blocks
        return [block.text for block in blocks if isinstance(block, Line)]

    assert warnings(most) == []
    (warning,) = warnings(most + 1)
    assert words in warning


LIBRARIAN = {"level": 9, "overlay": "Librarian"}
TALENTS = ["Absolute Faith", "Battlemaster", "Combat Toughened", "Hardened Psyche"]
CHAPLAIN = {
    "level": 6,
    "overlay": "Chaplain",
    "purity_seals": 1,
    "talents": TALENTS,
    "specialisms": ["Pilot"],
}


@pytest.mark.parametrize(
    ("build", "rule", "words"),
    [
        ({"points_brawn": 6, "points_charm": 5}, "character-generation", "1 more than the 10"),
        ({"points_charm": -3}, "character-generation", "only 2 below"),
        (
            {"points_charm": -2, "points_cunning": -2, "points_awareness": -1},
            "character-generation",
            "limit is 4",
        ),
        ({"points_charm": 11, "points_cunning": -1}, "character-generation", "cannot pass 10"),
        ({"points_brawn": 11, "points_cunning": -1}, "more-human-than-human", "cannot pass 15"),
        ({"code": 0}, "total-commitment", "at least 1"),
        ({"talents": TALENTS[:2]}, "character-advancement", "taken 2"),
        ({"raised_brawn": 1}, "character-generation", "starting talent"),
        ({"level": 5, "bought_wounds": 2, "points_brawn": 1}, "character-advancement", "buy 1"),
        ({"level": 5, "talents": ["Parry"]}, "character-advancement", "half"),
        ({"level": 5, "talents": ["Defiant", "Battlemaster"]}, "learning-talents", "exclusive"),
        ({"level": 5, "upgrades": ["Battlemaster"]}, "improved-talents", "without having"),
        ({"level": 5, "talents": ["Battlemaster"], "powers": ["Aura"]}, "aura", "needs Librarian"),
        (LIBRARIAN | {"level": 2}, "librarian", "Level 3"),
        (
            LIBRARIAN | {"powers": ["Aura", "Sight", "Batter"], "upgrades": ["Aura"]},
            "librarian-ranks",
            "allows 3",
        ),
        (LIBRARIAN | {"gear": ["Aegis Suit"]}, "aegis-suit", "Power Armour or Terminator"),
        (CHAPLAIN | {"purity_seals": 0}, "chaplain", "Purity Seals 1"),
        (CHAPLAIN | {"specialisms": []}, "chaplain", "Specialist"),
        (CHAPLAIN | {"overlay_start": True}, "overlay-templates", "gives 4"),
        ({"weapons": ["Flamer"], "armour": "Scout Armour"}, "brawn", "6 loads"),
        ({"specialisms": ["Close Combat"], "weapons": ["Power Fist"]}, "power-fist", "Parry"),
        ({"armour": "Terminator Armour"}, "terminator-armour", "First Company"),
        ({"weapons": ["Storm Bolter"]}, "storm-bolter", "Terminator Armour"),
        ({"points_brawn": 2, "weapons": ["Lascannon"]}, "lascannon", "Heavy Weapons"),
    ],
)
def test_each_illegal_choice_is_explained_once(ruleset, build, rule, words):
    (fault,) = evaluate(ruleset, build).sheet.faults
    assert fault.rule.slug == rule
    assert words in fault.message


@pytest.mark.parametrize(
    ("name", "most"),
    [
        ("Battlemaster", 3),  # damage, to hit and cost
        ("Hardened Psyche", 1),  # its own
        ("Parry", 1),  # its own
        ("Battle Cry", 3),  # frequency, and the two speeds that it lists
        ("Righteous Fury", 1),  # speed
        ("Sense Chaos", 0),
        ("Aura", 1),  # speed
        ("Teleport", 2),  # frequency and speed
    ],
)
def test_a_talent_takes_each_improvement_once(ruleset, name, most):
    def broken(times):
        key = "powers" if name in ("Aura", "Teleport") else "talents"
        build = {"level": 20, key: [name], "upgrades": [name] * times}
        faults = evaluate(ruleset, build).sheet.faults
        return [fault for fault in faults if fault.rule.slug == "improved-talents"]

    assert [len(broken(times)) for times in (most, most + 1, 9)] == [0, 1, 1]


def test_battlemaster_spends_a_point_a_level(ruleset):
    sheet = evaluate(ruleset, {"level": 4, "talents": ["Battlemaster"]}).sheet
    blocks = [block for section in sheet.sections for block in section.blocks]
    assert results(blocks)["battlemaster"].value == 4


def test_a_librarian_in_play(ruleset):
    wargear = {"armour": "Power Armour", "gear": ["Aegis Suit"], "weapons": ["Bolter", "Force Axe"]}
    sheet = evaluate(ruleset, LIBRARIAN | wargear | {"powers": ["Mind War"]}).sheet
    assert not sheet.faults
    assert sheet.values.items() >= {"aegis": True, "suited": True, "commitment": 5}.items()
    most = {tracker.label: tracker.maximum for tracker in sheet.trackers}
    expected = {
        "Wounds": 5,
        "Psionic points": 9,
        "Bolter ammo": 20,
        "Bolter reloads": 4,
        "Mind War": 1,
    }
    assert most.items() >= expected.items()
    blocks = [block for section in sheet.sections for block in section.blocks]
    assert results(blocks)["load"].value == Fraction(3, 2)
