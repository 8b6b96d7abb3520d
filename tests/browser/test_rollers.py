"""Rollers, dice in text and the tray, in Chromium."""

import json
import shutil

import pytest
from playwright.sync_api import expect
from support.browsing import fill_in, follow, open_numbers, press, settle
from support.sites import REPO

LOCK = "microlite20/move/pick-a-lock-under-pressure"


def chances(page):
    return page.locator(".rb-outcomes .rb-chance")


def test_a_move_rolls_what_the_command_line_does(page, site_url, cli):
    asked = ["--set", "subterfuge=4", "--set", "mind=14", "--seed", 11, "--json"]
    total = json.loads(cli("roll", LOCK, *asked).stdout)["total"]
    page.goto(f"{site_url}{LOCK}/?seed=11")
    open_numbers(page)
    page.get_by_label("Subterfuge").fill("4")
    page.get_by_label("Mind").fill("14")
    page.locator(".rb-roll").get_by_role("button", name="Roll").click()
    status = page.locator(".rb-roll").get_by_role("status")
    expect(status.locator(".rb-total")).to_have_text(str(total))
    expect(status.locator(".rb-die")).to_have_text([str(total - 6)])
    # With +6, a d20 needs 9 for 15 and 14 for 20.
    expect(chances(page)).to_have_text(["40%", "25%", "35%"])
    band = "14 or less" if total < 15 else "15–19" if total < 20 else "20+"
    expect(page.locator(".rb-outcomes [aria-current]")).to_contain_text(band)
    assert not page.failed


def test_rules_and_default_odds_need_no_javascript(new_page, site_url):
    page = new_page(java_script_enabled=False)
    page.goto(f"{site_url}{LOCK}/")
    expect(chances(page)).to_have_text(["65%", "25%", "10%"])
    expect(page.get_by_text("The lock opens.")).to_be_visible()
    expect(page.locator(".rb-roll").get_by_role("button", name="Roll")).to_have_count(0)


def test_typing_and_a_tap_before_the_scripts_arrive_are_kept(page, site_url):
    held = []
    page.route("**/js/main.js", lambda route: held.append(route))
    page.goto(f"{site_url}{LOCK}/", wait_until="commit")
    open_numbers(page)
    page.get_by_label("Subterfuge").fill("100")
    page.locator(".rb-roll").get_by_role("button", name="Roll").click()
    held[0].continue_()
    expect(page.locator(".rb-roll").get_by_role("status")).to_contain_text("1d20 + 100")


def test_one_python_serves_a_visit_and_each_tap_rolls_once(page, site_url):
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.goto(f"{site_url}microlite20/")
    follow(page, f"{site_url}{LOCK}/")
    open_numbers(page)
    page.get_by_label("Mind").fill("18")
    press(page.locator(".rb-roll"), "Roll")
    follow(page, f"{site_url}microlite20/move/spout-lore/")
    expect(page.get_by_label("Mind", exact=True)).to_have_value("18")
    expect(chances(page)).to_have_text(["45%", "25%", "30%"])
    page.go_back()
    expect(page.locator("h1")).to_have_text("Pick a Lock Under Pressure")
    press(page.locator(".rb-roll"), "Roll")
    press(page, "Dice tray")
    expect(page.get_by_role("log").get_by_role("listitem")).to_have_count(2)
    assert len(workers) == 1


def test_options_obey_each_moves_pick_rules(page, site_url):
    def option(words):
        return page.locator(".rb-options li", has_text=words).get_by_role("checkbox")

    def tick(box):
        box.click()
        settle(page)

    page.goto(f"{site_url}{LOCK}/")
    press(page, "15–19")
    tick(option("The lock opens"))
    tick(option("no noise"))
    expect(option("tools stay whole")).to_be_disabled()
    tick(option("no noise"))
    expect(option("tools stay whole")).to_be_enabled()

    follow(page, f"{site_url}microlite20/move/pick-a-pocket/")
    press(page, "14 or less")
    tick(option("Someone spots you"))
    tick(option("Someone spots you").nth(1))
    expect(page.locator(".rb-picks-left")).to_have_text("All picked")

    follow(page, f"{site_url}microlite20/move/fly/")
    press(page, "20+")
    expect(option("Hover")).to_be_disabled()
    tick(option("under half speed").first)
    expect(option("Hover")).to_be_enabled()

    follow(page, f"{site_url}microlite20/move/pray/")
    press(page.locator(".rb-roll").first, "Roll")
    expect(page.get_by_role("button", name="Reroll")).to_have_count(0)
    fill_in(page.locator(".rb-roll").first, {"invoker": True})
    press(page, "Reroll")
    expect(page.locator(".rb-result").first).to_contain_text("in place of")
    expect(page.get_by_role("button", name="Reroll")).to_have_count(0)


def test_bad_input_gets_a_message_beside_its_field(page, site_url):
    page.goto(f"{site_url}{LOCK}/")
    open_numbers(page)
    field = page.locator(".rb-input", has=page.get_by_label("Mind"))
    for typed, message in [("<b>", "whole number"), ("0", "at least 1"), ("9" * 30, "limit")]:
        field.get_by_role("textbox").fill(typed)
        press(page.locator(".rb-roll"), "Roll")
        expect(field.get_by_role("alert")).to_contain_text(message)
        expect(page.locator(".rb-total")).to_have_count(0)
    field.get_by_role("textbox").fill("11")
    field.locator('[data-step="1"]').click()
    expect(chances(page)).to_have_text(["60%", "25%", "15%"])
    expect(field.get_by_role("alert")).to_have_count(0)


def test_the_tray_rolls_charts_explains_and_keeps_its_log(page, site_url):
    page.goto(f"{site_url}space-marines/power/barrier/")
    page.get_by_role("button", name="Roll 1d5").click()
    expect(page.locator(".rb-flash .rb-die")).to_have_count(1)
    press(page, "Dice tray")
    tray = page.get_by_role("dialog", name="Dice tray")
    tray.get_by_label("Dice notation").fill("1d4x10")
    expect(tray.locator("figcaption")).to_contain_text("10 to 40, average 25")
    for notation, message in [("1d0", "side"), ("999999999d6", "10,000"), ("1d20 + wis", "wis")]:
        tray.get_by_label("Dice notation").fill(notation)
        press(tray, "Roll", exact=True)
        expect(tray.get_by_role("alert")).to_contain_text(message)
    tray.get_by_label("Dice notation").fill("2000d1000kh3")
    press(tray, "Roll", exact=True)
    expect(tray).to_contain_text("this can still be rolled.")
    lines = page.get_by_role("log").get_by_role("listitem")
    # Typing alone brings up that sentence, so only the log shows that the roll is done.
    expect(lines).to_have_count(2)
    page.reload()
    press(page, "Dice tray")
    expect(lines).to_contain_text(["2000d1000kh3", "Barrier"])


@pytest.mark.parametrize(("die", "odds"), [("1d20", "10%"), ("1d100", "82%")])
def test_a_number_in_the_yaml_moves_page_odds_and_roller(make_site, build, serve, page, die, odds):
    source = (REPO / f"content/{LOCK}.yaml").read_text("utf-8").partition("examples:")[0]
    game = (REPO / "content/microlite20/game.yaml").read_text("utf-8")
    values = game[game.index("values:") : game.index("effects:")]
    root = make_site(
        {
            "content/microlite20/game.yaml": f"name: Microlite20\n{values}",
            f"content/{LOCK}.yaml": source.replace("1d20", die),
        }
    )
    shutil.copytree(REPO / "schemas/microlite20", root / "schemas/microlite20")
    page.goto(f"{serve(build(root)).url}{LOCK}/")
    expect(page.locator(".rb-formula")).to_contain_text(die)
    expect(chances(page).last).to_have_text(odds)
    press(page.locator(".rb-roll"), "Roll")
    expect(page.locator(".rb-die")).to_have_attribute("data-sides", die[2:])


@pytest.mark.parametrize(
    ("path", "label"), [(f"{LOCK}/", "Subterfuge"), ("microlite20/builder/", "Strength")]
)
def test_a_field_keeps_its_focus_and_caret_while_python_redraws(page, site_url, path, label):
    page.goto(site_url + path)
    settle(page)
    if "builder" not in path:
        open_numbers(page)
    box = page.get_by_role("textbox", name=label).first
    box.click()
    page.keyboard.press("ControlOrMeta+a")
    for key in ("1", "3", "ArrowLeft", "2"):
        page.keyboard.press(key)
        settle(page)
    expect(box).to_have_value("123")
    expect(box).to_be_focused()


def test_back_closes_the_tray_and_keeps_ticked_options(page, site_url):
    page.goto(f"{site_url}{LOCK}/")
    press(page, "20+")
    page.get_by_label("The lock opens").click()
    expect(page.locator(".rb-picks-left")).to_have_text("2 of 3 left to pick")
    follow(page, f"{site_url}microlite20/")
    press(page, "Dice tray")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.go_back()
    expect(page.get_by_label("The lock opens")).to_be_checked()
