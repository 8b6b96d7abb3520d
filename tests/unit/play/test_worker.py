"""What the page asks of `play.browser`, as JSON and with no browser."""

import base64
import json
import random
import subprocess
import sys
from itertools import count

import pytest
from support.playing import game_of, texts

import rulebinder.play
from rulebinder.play.browser import add_ruleset, answer

VISITS = count()
MOVE = {
    "roll": "1d20 + sharp",
    "reroll": True,
    "outcomes": {"14-": {"name": "Miss"}, "15+": {"name": "Hit", "pick": 2}},
    "options": [{"id": "slow", "text": "Slow."}, {"text": "Hover.", "needs": "slow"}, "Land."],
}
SPEC = json.dumps(game_of(MOVE, {"sharp": {"name": "Sharp", "default": 0}}))
COUNTING = """
from rulebinder.play import Action, Result, Step, View

def view(ctx, state):
    return View([Result("sum", "Sum", state["sum"] if state else 0)], [Action("add", "Roll")])

def act(ctx, state, action):
    return Step([], {"sum": (state["sum"] if state else 0) + ctx.roll("2d1", "Step").total})
"""
BUILDER = """
from rulebinder.play import Action, Input, Result, Section, Sheet

def sheet(ctx):
    age = Input("age", "Age", default=1)
    months = Result("months", "Months", 12 * ctx.ask(age))
    return Sheet([Section("Who", [age], [months], [Action("age", "Roll age")])], values={"age": ctx.number("age")})

def act(ctx, action):
    return {"age": ctx.roll("5d1").total}
"""


def ask(call, /, **request):
    return json.loads(answer(call, json.dumps({"root": "/", "ruleset": "g.json", **request})))


@pytest.fixture(autouse=True)
def ruleset():
    add_ruleset(
        "g.json", json.dumps(game_of({"procedure": "counting"}, counting=COUNTING, builder=BUILDER))
    )


def play(*events, seed=None, **given):
    reply, visit = {"last": {}}, next(VISITS)
    for event in events:
        reply = ask(
            "roller",
            spec=SPEC,
            name="",
            remembered={},
            over=given,
            event=event,
            last=reply["last"],
            seed=seed,
            visit=visit,
        )
    return reply


def test_a_seeded_roll_is_logged_once_and_outlasts_a_redraw():
    face = random.Random(7).randint(1, 20)
    line = {
        "label": "X",
        "notation": "1d20 + 20",
        "faces": str(face),
        "total": str(face + 20),
        "verdict": "Hit",
    }
    assert play("roll", seed="7", sharp=20)["log"] == [line]
    redrawn = play("roll", "", seed="7", sharp=20)
    assert (redrawn["log"], texts(redrawn["html"], ".rb-total")) == ([], [str(face + 20)])


def test_there_is_one_reroll():
    source = random.Random(3)
    first, second = source.randint(1, 20), source.randint(1, 20)
    html = play("roll", "reroll", "reroll", seed="3")["html"]
    assert texts(html, ".rb-total") == [str(second)]
    assert f"in place of {first}" in html and texts(html, "//*[@data-do='reroll']") == []


def test_picks_follow_their_rules():
    waiting = play("band:15+", "take:1")
    assert (waiting["last"]["taken"], texts(waiting["html"], ".rb-refusal")) == (
        [],
        ["First take: Slow."],
    )
    assert play("band:15+", "take:0", "take:1", "take:2")["last"]["taken"] == [0, 1]
    assert play("band:15+", "take:0", "take:1", "drop:0")["last"]["taken"] == []
    assert texts(play("band:14-")["html"], ".rb-refusal") == []


def test_a_wrong_value_rolls_nothing():
    reply = play("roll", sharp="x")
    assert (reply["log"], texts(reply["html"], ".rb-error")) == (
        [],
        ["Sharp must be a whole number, such as 3."],
    )


def step(event, *states):
    request = {"entry": "g/move/x", "name": "counting", "remembered": {}, "over": {}}
    return ask("procedure", **request, event=event, run={"states": states})


def test_a_procedure_steps_undoes_and_restarts():
    reply = step("act:add", {"sum": 2})
    states = reply["run"]["states"]
    assert (states, reply["log"][0]["label"]) == ([{"sum": 2}, {"sum": 4}], "X: Step")
    assert texts(step("undo", *states)["html"], "//dd") == ["2"]
    assert step("restart", *states)["run"]["states"] == []
    assert len(step("act:add", *[{"sum": 0}] * 100)["run"]["states"]) == 100


def test_a_run_that_no_longer_fits_is_kept_and_explained():
    reply = step("act:add", {"old": 1})
    assert reply["run"]["states"] == [{"old": 1}] and "The rule may have changed" in reply["html"]


def test_the_tray_rolls_charts_and_points_at_a_mistake():
    reply = ask("tray", notation=" 2d1+40 ", roll=True, odds=True)
    assert (texts(reply["result"], ".rb-total"), texts(reply["odds"], "//tbody//th")) == (
        ["42"],
        ["42"],
    )
    assert ask("tray", notation="1d6 + 1d0", roll=True)["position"] == 8


def test_a_builder_draws_acts_shares_and_explains():
    build = {"name": "Ash", "notes": "", "inputs": {"age": "3"}, "trackers": {}}
    drawn = ask("builder.draw", build=build)
    assert (texts(drawn["form"], "//dd"), drawn["figures"]["values"]) == (["36"], {"age": 3})
    assert ask("builder.act", build=build, action="age")["changes"] == {"age": 5}
    assert ask("builder.open_link", **ask("builder.share", build=build)) == {"build": build}
    assert "damaged" in ask("builder.open_file", base64=base64.b64encode(b"{").decode())["trouble"]


def test_a_plain_roll_imports_no_procedure_or_builder():
    code = "import sys, rulebinder.play.browser; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert [name for name in done.stdout.split() if "builder" in name or "procedure" in name] == []


def test_every_public_name_of_play_is_found_when_it_is_used():
    package = rulebinder.play
    assert all(hasattr(package, name) and name in dir(package) for name in package.__all__)
    assert not hasattr(package, "Nothing")


def test_the_log_has_an_entrys_dice_in_words():
    [line] = ask("tray", notation="3d10kh2", roll=True, label="Sword")["log"]
    assert line["notation"] == "3d10, dropping the lowest"


@pytest.mark.parametrize(
    ("notation", "working"),
    [("1d1 + 3", "1 + 3 = 4"), ("2d1 - 5", "1 1 − 5 = −3"), ("1d1 * 2", "1 1d1 × 2 = 2")],
)
def test_a_procedures_roll_shows_what_makes_its_total(notation, working):
    code = COUNTING.replace("2d1", notation)
    add_ruleset("g.json", json.dumps(game_of({"procedure": "counting"}, counting=code)))
    assert texts(step("act:add")["html"], ".rb-rolls") == [f"Step {working}"]
