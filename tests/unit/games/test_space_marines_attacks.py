"""Space Marines' weapon profiles and the limits on an attack, against figures from the draft."""

from fractions import Fraction

import pytest
from support.playing import Playing, data_of, ruleset_of, texts

from rulebinder.play import Table
from rulebinder.play.blocks import results
from rulebinder.play.builder.paper import draw_paper
from rulebinder.play.builder.running import evaluate
from rulebinder.play.builder.saved import Build
from rulebinder.play.procedures import worked_out_fields


@pytest.fixture
def ruleset(shipped):
    return shipped.rulesets["space-marines"]


def fields(ruleset, ref):
    rule = ruleset.rule(ref)
    return worked_out_fields(rule) | dict(rule.data)


def roll(ruleset, weapon, **given):
    return results(Playing(ruleset, f"weapon/{weapon}", **given).view.blocks)["hit"].detail


def problems(ruleset, weapon, **given):
    shown = Playing(ruleset, f"weapon/{weapon}").procedure.show(given)
    return [problem.key for problem in shown.problems]


def attacks(ruleset, build):
    sections = evaluate(ruleset, build).sheet.sections
    (table,) = (b for section in sections for b in section.blocks if isinstance(b, Table))
    return {name: tuple(cells) for name, *cells in table.rows}


def test_every_weapon_says_what_to_roll_and_its_wounds(ruleset):
    for weapon in ruleset.rules("weapon"):
        found = fields(ruleset, weapon.id)
        assert "d10" in found["to_hit"]
        assert found["hits_on"] == "8+"
        assert "damage" in found


@pytest.mark.parametrize(
    ("weapon", "to_hit", "damage", "soak"),
    [
        ("knife", "1d10 + an attribute", 7, None),
        ("chain-sword", "3d10kh2 - 2", 7, None),
        ("power-fist", "3d10kh2", 7, 4),
        ("lightning-claws", "3d10kh2", 7, 4),
        ("thunder-hammer-and-storm-shield", "2d10", 7, 4),
        ("bolt-pistol", "2d10", 8, None),
        ("bolter", "2d10", 8, None),
        ("flamer", "2d10", "4 a shot", None),
        ("meltagun", "2d10", 8, None),
        ("missile-launcher", "2d10", "By missile", None),
        ("krak-grenade", "2d10", 10, "2d5"),
        ("blind-grenade", "2d10", 0, None),
    ],
)
def test_a_weapons_profile(ruleset, weapon, to_hit, damage, soak):
    found = fields(ruleset, f"weapon/{weapon}")
    shown = found["to_hit"], found["damage"], found.get("soak")
    assert list(map(str, shown)) == [to_hit, str(damage), str(soak)]


@pytest.mark.parametrize(
    ("ref", "key", "words"),
    [
        ("weapon/knife", "unpowered", "2d10 to hit, 5 Wounds, ignoring 1 soak"),
        ("weapon/lightning-claws", "unpowered", None),
        (
            "weapon/force-axe",
            "variants",
            "Reach (2d10 to hit, 7 Wounds), Heavy (2d10 to hit, 8 Wounds)",
        ),
        ("weapon/storm-bolter", "rates", "2 ammo for 1 extra, 4 ammo for 3 extras"),
        ("weapon/pistol-flamer", "reach", "Your arena or the next"),
        ("weapon/bolter", "reach", "Rifle: +2 to hit at 2–5 arenas, -2 at 10+ arenas if in sight"),
        (
            "weapon/bolt-pistol",
            "reach",
            "Pistol: +2 to hit in your arena, -2 at 3–5 arenas, -4 at 6–9 arenas, and no further",
        ),
        ("armour/flak-armour", "stops", "2 on an attack roll of 8–10; 1 on 11–13; 0 on 14+"),
        (
            "armour/power-armour",
            "stops",
            "9 on an attack roll of 8–10; 8 on 11–13; 7 on 14–16; 6 on 17–19; 5 on 20+",
        ),
        ("armour/scout-armour", "encumbrance", 3),
        ("armour/power-armour", "encumbrance", 0),
        ("armour/flak-armour", "cunning_penalty", -2),
    ],
)
def test_the_rest_of_a_profile(ruleset, ref, key, words):
    assert fields(ruleset, ref).get(key) == words


def test_the_usual_wounds_that_the_rules_quote_are_those_of_an_attack(ruleset):
    quoted = ruleset.rule("rule/upsized-weapons")["usual_wounds"]
    assert quoted == Playing(ruleset, "weapon/knife")["damage"] == 7


def test_wargear_with_only_a_name_is_given_no_figures(shipped):
    data = data_of(shipped, "space-marines")
    for kind in ("weapon", "armour"):
        data["entries"][f"space-marines/{kind}/relic"] = {"name": f"Relic {kind}"}
    ruleset = ruleset_of(data)
    for kind in ("weapon", "armour"):
        assert not Playing(ruleset, f"{kind}/relic", "profile").view.blocks
    assert list(attacks(ruleset, {"weapons": ["Relic weapon"]})) == ["Unarmed"]


def test_the_sheet_gives_each_weapon_with_the_marines_figures(ruleset):
    weapons = ["Knife", "Knife", "Power Sword", "Meltagun", "Frag Grenade"]
    rows = attacks(ruleset, {"points_brawn": 4, "armour": "Power Armour", "weapons": weapons})
    assert {name: row[:2] for name, row in rows.items()} == {
        "Knife": ("1d10 + 9", "7"),
        "Power Sword": ("3d10kh2", "7"),
        "Meltagun": ("2d10", "8 + 2 a shot"),
        "Frag Grenade": ("2d10", "2d5"),
        "Unarmed": ("1d10 + 9", "4"),
    }
    assert rows["Power Sword"][2] == "ignores 4 soak"


def test_out_of_a_powered_suit_an_upsized_weapon_is_very_heavy(ruleset):
    rows = attacks(ruleset, {"armour": "Scout Armour", "weapons": ["Knife"]})
    assert rows["Knife"] == ("2d10", "5", "ignores 1 soak")
    assert rows["Unarmed"][1] == "2"


def test_the_sheet_takes_every_weapon(ruleset):
    names = [weapon.name for weapon in ruleset.rules("weapon")]
    assert list(attacks(ruleset, {"weapons": names})) == [*names, "Unarmed"]


@pytest.mark.parametrize("level", [1, 4])
def test_battlemaster_spends_at_most_a_point_a_level(ruleset, level):
    assert roll(ruleset, "bolter", level=level, battlemaster=level) == f"2d10 + {2 * level}"
    assert problems(ruleset, "bolter", level=level, battlemaster=level + 1) == ["battlemaster"]


def test_an_attacks_awesome_points_are_added_up(ruleset):
    assert Playing(ruleset, "weapon/power-sword", charged=2, battlemaster=1)["awesome"] == 5


def test_a_force_weapon_spends_at_most_a_psionic_point_a_level(ruleset):
    assert problems(ruleset, "force-sword", level=3, force_hit=1, force_wounds=1) == []
    assert problems(ruleset, "force-sword", level=3, force_wounds=2) == ["force_wounds"]
    assert problems(ruleset, "force-sword", level=3, force_hit=4) == ["force_hit"]


def test_a_thrown_grenade_has_no_stock_grip_or_sight(ruleset):
    given = {"rifle_stock": True, "both_hands": True, "laser_sight": True}
    assert roll(ruleset, "krak-grenade", **given) == "2d10"
    assert roll(ruleset, "grenade-launcher", **given) == "2d10 + 4"


def test_an_open_arena_gives_its_bonus_whatever_the_cover(ruleset):
    assert roll(ruleset, "bolter", target_in_the_open=True, cover="Half") == "2d10 + 2"


@pytest.mark.parametrize(
    ("weapon", "damage"),
    [("bolt-pistol", 8 + 1), ("lascannon", 12), ("plasma-pistol", 8), ("plasma-rifle", 10)],
)
def test_only_a_gun_that_fires_bullets_takes_magnum_rounds(ruleset, weapon, damage):
    assert Playing(ruleset, f"weapon/{weapon}", rounds="Magnum")["damage"] == damage


def test_a_scout_is_not_a_less_strong_shooter(ruleset):
    assert Playing(ruleset, "weapon/bolter", suited=False, brawn=5)["hit"] == Fraction(79, 100)
    assert roll(ruleset, "bolter", suited=False, marine=False, brawn=5) == "2d10 - 5"


def test_like_weapons_share_a_row_of_averages(ruleset):
    blocks = Playing(ruleset, "table/weapons-against-armour").view.blocks
    names = {row[0] for row in next(b for b in blocks if isinstance(b, Table)).rows}
    assert names >= {"Chain Axe or Sword", "Power Fist, Maul or Sword", "Heavy Bolter"}


def test_the_printed_sheet_gives_the_roll_in_words(ruleset):
    build = {"armour": "Power Armour", "weapons": ["Power Sword"]}
    paper = draw_paper(ruleset, evaluate(ruleset, build), Build(inputs=build))
    cells = texts(paper, "//tr[th='Power Sword']/td")
    assert cells == ["3d10, dropping the lowest", "7", "ignores 4 soak"]
