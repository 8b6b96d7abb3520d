"""Pools and conditions: their odds, their words, and a roller's turns."""

import random

import icepool
import pytest
from support.dice import every_result
from support.playing import rule_of
from support.rollers import COOKBOOK, Tapping, sound
from support.sample import entries

from rulebinder.play.pushes import loose_dice, push
from rulebinder.play.readings import how_it_reads
from rulebinder.play.rollers import Roller
from rulebinder.play.words import condition_in_words, in_words

POOLS = ["2d3", "3d2kh2", "1d3 + 1d2", "1d2 * 2 - 1", "(1d2)d2", "2d2ro1", "3d2>=2", "2dF", "0d6"]
LATER = ["(count(a >= 2))d2", "if(a > 3, 1d3, 2d2)", "1d2 + highest(a)", "2d3kl1", "2d2min2"]
FIGURES = ["{}", "highest({})", "lowest({})", "natural({})", "matching({})", "count({} >= 2)"]
FIGURES += ["count({} > lowest(b))", "count({} = a - 1)", "({} - 1) / 2", "2 * {} + 1 - 3"]


@pytest.fixture(scope="module")
def cookbook():
    return sound(COOKBOOK)


def outcomes(*conditions):
    return [*({"name": each, "when": each} for each in conditions), {"name": "Else"}]


def random_condition(source):
    def comparison():
        left, right = (source.choice(FIGURES).format(source.choice("ab")) for _ in range(2))
        return f"{left} {source.choice(['>', '=', '<=', '!='])} {source.choice([right, 1, 2])}"

    return source.choice(["{}", "{} and {}", "{} or not {}"]).format(comparison(), comparison())


def test_odds_are_those_of_every_throw():
    source = random.Random(4)
    for _ in range(120):
        pools = {"a": source.choice(POOLS), "b": source.choice(POOLS + LATER)}
        fields = {"pools": pools, "outcomes": outcomes(*(random_condition(source) for _ in "12"))}
        setup = Roller(rule_of(fields)).setup()
        thrown = every_result(lambda dice, setup=setup: setup.throw(dice).outcome)
        assert {key: p for key, p in setup.outcome_odds().items() if p} == thrown, fields


def test_odds_after_a_push_are_those_of_every_throw():
    source, known = random.Random(5), 0
    for _ in range(40):
        pools = {"a": source.choice(POOLS), "b": source.choice(["2d2", "1d3", LATER[0]])}
        keep = source.choice([["2+"], [], {"a": ["1"]}, {"a": ["3"], "b": []}])
        fields = {"pools": pools, "outcomes": outcomes(random_condition(source))}
        setup = Roller(rule_of(fields | {"push": {"keep": keep}})).setup()

        def pushed(dice, setup=setup):
            first = setup.throw(dice)
            return push(first, loose_dice(first), dice).outcome

        if setup.once_pushed() and (thrown := every_result(pushed, 2_000)):
            known += 1
            odds = setup.once_pushed().outcome_odds()
            assert {key: p for key, p in odds.items() if p} == thrown, (fields, keep)
    assert known > 10


def test_twelve_d10_match_icepool():
    tests = "matching(hand) >= 5", "count(hand >= 8) >= 6"
    setup = Roller(rule_of({"pools": {"hand": "12d10"}, "also": outcomes(*tests)[:2]})).setup()
    matching = icepool.d10.pool(12).largest_count().probability(">=", 5)
    hits = (12 @ (icepool.d10 >= 8)).probability(">=", 6)
    assert list(setup.also_odds().values()) == [matching, hits]


def test_past_the_limit_on_odds_a_roll_still_rolls(make_site):
    fields = {"pools": {"hand": "300d100"}, "outcomes": outcomes("matching(hand) > hand / 5000")}
    roller = Tapping(sound(make_site(entries(g={"rule/x": {"name": "X", **fields}}))), "g/rule/x")
    roller.tap("roll", *[7] * 300)
    assert roller[".rb-landed"][0].startswith("matching") and not roller[".rb-chance"]
    assert "can still be rolled" in roller[".rb-error"][0]


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ("a > highest(b)", "A is above the highest B die"),
        ("count(a = 6) >= 2", "at least 2 A dice show 6"),
        ("count(a >= 5) = 0", "no A die shows 5 or more"),
        ("not count(a < 3)", "no A die shows below 3"),
        ("count(a = 1) < 2", "at most one A die shows 1"),
        ("matching(b) >= 2", "at least 2 B dice match"),
        ("natural(a) = 20 or crit", "A is a natural 20 or A is 19 or more"),
        ("not (a = 1 and b <= 2)", "A is not 1 or B is above 2"),
        ("a = 1 or b = 1 and lucky", "A is 1 or (B is 1 and Lucky)"),
        ("not lucky and total >= b", "not Lucky and the total is at least B"),
        ("count(a = 1) = b", "the number of A dice showing 1 equals B"),
    ],
)
def test_a_condition_in_words(condition, words):
    fields = {"pools": {"a": "2d6", "b": "2d6", "crit": "a >= 19"}, "roll": "a + b"}
    roller = Roller(rule_of(fields, {"lucky": {"default": False}}))
    assert condition_in_words(condition, roller.names(), roller.pools) == words


@pytest.mark.parametrize(
    ("notation", "words"),
    [
        ("4d6r1", "4d6, rerolling any 1 until there is none"),
        ("2d20min10", "2d20, with no die counting below 10"),
        ("1d100b(-2)", "1d100, with 2 penalty dice"),
        ("1d(66)", "1 die with 66 sides"),
        ("if(1 > 2, 1d4, 1d6) + 2[Sword]", "1d6 + 2"),
    ],
)
def test_new_notation_in_words(notation, words):
    assert in_words(notation) == words


def test_typed_notation_says_how_it_was_read():
    assert how_it_reads("2d6 + 1") == how_it_reads("1d6 x 1,000") == ""
    assert "Foundry" in how_it_reads("5d10x10") and "thousand" in how_it_reads("1W6 x 1.000")
    assert how_it_reads("3W6") == "Read as 3d6."
    assert all("Roll20" in how_it_reads(each) for each in ("3d6!>4", "2d6ro<2"))
    assert not any("Roll20" in how_it_reads(each) for each in ("3d6!cs>=4", "2d6ro<=2"))


def test_pools_are_named_and_the_deciding_dice_marked(cookbook):
    roller = Tapping(cookbook, "cookbook/rule/action-roll").tap("roll", 3, 9, 4)
    assert roller[".rb-pool-name"] == ["Action", "Challenge"]
    assert (roller[".rb-total"], roller[".rb-die--deciding"]) == (["5"], ["3", "4"])
    assert roller.tap("roll", 6, 2, 2)[".rb-verdict"] == ["Strong hit.", "Match."]
    assert roller[".rb-die--also"] == ["2"]
    assert roller.reply["log"][0]["verdict"] == "Strong hit, Match"


def test_damage_is_rolled_only_on_a_hit_and_twice_on_a_critical(cookbook):
    attack = Tapping(cookbook, "cookbook/rule/attack", die="Advantage")
    assert attack.tap("roll", 2, 9)[".rb-pool-name"] == ["Attack"]
    assert attack.tap("roll", 2, 10, 6)[".rb-total"] == ["15", "9"]
    assert attack.tap("roll", 20, 1, 6, 8)[".rb-total"] == ["25", "17"]


def test_a_push_keeps_what_the_rule_says_and_comes_once(cookbook):
    roller = Tapping(cookbook, "cookbook/rule/sixes").tap("roll", 6, 2, 1, 5, 3)
    roller.given["size"] = 9  # for the next roll
    assert roller.press("Push: roll 3 dice again", 6, 4, 1)[".rb-die"] == list("66141")
    assert roller.tap("push").tap("")[".rb-total"] == ["2", "2"]
    assert roller[".rb-also-name"] == ["Harm."] and not roller["//*[@data-do='push']"]


def test_the_player_picks_no_more_dice_than_allowed(cookbook):
    roller = Tapping(cookbook, "cookbook/rule/second-chance").tap("roll", 1, 2, 3, 4).tap("push")
    for face in "1234":
        roller.press(f"Roll again: {face}")
    assert roller.press("Roll again: 3").press("Roll again: 2")[
        "//*[@aria-pressed='true']/span[2]"
    ] == ["2", "4"]
    assert roller.press("Luck", 1, 1)[".rb-die"] == list("1131")
    assert roller.press("Roll again: 3").press("Luck", 5)[".rb-die"] == list("1151")
    assert not roller[".rb-pick-die"]


def test_real_dice_are_asked_for_one_by_one(cookbook):
    roller = Tapping(cookbook, "cookbook/move/cross-the-ford").tap("hand").tap("face:7")
    assert roller["//*[@class='rb-real-dice']/p"] == ["Action: What does the d6 show?"]
    roller.tap("face:2").tap("face:9").tap("back").tap("face:3")
    assert not roller.reply["log"] and not roller[".rb-landed"]
    assert roller.tap("face:8").reply["log"][0]["faces"] == "2 · 3, 8"
    assert roller[".rb-picks-left"] == ["1 of 1 left to pick"]


def test_a_real_d100_takes_two_taps(cookbook):
    roller = Tapping(cookbook, "cookbook/rule/skill-roll").tap("hand").press("51–60").press("57")
    assert (roller[".rb-total"], roller[".rb-verdict"]) == (["57"], ["Success."])


def test_a_push_with_real_dice_can_be_called_off_and_spends_nothing(cookbook):
    ref = "cookbook/rule/sixes"
    counter = {"key": "ammo", "label": "Ammo", "maximum": 3}
    build = {"id": "a", "name": "A", "spends": {f"{ref}#": "ammo"}, "counters": [counter]}
    roller, receipts = Tapping(cookbook, ref, size=2), []
    for event in ("hand", "face:6", "face:3", "push", "cancel", "push", "face:1"):
        receipts.append(bool(roller.tap(event, build=build).reply["receipt"]))
    assert roller[".rb-die"] == ["6", "1"]
    assert receipts == [False, False, True, False, False, False, False]


def test_picks_can_be_counted_from_the_dice(make_site):
    hit = {"name": "Hit", "when": "sixes > 0", "pick": "sixes"}
    fields = {"pools": {"dice": "3d6", "sixes": "count(dice = 6)"}, "options": ["A", "B", "C"]}
    files = entries(g={"rule/x": {"name": "X", **fields, "outcomes": [hit, {"name": "Miss"}]}})
    roller = Tapping(sound(make_site(files)), "g/rule/x").tap("roll", 6, 1, 6)
    assert roller[".rb-pick-words"] == ["Pick 2.", "Pick Sixes."]
    assert roller.tap("take:0")[".rb-picks-left"] == ["1 of 2 left to pick"]


@pytest.mark.parametrize(
    ("notation", "faces", "working"),
    [
        ("if(n > 0, 1d(n), 1d4)", [3], "1d4"),
        ("1d6 + if(n > 0, 6 / n, 0)", [3], "1d6"),
        ("2d6d(n + 2)", [3, 4], "2d6d2"),
    ],
)
def test_a_roll_rolls_though_its_filled_in_notation_would_be_refused(
    make_site, notation, faces, working
):
    fields = {"name": "X", "values": {"n": {"default": 0}}, "roll": notation}
    roller = Tapping(sound(make_site(entries(g={"rule/x": fields}))), "g/rule/x").tap(
        "roll", *faces
    )
    assert roller["//*[@role='status']//small"] == [working]
