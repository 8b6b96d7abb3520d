"""The shipped builders, at a phone's width."""

import io
import json

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader
from support.browsing import choose, choose_file, fill_in, follow, open_numbers, press, settle

NAME = 'Ash <img src=x onerror="window.ran=1">'
# What to choose, a figure that follows, and a roll from the sheet with what it must show.
BUILDS = {
    "microlite20": (
        {"race": "Elf", "class": "Rogue", "rolled_mind": 14},
        {"feats": "Charming Bastard"},
        ("subterfuge", "4"),
        ("Roll Pick a Lock Under Pressure", "1d20 + 7"),
    ),
    "space-marines": (
        {"points_brawn": 4, "armour": "Power Armour"},
        {"talents": "Combat Toughened", "weapons": "Knife"},
        ("max_wounds", "7"),
        ("Roll Knife", "1d10 + 9"),
    ),
    "rogue-trader": (
        {},
        {"components": "Flux Generator"},
        ("space_used", "4"),
        ("Roll Flux Generator", "Hull Integrity lost"),
    ),
}


def figure(page, key):
    return page.locator(f'[data-part="form"] [data-result="{key}"] dd > strong')


def make(page, site_url, game):
    fields, lists, (key, value), _ = BUILDS[game]
    page.goto(f"{site_url}{game}/builder/")
    settle(page)
    page.locator('[data-text="name"]').fill(NAME)
    fill_in(page.locator('[data-part="form"]'), fields)
    for name, label in lists.items():
        choose(page, name, label)
        expect(page.locator(f'[data-list="{name}"] li')).to_contain_text(label)
    expect(figure(page, key)).to_have_text(value)


@pytest.mark.parametrize("game", BUILDS)
def test_a_build_is_made_saved_shared_rolled_and_printed(page, new_page, site_url, game):
    _, lists, (key, value), (roll, shown) = BUILDS[game]
    make(page, site_url, game)
    page.reload()
    expect(figure(page, key)).to_have_text(value)
    press(page, "More")
    press(page, "Share")
    link = page.get_by_label("Link to this build")
    expect(link).to_be_visible()

    friend = new_page()
    friend.goto(link.input_value())
    expect(friend.locator('[data-text="name"]')).to_have_value(NAME)
    expect(figure(friend, key)).to_have_text(value)
    press(friend, "Play")
    press(friend, roll, exact=True)
    if game == "space-marines":  # an attack waits for its target
        press(friend, "Roll the attack")
    expect(friend.get_by_role("dialog").locator(".rb-result .rb-die").first).to_be_visible()
    expect(friend.get_by_role("dialog")).to_contain_text(shown)

    page.evaluate("() => { window.print = () => {}; }")
    press(page, "Print")
    expect(page.locator(".rb-paper")).to_be_attached()
    pages = PdfReader(io.BytesIO(page.pdf(format="Letter"))).pages
    assert len(pages) == 1
    printed = "".join(pages[0].extract_text().split())
    assert all("".join(words.split()) in printed for words in (NAME, *lists.values()))
    assert "Duplicate" not in printed
    assert not page.evaluate("window.ran") and not friend.evaluate("window.ran")
    assert not page.failed


def test_the_open_build_fills_the_games_rollers(page, site_url):
    make(page, site_url, "microlite20")
    follow(page, f"{site_url}microlite20/move/pick-a-lock-under-pressure/")
    expect(page.locator(".rb-filled-from")).to_contain_text(NAME)
    expect(page.locator(".rb-outcomes .rb-chance")).to_have_text(["35%", "25%", "40%"])
    open_numbers(page)
    page.get_by_label("Mind").fill("3")
    page.reload()
    expect(page.get_by_label("Mind")).to_have_value("16")

    follow(page, f"{site_url}microlite20/builder/")
    press(page, "More")
    page.get_by_label("Fill in this game’s rollers").uncheck()
    follow(page, f"{site_url}microlite20/move/pick-a-lock-under-pressure/")
    expect(page.get_by_label("Mind")).to_have_value("10")


def test_counters_faults_and_several_builds(page, site_url):
    make(page, site_url, "space-marines")
    choose(page, "weapons", "Storm Bolter")
    expect(page.locator(".rb-faults")).to_contain_text("Storm Bolter needs Terminator Armour.")
    press(page, "Play")
    for _ in range(3):
        page.get_by_role("button", name="Lower Wounds").click()
    page.reload()
    press(page, "Play")
    expect(page.get_by_role("textbox", name="Wounds", exact=True)).to_have_value("4")
    press(page, "New", exact=True)
    expect(figure(page, "max_wounds")).to_have_text("5")
    page.get_by_label("Saved builds").select_option(label=NAME)
    expect(figure(page, "max_wounds")).to_have_text("7")
    press(page, "More")
    press(page, "Delete")
    expect(figure(page, "max_wounds")).to_have_text("5")
    press(page, "Undo")
    expect(figure(page, "max_wounds")).to_have_text("7")


def test_files_round_trip_and_damage_loses_nothing(page, site_url):
    make(page, site_url, "microlite20")
    press(page, "More")
    with page.expect_download() as download:
        press(page, "Export")
    saved = json.loads(download.value.path().read_bytes())
    assert (saved["format"], saved["game"], saved["name"]) == (1, "microlite20", NAME)
    trouble = page.locator('[data-part="trouble"]')
    for content, message in [
        (b'{"format": 1, "game": "micro', "damaged"),
        (json.dumps(saved | {"format": 2}).encode(), "newer version"),
        (json.dumps(saved | {"game": "rogue-trader"}).encode(), "rogue-trader"),
    ]:
        choose_file(page, "Import", content)
        expect(trouble).to_contain_text(message)
    page.goto(f"{site_url}microlite20/builder/#v=1&build=eNqrVkrL")
    expect(trouble).to_contain_text("damaged or cut short")
    expect(page.locator('[data-text="name"]')).to_have_value(NAME)

    saved["inputs"]["feats"].append("microlite20/feat/gone")
    press(page, "More", exact=True)
    choose_file(page, "Import", json.dumps(saved | {"name": "Old"}).encode("utf-16"))
    expect(page.locator(".rb-faults")).to_contain_text('"microlite20/feat/gone" is no longer in')
    expect(page.get_by_label("Saved builds").locator("option")).to_have_text([NAME, "Old"])
    assert "feat/gone" in page.evaluate("Object.values(localStorage).join()")


def test_builds_outlive_damage_to_their_list(page, site_url):
    make(page, site_url, "rogue-trader")
    page.evaluate("localStorage['rulebinder:/house-rules/:builds:rogue-trader'] = '{'")
    page.reload()
    expect(page.locator(".rb-notices")).to_contain_text("damaged")
    page.get_by_label("Saved builds").select_option(label=NAME)
    expect(figure(page, "space_used")).to_have_text("4")


def test_rolling_over_typed_stats_can_be_undone(page, site_url):
    make(page, site_url, "microlite20")
    page.locator('[name="rolled_strength"]').fill("19")
    press(page, "Roll stats")
    expect(page.locator('[name="rolled_strength"]')).not_to_have_value("19")
    press(page, "Undo")
    expect(figure(page, "strength")).to_have_text("19")


def test_the_browsers_own_print_gives_each_weapons_roll_and_damage(page, site_url):
    make(page, site_url, "space-marines")
    expect(page.locator(".rb-paper-rules")).to_contain_text("Knife")
    (sheet,) = PdfReader(io.BytesIO(page.pdf(format="A4"))).pages
    printed = "".join(sheet.extract_text().split())
    # Brawn is 4 bought and 5 for being a marine. A knife does the draft's 7 Wounds.
    assert "Knife1d10+97" in printed
    assert "Brawn9Base4" in printed
    assert "Share" not in printed
