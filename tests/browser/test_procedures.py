"""Every shipped formula, table and procedure, in Chromium."""

import pytest
from playwright.sync_api import expect
from support.browsing import fill_in, follow, press, settle

from rulebinder.model import ExampleStep
from rulebinder.play.rollers import rollers
from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.entry.roll_line import only_restates

ENDLESS = """
from rulebinder.play import Action, Result, Step, View

def view(ctx, state):
    return View([], [Action("hang", "Hang"), Action("work", "Work")])

def act(ctx, state, action):
    while action == "hang":
        pass
    done = state["done"] + 1 if state else 1
    return Step([Result("answer", "Answer", done)], {"done": done})
"""


def is_drawn(catalog, entry, key):
    """A roll that would only repeat the entry's text is left off its page."""
    scope = Renderer(catalog, "live").view(entry, "").scope
    (roller,) = (each for each in rollers(catalog.rule(entry)) if each.key == key)
    return roller.roll.shown and not only_restates(scope, roller)


def is_plain(given):
    return not any(isinstance(value, list | dict) for value in given.values())


@pytest.mark.parametrize(
    "game", ["microlite20", "rogue-trader", "space-marines", "thirtieth-millennium"]
)
def test_every_mechanic_runs_and_shows_its_examples_figures(page, site_url, shipped, game):
    page.goto(f"{site_url}{game}/")
    compared = ran = 0
    for entry in shipped.games[game].entries:
        examples = [each for each in entry.examples if each.of != "builder"]
        for key, example in {entry.mechanic_key(each.of): each for each in examples[::-1]}.items():
            if key in entry.rolls and not is_drawn(shipped, entry, key):
                continue
            page.evaluate("localStorage.clear()")
            if page.url == site_url + entry.url:
                follow(page, f"{site_url}credits/")
            follow(page, site_url + entry.url)
            section = page.locator(f'.rb-page section[data-name="{key}"]:not(.rb-embed *)')
            assert section.count() == 1, f"{entry.id}#{key}"
            can_type = is_plain(example.given)
            fill_in(section, example.given if can_type else {})
            if can_type and example.dice is None and example.steps is None:
                compared += compare(section, example.expect, entry.id)
            buttons = section.locator(":not(.rb-rewind) > .rb-button[data-do]")
            if buttons.count():
                step = (example.steps or [ExampleStep()])[0]
                if can_type and is_plain(step.given):
                    fill_in(section, step.given)
                named = section.locator(f'.rb-button[data-do="act:{step.do}"]')
                (named if step.do and can_type else buttons).first.click()
                settle(page)
                expect(section.locator(".rb-result"), entry.id).not_to_be_empty()
                ran += 1
            expect(page.locator(".rb-error, .rb-notice"), entry.id).to_have_count(0)
    assert compared and ran
    assert not page.failed


def compare(section, expected, entry_id):
    """Whole numbers only: chances and averages are shown rounded."""
    whole = {key: value for key, value in expected.items() if type(value) is int and key != "mean"}
    for key, value in whole.items():
        figure = f'[data-result="{key}"] dd > strong' + ", .rb-total" * (key == "total")
        (shown,) = section.locator(figure).all_inner_texts()
        wanted = f"{value * 100}%" if shown.endswith("%") else str(value)
        assert shown.replace("−", "-").replace(",", "") == wanted, f"{entry_id}: {key}"
    return len(whole)


def test_a_run_survives_a_reload_and_can_be_undone(page, site_url):
    page.goto(f"{site_url}thirtieth-millennium/rule/wounds/")
    track = page.locator('[data-name="wound_track"]')
    fill_in(track, {"endurance": 6})
    for _ in range(3):
        press(track, "Take the hit")
    page.reload()
    expect(track.locator(".rb-boxes strong")).to_contain_text(["2 of 2", "1 of 2", "0 of"])
    expect(track.locator('[name="endurance"]')).to_be_disabled()
    press(track, "Undo")
    expect(track.locator(".rb-boxes strong")).to_contain_text(["2 of 2", "0 of 2"])
    press(track, "Start again")
    press(track, "Undo")
    expect(track.locator(".rb-boxes strong").first).to_have_text("2 of 2")
    press(track, "Start again")
    page.reload()
    settle(page)
    expect(track.locator('[name="endurance"]')).to_be_enabled()
    expect(track.locator(".rb-boxes strong").first).to_have_text("0 of 2")


def test_a_party_of_any_size_runs_the_boulders_track(page, site_url):
    page.goto(f"{site_url}microlite20/rule/rolling-boulder/")
    run = page.locator('[data-name="boulder"]')
    before = run.locator(".rb-runner").count()
    press(run, "Add to")
    run.locator(".rb-list-input li").last.get_by_label("Name").fill("<b>Ash</b>")
    expect(run.locator(".rb-runner")).to_have_count(before + 1)
    press(run, "Remove row 1")
    expect(run.locator(".rb-runner")).to_have_count(before)
    press(run, "Roll for <b>Ash</b>")
    expect(run.get_by_role("status")).to_contain_text("<b>Ash</b> ends on square")


def test_a_saved_run_that_no_longer_fits_can_be_started_again(page, site_url):
    page.goto(f"{site_url}space-marines/rule/pursuit/")
    page.evaluate(
        """localStorage.setItem(
          "rulebinder:/house-rules/:procedure:space-marines/rule/pursuit#pursuit",
          JSON.stringify({ format: 1, data: { given: {}, states: [{ old: 1 }] } }))"""
    )
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("The rule may have changed")
    press(page, "Start again")
    expect(page.locator('[data-result="now"]')).to_contain_text("Behind")


def test_the_watchdog_stops_an_endless_procedure(make_site, build, serve, page):
    files = {
        "content/g/game.yaml": "name: G",
        "content/g/rule/loop.yaml": "name: Loop\nprocedure: endless",
        "procedures/g/endless.py": ENDLESS,
    }
    page.goto(f"{serve(build(make_site(files))).url}g/rule/loop/")
    press(page, "Work")
    page.clock.install()
    page.get_by_role("button", name="Hang").click()
    page.clock.run_for(15_000)
    expect(page.locator(".rb-notices")).to_contain_text("took too long")
    press(page, "Work")
    expect(page.locator('[data-result="answer"]')).to_contain_text("2")
