"""The guide to house rules, followed word for word, and then played."""

import re
import shlex
import shutil

import pytest
from playwright.sync_api import expect
from support import server
from support.axe import faults_of
from support.browsing import figure_of, follow, press, save_build, settle
from support.guides import steps_of
from support.sample import open_search, search
from support.sites import BARE_SITE, REPO, build_site, run_cli, write_files

LEAP = (
    "change:\n  outcomes: {14-: null, 15-19: null, 11-: {pick: 1, text: Ow.}, 12-19: {pick: 2}}\n"
)


@pytest.fixture(scope="module")
def table(made_once):
    def fill(root):
        write_files(root, BARE_SITE)
        (root / "content").mkdir()
        for path, text in steps_of("house-rules.md"):
            write_files(root, {path: text} if path else {})
            for words in () if path else map(shlex.split, text.splitlines()):
                words = [REPO if "OWNER" in each else each for each in words[1:]]
                if words[0] != "serve":
                    done = run_cli(*words, *["--no-pdf"] * (words[0] == "build"), cwd=root)
                    assert done.returncode == 0, done.stdout + done.stderr
        write_files(
            root, {"content/tuesday/move/leap.yaml": f"why: Too many broken ankles.\n{LEAP}"}
        )
        # With pages, the base has a second copy of each entry for search to pass over.
        shutil.rmtree(root / "bases")
        for folder in ("content", "schemas", "macros", "procedures"):
            shutil.copytree(REPO / folder / "microlite20", root / folder / "microlite20")
        build_site(root)

    running = server.Server(made_once("house-rules", fill) / "site")
    yield running.url
    running.stop()


def test_a_house_rule_moves_the_odds_and_the_roll(page, table):
    chances = page.locator(".rb-outcomes .rb-chance")
    # With Physical 1, a d20 misses on 13 of its faces, and under the house rule on 10.
    page.goto(f"{table}microlite20/move/leap/")
    expect(chances).to_have_text(["65%", "25%", "10%"])
    follow(page, f"{table}tuesday/move/leap/")
    expect(chances).to_have_text(["50%", "40%", "10%"])
    press(page, "Roll")
    expect(page.locator(".rb-result")).to_be_visible()
    expect(page.locator(".rb-why")).to_have_text("Changed Too many broken ankles.")
    expect(page.get_by_text("How the odds move")).to_be_hidden()
    page.get_by_text("Compare with Microlite20").click()
    expect(page.locator(".rb-original")).to_contain_text(
        "14 or less (now 11 or less) at +0: 70% → 55%"
    )


def test_the_builder_has_the_changed_race_and_explains_a_ban(page, table):
    page.goto(table)
    for game in ("microlite20", "tuesday"):
        inputs = {"race": f"{game}/race/dwarf", "class": f"{game}/class/fighter"}
        inputs |= {"rolled_strength": 12, "feats": [f"{game}/feat/lucky-bastard"]}
        save_build(page, game, "Borin", inputs)
    page.goto(f"{table}microlite20/builder/")
    expect(figure_of(page, "strength")).to_have_text("14")
    expect(page.locator(".rb-faults")).not_to_contain_text("banned")
    follow(page, f"{table}tuesday/builder/")
    expect(figure_of(page, "strength")).to_have_text("16")
    expect(page.locator(".rb-faults")).to_contain_text("is banned. It slowed every fight down.")
    press(page, "Remove Lucky Bastard")
    expect(page.locator(".rb-faults")).not_to_contain_text("banned")
    press(page, "Choose Feats")
    barred = page.locator(".rb-picker h3 + ul > li", has_text="Lucky Bastard")
    expect(barred).to_contain_text("is banned. It slowed every fight down.")
    page.reload()
    settle(page)
    expect(figure_of(page, "strength")).to_have_text("16")


def places(links):
    return [re.sub(".*house-rules/", "", each.get_attribute("href")) for each in links.all()]


@pytest.mark.parametrize(
    ("start", "game"), [("", "tuesday"), ("tuesday/", "tuesday"), ("microlite20/", "microlite20")]
)
def test_search_shows_a_shared_entry_once(page, table, start, game):
    open_search(page, table + start)
    for words in ("Pick a Pocket", "purse"):
        found = [each for each in places(search(page, words)) if "pick-a-pocket" in each]
        assert found == [f"{game}/move/pick-a-pocket/"]


def test_search_and_lists_mark_house_rules_and_filter_by_them(page, table):
    open_search(page, f"{table}tuesday/")
    assert places(search(page, "Leap"))[:2] == ["tuesday/move/leap/", "microlite20/move/leap/"]
    expect(page.locator(".rb-hit").first).to_contain_text("Changed")
    page.get_by_role("combobox", name="House rules").select_option("House rules")
    assert places(search(page, "chasm")) == ["tuesday/move/leap/"]
    page.goto(f"{table}tuesday/feat/")
    page.get_by_text("Sort and filter").click()
    page.get_by_label("Marked").select_option("Banned")
    page.reload()
    expect(page.locator(".rb-list tbody tr:visible")).to_have_text(
        [re.compile("Lucky Bastard Banned")]
    )


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_its_pages_are_accessible(new_page, table, scheme):
    page, faults = new_page(color_scheme=scheme, reduced_motion="reduce"), []
    for path in ("", "house-rules/", "move/leap/", "feat/lucky-bastard/", "feat/"):
        page.goto(f"{table}tuesday/{path}")
        page.evaluate("document.querySelectorAll('.rb-original').forEach((d) => (d.open = true))")
        faults += faults_of(page, path)
    assert not faults, "\n".join(faults)
