import json
from collections import defaultdict
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest
from playwright.sync_api import expect
from support.browsing import follow
from support.sample import GADGET, HOSTILE, WITHOUT_ROLLERS, entries

from rulebinder.content import load
from rulebinder.printing.selection import select

GADGETS = "derelicts/gadget/"
DESKTOP = {"width": 1280, "height": 800}


def names(within):
    return within.locator("tr:not([hidden]) .rb-list-name")


def query(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def test_a_list_reads_without_javascript(new_page, sample):
    page = new_page(java_script_enabled=False)
    page.goto(sample + GADGETS)
    expect(names(page)).to_have_text(["Anvil", "Brush", "Clamp", "Drone"])
    expect(page.get_by_text("4 entries in Derelicts")).to_be_visible()
    expect(page.get_by_text("It grips a hatch.")).to_be_visible()
    expect(page.get_by_label("Filter by text")).to_be_hidden()


def test_numbers_sort_as_numbers_with_words_then_blanks_last(page, sample):
    orders = {
        "mass": ["Drone", "Clamp", "Anvil", "Brush"],  # -3, 2, 10, blank
        "-mass": ["Anvil", "Clamp", "Drone", "Brush"],
        "reach": ["Clamp", "Drone", "Anvil", "Brush"],  # 30 m, 200 m, 1,000 m, Touch
        "damage": ["Clamp", "Anvil", "Drone", "Brush"],  # means of 5, 6.5 and 10.5, blank
        "-name": ["Drone", "Clamp", "Brush", "Anvil"],
    }
    page.goto(sample + GADGETS)
    page.get_by_text("Sort and filter").click()
    for sort, order in orders.items():
        page.get_by_label("Sort by").select_option(sort)
        expect(names(page)).to_have_text(order)
        assert query(page) == {"sort": sort}


def test_a_heading_sorts_one_way_and_then_the_other(new_page, sample):
    page = new_page(viewport=DESKTOP)
    page.goto(sample + GADGETS)
    heading = page.get_by_role("columnheader", name="Mass")
    for direction, first in [("ascending", "Drone"), ("descending", "Anvil")]:
        heading.get_by_role("button").click()
        expect(heading).to_have_attribute("aria-sort", direction)
        expect(names(page).first).to_have_text(first)


def test_filters_combine_and_outlast_back_reload_and_print(page, sample):
    page.goto(sample + GADGETS)
    page.get_by_text("Sort and filter").click()
    page.get_by_label("Tags").select_option("quiet")
    expect(names(page)).to_have_text(["Brush", "Clamp"])
    page.get_by_label("Mass at most").fill("5")
    page.get_by_label("Filter by text").fill("HATCH grips")
    expect(names(page)).to_have_text(["Clamp"])
    page.get_by_role("link", name="Clamp").click()
    expect(page.locator("h1")).to_have_text("Clamp")
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(names(page)).to_have_text(["Clamp"])
        expect(page.get_by_text("1 of 4 entries")).to_be_visible()
    page.emulate_media(media="print")
    expect(page.locator("tbody tr:visible")).to_have_count(1)
    expect(page.get_by_text("Mass at most: 5")).to_be_visible()
    expect(page.get_by_role("columnheader", name="Mass")).to_be_visible()
    page.emulate_media(media="screen")
    page.get_by_role("button", name="Clear filters").click()
    expect(names(page)).to_have_count(4)
    assert query(page) == {}


def test_text_filter_ignores_accents_and_knows_aliases(page, sample):
    for text, name in [
        ("ecole depee", "École d’Épée"),
        ("aimed", "Called Shot"),
        ("onerror", HOSTILE),
    ]:
        page.goto(f"{sample}derelicts/feat/?q={text}")
        expect(names(page)).to_have_text([name])


def test_a_mangled_link_is_reported_and_the_rest_of_it_works(page, sample):
    page.goto(f"{sample}{GADGETS}?sort=<img src=x>&min.mass=lots&is.tags=quiet&compare=gone,%")
    expect(names(page)).to_have_text(["Brush", "Clamp"])
    expect(page.locator(".rb-notices")).to_contain_text("sort=<img src=x>")
    expect(page.locator(".rb-notices")).to_contain_text("min.mass=lots")
    expect(page.locator(".rb-notices")).to_contain_text("not in the list")


def test_entries_are_compared_side_by_side_and_the_link_keeps_them(page, sample):
    page.goto(sample + GADGETS)
    page.get_by_label("Compare Clamp").check()
    page.get_by_label("Compare Brush").check()
    page.get_by_role("button", name="Compare 2").click()
    comparison = page.get_by_role("region", name="Side by side")
    for _ in range(2):
        expect(comparison.get_by_role("columnheader")).to_have_text(["Clamp", "Brush"])
        expect(comparison.get_by_role("row", name="Reach").get_by_role("cell")).to_have_text(
            ["30 m", "Touch"]
        )
        expect(comparison.get_by_role("row", name="Maker").get_by_role("cell")).to_have_text(
            ["–", "Oa"]
        )
        expect(comparison).to_contain_text("It grips a hatch.")
        page.reload()
    page.get_by_role("button", name="Clear ticks").click()
    expect(comparison).to_be_hidden()
    assert query(page) == {}


def test_the_comparison_follows_the_ticks_and_the_rows_stay_put(page, sample):
    page.set_viewport_size({"width": 390, "height": 400})
    page.goto(sample + GADGETS + "?compare=anvil,brush")
    page.add_style_tag(content="* { overflow-anchor: none }")  # as in Safari
    heads = page.locator(".rb-compare").get_by_role("columnheader")
    expect(heads).to_have_text(["Anvil", "Brush"])
    clamp = page.get_by_label("Compare Clamp")
    clamp.evaluate("box => box.scrollIntoView({block: 'center'})")
    place = clamp.bounding_box()["y"]
    clamp.check()
    expect(heads).to_have_text(["Anvil", "Brush", "Clamp"])
    assert clamp.bounding_box()["y"] == pytest.approx(place, abs=2)
    page.get_by_label("Compare Anvil").uncheck()
    expect(heads).to_have_text(["Brush", "Clamp"])
    clamp.uncheck()
    expect(heads).to_have_count(0)
    page.get_by_label("Compare Drone").check()
    expect(heads).to_have_text(["Brush", "Drone"])
    assert query(page) == {"compare": "brush,drone"}


def test_three_entries_fit_side_by_side_on_a_phone(page, site_url, shipped):
    kinds = defaultdict(list)
    for entry in sorted(shipped.entries.values(), key=lambda e: -max(map(len, e.name.split()))):
        kinds[f"{entry.game}/{entry.kind}/"].append(entry.slug)
    clipped = []
    for path, slugs in kinds.items():
        if len(slugs) >= 3:
            page.goto(f"{site_url}{path}?compare={','.join(slugs[:3])}")
            page.locator(".rb-compare-entries").wait_for()
            boxes = page.locator(".rb-compare-table :is(th, td), .rb-compare > div > .rb-scroll")
            if boxes.evaluate_all("all => all.some((box) => box.scrollWidth > box.clientWidth)"):
                clipped.append(path)
    assert clipped == []


@pytest.mark.parametrize("button", ["Clear ticks", "Clear filters"])
def test_clearing_keeps_the_focus_in_the_list_and_can_be_undone(page, sample, button):
    chosen = {"is.tags": "quiet", "q": "a", "compare": "clamp,brush"}
    page.goto(f"{sample}{GADGETS}?{urlencode(chosen)}")
    page.get_by_role("button", name=button).press("Enter")
    assert query(page) != chosen
    expect(page.locator(".rb-list :focus")).to_be_visible()
    page.get_by_role("button", name="Undo").click()
    assert query(page) == chosen
    expect(page.locator(".rb-list :focus")).to_be_visible()
    expect(page.get_by_label("Compare Clamp")).to_be_checked()
    expect(page.get_by_label("Filter by text")).to_have_value("a")
    expect(page.locator(".rb-compare").get_by_role("columnheader")).to_have_text(["Clamp", "Brush"])


def test_undo_ends_with_a_newer_choice_or_another_page(page, sample):
    page.goto(sample + GADGETS + "?compare=clamp")
    undo = page.get_by_role("button", name="Undo")
    for move_on in (page.get_by_label("Compare Anvil").check, lambda: follow(page, sample)):
        page.get_by_role("button", name="Clear ticks").click()
        assert undo.count() == 1
        move_on()
        assert undo.count() == 0


def test_text_that_sorts_as_numbers_filters_by_value_fraction_and_sign(
    page, make_site, build, serve
):
    ratings = {"Imp +1": "1/2", "Imp -1": "3", "Lich": "10", "Rat": "1/4", "Wisp": "varies"}
    beasts = {f"beast/b{at}": {"name": n, "cr": cr} for at, (n, cr) in enumerate(ratings.items())}
    beasts["beast/b2"]["requires"] = ["Rat"]
    schema = {"properties": {"cr": {"title": "CR", "type": "string", "x-list": True}}}
    files = {"schemas/beast.schema.json": json.dumps(schema)} | WITHOUT_ROLLERS
    root = make_site(files | entries(crypt=beasts))
    address, catalog = serve(build(root)).url + "crypt/beast/", load(root)
    for filters, shown in {
        "cr=1/2": ["Imp +1"],
        "is.cr=varies": ["Wisp"],
        "max.cr=1/2": ["Imp +1", "Rat"],
        "min.cr=0.5&max.cr=3": ["Imp +1", "Imp -1"],
        "has.requires=rat": ["Lich"],
        "q=imp+-1": ["Imp -1"],
        "q=%2B1": ["Imp +1"],
        "q=imp-1": ["Imp +1", "Imp -1"],
    }.items():
        page.goto(f"{address}?{filters}")
        expect(names(page)).to_have_text(shown)
        printed = select(catalog, [f"crypt/beast/?{filters}"], "").entries
        assert [entry.name for entry in printed] == shown
    page.goto(address + "?min.cr=1/0")
    expect(page.locator(".rb-notices")).to_contain_text("min.cr=1/0")
    page.get_by_text("Sort and filter").click()
    choices = page.get_by_label("CR is").locator("option")
    expect(choices).to_have_text(["Any", "1/4", "1/2", "3", "10", "varies"])
    page.get_by_label("CR at most").press_sequentially("1/")
    expect(names(page)).to_have_count(5)
    page.keyboard.type("4")
    expect(names(page)).to_have_text(["Rat"])


def test_two_lists_on_a_page_keep_their_own_state(page, sample):
    page.goto(sample + "kit/")
    gadgets, feats = page.locator(".rb-list").all()
    gadgets.get_by_label("Filter by text").fill("anvil")
    page.reload()
    expect(names(gadgets)).to_have_text(["Anvil"])
    expect(names(feats)).to_have_count(8)


def test_a_large_site_filters_searches_lightly_and_asks_before_saving(
    make_site, build, serve, new_page
):
    gadgets = {
        f"gadget/resonant-coupler-{n}": {"name": f"Resonant Coupler {n}", "mass": n * 37 % 3500}
        for n in range(3500)
    }
    files = {"schemas/gadget.schema.json": json.dumps(GADGET)} | WITHOUT_ROLLERS
    server = serve(build(make_site(files | entries(derelicts=gadgets))))
    page = new_page(offline=True)
    page.goto(f"{server.url}{GADGETS}?min.mass=9&max.mass=11&sort=-mass")
    by_mass = {fields["mass"]: fields["name"] for fields in gadgets.values()}
    expect(names(page)).to_have_text([by_mass[11], by_mass[10], by_mass[9]])
    page.locator(".rb-list-clear").click()
    expect(page.locator(".rb-list-count")).to_have_text("3,500 entries in Derelicts")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page.goto(server.url)
    expect(page.locator(".rb-offline button")).to_contain_text("MB")
    assert (
        page.evaluate("navigator.serviceWorker.getRegistrations().then((all) => all.length)") == 0
    )
    page.evaluate("performance.clearResourceTimings()")
    page.keyboard.press("/")
    page.get_by_role("searchbox").fill("resonant coupler 2718")
    fetched = page.wait_for_function(
        """() => document.querySelector(".rb-hit") &&
            performance.getEntriesByType("resource").reduce((sum, r) => sum + r.encodedBodySize, 0)"""
    )
    assert fetched.json_value() <= 300_000
    expect(page.locator(".rb-hit-name").first).to_have_text("Resonant Coupler 2718")
