"""A step's inputs end with the step, and a step is taken once."""

import pytest
from playwright.sync_api import expect
from support.browsing import (
    counter,
    figure_of,
    fill_in,
    follow,
    hold_python,
    press,
    save_build,
    settle,
)
from support.builds import BUILDS

CHASE, WOUNDS = "microlite20/rule/chase/", "thirtieth-millennium/rule/wounds/"


def opened(page, site_url, path, **set_up):
    page.goto(site_url + path)
    run = page.locator(".rb-procedure").last
    fill_in(run, set_up)
    return run


def test_a_rounds_conditions_end_with_it_and_come_back_with_undo(page, site_url):
    run = opened(page, site_url, CHASE, start=8, pursued_check=100, pursuers_check=100)
    failing, damage = run.locator('[name="pursued_fails"]'), run.locator('[name="failure_damage"]')
    press(run, "Roll initiative")
    fill_in(run, {"pursued_fails": True, "failure_damage": "3d1"})
    press(run, "Roll the checks")
    expect(figure_of(run, "pursued_damage")).to_have_text("3")
    expect(run.locator(".rb-rolls")).to_contain_text("+ 100 =")
    press(run, "Undo")
    expect(failing).to_be_checked()
    expect(run.locator(".rb-more-set").first).to_contain_text("3d1")
    for button in ("Roll the checks", "Start again"):
        fill_in(run, {"pursued_fails": True, "failure_damage": "3d1"})
        press(run, button)
        press(run, "Roll initiative")
        expect(failing).not_to_be_checked()
        expect(damage).to_have_value("")
    expect(run.locator('[name="start"]')).to_have_value("8")


def test_a_choice_that_a_step_uses_up_does_not_block_the_next(page, site_url):
    run = opened(page, site_url, "microlite20/rule/rolling-boulder/")
    for _ in range(2):
        press(run, "Add to Runners")
    fill_in(run, {"runner": 2})
    press(run, "Roll and run")
    press(run, "Roll and run")
    expect(run.get_by_role("status")).to_contain_text("Runner 1 has")

    follow(page, site_url + WOUNDS)
    fill_in(run, {"endurance": 6})
    for level in (1, 2, 3):
        fill_in(run, {"levels": level})
        press(run, "Take the hit")
    fill_in(run, {"heal_wound": "Light"})
    press(run, "Healed by a medic")
    press(run, "Healed by a medic")
    expect(run.locator(".rb-boxes strong")).to_contain_text(["1 of 2", "0 of 2", "0 of 2"])
    expect(page.locator(".rb-error")).to_have_count(0)


def test_a_range_that_suits_a_gun_does_not_stop_a_grenade(page, site_url):
    attack = opened(page, site_url, "space-marines/weapon/bolter/", distance=3)
    follow(page, f"{site_url}space-marines/weapon/frag-grenade/")
    expect(attack.locator(".rb-prompt")).to_contain_text("Arenas away is 3 elsewhere")
    press(attack, "Roll the attack")
    expect(attack.locator(".rb-die").first).to_be_visible()
    fill_in(attack, {"distance": 4})
    expect(attack.get_by_role("alert")).to_contain_text("reaches only 1 arena")
    expect(attack.get_by_label("Arenas away")).to_have_value("4")


def test_enter_takes_its_own_fields_action_and_none_from_the_set_up(page, site_url):
    track = opened(page, site_url, WOUNDS, endurance=6)
    track.get_by_label("Endurance").press("Enter")
    settle(page)
    expect(track.get_by_label("Endurance")).to_be_enabled()
    for _ in range(3):  # as a key that is held down repeats
        track.get_by_label("Damage level").focus()
        page.keyboard.down("Enter")
        settle(page)
    expect(track.locator(".rb-boxes strong").first).to_have_text("1 of 2")


def test_focus_moves_on_to_the_next_step(page, site_url):
    run = opened(page, site_url, CHASE)
    run.get_by_role("button", name="Roll initiative").press("Enter")
    expect(run.get_by_role("button", name="Roll the checks")).to_be_focused()


def double_tap(button, by):
    """Python answers between the two taps, as it does under a real finger."""
    page = button.page
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    at = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    session = page.context.new_cdp_session(page)
    start = page.evaluate("Date.now() / 1000")
    for tap in (1, 2):
        # Safari gives each tap of a finger a count of 1.
        click = at | {
            "button": "left",
            "pointerType": by,
            "clickCount": tap if by == "mouse" else 1,
        }
        for kind in ("mousePressed", "mouseReleased"):
            event = click | {"type": kind, "timestamp": start + 0.2 * tap}
            session.send("Input.dispatchMouseEvent", event)
        settle(page)
    page.wait_for_timeout(1000)


@pytest.mark.parametrize("by", ["mouse", "pen"])
def test_a_double_tap_acts_once(page, site_url, by):
    run = opened(page, site_url, WOUNDS, endurance=6)
    double_tap(run.get_by_role("button", name="Take the hit"), by)
    expect(run.locator(".rb-boxes strong").first).to_have_text("1 of 2")

    follow(page, site_url + CHASE)
    double_tap(run.get_by_role("button", name="Roll initiative"), by)
    expect(run.get_by_role("status")).to_contain_text("win initiative")

    save_build(page, "microlite20", "Wren", BUILDS["microlite20"])
    follow(page, f"{site_url}microlite20/builder/")
    double_tap(page.get_by_role("button", name="Roll for level 4"), by)
    expect(page.locator('[name="level"]')).to_have_value("4")
    press(page, "Play", exact=True)
    double_tap(page.get_by_role("button", name="Lower Healing surges"), by)
    expect(counter(page, "Healing surges")).to_have_value("2")
    double_tap(page.get_by_role("button", name="Roll Dagger attack"), by)
    page.get_by_role("dialog").get_by_role("button", name="Close").press("Enter")
    for button in ("More", "Duplicate"):
        page.get_by_role("button", name=button, exact=True).press("Enter")
    double_tap(page.get_by_role("button", name="Delete"), by)
    expect(page.get_by_label("Saved builds").locator("option")).to_have_text(["Wren"])


def test_taps_before_python_starts_act_once_with_what_was_typed_then(page, site_url):
    release = hold_python(page)
    page.goto(site_url + WOUNDS)
    track = page.locator(".rb-procedure")
    track.get_by_label("Endurance").fill("6")
    track.get_by_label("Damage level").fill("2")
    for _ in range(3):
        track.get_by_role("button", name="Take the hit").press("Enter")
    track.get_by_label("Damage level").fill("3")
    release()
    settle(page)
    expect(track.locator(".rb-boxes strong")).to_contain_text(["0 of 2", "1 of 2", "0 of 2"])
    expect(track.get_by_label("Damage level")).to_have_value("3")
