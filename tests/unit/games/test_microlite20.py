"""Microlite20's moves and procedures, against the rules as published and against brute force."""

import random
from fractions import Fraction
from functools import cache
from itertools import product

import icepool
import pytest
from support.playing import Playing, data_of, ruleset_of

from rulebinder.play import InputError
from rulebinder.play.rollers import Roller
from rulebinder.rules import FixedDice


@pytest.fixture
def ruleset(shipped):
    return shipped.rulesets["microlite20"]


STATS = {"strength": 18, "dexterity": 7, "mind": 15}
SKILLS = {"physical": 1, "subterfuge": 3, "knowledge": 6, "communication": 10}


@pytest.mark.parametrize(
    ("move", "given", "modifier", "picks"),
    [
        ("recall-a-cure", {}, 6 + 2, [1, 1, 3]),
        ("pick-a-pocket", {}, 3 - 2, [2, 1, 0]),
        ("pick-a-lock-under-pressure", {}, 3 + 2, [1, 2, 3]),
        ("sneak-past-some-guards", {"approach": "Dexterity"}, 3 - 2, [1, 2, 3]),
        ("sneak-past-some-guards", {"approach": "Mind"}, 3 + 2, [1, 2, 3]),
        ("trade-on-the-black-market", {}, 3 + 2, [3, 2, 1]),
        ("pray", {}, 10 + 2 - 10, [0, 1, 3]),
        ("pray", {"invoker": True}, 10 + 2, [0, 1, 3]),
        ("fly", {"stone": 3}, 6 - 2 - 3, [0, 1, 3]),
        ("leap", {"approach": "Strength", "stone": 2}, 1 + 4 - 2, [1, 2, 3]),
        ("leap", {"approach": "Dexterity"}, 1 - 2, [1, 2, 3]),
        ("carouse", {}, 1 + 4, [0, 0, 0]),
        ("spout-lore", {}, 6 + 2, [0, 1, 3]),
        ("hold-a-parlay", {}, 10 + 2, [0, 1, 3]),
    ],
)
def test_each_move_has_its_own_odds_and_picks(ruleset, move, given, modifier, picks):
    roller, given = Roller(ruleset.rule(f"move/{move}")), STATS | SKILLS | given
    die = icepool.d20 + modifier
    miss, good = die.probability("<=", 14), die.probability(">=", 20)
    assert roller.outcome_odds(given) == {"14-": miss, "15-19": 1 - miss - good, "20+": good}
    assert [roller.picks(band, given).allowed for band in ("14-", "15-19", "20+")] == picks


@pytest.mark.parametrize(
    ("move", "band", "given", "tapped", "taken"),
    [
        ("pick-a-lock-under-pressure", "15-19", {}, [0, 0, 2, 3], (0, 2)),
        ("pick-a-pocket", "14-", {}, [1, 1], (1, 1)),
        ("pick-a-pocket", "14-", {}, [0, 0], (0,)),
        ("leap", "20+", {}, [2, 2, 1, 1], (2, 1, 1)),
        ("leap", "20+", {"run_up": False}, [2, 1, 0], (2, 0)),
        ("leap", "14-", {"run_up": False}, [1, 2, 0], (0,)),
        ("fly", "20+", {}, [1], ()),
        ("fly", "20+", {}, [0, 1, 2], (0, 1, 2)),
        ("fly", "20+", {"lost_control": True}, [2, 4, 3], (4, 3)),
    ],
)
def test_a_move_refuses_the_picks_its_rules_forbid(ruleset, move, band, given, tapped, taken):
    assert Roller(ruleset.rule(f"move/{move}")).picks(band, given).take(tapped).taken == taken


def test_a_roll_line_names_the_dice_that_are_rolled(ruleset):
    for rule in ruleset.rules():
        roll = rule.entry.rolls.get("")
        if rule.kind == "move":
            assert "[[=skill]]" in roll.label and "[[=stat]]" in roll.label, rule.name
        if roll and roll.label:
            assert roll.label.split()[0] == roll.notation.split()[0], rule.name


def test_a_check_must_beat_its_dc(ruleset):
    given = {"skill": "Knowledge", "stat": "Dexterity", "dc": 15} | STATS | SKILLS
    check = Roller(ruleset.rule("rule/checks"), "check").setup(given)
    assert check.outcome_odds()["Success"] == (icepool.d20 + 6 - 2).probability(">", 15)
    assert [check.throw(FixedDice([face])).outcome for face in (11, 12)] == ["Failure", "Success"]


def test_only_an_invoker_rerolls_a_prayer(ruleset):
    pray = Roller(ruleset.rule("move/pray"))
    assert pray.can_reroll({"invoker": True})
    assert not pray.can_reroll({})


@pytest.mark.parametrize("level", [1, 2, 3, 12, 13, 20])
def test_spell_cost_and_backfire(ruleset, level):
    for spell, experimental in product(range(8), (False, True)):
        given = {"level": level, "spell_level": spell, "experimental": experimental}
        cast = Playing(ruleset, "rule/spells", "casting", **given)
        risky = experimental or spell > (level + 1) / 2
        assert cast["cost"] == (2 * spell or 1)
        assert cast["backfire_chance"] == Fraction(1, 2 if risky else 20)
        assert cast.do("cast", 50 if risky else 1)["backfires"]
        assert not cast.do("cast", 51 if risky else 2)["backfires"]


def test_there_is_no_eighth_spell_level(ruleset):
    with pytest.raises(InputError, match="at most 7"):
        Playing(ruleset, "rule/spells", "casting", spell_level=8).do("cast", 1)


@pytest.mark.parametrize("poison", ["heartshredder", "excrusiator"])
def test_a_poison_waits_for_its_dc_and_counts_resistance(ruleset, poison):
    assert Playing(ruleset, f"poison/{poison}", poison).view is None
    dose = Playing(ruleset, f"poison/{poison}", poison, save_dc=18, save_bonus=-1, resistance=5)
    assert dose["save_chance"] == (icepool.d20 + 4).probability(">", 18)


def brute_force_escape(movement, dice, length=60):
    @cache
    def chance(square, boulder, owed):
        wins = Fraction()
        for faces in product(range(1, 7), repeat=dice):
            spare = movement + sum(faces) - owed
            end = square + max(spare, 0)
            still_down = 4 if owed and spare < 0 else 0
            if end >= length:
                wins += 1
            elif end > boulder + 12:
                wins += chance(end, boulder + 12, 6 if len(set(faces)) < dice else still_down)
        return wins / 6**dice

    return chance(10, 0, 0)


@pytest.mark.parametrize(("dexterity", "movement"), [(1, 1), (8, 5), (10, 6), (16, 9), (22, 12)])
def test_a_lone_runners_odds_match_brute_force(ruleset, dexterity, movement):
    odds = Playing(ruleset, "rule/rolling-boulder", "boulder_odds", dexterity=dexterity)
    for dice in (1, 2, 3):
        assert odds[f"escape_{dice}"] == brute_force_escape(movement, dice)


def test_on_one_die_a_runner_must_stay_ahead_for_five_turns(ruleset):
    odds = Playing(ruleset, "rule/rolling-boulder", "boulder_odds", dexterity=10)
    runs = list(product(range(7, 13), repeat=5))
    escapes = sum(
        10 + sum(run) >= 60 and all(10 + sum(run[:turn]) > 12 * turn for turn in range(1, 5))
        for run in runs
    )
    assert odds["escape_1"] == Fraction(escapes, len(runs))


def tunnel(ruleset, *stats):
    runners = [{"strength": strength, "dexterity": dexterity} for strength, dexterity in stats]
    return Playing(ruleset, "rule/rolling-boulder", "boulder", runners=runners)


def test_a_fall_costs_six_points_next_turn(ruleset):
    run = tunnel(ruleset, (10, 16)).do("roll", 6, 6, dice=2)
    assert run["square_1"] == 31
    assert run.do("roll", 1)["square_1"] == 35
    assert run.do("roll", 1)["square_1"] == 45


def test_a_runner_who_is_helped_up_loses_only_momentum(ruleset):
    run = tunnel(ruleset, (10, 16), (7, 16)).do("roll", 3, 3, dice=2).do("roll", 5, 6, dice=2)
    assert run.actions == ["help_1", "run"]
    assert run.do("help_1")["square_2"] == 10 + 20 - 6
    assert run.do("roll", 1, runner=1)["square_1"] == 25 + 10 - 2


def test_a_runner_can_go_back_to_help(ruleset):
    run = tunnel(ruleset, (10, 10), (18, 10)).do("roll", 4, 4, dice=2).do("roll", 4, 5, 6, dice=3)
    assert run.do("run")["square_2"] == 31
    run.do("roll", 3, runner=2).do("help_1")
    assert run["square_2"] == 25 + (9 - 6 - 1)


def test_help_is_not_offered_to_one_who_cannot_afford_it(ruleset):
    run = tunnel(ruleset, (10, 16), (7, 16)).do("roll", 3, 3, dice=2).do("roll", 4, 6, dice=2)
    assert (run["square_2"], run["boulder"]) == (29, 12)


@pytest.mark.parametrize(("face", "actions"), [(1, []), (2, ["roll"])])
def test_the_boulder_runs_over_its_own_square(ruleset, face, actions):
    assert tunnel(ruleset, (10, 1)).do("roll", face).actions == actions


@pytest.mark.parametrize("seed", range(8))
def test_any_run_ends_within_five_turns(ruleset, seed):
    source, run = random.Random(seed), tunnel(ruleset, (7, 16), (18, 8), (10, 3), (12, 12))
    while run.actions:
        given = run.given | {"dice": source.randint(1, 3)}
        run.state = run.procedure.act(
            given, run.state, source.choice(run.actions), source
        ).step.state
        assert run.state["turn"] <= 5
    assert run["escaped"] == sum(run[f"square_{number}"] == 60 for number in range(1, 5))


def chase(ruleset, **given):
    return Playing(ruleset, "rule/chase", "chase", **given)


@pytest.mark.parametrize("side", ["pursued", "pursuers"])
@pytest.mark.parametrize(
    ("margin", "bonus"), [("Faster", 2), ("Twice as fast", 5), ("Three times as fast, or more", 10)]
)
def test_the_faster_side_gets_its_bonus(ruleset, side, margin, bonus):
    for speed_helps in (True, False):
        run = chase(ruleset, faster=side, margin=margin).do("initiative", 20, 1)
        run.do("checks", 11 - bonus, 11 - bonus, speed_helps=speed_helps)
        assert run["lead"] == (5 if not speed_helps else 7 if side == "pursued" else 3)


@pytest.mark.parametrize(
    ("given", "faces", "winner"),
    [
        ({}, [10, 11], "Pursued"),
        ({"outnumber": True}, [10, 11], "Pursuers"),
        ({"pursuers_mind": 3}, [10, 10], "Pursuers"),
        ({}, [10, 12, 1, 20], "Pursuers"),
    ],
)
def test_chase_initiative(ruleset, given, faces, winner):
    assert chase(ruleset, **given).do("initiative", *faces)["chooser"] == winner


@pytest.mark.parametrize(
    ("start", "faces", "ending"), [(2, [10, 11], "caught"), (8, [11, 10], "away")]
)
def test_a_chase_ends_at_no_lead_or_ten(ruleset, start, faces, ending):
    run = chase(ruleset, start=start).do("initiative", 20, 1).do("checks", *faces)
    assert (run["ending"], run.actions) == (ending, [])


def test_a_race_runs_to_twenty_and_a_spectator_can_set_conditions(ruleset):
    racers = [{"name": "Ash"}, {"name": "Briar"}]
    race = Playing(ruleset, "rule/races-and-racetracks", "race", racers=racers, spectators=1)
    for _ in range(7):
        assert race.do("initiative", 1, 2, 3)["chooser"] == "Spectator 1"
        race.do("checks", 11, 10)
    assert (race["lead_1"], race["lead_2"], race["winner"], race.actions) == (21, 7, "Ash", [])


def test_namesakes_who_finish_level_share_the_race(ruleset):
    race = Playing(
        ruleset, "rule/races-and-racetracks", "race", racers=[{"name": "Al"}] * 2, finish=3
    )
    assert race.do("initiative", 2, 1).do("checks", 20, 20)["winner"] == "Al 1 and Al 2"


def test_procedures_follow_the_numbers_in_the_entries(shipped):
    data = data_of(shipped, "microlite20")
    entries = data["entries"]
    entries["microlite20/rule/rolling-boulder"]["numbers"]["length"] = 45
    entries["microlite20/rule/spells"]["numbers"]["hp_per_level"] = 3
    entries["microlite20/move/carouse"]["numbers"]["gold_per_xp"] = 50
    entries["microlite20/rule/chase"]["rows"]["Twice as fast"] = "+6"
    ruleset = ruleset_of(data)
    odds = Playing(ruleset, "rule/rolling-boulder", "boulder_odds")
    assert odds["escape_2"] == brute_force_escape(6, 2, length=45)
    assert Playing(ruleset, "rule/spells", "casting", spell_level=2)["cost"] == 6
    night = Roller(ruleset.rule("move/carouse"), "carousing").setup().throw(FixedDice([3]))
    assert night.fallen["gold"].result == 150
    assert chase(ruleset, faster="pursued", margin="Twice as fast")["pursued_speed"] == 6
