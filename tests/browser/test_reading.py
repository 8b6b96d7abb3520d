"""An entry on a phone: the rule first, and its machinery folded."""

import pytest
from playwright.sync_api import expect
from support.browsing import open_numbers, press, settle

LEAP = "microlite20/move/leap/"


def tops(page, *selectors):
    return [page.locator(each).first.bounding_box()["y"] for each in selectors]


def test_a_move_reads_from_its_text_to_its_notes_with_its_numbers_on_one_line(page, site_url):
    page.goto(site_url + LEAP)
    order = tops(page, ".rb-trigger", ".rb-outcomes", ".rb-options", ".rb-numbers", ".rb-notes")
    assert order == sorted(order)
    expect(page.locator(".rb-roll .rb-button")).to_have_count(1)
    expect(page.locator(".rb-options li").last).to_be_in_viewport()
    expect(page.locator(".rb-roll").get_by_role("textbox")).to_have_count(0)
    assert page.locator(".rb-numbers").bounding_box()["height"] < 60


def test_opened_numbers_stay_open_through_a_roll_and_show_when_folded_again(page, site_url):
    page.goto(site_url + LEAP)
    open_numbers(page)
    page.get_by_label("Physical").fill("7")
    press(page.locator(".rb-roll"), "Roll")
    expect(page.get_by_label("Physical")).to_be_visible()
    page.reload()
    settle(page)
    expect(page.locator(".rb-numbers > summary")).to_contain_text("Physical 7")


@pytest.mark.parametrize(
    "path", ["space-marines/weapon/bolter/", "microlite20/poison/heartshredder/"]
)
def test_a_stat_block_and_its_text_come_before_any_form(page, site_url, path):
    page.goto(site_url + path)
    order = tops(page, ".rb-stats", ".rb-entry > .rb-text", ".rb-entry .rb-form")
    assert order == sorted(order)


def test_a_mark_opens_its_note(page, site_url):
    page.goto(site_url + LEAP)
    note = page.locator(".rb-notes").get_by_text("limits only the longest jump")
    expect(note).to_be_hidden()
    page.locator(".rb-mark button").click()
    expect(note).to_be_in_viewport()
