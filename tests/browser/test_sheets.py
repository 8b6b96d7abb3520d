"""A declared sheet, on a phone, in a site that has no Python of its own."""

import pytest
from playwright.sync_api import expect
from support.axe import faults_of
from support.browsing import (
    choose,
    counter,
    fill_in,
    follow,
    press,
    save_build,
    second_tab,
    settle,
    stored,
)
from support.server import Server
from support.sheets import SHEET, with_sheet
from support.sites import BARE_SITE, build_site, write_files

PACK = """  - name: Pack
    in_play: true
    rows:
      pack: {columns: {name: {name: Thing, text: true}}}
limits:"""
CHARMS = {
    f"spell/charm-{n}.yaml": f"name: Charm {n}\nlevel: {n % 3 + 1}\nschool: Ice\nclasses: [Witch]\n"
    for n in range(300)
}
CLASSES = {f"class/drifter-{n}.yaml": f"name: Drifter {n}\n" for n in range(12)}
WITCH = {"calling": "wrecks/class/witch", "level": 3}


@pytest.fixture(scope="module")
def wrecks(made_once):
    files = BARE_SITE | with_sheet(SHEET.replace("limits:", PACK), CHARMS | CLASSES)
    server = Server(made_once("wrecks", lambda root: build_site(write_files(root, files))) / "site")
    yield f"{server.url}wrecks/"
    server.stop()


def open_sheet(page, wrecks, inputs):
    page.goto(wrecks)
    save_build(page, "wrecks", "Ash", inputs)
    follow(page, f"{wrecks}builder/")


def listed(page):
    return page.locator(".rb-picker li:visible summary strong")


def test_choosing_among_hundreds(page, wrecks):
    open_sheet(page, wrecks, {"spells": ["wrecks/spell/gone"]})
    press(page, "Calling: Choose…")
    press(page, "Choose Witch")
    press(page, "Choose Spells")
    dialog = page.get_by_role("dialog")
    expect(dialog.locator("ul").first.locator("li")).to_have_count(101)
    dialog.get_by_label("School").select_option("Air")
    expect(listed(page)).to_have_text(["Bless", "Storm"])
    expect(dialog).to_contain_text("Storm is allowed only if its level is 1 or less.")
    dialog.get_by_label("School").select_option("")
    dialog.get_by_label("Search").fill("BURNS")
    listed(page).click()
    expect(dialog.get_by_role("button", name="Roll 1d4")).to_be_visible()
    dialog.get_by_role("button", name="Add Spark").dblclick()
    settle(page)
    expect(dialog.get_by_role("status")).to_have_text("2 of 2 chosen · 1 entry listed")
    assert not faults_of(page, "choosing", "dialog")
    page.go_back()
    expect(page.get_by_role("button", name="Remove Spark")).to_be_visible()
    spells = ["wrecks/spell/gone", "wrecks/spell/spark"]
    assert stored(page, "build:wrecks:one")["inputs"]["spells"] == spells
    assert not page.failed


def test_a_choice_in_one_tab_keeps_what_another_has_chosen(page, wrecks):
    open_sheet(page, wrecks, WITCH)
    press(page, "Choose Feats")
    choose(second_tab(page, page.url), "feats", "Keen")
    expect(page.get_by_role("dialog").get_by_role("button", name="Remove Keen")).to_be_visible()
    press(page, "Add Tough")
    feats = ["wrecks/feat/keen", "wrecks/feat/tough"]
    assert stored(page, "build:wrecks:one")["inputs"]["feats"] == feats


def test_trackers_are_marked_spent_read_and_rested(page, wrecks):
    open_sheet(page, wrecks, WITCH | {"spells": ["wrecks/spell/spark", "wrecks/spell/storm"]})
    press(page, "Play", exact=True)
    mana = page.locator('[data-key="mana"] [aria-pressed="true"]')
    press(page, "Mana 5")
    expect(mana).to_have_count(4)
    press(page, "Use Spark")
    expect(page.get_by_role("dialog")).to_contain_text("Mana 4 → 3")
    press(page.get_by_role("dialog"), "Undo")
    press(page, "Close")
    press(page, "Roll Storm")
    press(page, "Close")
    expect(mana).to_have_count(1)
    for button in ("Lower Health", "Raise Doom", "Short rest"):
        press(page, button)
    page.reload()
    settle(page)
    expect(mana).to_have_count(5)
    expect(counter(page, "Health")).to_have_value("3")
    assert not faults_of(page, "play")
    follow(page, f"{wrecks}move/endure/")
    expect(page.locator("[data-do=roll]")).to_contain_text("2d6 + 3")
    follow(page, f"{wrecks}builder/")
    press(page, "Long rest")
    expect(counter(page, "Health")).to_have_value("4")
    expect(counter(page, "Doom")).to_have_value("1")


def test_a_roller_has_the_effects_on_a_formula_and_past_a_limit(page, wrecks):
    feats = ["wrecks/feat/keen", "wrecks/feat/wary"]
    open_sheet(page, wrecks, WITCH | {"sharp": 3, "feats": feats})
    follow(page, f"{wrecks}move/dodge/")
    expect(page.locator("[data-do=roll]")).to_contain_text("1d20 + 18")
    expect(page.locator(".rb-error")).to_have_count(0)


def test_rows_are_changed_in_play(page, wrecks):
    open_sheet(page, wrecks, WITCH)
    press(page, "Play", exact=True)
    press(page, "Add to Pack")
    page.get_by_role("textbox", name="Thing").press_sequentially("Long rope", delay=15)
    settle(page)
    press(page, "Build", exact=True)
    expect(page.get_by_role("textbox", name="Thing")).to_have_value("Long rope")
    fill_in(page.locator('[data-part="form"]'), {"hard": 2})
    expect(page.locator(".rb-paper")).to_contain_text("Long rope")
