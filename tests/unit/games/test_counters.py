"""What each game's procedures read from a build's counters, and do to them."""

import pytest
from support.builds import BUILDS
from support.table import PaperRun

from rulebinder.play import InputError
from rulebinder.play.blocks import results
from rulebinder.play.builder.running import evaluate

WIZARD = BUILDS["microlite20"] | {
    "class": "microlite20/class/wizard",
    "feats": ["microlite20/feat/tome-of-knowledge"],
}
SAVE = {"save_dc": 10}


@pytest.fixture
def play(shipped):
    def start(entry, given=(), counters=(), inputs=None):
        game = entry.partition("/")[0]
        rule = shipped.rulesets[game].rule(entry)
        run = PaperRun(rule, rule.procedures[0], inputs or BUILDS[game])
        run.given, run.counters = dict(given), dict(counters)
        return run

    return start


@pytest.mark.parametrize(
    ("entry", "given", "faces", "changes"),
    [
        ("weapon/bolter", {"moving": True}, [1], {"weapon/bolter": -1, "awesome": 4, "spent": 1}),
        ("weapon/bolt-pistol", {"copy": 2}, [1, 1], {"ammo2:bolt-pistol": -1}),
        (
            "weapon/grenade-launcher",
            {"payload": "Frag Grenade"},
            [1, 1],
            {"weapon/frag-grenade": -1},
        ),
        ("weapon/meltagun", {}, [1, 1], {}),  # not the marine's own
        ("power/aura", {}, [], {"psionic": -2}),
        ("power/aura", {"aegis": False}, [], {"psionic": -4}),
        (
            "talent/counter-warptwist",
            {"foe_points": 3},
            [1, 10, 4],
            {"psionic": -3, "wounds": -4, "talent/counter-warptwist": -1},
        ),
    ],
)
def test_what_a_marine_spends(play, entry, given, faces, changes):
    run = play(f"space-marines/{entry}", given, {"awesome": 5})
    run.act(None, faces)
    spent = {key.removeprefix("space-marines/"): by for key, by in run.counters.items()}
    assert spent == {"awesome": 5} | changes


def test_a_force_weapon_has_only_the_points_that_are_left(play):
    run = play("space-marines/weapon/force-sword", {"force_hit": 2}, {"psionic": -3})
    with pytest.raises(InputError, match="you have 1 left"):
        run.act(None, [5, 5, 5])
    run.given["force_hit"] = 1
    run.act(None, [5, 5, 5])
    assert run.counters == {"psionic": -4}


def test_a_pursuit_keeps_its_speeds_and_arena_but_not_its_rolls(play):
    round_ = {"quarry_speed": 4, "pursuer_speed": 5, "arena": "Open", "raised": 1}
    run = play("space-marines/rule/pursuit", round_ | {"quarry_roll": 9, "pursuer_roll": 9})
    run.act("round", [])
    assert not run.given
    defaults = [item.default for item in run.now.current.step_inputs]
    assert defaults == [4, 5, "Open", 0, None, None]


@pytest.mark.parametrize(
    ("entry", "given", "faces", "changes"),
    [
        ("rule/spells", {"spell_level": 2}, [10], {"hit_points": -10}),
        ("rule/spells", {"prepared": True}, [10], {"microlite20/feat/tome-of-knowledge": -1}),
        ("rule/healing-surges", {}, [8], {"hit_points": 0, "surges": -1}),
        ("poison/heartshredder", SAVE, [20], {"hit_points": -13}),  # half of the 14 that are left
        ("poison/heartshredder", SAVE | {"own": False, "current_hp": 30}, [20], {}),
    ],
)
def test_what_a_wizard_spends(play, entry, given, faces, changes):
    run = play(f"microlite20/{entry}", given, {"hit_points": -6}, WIZARD)
    run.act(None, faces)
    assert run.counters == {"hit_points": -6} | changes


def test_excrusiator_hurts_the_sheet_at_each_roll(play):
    run = play("microlite20/poison/excrusiator", SAVE)
    run.act("poison", [3, 1])
    run.given["natural"] = 15
    run.act("suffer", [])
    assert run.counters == {"hit_points": -7}


def test_no_surge_is_offered_when_none_is_left(play):
    assert not play("microlite20/rule/healing-surges", {}, {"surges": -4}).now.current.view.actions


def test_only_a_roll_that_is_an_entrys_use_spends_it(shipped):
    feats = [f"microlite20/feat/{slug}" for slug in ("loving-god", "god-of-storms")]
    sheet = evaluate(shipped.rulesets["microlite20"], {"feats": feats}).sheet
    spending = {each.label: each.spends for each in sheet.rolls if each.spends}
    assert "Lightning attack" in [each.label for each in sheet.rolls]
    assert spending == {
        "Loving God (hp)": {"microlite20/rule/turn-undead": 1},
        "God of Storms": {"microlite20/rule/turn-undead": 1},
        "Turn Undead": {"microlite20/rule/turn-undead": 1},
        "Pray": {"microlite20/move/pray": 1},
    }


def test_racers_stay_apart_and_their_tokens_show_their_lead(play):
    racers = [{"name": name} for name in ("Ash", "Ash", "Ash 2")]
    run = play("microlite20/rule/races-and-racetracks", {"racers": racers, "finish": 5})
    run.state = {"leads": [-3, 2, 9], "round": 2, "chooser": None}
    track, *figures = run.now.current.view.blocks
    assert len({marker.label for marker in track.markers}) == 3
    assert [marker.square for marker in track.markers] == [-3, 2, 9]
    assert [results(figures)[f"lead_{n}"].value for n in (1, 2, 3)] == [-3, 2, 9]


@pytest.mark.parametrize("lead", [-2, 12])
def test_a_chases_token_shows_a_lead_past_either_end(play, lead):
    run = play("microlite20/rule/chase")
    run.state = {"lead": lead, "round": 2, "chooser": None}
    assert run.now.current.view.blocks[0].markers[1].square == lead


def test_a_wound_is_marked_on_the_soldiers_sheet(play):
    """Endurance 6 bears two Scratches, so a third is a Light wound."""
    run = play("thirtieth-millennium/rule/wounds", {"levels": 1}, {"scratch": 2})
    run.act("hit", [])
    assert (run.counters, run.state) == ({"scratch": 2, "light": 1}, None)
    run.given |= {"levels": 4, "own": False}
    run.act("hit", [])
    assert (run.counters, run.state["wounds"]) == ({"scratch": 2, "light": 1}, [0, 0, 0, 1])


def test_fire_burns_the_soldiers_sheet(play):
    run = play("thirtieth-millennium/rule/fire-damage", {"fire_levels": 2})
    run.act("burn", [])
    assert run.counters == {"light": 1}
