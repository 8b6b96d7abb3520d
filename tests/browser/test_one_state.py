"""A character's sheet, rollers and procedures agree, as they read and change the same counters."""

import pytest
from playwright.sync_api import expect
from support.browsing import (
    counter,
    figure_of,
    fill_in,
    follow,
    press,
    save_build,
    second_tab,
    settle,
)
from support.builds import BUILDS
from support.sample import storage_key

MARINES, M20, THIRTY = "space-marines", "microlite20", "thirtieth-millennium"


def play(page, site_url, game, trackers=None, **inputs):
    page.goto(f"{site_url}credits/")
    save_build(page, game, "Oro", BUILDS[game] | inputs, trackers)
    follow(page, f"{site_url}{game}/builder/")
    press(page, "Play", exact=True)


def close_dialog(page):
    press(page.get_by_role("dialog"), "Close")
    page.wait_for_function("!document.querySelector('dialog[open]')")


def test_a_duel_reads_the_wounds_left_and_spends_its_points(page, site_url):
    """The builder is never opened, so the figures cannot come from a visit to it."""
    page.goto(f"{site_url}credits/")
    save_build(page, MARINES, "Oro", BUILDS[MARINES], {"wounds": -5, "awesome": 3})
    follow(page, f"{site_url}{MARINES}/power/mind-war/")
    duel = page.locator('[data-name="mind_war"]')
    expect(duel.get_by_label("Current Wounds")).to_have_value("2")
    fill_in(duel, {"foe_best": 6})
    # Commitment 5 against 6: of 100 pairs of d10s, the foe's is level or higher in 55.
    expect(figure_of(duel, "lose")).to_have_text("55%")

    sheet = second_tab(page, f"{site_url}{MARINES}/builder/")
    press(sheet, "Play", exact=True)
    counter(sheet, "Wounds").fill("7")
    expect(duel.get_by_label("Current Wounds")).to_have_value("7")
    expect(figure_of(duel, "lose")).to_have_text("36%")

    fill_in(duel, {"spent": 2})
    press(duel, "Roll the duel")
    expect(duel.get_by_label("Awesome Points", exact=True)).to_have_value("0")
    labels = ("Psionic points", "Awesome Points", "Spent towards a level (15 needed)", "Mind War")
    for label, reading in zip(labels, "2120", strict=True):
        expect(counter(sheet, label)).to_have_value(reading)
    press(duel, "Undo")
    for label, reading in zip(labels, "4301", strict=True):
        expect(counter(sheet, label)).to_have_value(reading)


def test_each_gun_spends_its_own_ammo_and_all_remember_the_target(page, site_url):
    play(page, site_url, MARINES, {"space-marines/weapon/bolt-pistol": -9})
    dialog = page.get_by_role("dialog")
    press(page, "Roll Bolt Pistol 2")
    expect(dialog.locator(".rb-die")).to_have_count(0)
    fill_in(dialog, {"target": "Flak Armour"})
    press(dialog, "Roll the attack")
    expect(dialog.locator(".rb-receipt")).to_contain_text("Bolt Pistol 2 ammo 10 → 9")
    close_dialog(page)

    press(page, "Roll Bolt Pistol 1")
    expect(dialog.get_by_label("Target's armour")).to_have_value("space-marines/armour/flak-armour")
    press(dialog, "Roll the attack")
    expect(dialog.get_by_role("button", name="Roll the attack")).to_have_count(0)
    press(dialog, "Reload")
    close_dialog(page)
    press(page, "Roll Frag Grenade")
    expect(dialog.get_by_label("Target's armour")).to_have_value("space-marines/armour/flak-armour")
    press(dialog, "Roll the attack")
    close_dialog(page)
    readings = {"1 ammo": "10", "1 reloads": "3", "2 ammo": "9", "2 reloads": "4"}
    for label, reading in readings.items():
        expect(counter(page, f"Bolt Pistol {label}")).to_have_value(reading)
    expect(counter(page, "Frag Grenade")).to_have_value("0")


def test_a_released_count_for_two_guns_is_split_and_stays_split(page, site_url):
    play(page, site_url, MARINES, {"space-marines/weapon/bolt-pistol": -13})
    expect(counter(page, "Bolt Pistol 2 ammo")).to_have_value("7")
    press(page, "Lower Bolt Pistol 2 ammo")
    press(page, "Raise Bolt Pistol 1 ammo")
    expect(counter(page, "Bolt Pistol 1 ammo")).to_have_value("1")
    expect(counter(page, "Bolt Pistol 2 ammo")).to_have_value("6")


def test_a_rogue_plays_with_sneak_attack_two_weapons_and_surges(page, site_url):
    feats = ["microlite20/feat/staff-of-defense"]
    play(page, site_url, M20, {"hit_points": -15}, two_weapons=True, feats=feats)
    dialog = page.get_by_role("dialog")
    expect(figure_of(page, "sneak_attack")).to_have_text("6")
    expect(page.locator('[data-part="use"]')).to_contain_text("while wielding a staff")
    # Level 3, and +3 for Dexterity, less 2. Half of level 3 is 1, and a sneak attack adds 3 + 3.
    for label, working in {"Dagger attack": "1d20 + 4", "Dagger sneak damage": "1d4 + 7"}.items():
        press(page, f"Roll {label}")
        expect(dialog.locator(".rb-working small")).to_have_text(working)
        close_dialog(page)

    press(page, "Roll Healing surge")
    healed = int(figure_of(dialog, "healed").inner_text())
    close_dialog(page)
    expect(counter(page, "Hit points")).to_have_value(str(5 + healed))
    expect(counter(page, "Healing surges")).to_have_value("3")

    press(page, "Roll Pray")
    expect(dialog.locator(".rb-receipt")).to_contain_text("Pray 1 → 0")
    press(dialog, "Undo")
    close_dialog(page)
    expect(counter(page, "Pray")).to_have_value("1")


def test_a_ship_says_what_is_unchecked_and_where_a_loss_stops(page, site_url):
    play(page, site_url, "rogue-trader")
    expect(page.locator(".rb-faults")).to_have_text("Not checked: hull, power, space, ship points")
    loss = page.locator('[data-part="use"] [data-result="morale_loss"]')
    expect(loss).to_contain_text("minimum of 1")


def boxes(page):
    return page.locator(".rb-boxes strong")


def test_each_named_character_has_one_wound_track_for_hits_fire_and_poison(page, site_url):
    page.goto(f"{site_url}{THIRTY}/rule/wounds/")
    track = page.locator(".rb-procedure")
    track.get_by_label("Character’s name").fill("Kell")
    fill_in(track, {"endurance": 6})
    for _ in range(2):
        fill_in(track, {"levels": 2})
        press(track, "Take the hit")
    follow(page, f"{site_url}{THIRTY}/rule/fire-damage/")
    press(track, "Burn for a turn")
    expect(boxes(page)).to_have_text(["0 of 2", "2 of 2", "1 of 2", "0 of 1"])
    press(track, "Vitality failed")
    kell = ["0 of 2", "2 of 2", "0 of 2", "1 of 1"]
    expect(boxes(page)).to_have_text(kell)

    press(track, "Add another")
    page.keyboard.type("Mara")
    fill_in(track, {"endurance": 10})
    follow(page, f"{site_url}{THIRTY}/poison/mild-poison/")
    fill_in(track, {"successes": 0})
    press(track, "Record a Regeneration test")
    mara = ["1 of 4", "0 of 4", "0 of 4", "0 of 2"]
    expect(boxes(page)).to_have_text(mara)
    press(track, "Delete this character")
    expect(boxes(page)).to_have_text(kell)
    press(page.locator(".rb-notices"), "Undo")
    expect(boxes(page)).to_have_text(mara)
    track.get_by_role("combobox", name="Character", exact=True).select_option(label="Kell")
    page.reload()
    settle(page)
    expect(boxes(page)).to_have_text(kell)


@pytest.mark.parametrize("copy", ["", ":restored1"])
def test_a_fire_that_the_first_release_saved_still_opens(page, site_url, copy):
    page.goto(f"{site_url}credits/")
    page.evaluate(
        """(key) => localStorage[key] = JSON.stringify({ format: 1, data: {
          given: { "@endurance": "6", first_tn: "10" },
          states: [{ wounds: [0, 1, 0, 0], dead: false, turns: 1 }] } })""",
        storage_key(f"procedure:{THIRTY}/rule/fire-damage#fire{copy}"),
    )
    follow(page, f"{site_url}{THIRTY}/rule/fire-damage/")
    press(page, "Burn for a turn")
    expect(boxes(page)).to_have_text(["0 of 2", "2 of 2", "0 of 2", "0 of 1"])
    expect(figure_of(page, "pain_tn")).to_have_text("12")
