"""The cookbook's six systems and its tables, in Chromium."""

import json

import pytest
from playwright.sync_api import expect
from support.browsing import fill_in, press, second_tab, settle
from support.rollers import COOKBOOK

PAGE = "guide/cookbook/"
# Each recipe with its values, some real dice, and what those give by the game's rules.
SYSTEMS = [
    ("rule/action-roll", {"stat": 3}, [4, 6, 6], ["7"], ["Strong hit.", "Match."]),
    ("rule/highest-die", {"rating": 0}, [6, 4], [], ["Partial success."]),
    ("rule/attack", {"die": "Advantage"}, [3, 20, 5, 6], ["25", "14"], ["Critical hit."]),
    ("rule/skill-roll", {"bonus": 1}, ["81–90", 87, 50], ["57"], ["Success."]),
    ("rule/sixes", {"size": 3}, [6, 6, 1], ["2", "1"], ["Success."]),
    ("rule/trait-roll", {"die": "d4"}, [4, 4, 1, 2], ["9", "2", "9", "1"], ["Raise."]),
]


def recipe(page, ref):
    return page.locator(f'article[data-entry="cookbook/{ref}"] .rb-roll').first


def faces(roller):
    return roller.locator(".rb-result .rb-die").all_inner_texts()


def test_each_system_works_with_real_dice(page, site_url):
    page.goto(site_url + PAGE)
    for ref, given, taps, totals, verdicts in SYSTEMS:
        roller = recipe(page, ref)
        fill_in(roller, given)
        press(roller, "Use real dice")
        for face in taps:
            press(roller.locator(".rb-keypad"), str(face), exact=True)
        expect(roller.locator(".rb-result .rb-total")).to_have_text(totals)
        expect(roller.locator(".rb-verdict > strong")).to_have_text(verdicts)
    assert not page.failed
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_a_seeded_push_is_that_of_the_command_line_and_is_kept(page, site_url, cli):
    asked = cli("roll", "cookbook/rule/sixes", "--seed", 2, "--push", "--json", cwd=COOKBOOK)
    pushed = [str(die["face"]) for die in json.loads(asked.stdout)["pools"][0]["dice"]]
    page.goto(f"{site_url}{PAGE}?seed=2")
    roller = recipe(page, "rule/sixes")
    press(roller, "Roll 5d6")
    roller.get_by_role("button", name="Push").dblclick()
    settle(page)
    assert faces(roller) == pushed
    other = recipe(second_tab(page, site_url + PAGE), "rule/sixes")
    expect(other.locator(".rb-result .rb-die")).to_have_text(pushed)
    expect(other.get_by_role("button", name="Push")).to_have_count(0)


def test_the_same_face_tapped_twice_at_once_is_two_dice(page, site_url):
    page.goto(site_url + PAGE)
    roller = recipe(page, "rule/highest-die")
    press(roller, "Use real dice")
    roller.locator(".rb-keypad").get_by_role("button", name="6").dblclick()
    expect(roller.locator(".rb-verdict")).to_have_text("Critical.")


def test_a_picked_die_alone_is_rolled_again(page, site_url):
    page.goto(site_url + PAGE)
    roller = recipe(page, "rule/second-chance")
    press(roller, "Roll 4d6")
    before = faces(roller)
    roller.locator(".rb-pick-die").first.click()
    press(roller, "Luck: roll 1 die again")
    expect(roller.locator(".rb-result-name")).to_have_text("Luck")
    assert faces(roller)[1:] == before[1:]


def test_a_generators_part_rolls_again_and_its_words_are_copied(new_page, site_url, cli):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    asked = cli("roll", "cookbook/table/traveller", "--seed", 5, "--json", cwd=COOKBOOK)
    words = json.loads(asked.stdout)["text"]
    page.goto(f"{site_url}{PAGE}?seed=5")
    roller = recipe(page, "table/traveller")
    press(roller, "Roll for")
    press(roller, "Copy")
    expect(page.locator(".rb-notice")).to_contain_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == words
    seen = set()
    while len(seen) < 2:
        roller.locator(".rb-part").first.dispatch_event("click")
        settle(page)
        seen.add(roller.locator(".rb-generated").inner_text())
    assert {each.split("\n")[1] for each in seen} == {words.split("\n")[1]}


@pytest.mark.parametrize(("words", "dice"), [("17 (+3)", "1d20 + 3"), ("+5 to hit", "1d20 + 5")])
def test_a_creatures_figures_roll_at_a_tap(page, site_url, words, dice):
    page.goto(site_url + PAGE)
    page.get_by_role("button", name=words).click()
    expect(page.locator(".rb-flash small")).to_have_text(dice)


def test_the_tray_says_how_it_reads_notation(page, site_url):
    page.goto(site_url + PAGE)
    page.locator('[data-rb-open="tray"]').first.click()
    page.get_by_label("Dice notation").fill("3d6!>4")
    expect(page.locator(".rb-as-read")).to_contain_text("Only the top face explodes.")
