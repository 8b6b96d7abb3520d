"""30th Millennium's procedures, against the source's figures and by brute force."""

from itertools import product

import pytest
from support.playing import Playing, data_of, ruleset_of

from rulebinder.play import InputError, Line
from rulebinder.play.blocks import results
from rulebinder.play.ruleset import CitedNote

GAME = "thirtieth-millennium"
LEVELS = ("scratch", "light", "severe", "deadly")
CAPACITY = {
    **dict.fromkeys((1, 2, 3), (1, 1, 1, 0)),
    **dict.fromkeys((4, 5, 6), (2, 2, 2, 1)),
    **dict.fromkeys((7, 8, 9), (3, 3, 3, 1)),
    10: (4, 4, 4, 2),
}


class Play(Playing):
    @property
    def wounds(self):
        return self.read(*LEVELS)

    @property
    def tests(self):
        return [each.rule.slug for each in self.blocks if isinstance(each, Line) and each.rule]

    def read(self, *keys):
        return tuple(self[key] for key in keys)


@pytest.fixture
def ruleset(shipped):
    return shipped.rulesets[GAME]


@pytest.mark.parametrize(("speed", "points"), list(enumerate([1, 1, 1, 2, 2, 2, 3, 3, 3, 4], 1)))
def test_speed_sets_the_turn(ruleset, speed, points):
    turn = Play(ruleset, "table/action-points", speed=speed)
    assert turn.read("points", "move", "sprint") == (points, speed, 2 * speed)


def test_points_run_out_and_refill(ruleset):
    turn = Play(ruleset, "table/action-points", speed=7, modifier=-1).do("spend_block").do("other")
    assert turn.actions == ["next"]
    assert turn.do("next").read("turn", "points") == (2, 2)
    assert Play(ruleset, "table/action-points", speed=1, modifier=-3).read("points") == (0,)


@pytest.mark.parametrize(
    ("first", "second", "order", "advice"),
    [
        ((1, 9, 9), (2, 1, 1), "B, A", ""),
        ((2, 3, 9), (2, 4, 1), "B, A", ""),
        ((2, 3, 5), (2, 3, 4), "A, B", ""),
        ((2, 3, 5), (2, 3, 5), "A = B", "test again"),
        ((2, "", 5), (2, 3, 4), "A = B", "fill in their Initiative"),
        ((1, "", ""), (2, "", ""), "B, A", ""),
    ],
)
def test_ties_in_the_queue(ruleset, first, second, order, advice):
    keys = ("name", "successes", "initiative", "speed")
    fighters = [dict(zip(keys, row, strict=True)) for row in (("A", *first), ("B", *second))]
    queue = Play(ruleset, "rule/initiative", fighters=fighters)
    assert queue.read("order") == (order,)
    lines = [each.text for each in queue.view.blocks if isinstance(each, Line)]
    assert [advice in line for line in lines] == ([True] if advice else [])


@pytest.mark.parametrize(
    ("distances", "name", "dice"),
    [
        ((0, 24), "Ultra short", "+2"),
        ((25, 50), "Short", "+1"),
        ((100, 250), "Medium", "0"),
        ((300, 600), "Long", "-1"),
        ((801, 9000), "Ultra long", "-2"),
    ],
)
def test_an_autogun_at_the_ends_of_each_range(ruleset, distances, name, dice):
    for distance in distances:
        shot = Play(ruleset, "weapon/autogun", distance=distance)
        assert shot.read("target_range", "dice") == (name, dice)


@pytest.mark.parametrize(
    ("distance", "dice"), [(51, ("+1", "0")), (299, ("0", "-1")), (800, ("-1", "-2"))]
)
def test_a_gap_offers_both_ranges(ruleset, distance, dice):
    assert (
        Play(ruleset, "weapon/autogun", distance=distance).read("dice_nearer", "dice_further")
        == dice
    )


def test_a_lost_figure_is_never_guessed(ruleset):
    assert not results(Play(ruleset, "weapon/shotgun", distance=40).view.blocks)
    assert Play(ruleset, "weapon/shotgun", "damage").view is None


def test_damage_against_a_plain_restatement(ruleset):
    cases = product((1, 3), (False, True), (0, 2), (0, 1, 9), (0, 2), (3, 5), ("stops", "soaks"))
    for level, edge, destruction, block, soak, threshold, reading in cases:
        hit = max(0, level * (2 if edge else 1) + destruction - block)
        stopped = reading == "stops" and hit < threshold
        play = Play(
            ruleset,
            "rule/damage",
            level=level,
            edge_reached=edge,
            destruction=destruction,
            block=block,
            soak=soak,
            threshold=threshold,
            below_threshold=reading,
        )
        expected = (0 if stopped else max(0, hit - soak), hit >= threshold)
        assert play.read("damage", "armour_broken") == expected


@pytest.mark.parametrize(
    ("level", "less_soak", "less_threshold"), [(2, 0, 0), (3, 2, 0), (5, 4, 2)]
)
def test_both_readings_of_the_damage_that_remains(ruleset, level, less_soak, less_threshold):
    hit = {"level": level, "soak": 1, "threshold": 3}
    assert Play(ruleset, "rule/damage", **hit)["damage"] == less_soak
    other = Play(ruleset, "rule/damage", **hit, from_threshold="threshold")
    assert other["damage"] == less_threshold


def test_a_reading_is_shown_beside_the_result_that_needs_it(ruleset):
    def notes(**given):
        blocks = Play(ruleset, "rule/damage", **given).view.blocks
        return [each.rule.slug for each in blocks if isinstance(each, CitedNote)]

    assert notes(level=1, edge_reached=True) == []
    assert notes(level=1, edge_reached=True, destruction=1) == ["edge"]
    assert notes(level=5) == ["wounds"]
    assert notes(level=1, threshold=2) == ["armour-qualities"]


def test_destruction_does_not_add_to_a_shot(ruleset):
    assert Play(ruleset, "weapon/lasgun", "damage", level=2, destruction=2).read("damage") == (2,)
    assert Play(ruleset, "weapon/chainaxe", level=2, destruction=2).read("damage") == (4,)


@pytest.mark.parametrize("endurance", CAPACITY)
def test_scratches_fill_every_level_and_then_call_for_vitality(ruleset, endurance):
    body = Play(ruleset, "rule/wounds", endurance=endurance)
    for _ in range(sum(CAPACITY[endurance])):
        body.do("hit", levels=1)
    assert body.wounds == CAPACITY[endurance]
    assert "hit" in body.actions
    assert "vitality" in body.do("hit", levels=1).tests
    assert body.read("deadly") == (CAPACITY[endurance][3] + 1,)
    assert body.do("worsen").actions == []


@pytest.mark.parametrize("endurance", CAPACITY)
def test_vitality_decides_a_deadly_wound_at_any_endurance(ruleset, endurance):
    body = Play(ruleset, "rule/wounds", endurance=endurance).do("hit", levels=4)
    assert body.tests == ["resist-pain", "vitality"]
    assert body.wounds == (0, 0, 0, 1)
    assert "hit" in body.actions


def test_a_severe_wound_that_worsens_is_tested_with_no_deadly_capacity(ruleset):
    body = Play(ruleset, "rule/wounds", endurance=2).do("hit", levels=3).do("worsen")
    assert (body.wounds, body.tests) == ((0, 0, 0, 1), ["vitality"])


@pytest.mark.parametrize("entry", ["rule/fire-damage", "poison/mild-poison"])
def test_a_failed_vitality_test_is_recorded_while_burning_or_poisoned(ruleset, entry):
    victim = Play(ruleset, entry, endurance=2)
    assert "worsen" not in victim.do("hit", levels=2).actions
    assert victim.do("hit", levels=3).do("worsen").wounds == (0, 1, 0, 1)
    assert victim.do("worsen").actions == []


def carried(ruleset, victim, entry):
    """The same character, on another entry's page."""
    moved = Play(ruleset, entry, **victim.given)
    assert moved.procedure.shared_run == victim.procedure.shared_run != ""
    moved.state = victim.state
    return moved


def test_fire_and_each_poison_mark_the_one_track_and_keep_their_own_course(ruleset):
    body = Play(ruleset, "rule/wounds", endurance=6).do("hit", levels=2).do("hit", levels=2)
    fire = carried(ruleset, body, "rule/fire-damage").do("burn", first_tn=10)
    assert fire.wounds == (0, 2, 1, 0)
    mild = carried(ruleset, fire, "poison/mild-poison").do("test", successes=0, first_tn=7)
    strong = carried(ruleset, mild, "poison/strong-poison").do("test", successes=2, first_tn=20)
    assert (strong.wounds, strong.read("gained", "tn")) == ((1, 2, 1, 0), (2, 20))
    healed = carried(ruleset, strong, "rule/wounds").do("heal", heal_wound="Severe")
    assert carried(ruleset, healed, "poison/mild-poison").read("gained", "tn") == (0, 9)
    fire = carried(ruleset, healed, "rule/fire-damage").do("burn")
    assert (fire.wounds, fire.read("pain_tn")) == ((1, 2, 1, 0), (12,))
    assert fire.do("douse").do("burn", first_tn=5).read("turns", "pain_tn") == (1, 5)


def test_a_resisted_poison_can_be_taken_again(ruleset):
    victim = Play(ruleset, "poison/mild-poison", endurance=6).do("test", successes=0)
    assert victim.do("test", successes=3).read("status") == ("Resisted",)
    assert victim.do("dose").read("status", "failures", "scratch") == ("Poisoned", 0, 1)


def test_a_released_fire_or_poison_keeps_its_first_tn(ruleset):
    body = {"wounds": [1, 0, 0, 0], "dead": False}
    fire = Play(ruleset, "rule/fire-damage", endurance=6, first_tn="10")
    fire.state = body | {"turns": 2}
    assert fire.do("burn").read("pain_tn") == (14,)
    victim = Play(ruleset, "poison/mild-poison", endurance=6, first_tn="10")
    victim.state = body | {"course": {"run": [2], "failures": 1, "vitality_due": False}}
    assert victim.read("gained", "tn") == (2, 12)
    assert victim.do("test", successes=0).read("gained", "tn") == (0, 14)


def test_every_run_of_three_hits(ruleset):
    for hits in product(range(1, 6), repeat=3):
        body = Play(ruleset, "rule/wounds", endurance=6)
        free, marked = [1, 1, 2, 2, 3, 3], []
        for hit in hits:
            body.do("hit", levels=hit)
            marked.append(next((box for box in free if box >= hit), 4))
            if marked[-1] in free:
                free.remove(marked[-1])
        assert body.wounds == tuple(marked.count(level) for level in (1, 2, 3, 4))


@pytest.mark.parametrize(
    ("levels", "tests"),
    [(1, []), (2, ["resist-pain"]), (3, ["resist-pain"]), (4, ["resist-pain", "vitality"])],
)
def test_a_wound_names_its_tests(ruleset, levels, tests):
    assert Play(ruleset, "rule/wounds", endurance=6).do("hit", levels=levels).tests == tests


def test_an_untreated_wound_worsens_to_death(ruleset):
    body = Play(ruleset, "rule/wounds", endurance=6).do("hit", levels=3)
    assert "regenerate" not in body.actions
    assert body.do("worsen").wounds == (0, 0, 0, 1)
    assert body.do("worsen").actions == []


def test_regeneration_lowers_one_wound_where_there_is_room(ruleset):
    body = Play(ruleset, "rule/wounds", endurance=3).do("hit", levels=1).do("hit", levels=2)
    with pytest.raises(InputError, match="Scratch level is full"):
        body.do("regenerate", regenerate_wound="Light")
    assert body.do("regenerate", regenerate_wound="Scratch").wounds == (0, 1, 0, 0)
    assert body.do("regenerate").wounds == (1, 0, 0, 0)
    assert body.do("heal").wounds == (0, 0, 0, 0)


def test_fire_burns_on_with_no_first_tn(ruleset):
    fire = Play(ruleset, "rule/fire-damage", endurance=10).do("burn").do("burn", fire_levels=0)
    assert fire.tests == ["resist-pain"]
    assert fire.do("burn", fire_levels=3).wounds == (0, 1, 1, 0)
    assert fire.read("pain_tn") == ("GM's TN + 4",)


@pytest.mark.parametrize(
    ("poison", "needed", "rise"), [("mild", 3, 2), ("strong", 6, 3), ("deadly", 12, 0)]
)
def test_every_run_of_four_poison_tests(ruleset, poison, needed, rise):
    for run in product((0, 1, needed // 2), repeat=4):
        victim = Play(ruleset, f"poison/{poison}-poison", endurance=10, first_tn=8)
        hurt = 0
        for turn, levels in enumerate(run, 1):
            victim.do("test", successes=levels)
            latest, failures = list(run[:turn][-3:]), run[:turn].count(0)
            while poison != "deadly" and 0 in latest:
                latest.pop(0)
            assert victim.read("gained", "tn") == (sum(latest), 8 + rise * failures)
            if sum(latest) >= needed:
                assert victim.read("status") == ("Resisted",)
                break
            if poison == "deadly" or (poison == "strong" and not levels and failures >= 3):
                assert victim.actions == ["survive", "die"]
                victim.do("survive")
            hurt += poison == "deadly" or not levels
        assert victim.wounds == (hurt, 0, 0, 0)


def test_failing_vitality_against_poison_kills(ruleset):
    victim = Play(ruleset, "poison/deadly-poison").do("test", successes=1).do("die")
    assert (victim.read("status"), victim.actions) == (("Dead",), [])


def test_changing_a_number_changes_the_result(shipped):
    data = data_of(shipped, GAME)
    entries = {key.removeprefix(f"{GAME}/"): fields for key, fields in data["entries"].items()}
    entries["rule/edge"]["numbers"]["multiplier"] = 3
    entries["weapon/lasgun"] |= {"damage": 2, "range": "Long"}
    entries["table/wound-capacity"]["rows"]["4-6"] = ["1", "2", "2", "1"]
    entries["poison/mild-poison"]["successes_needed"] = 1
    ruleset = ruleset_of(data)
    assert Play(ruleset, "weapon/lasgun", "damage", edge_reached=True).read("damage") == (6,)
    assert Play(ruleset, "weapon/lasgun", distance=30).read("dice") == ("+2",)
    assert Play(ruleset, "rule/wounds", endurance=6).do("hit").do("hit").wounds == (1, 1, 0, 0)
    assert Play(ruleset, "poison/mild-poison").do("test", successes=1).read("status") == (
        "Resisted",
    )
