import json

import pytest
from playwright.sync_api import expect
from support.sample import HOSTILE, storage_key

KEY = storage_key("pins")
WILL = {"id": "derelicts/feat/will", "name": "Will"}


def sheets(page):
    return page.locator(".rb-binder-sheet > article > header .rb-name")


def stored(page):
    return page.evaluate("key => localStorage.getItem(key)", KEY)


def store(page, site, text):
    page.goto(site)
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])


def record(*pins):
    return json.dumps({"format": 1, "data": pins})


def pin(page, address):
    page.goto(address)
    page.get_by_role("button", name="Pin").click()
    expect(page.get_by_role("button", name="Pinned")).to_be_visible()


def test_pins_are_shown_whole_rolled_reordered_unpinned_and_shared(new_page, page, sample):
    for path in (
        "derelicts/move/scout-the-wreck/",
        "marshes/feat/parry/",
        "derelicts/feat/hostile/",
    ):
        pin(page, sample + path)
    page.get_by_role("button", name="Open binder").click()
    expect(sheets(page)).to_have_text(["Scout the Wreck", "Parry", HOSTILE])
    move = page.locator("article.rb-entry").first
    move.get_by_role("button", name="Roll").first.click()
    expect(move.get_by_role("status").first).to_contain_text("something", ignore_case=True)

    down = page.get_by_role("button", name="Move Scout the Wreck down")
    down.click()
    expect(sheets(page)).to_have_text(["Parry", "Scout the Wreck", HOSTILE])
    expect(down).to_be_focused()
    page.get_by_role("button", name="Unpin Parry").click()
    expect(sheets(page)).to_have_count(2)
    page.get_by_role("button", name="Undo").click()
    page.reload()
    expect(sheets(page)).to_have_text(["Parry", "Scout the Wreck", HOSTILE])
    assert page.evaluate("window.ran") is None

    page.get_by_role("button", name="Share").click()
    link = page.get_by_label("Link to this binder").input_value()
    ids = "marshes/feat/parry,derelicts/move/scout-the-wreck,derelicts/feat/hostile"
    assert link == f"{sample}binder/#v=1&pins={ids}"
    friend = new_page()
    friend.goto(link)
    expect(sheets(friend)).to_have_text(["Parry", "Scout the Wreck", HOSTILE])


def test_the_button_says_whether_its_entry_is_pinned(page, sample):
    page.goto(sample + "derelicts/feat/will/")
    button = page.locator(".rb-pin")
    for text, name in (("Pinned", "Pinned: Will. Press to unpin"), ("Pin", "Pin Will")):
        button.press("Enter")
        expect(button).to_have_text(text)
        expect(button).to_have_accessible_name(name)
        expect(button).to_be_focused()
    page.get_by_role("button", name="Undo").click()
    expect(button).to_have_text("Pinned")
    expect(button).to_be_focused()


def test_focus_stays_in_the_binder_and_one_undo_brings_back_every_unpin(page, sample):
    ids = "marshes/move/wade,derelicts/feat/will,marshes/feat/parry,derelicts/feat/called-shot"
    page.goto(f"{sample}binder/#v=1&pins={ids}")
    page.get_by_role("button", name="Add to my binder").press("Enter")
    expect(page.get_by_text("4 entries, kept")).to_be_focused()
    page.get_by_role("button", name="Pinned: Will").press("Enter")
    expect(page.locator(".rb-binder-sheet", has_text="Parry").first).to_be_focused()
    page.get_by_role("button", name="Unpin Parry").press("Enter")
    for name in ("Called Shot", "Wade"):
        expect(page.get_by_role("button", name=f"Unpin {name}")).to_be_focused()
        page.keyboard.press("Enter")
    expect(page.get_by_text("Nothing is pinned yet")).to_be_focused()
    page.get_by_role("button", name="Undo").press("Enter")
    expect(sheets(page)).to_have_text(["Wade", "Will", "Parry", "Called Shot"])
    expect(page.locator(".rb-binder-jump", has_text="Will")).to_be_focused()


def test_a_shared_link_leaves_own_pins_alone_until_it_is_added(page, sample):
    store(page, sample, record(WILL))
    page.goto(sample + "binder/#v=1&pins=marshes/move/wade,derelicts/feat/will.")
    expect(sheets(page)).to_have_text(["Wade", "Will"])
    assert stored(page) == record(WILL)
    page.get_by_role("button", name="Add to my binder").click()
    expect(sheets(page)).to_have_text(["Will", "Wade"])
    assert page.url == sample + "binder/"


def test_the_headers_link_leads_from_a_shared_set_to_ones_own(page, sample):
    store(page, sample, record(WILL))
    page.goto(sample + "binder/#v=1&pins=marshes/move/wade")
    expect(sheets(page)).to_have_text(["Wade"])
    page.locator("header a[href$='binder/']").click()
    expect(sheets(page)).to_have_text(["Will"])
    page.go_back()
    expect(sheets(page)).to_have_text(["Wade"])


def test_pins_follow_a_rename_and_a_removed_entry_is_reported_and_kept(page, sample):
    old = {"id": "derelicts/feat/trick-shot", "name": "Trick Shot"}
    gone = {"id": "derelicts/feat/gone", "name": "Long Gone"}
    store(page, sample, record(old, gone))
    page.goto(sample + "derelicts/feat/called-shot/")
    expect(page.get_by_role("button", name="Pinned")).to_be_visible()
    pin(page, sample + "derelicts/feat/will/")
    page.goto(sample + "binder/")
    expect(sheets(page)).to_have_text(["Called Shot", "Will"])
    expect(page.get_by_text("“Long Gone” is not on this site")).to_be_visible()
    assert gone in json.loads(stored(page))["data"]
    assert page.failed == []


def test_mangled_links_get_a_message_and_erase_nothing(page, sample):
    store(page, sample, record(WILL))
    cases = {
        "v=1&pi": ("damaged or cut short", []),
        "v=1&pins=%E0%A4%A": ("damaged or cut short", []),
        "v=2&pins=marshes/move/wade": ("newer version", []),
        "v=1&pins=marshes/move/wade,derelicts/fe": ("Part of this link is damaged", ["Wade"]),
        "v=1&pins=marshes/move/wa": ("is not on this site", []),
        "v=1&pins=<img src=x onerror=window.ran=1>,../../x": ("damaged or cut short", []),
        "v=1&pins=" + ",".join(f"a/b/{n}" for n in range(1001)): ("limit of 1000", []),
        "v=1&pins=marshes%2Fmove%2Fwade%2Cderelicts/feat/trick-shot": (
            "shared 2",
            ["Wade", "Called Shot"],
        ),
    }
    for fragment, (message, shown) in cases.items():
        page.goto(f"{sample}binder/#{fragment}")
        expect(page.locator(".rb-binder")).to_contain_text(message)
        expect(sheets(page)).to_have_text(shown)
    assert stored(page) == record(WILL)
    assert page.failed == []


BLOCKED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); } })"""
FULL = """Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }"""


@pytest.mark.parametrize(("script", "message"), [(BLOCKED, "blocks storage"), (FULL, "is full")])
def test_without_storage_pins_last_the_visit_and_nothing_is_lost(page, sample, script, message):
    store(page, sample, record(WILL))
    witness = page.context.new_page()
    witness.goto(sample)
    page.add_init_script(script)
    pin(page, sample + "marshes/move/wade/")
    expect(page.locator(".rb-notices")).to_contain_text(message)
    page.get_by_role("button", name="Open binder").click()
    expect(sheets(page).last).to_have_text("Wade")
    assert stored(witness) == record(WILL)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"format": 1, "da', "damaged"),
        (record(None), "damaged"),
        ('{"format": 9}', "newer version"),
    ],
)
def test_unreadable_pins_are_reported_and_never_erased(page, sample, text, message):
    store(page, sample, text)
    pin(page, sample + "marshes/move/wade/")
    expect(page.locator(".rb-notices")).to_contain_text(message)
    assert text in page.evaluate("Object.values(localStorage)")


def test_an_empty_search_lists_the_pins(page, sample):
    pin(page, sample + "marshes/move/wade/")
    page.keyboard.press("/")
    expect(page.get_by_label("Search results").get_by_role("link")).to_contain_text(["Wade"])
