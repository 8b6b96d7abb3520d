"""Every shipped formula, table and procedure, in Chromium."""

import pytest
from playwright.sync_api import expect
from support.browsing import fill_in, follow, press, settle

ENDLESS = """
from rulebinder.play import Action, Result, Step, View

def view(ctx, state):
    return View([], [Action("hang", "Hang"), Action("work", "Work")])

def act(ctx, state, action):
    while action == "hang":
        pass
    return Step([Result("answer", "Answer", 42)])
"""


def is_plain(given):
    return not any(isinstance(value, list | dict) for value in given.values())


def section_of(page, entry, example):
    sections = page.locator(".rb-page > .rb-entry > :is([data-spec], [data-procedure])")
    name = example.get("of", "")
    named = sections.and_(page.locator(f'[data-name="{name}"]'))
    return named if name or named.count() else sections


@pytest.mark.parametrize(
    "game", ["microlite20", "rogue-trader", "space-marines", "thirtieth-millennium"]
)
def test_every_mechanic_runs_and_shows_its_examples_figures(page, site_url, shipped, game):
    page.goto(f"{site_url}{game}/")
    compared = ran = 0
    for entry in shipped.games[game].entries:
        examples = [each for each in entry.data.get("examples", ()) if each.get("of") != "builder"]
        for example in {each.get("of"): each for each in reversed(examples)}.values():
            page.evaluate("localStorage.clear()")
            follow(page, f"{site_url}{game}/questions/")
            follow(page, site_url + entry.url)
            section, given = section_of(page, entry, example), example.get("given", {})
            if not section.count():
                continue  # it has no inputs, so the build drew it
            fill_in(section, given if is_plain(given) else {})
            if is_plain(given) and not {"dice", "steps"} & example.keys():
                compared += compare(section, example["expect"])
            steps = example.get("steps", [{}])
            if section.locator(".rb-button[data-do]").count():
                if is_plain(given) and is_plain(steps[0].get("given", {})):
                    fill_in(section, steps[0].get("given", {}))
                wanted = f'[data-do="act:{steps[0]["do"]}"]' if "do" in steps[0] else "[data-do]"
                button = section.locator(f".rb-button{wanted}")
                (button if button.count() else section.locator(".rb-button[data-do]")).first.click()
                settle(page)
                expect(section.locator(".rb-result"), entry.id).not_to_be_empty()
                ran += 1
            expect(page.locator(".rb-error, .rb-notice"), entry.id).to_have_count(0)
    assert compared and ran
    assert not page.failed


def compare(section, expected):
    figures = expected if isinstance(expected, dict) else {"total": expected}
    whole = {key: value for key, value in figures.items() if type(value) is int}
    compared = 0
    for key, value in whole.items():
        shown = section.locator(
            ".rb-total" if key == "total" else f'[data-result="{key}"] dd > strong'
        )
        if shown.count() and "%" not in shown.inner_text():
            assert shown.inner_text().replace("−", "-").replace(",", "") == str(value), key
            compared += 1
    return compared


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
    press(page, "Bring it back")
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
    page.get_by_role("button", name="Hang").click()
    expect(page.locator(".rb-notices")).to_contain_text("took too long")
    page.get_by_role("button", name="Work").click()
    expect(page.locator('[data-result="answer"]')).to_contain_text("42")
