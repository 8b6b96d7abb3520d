import json
import random

import pytest
from click.testing import CliRunner
from support.rollers import COOKBOOK

from rulebinder.cli import main

SITE = {
    "content/derelicts/game.yaml": """
name: Derelicts
values:
  sharp: {name: Sharp, default: 0}
  brawn: {name: Brawn, default: 10}
  heft: {name: Heft, formula: (brawn - 10) / 2}
""",
    "content/derelicts/move/scout-the-wreck.yaml": """
name: Scout the Wreck
formerly: [search]
roll: 2d6 + sharp
outcomes:
  6-: Something finds **you** first.
  7-9: {pick: 1}
  10+: {pick: 2}
options: [Who?, Where?]
""",
    "content/derelicts/rule/force.yaml": """
name: Force
values:
  lock: {name: Lock rating}
rolls:
  shove: {roll: 1d4 + heft}
  pry: {roll: 1d4 - lock}
""",
    "content/derelicts/table/finds.yaml": "name: Finds\nroll: 1d1\nrows:\n  1: Nothing but frost",
    "content/derelicts/feat/grit.yaml": "name: Grit\ntext: Carry on.",
}
SCOUT = "derelicts/move/scout-the-wreck"


@pytest.fixture
def anywhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *args: CliRunner().invoke(main, args, catch_exceptions=False)


@pytest.fixture
def run(anywhere, make_site, monkeypatch):
    monkeypatch.chdir(make_site(SITE))
    return anywhere


def test_a_seed_gives_pythons_own_dice_with_no_site(anywhere):
    source = random.Random(0)
    faces = [source.randint(1, 6) for _ in range(4)]
    args = ("roll", "4d6kh3 + Level", "--set", "level=-2", "--seed", "0")
    rolled = json.loads(anywhere(*args, "--json").stdout)
    assert rolled["total"] == sum(faces) - min(faces) - 2
    assert [die["face"] for die in rolled["pools"][0]["dice"]] == faces
    assert f"= {rolled['total']}\n" in anywhere(*args).stdout
    assert f"({min(faces)})" in anywhere(*args).stdout


def test_odds_of_notation(anywhere):
    assert json.loads(anywhere("odds", "2d2", "--json").stdout) == {
        "totals": {"2": "1/4", "3": "1/2", "4": "1/4"}
    }
    report = anywhere("odds", "2d2").stdout
    assert "2 to 4, average 3\n" in report
    assert ["3", "50%", "75%"] in [line.split()[:3] for line in report.splitlines()]


def test_a_division_of_values_is_not_an_id(run):
    result = run("roll", "a/b/c", "--set=a=24", "--set=b=2", "--set=c=3", "--json")
    assert json.loads(result.stdout)["total"] == 4


@pytest.mark.parametrize("what", [SCOUT, f"/{SCOUT}/", "derelicts/move/search"])
def test_odds_of_an_entry(run, what):
    found = json.loads(run("odds", what, "--set", "sharp=1", "--json").stdout)
    assert found["outcomes"] == {"6-": "5/18", "7-9": "4/9", "10+": "5/18"}
    assert found["totals"]["3"] == "1/36"


def test_a_roll_names_its_outcome(run):
    assert json.loads(run("roll", SCOUT, "--set", "sharp=9", "--json").stdout)["outcome"] == "10+"
    assert "6-: Something finds you first." in run("roll", SCOUT, "--set", "sharp=-9").stdout
    assert "1: Nothing but frost" in run("roll", "derelicts/table/finds").stdout


@pytest.mark.parametrize("setting", ["brawn=7", "heft=-2"])
def test_a_named_roll_takes_a_value_or_what_it_is_worked_out_from(run, setting):
    found = json.loads(run("odds", "derelicts/rule/force#shove", "--set", setting, "--json").stdout)
    assert list(found["totals"]) == ["-1", "0", "1", "2"]


def test_an_unused_value_gets_a_warning(run):
    assert 'does not use "sharp"' in run("roll", "1d6", "--set", "sharp=1").stderr
    assert 'does not use "brawn"' in run("roll", SCOUT, "--set", "brawn=1").stderr


@pytest.mark.parametrize(
    ("args", "code", "words"),
    [
        (["1d6 + 1d0"], 1, "  1d6 + 1d0\n          ^"),
        (["1d20 + wisdom", "--set", "wisdon=1"], 1, 'Did you mean "wisdom"?'),
        (["1d20 + wisdom"], 1, "--set wisdom="),
        (["1d20 + a", "--set", "a=2d"], 1, 'in the value "a"'),
        (["999999999d6"], 1, "limit is 10,000"),
        (["(" * 5000], 1, "limit is 1,000"),
        (["derelicts/move/scout-the-wrek"], 1, f'Did you mean "{SCOUT}"?'),
        (["Scout the Wreck"], 1, f'Did you mean "{SCOUT}"?'),
        ([SCOUT, "--set", "shrap=1"], 1, 'Did you mean "sharp"?'),
        ([SCOUT, "--set", "sharp=high"], 1, "whole number"),
        (["derelicts/rule/force"], 1, "derelicts/rule/force#pry"),
        (["derelicts/rule/force#kick"], 1, 'no roll called "kick"'),
        (["derelicts/rule/force#pry"], 1, "--set lock="),
        (["derelicts/feat/grit"], 1, "nothing to roll"),
        (["1d6", "--set", "sharp"], 2, "a name and a value"),
        (["a", "--set", "a=1", "--set", "A=2"], 2, "two values"),
        ([], 2, "WHAT"),
    ],
    ids=lambda value: str(value)[:40],
)
@pytest.mark.parametrize("command", ["roll", "odds"])
def test_a_mistake_gets_a_message(run, command, args, code, words):
    result = run(command, *args)
    assert (result.exit_code, result.stdout) == (code, "")
    assert words in result.stderr


def test_notation_too_large_for_odds_still_rolls(anywhere):
    assert "can still be rolled" in anywhere("odds", "1000d1000").stderr
    assert anywhere("roll", "1000d1000").exit_code == 0


def test_odds_of_conditions_go_by_name(cli):
    done = cli("odds", "cookbook/rule/sixes", "--set", "size=1", "--json", cwd=COOKBOOK)
    # A push keeps a 6 and rolls four faces again: 1/6 + 4/6 * 1/6.
    assert json.loads(done.stdout) == {
        "totals": {},
        "outcomes": {"Success": "1/6", "Failure": "5/6"},
        "also": {"Harm": "0"},
        "pushed": {"outcomes": {"Success": "5/18", "Failure": "13/18"}, "also": {"Harm": "5/18"}},
    }


def test_a_roll_of_pools_names_each(cli):
    source = random.Random(2)
    action, *challenge = (source.randint(1, sides) for sides in (6, 10, 10))
    done = cli("roll", "cookbook/rule/action-roll", "--seed", 2, "--json", cwd=COOKBOOK)
    rolled = json.loads(done.stdout)
    assert [each["total"] for each in rolled["named"].values()] == [action + 2, sum(challenge)]
    beaten = sum(action + 2 > face for face in challenge)
    assert rolled["outcome"] == ["Miss", "Weak hit", "Strong hit"][beaten]
    assert rolled["also"] == ["Match"] * (challenge[0] == challenge[1])
