"""What a player types or rolls outlasts links, reloads, other tabs and slips of the thumb."""

import json

from playwright.sync_api import expect
from support.browsing import (
    choose_file,
    counter,
    figure_of,
    fill_in,
    follow,
    hold_python,
    open_numbers,
    press,
    save_build,
    second_tab,
    settle,
    stored,
)
from support.builds import BUILDS

BOULDER, WOUNDS = "microlite20/rule/rolling-boulder/", "thirtieth-millennium/rule/wounds/"
LOCK = "microlite20/move/pick-a-lock-under-pressure/"
MARINES = "space-marines"


def undo(page):
    press(page.locator(".rb-notices"), "Undo")


def marine(page, site_url, trackers=None):
    page.goto(f"{site_url}credits/")
    save_build(page, MARINES, "Oro", BUILDS[MARINES], trackers)
    follow(page, f"{site_url}{MARINES}/builder/")
    press(page, "Play", exact=True)


def exported(page):
    with page.expect_download() as download:
        press(page, "Export")
    return json.loads(download.value.path().read_bytes())


def test_a_typed_party_stays(page, site_url):
    page.goto(site_url + BOULDER)
    run = page.locator('[data-name="boulder"]')
    party = run.locator(".rb-runner")
    press(run, "Add to Runners")
    fill_in(run, {"runners.0.name": "Ash", "runners.1.name": "Bo"})
    follow(page, site_url + LOCK)
    follow(page, site_url + BOULDER)
    page.reload()
    for button in ("Roll and run", "Start again"):
        press(run, button)
        expect(party).to_have_text(["Boulder", "Ash", "Bo"])
    press(run, "Remove row 1")
    expect(party).to_have_text(["Boulder", "Bo"])
    undo(page)
    press(run, "Clear fields")
    expect(party).to_have_text(["Boulder", "Runner 1"])
    press(run, "Undo")
    expect(party).to_have_text(["Boulder", "Ash", "Bo"])


def test_the_last_result_outlasts_an_edit_and_a_reload_but_not_the_night(page, site_url):
    page.goto(f"{site_url}credits/")
    for path, change in ((LOCK, {"mind": 3}), (f"{MARINES}/weapon/bolter/", {"distance": 2})):
        follow(page, site_url + path)
        widget = page.locator(".rb-roll, .rb-procedure").first
        press(widget, "Roll")
        result = widget.locator(".rb-result").first
        rolled = result.text_content()
        fill_in(widget, change)
        expect(result).to_have_text(rolled)
        page.evaluate("sessionStorage.clear()")
        page.reload()
        expect(result).to_have_text(rolled)
    page.clock.set_system_time(page.evaluate("Date.now() / 1000") + 13 * 60 * 60)
    for path in (LOCK, f"{MARINES}/weapon/bolter/"):
        follow(page, site_url + path)
        expect(page.locator(".rb-die")).to_have_count(0)


def test_until_python_starts_a_saved_track_is_right_or_hidden(page, site_url):
    page.goto(site_url + WOUNDS)
    scratches = page.locator(".rb-boxes strong").first
    fill_in(page.locator(".rb-procedure"), {"endurance": 6})
    press(page, "Take the hit")
    release = hold_python(page)
    page.reload()
    expect(scratches).to_have_text("1 of 2")
    expect(scratches).to_be_visible()
    tab = page.context.new_page()
    tab.goto(site_url + WOUNDS)
    expect(tab.locator(".rb-opening")).to_have_count(1)
    expect(tab.locator(".rb-boxes strong").first).to_be_hidden()
    release()
    expect(tab.locator(".rb-boxes strong").first).to_have_text("1 of 2")


def test_an_early_tap_leaves_the_odds_and_an_early_edit_hides_them(page, site_url):
    release = hold_python(page)
    page.goto(site_url + LOCK)
    chance = page.locator(".rb-outcomes .rb-chance").first
    page.locator(".rb-roll").get_by_role("button", name="Roll").click()
    expect(page.locator(".rb-waiting")).to_have_count(1)
    expect(chance).to_be_visible()
    open_numbers(page)
    page.get_by_label("Mind").fill("30")
    expect(chance).to_be_hidden()
    release()
    expect(chance).to_be_visible()


def test_a_counter_is_saved_as_it_is_typed_and_play_stays_open(page, site_url):
    marine(page, site_url)
    wounds = counter(page, "Wounds")
    expect(wounds).to_have_attribute("inputmode", "text")  # an iPhone's number pad has no minus
    wounds.fill("")
    for key in "-12":
        page.keyboard.type(key)
        settle(page)
    page.reload()
    expect(wounds).to_have_value("-12")
    wounds.fill("3")
    page.keyboard.type("x")
    page.keyboard.press("Tab")
    expect(page.locator(".rb-notices")).to_contain_text("Wounds must be a whole number")
    follow(page, f"{site_url}{MARINES}/")
    page.go_back()
    expect(wounds).to_have_value("-12")


def test_two_tabs_take_turns_on_one_run(page, site_url):
    page.goto(site_url + WOUNDS)
    tab = second_tab(page, site_url + WOUNDS)
    fill_in(page.locator(".rb-procedure"), {"endurance": 6})
    expect(tab.get_by_label("Endurance")).to_have_value("6")
    for each, scratches in ((page, "1 of 2"), (tab, "2 of 2")):
        press(each, "Take the hit")
        for either in (page, tab):
            expect(either.locator(".rb-boxes strong").first).to_have_text(scratches)


def test_a_tap_that_waits_for_python_comes_after_another_tabs_turn(page, site_url):
    page.goto(site_url + WOUNDS)
    fill_in(page.locator(".rb-procedure"), {"endurance": 6})
    release = hold_python(page)
    tab = page.context.new_page()
    tab.goto(site_url + WOUNDS)
    tab.get_by_role("button", name="Take the hit").click()
    press(page, "Take the hit")
    release()
    expect(page.locator(".rb-boxes strong").first).to_have_text("2 of 2")


def test_two_tabs_share_one_sheet(page, site_url):
    marine(page, site_url)
    tab = second_tab(page, page.url)
    press(page, "Lower Wounds")
    page.get_by_role("textbox", name="Notes").fill("Owes Kell a grenade")
    expect(counter(tab, "Wounds")).to_have_value("6")
    press(tab, "Lower Wounds")
    expect(counter(page, "Wounds")).to_have_value("5")
    press(tab, "More", exact=True)
    file = exported(tab)
    assert (file["notes"], file["trackers"]) == ("Owes Kell a grenade", {"wounds": -2})
    press(tab, "Delete")
    expect(page.get_by_label("Saved builds").locator("option")).to_have_text(["New build"])


def test_resets_spare_lasting_counters_and_can_be_undone(page, site_url):
    marine(page, site_url, {"wounds": -3, "awesome": 4, "spent": 9, "psionic": -2})
    kept = stored(page, f"build:{MARINES}:one")["trackers"]
    press(page, "Reset all")
    expect(counter(page, "Wounds")).to_have_value("7")
    expect(counter(page, "Awesome Points")).to_have_value("4")
    expect(counter(page, "Spent towards a level (15 needed)")).to_have_value("9")
    undo(page)
    press(page, "New meditation")
    expect(counter(page, "Psionic points")).to_have_value("4")
    undo(page)
    now = stored(page, f"build:{MARINES}:one")["trackers"]
    assert {key: change for key, change in now.items() if change} == kept


def test_clearing_the_log_can_be_undone_from_within_the_tray(page, site_url):
    page.goto(site_url + LOCK)
    press(page, "Dice tray")
    lines = page.get_by_role("log").get_by_role("listitem")
    press(page, "Roll d4")
    expect(lines).to_have_count(1)
    press(page, "Clear log")
    press(page, "Roll d8")
    expect(lines).to_contain_text(["d8"])
    undo(page)
    expect(lines).to_contain_text(["d8", "d4"])


def test_a_changed_copy_updates_its_character_or_gets_a_name_of_its_own(page, site_url):
    marine(page, site_url)
    press(page, "More", exact=True)
    press(page, "Share")
    link = page.get_by_label("Link to this build").input_value()
    press(page, "Lower Wounds")
    names = page.get_by_label("Saved builds").locator("option")
    page.goto(link)
    press(page, "Update mine")
    expect(counter(page, "Wounds")).to_have_value("7")
    expect(names).to_have_text(["Oro"])
    undo(page)
    expect(counter(page, "Wounds")).to_have_value("6")
    page.goto(link)
    press(page, "Keep both")
    expect(names).to_have_text(["Oro", "Oro (2)"])
    assert "#" not in page.url


def test_a_file_with_a_misspelt_key_says_so(page, site_url):
    page.goto(f"{site_url}microlite20/builder/")
    build = {"format": 1, "game": "microlite20", "nmae": "Wren", "inputs": {"levle": 5, "stone": 2}}
    press(page, "More", exact=True)
    choose_file(page, "Import", json.dumps(build).encode())
    trouble = page.locator('[data-part="trouble"]')
    expect(trouble).to_contain_text('Did you mean "name"?')
    expect(trouble).to_contain_text('Did you mean "level"?')
    expect(trouble).not_to_contain_text("stone")


def test_a_builders_dice_stay_on_show(page, site_url):
    page.goto(f"{site_url}microlite20/builder/")
    press(page, "Roll stats")
    strength = page.locator('[name="rolled_strength"]').input_value()
    fill_in(page.locator('[data-part="form"]'), {"level": 2})
    page.reload()
    settle(page)
    expect(page.locator("[data-dice-of] .rb-roll-sum").first).to_have_text(f"= {strength}")
    expect(figure_of(page, "strength")).to_have_text(strength)
