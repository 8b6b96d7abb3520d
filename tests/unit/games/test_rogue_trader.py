"""Rogue Trader's tests and ship builder, against figures from the source."""

from fractions import Fraction

import icepool
import pytest
from support.playing import data_of, ruleset_of

from rulebinder.play import Line, Table
from rulebinder.play.blocks import results
from rulebinder.play.builder.running import evaluate
from rulebinder.play.procedures import Procedure
from rulebinder.play.rollers import Roller, rollers
from rulebinder.rules import FixedDice

GAME = "rogue-trader"
HULLS = ["transport", "raider", "frigate", "light-cruiser", "cruiser"]
# What each component does to power, space and ship points on a transport.
COSTS = {
    "fighter-bay": (-2, -2, -1),
    "heavy-lifter-bay": (-1, -2, -2),
    "promenade": (-1, -3, -2),
    "apothecarium": (-1, -1, -2),
    "flux-generator": (5, -4, -1),
    "void-cathedral": (-1, -3, -2),
    "hexagrammatic-cells": (-2, -1, -2),
    "astropathic-relay": (-2, -1, -2),
    "techno-shrine-to-the-omnissiah": (-2, -1, -1),
    "cryo-vaults": (-1, -2, -1),
    "vivarium": (-1, -1, -1),
    "aqua-reservoir": (0, -4, -1),
    "scholarium": (-1, -1, -3),
    "pneumatic-arterial": (-2, -3, -3),
    "dorsal-castellum": (0, 2, -1),
}


@pytest.fixture
def ruleset(shipped):
    return shipped.rulesets[GAME]


@pytest.fixture
def data(shipped):
    return data_of(shipped, GAME)


def ship(ruleset, hull, *components, **more):
    build = {"power": 50, "space": 50, "ship_points": 50} | more
    build |= {"hull": hull and f"hull/{hull}", "components": [f"component/{c}" for c in components]}
    evaluation = evaluate(ruleset, build)
    assert not evaluation.mistakes
    return evaluation.sheet


def blocks(sheet):
    return [block for section in sheet.sections for block in section.blocks]


def figures(sheet):
    return {key: result.value for key, result in results(blocks(sheet)).items()}


def budget_changes(sheet):
    return tuple(figures(sheet)[f"{key}_left"] - 50 for key in ("power", "space", "ship_points"))


def broken(sheet):
    return [fault.rule.slug for fault in sheet.faults]


@pytest.mark.parametrize(("skill", "modifier"), [(45, 10), (30, 0), (5, -30), (90, 40)])
def test_every_roll_of_a_test(ruleset, skill, modifier):
    test = Roller(ruleset.rule("rule/tests")).setup({"skill": skill, "modifier": modifier})
    target = skill + modifier
    for face in range(1, 101):
        throw = test.throw(FixedDice([face]))
        assert throw.outcome == ("Success" if face <= target else "Failure")
        assert throw.fallen["degrees"].result == len(range(10, abs(target - face) + 1, 10))
    assert test.outcome_odds()["Success"] == Fraction(min(max(target, 0), 100), 100)


@pytest.mark.parametrize("piloting", [5, 37, 50, 120])
def test_turret_suppression_matches_icepool(ruleset, piloting):
    target = piloting - 10
    die = icepool.d100.map(lambda face: 1 + (target - face) // 10 if face <= target else 0)
    odds = Roller(ruleset.rule("action/turret-suppression")).odds({"piloting": piloting})
    assert odds == {points: die.probability(points) for points in die.outcomes()}


def test_a_flux_generator_does_one_to_five_damage(ruleset):
    (roller,) = rollers(ruleset.rule("component/flux-generator"))
    assert roller.odds({}) == dict.fromkeys(range(1, 6), Fraction(1, 5))


@pytest.mark.parametrize("component", COSTS)
def test_costs_match_the_source(ruleset, component):
    sheet = ship(ruleset, "transport", component)
    assert budget_changes(sheet) == COSTS[component]
    assert not sheet.faults


@pytest.mark.parametrize("hull", HULLS)
def test_costs_follow_the_hull(ruleset, hull):
    expected = (-3, -4, -2) if "cruiser" in hull else (-2, -3, -3)
    assert budget_changes(ship(ruleset, hull, "pneumatic-arterial")) == expected


@pytest.mark.parametrize("hull", HULLS)
def test_a_hull_lists_only_the_costs_that_depend_on_it(ruleset, hull):
    view = Procedure(ruleset.rule(f"hull/{hull}"), "hull_fittings").show({}).view
    (table,) = (each for each in view.blocks if isinstance(each, Table))
    costs = ["3", "4", "2"] if "cruiser" in hull else ["2", "3", "3"]
    assert table.rows == [["Pneumatic Arterial", *costs]]


@pytest.mark.parametrize("hull", HULLS)
def test_a_barred_hull_is_explained(ruleset, hull):
    allowed = {"dorsal-castellum": ["transport", "cruiser"], "heavy-lifter-bay": ["transport"]}
    sheet = ship(ruleset, hull, *COSTS)
    assert sorted(broken(sheet)) == [each for each in allowed if hull not in allowed[each]]
    assert all("Transport" in fault.message for fault in sheet.faults)


@pytest.mark.parametrize(("budget", "cost"), [("power", 1), ("space", 3), ("ship_points", 2)])
def test_a_budget_can_be_met_but_not_passed(ruleset, budget, cost):
    assert not ship(ruleset, "raider", "promenade", **{budget: cost}).faults
    (fault,) = ship(ruleset, "raider", "promenade", **{budget: cost - 1}).faults
    assert fault.rule.slug == "fitting-components"
    assert f"need {cost}, and the ship has {cost - 1}" in fault.message


def test_blank_figures_are_not_taken_for_zero(ruleset):
    sheet = ship(ruleset, None, "heavy-lifter-bay", power="", space="", ship_points="")
    assert not sheet.faults
    assert figures(sheet)["space_used"] == 2
    assert sheet.unchecked == ["hull", "power", "space", "ship points"]


@pytest.mark.parametrize(
    "name", ["Tenebro-Maze", " tenebro maze", "TENEBROMAZE", "Tenebro–Maze (good)", "Tenebra Maze"]
)
def test_a_tenebro_maze_conflicts_however_it_is_typed(ruleset, name):
    sheet = ship(ruleset, "frigate", "pneumatic-arterial", parts=[{"name": name}])
    assert broken(sheet) == ["pneumatic-arterial"]


@pytest.mark.parametrize("name", ["Maze", "Temple-Shrine", "", "???"])
def test_other_parts_do_not_conflict(ruleset, name):
    assert not ship(ruleset, "frigate", "pneumatic-arterial", parts=[{"name": name}]).faults


def test_effects_add_up_and_are_traced(ruleset):
    sheet = ship(ruleset, "transport", *COSTS)
    expected = {
        "morale": "+3",
        "population": "+5",
        "turrets": "+1",
        "integrity": "-3",
        "manoeuvrability": "-5",
        "crew_skill": "+5",
        "lance_damage": "+1",
        "void_time": "+50",
        "test_medicae": "+10",
        "test_emergency_repair": "+10",
        "test_forbidden_lore_xenos": "+10",
        "achievement_trade": "+200",
        "achievement_creed": "+200",
        "achievement_criminal": "+100",
        "achievement_exploration": "+100",
        "achievement_military": "+100",
        "achievement_psykers": "+100",
    }
    assert expected.items() <= figures(sheet).items()
    assert results(blocks(sheet))["morale"].detail == (
        "Promenade +3, Void Cathedral +5, Hexagrammatic Cells −3, Cryo-Vaults −2"
    )


def test_a_conditional_bonus_is_listed_but_not_added(ruleset):
    sheet = ship(ruleset, "transport", "aqua-reservoir", "heavy-lifter-bay")
    assert "test_command" not in figures(sheet)
    lines = {each.text: each.rule.slug for each in blocks(sheet) if isinstance(each, Line)}
    assert lines["Command +20, putting out fires."] == "aqua-reservoir"


def test_a_cut_in_losses_gives_its_minimum(ruleset):
    sheet = ship(ruleset, "raider", "void-cathedral", "pneumatic-arterial", "apothecarium")
    found = results(blocks(sheet))
    assert found["morale_loss"].detail == "to a minimum of 1, Void Cathedral −1"
    assert found["population_loss"].detail == "Apothecarium −1"
    assert found["morale"].detail == "Void Cathedral +5"
    lines = [each.text for each in blocks(sheet) if isinstance(each, Line)]
    assert any(each.startswith("Population losses −1, from") for each in lines)
    assert [each for each in lines if "minimum" in each] == [
        f"{name} cuts losses only to a minimum of 1."
        for name in ("Void Cathedral", "Pneumatic Arterial")
    ]


def test_parts_typed_by_hand_count(ruleset):
    sheet = ship(
        ruleset,
        "frigate",
        "apothecarium",
        parts=[{"name": "Drive", "power_supplied": "45", "space_used": "10"}],
        part_effects=[{"name": "Lab", "to": "test", "of": "medicae", "add": "5"}],
    )
    assert budget_changes(sheet) == (44, -11, -2)
    assert results(blocks(sheet))["test_medicae"].detail == "Apothecarium +10, Lab +5"


def test_own_figures_feed_trackers_and_rolls(ruleset):
    components = ["scholarium", "dorsal-castellum", "fighter-bay", "flux-generator", "vivarium"]
    own = {"population": 100, "integrity": 35, "crew_skill": 30, "piloting": 52, "years": 4}
    sheet = ship(ruleset, "transport", *components, **own)
    assert {each.key: each.maximum for each in sheet.trackers} == {
        "integrity": 32,
        "population": 106,
    }
    assert (sheet.values["skill"], sheet.values["piloting"]) == (35, 52)
    rolls = {each.label: each.values for each in sheet.rolls}
    assert {"Turret Suppression", "Flux Generator", "Crew test"} < rolls.keys()
    assert rolls["Forbidden Lore (Xenos) +10"] == {"modifier": 10}
    assert not ship(ruleset, "transport", "vivarium").rolls


def test_two_copies_count_twice(ruleset):
    sheet = ship(ruleset, "raider", "promenade", "promenade")
    assert budget_changes(sheet) == (-2, -6, -4)
    assert figures(sheet)["morale"] == "+6"


def test_a_new_component_needs_no_code(data):
    data["entries"][f"{GAME}/component/still"] = {
        "name": "Still",
        "power_drawn": 7,
        "requires": [f"{GAME}/component/aqua-reservoir"],
        "conflicts": [f"{GAME}/component/void-cathedral"],
        "effects": [{"to": "morale", "add": 4}],
        "uses": {"times": 2, "per": "voyage"},
    }
    ruleset = ruleset_of(data)
    sheet = ship(ruleset, "raider", "still", "void-cathedral")
    assert (figures(sheet)["power_left"], figures(sheet)["morale"]) == (42, "+9")
    assert [fault.message for fault in sheet.faults] == [
        "Still cannot be fitted with Void Cathedral.",
        "Still needs Aqua-Reservoir.",
    ]
    assert [each.maximum for each in sheet.trackers] == [2]
    assert not ship(ruleset, "raider", "still", "aqua-reservoir").faults


def test_a_hull_with_figures_fills_them_in(data):
    data["entries"][f"{GAME}/hull/raider"]["space"] = 35
    sheet = evaluate(
        ruleset_of(data), {"hull": "hull/raider", "components": ["component/promenade"]}
    ).sheet
    assert figures(sheet)["space_left"] == 32


def test_changing_a_number_changes_the_result(data):
    numbers = data["entries"][f"{GAME}/action/turret-suppression"]["numbers"]
    numbers |= {"degree_margin": 5, "difficulty": -20}
    roller = Roller(ruleset_of(data).rule("action/turret-suppression"))
    assert roller.setup({"piloting": 50}).throw(FixedDice([10])).total == 5
