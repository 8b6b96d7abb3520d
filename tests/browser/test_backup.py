"""Keeping what a player has made: the warning, and the backup file."""

import json

import pytest
from playwright.sync_api import expect
from support.browsing import choose_file, follow, press
from support.releases import recorded
from support.sample import HOSTILE, storage_key

WILL = {"id": "derelicts/feat/will", "name": "Will"}
WADE = {"id": "marshes/move/wade", "name": "Wade"}
ASH = {"name": "Ash", "notes": "", "inputs": {"level": "3"}, "trackers": {}}
RUN = {"given": {}, "states": [{"oil": 9}]}
COUNT_REQUESTS = "window.asked = 0; navigator.storage.persist = async () => ++window.asked"


def as_records(data):
    return {name: {"format": 1, "data": each} for name, each in data.items()}


def backup(site, data, **changed):
    whole = {"kind": "rulebinder backup", "format": 1, "site": site, "records": as_records(data)}
    return json.dumps(whole | changed).encode()


def open_with(page, site, data):
    page.goto(site + "credits/")
    texts = {storage_key(name): json.dumps(each) for name, each in as_records(data).items()}
    page.evaluate("(texts) => Object.assign(localStorage, texts)", texts)
    page.goto(site + "binder/#backup")


def stored_texts(page):
    texts, prefix = page.evaluate("({ ...localStorage })"), storage_key("")
    return {key.removeprefix(prefix): text for key, text in texts.items() if prefix in key}


def stored(page):
    """Apart from a build's figures, which any roller on the page may work out again."""
    texts = stored_texts(page).items()
    return {name: json.loads(text)["data"] for name, text in texts if "active:" not in name}


def restore(page, content, message):
    choose_file(page, "Restore a backup", content)
    expect(page.locator(".rb-backup-status")).to_contain_text(message)


def save(page):
    with page.expect_download() as download:
        press(page, "Save a backup")
    return download.value.path().read_bytes()


@pytest.mark.parametrize(
    ("vendor", "warning"), [("Apple Computer, Inc.", "7 days"), ("Google Inc.", "is cleared")]
)
def test_the_first_pin_asks_for_lasting_storage_and_leads_to_the_backup(
    page, sample, vendor, warning
):
    page.add_init_script(COUNT_REQUESTS)
    page.add_init_script(f"Object.defineProperty(navigator, 'vendor', {{ value: '{vendor}' }})")
    page.goto(sample)
    follow(page, sample + "derelicts/feat/will/")
    press(page, "Pin Will")
    expect(page.locator(".rb-notices")).to_contain_text(warning)
    press(page, "Back up")
    assert json.loads(save(page))["records"] == as_records({"pins": [WILL]})
    assert page.evaluate("asked") == 1
    page.goto(sample + "marshes/move/wade/")
    press(page, "Pin Wade")
    expect(page.locator(".rb-notice")).to_contain_text(["Pinned Wade"])
    assert (page.locator(".rb-notice").count(), page.evaluate("asked")) == (1, 0)


def test_a_backup_carries_everything_to_an_empty_browser(new_page, site_url):
    kept, old, new = recorded("shipped"), new_page(), new_page()
    old.goto(site_url + "binder/#backup")
    old.evaluate("(kept) => Object.assign(localStorage, kept)", kept["storage"])
    new.add_init_script(COUNT_REQUESTS)
    new.goto(site_url + "binder/")
    restore(new, save(old), "Restored")
    assert (stored(new), new.evaluate("asked")) == (stored(old), 1)
    expect(new.locator(".rb-binder h2.rb-name")).to_have_text(kept["pins"])
    game, build = next(iter(kept["builds"].items()))
    follow(new, f"{site_url}{game}/builder/")
    expect(new.get_by_label("Name", exact=True).first).to_have_value(build["file"]["name"])


def test_a_restore_loses_neither_side_repeats_nothing_and_can_be_undone(page, sample):
    own = {
        "pins": [WILL],
        "build:g:1": ASH,
        "build:g:2": None,
        "procedure:g/rule/r#run": RUN,
        "values:g": {"luck": "1"},
        "log": [{"total": "1"}],
    }
    theirs = {
        "pins": [WADE, WILL],
        "build:g:1": ASH | {"notes": HOSTILE},
        "build:g:2": ASH,
        "procedure:g/rule/r#run": RUN | {"name": "Bo"},
        "values:g": {"luck": "2", "wit": "3"},
        "log": [{"total": "2"}, {"total": "1"}],
        "active:g": {"values": {"level": 9}},
        "device:warned": True,
    }
    open_with(page, sample, own)
    before = stored_texts(page)
    page.evaluate("addEventListener('storage', ({ key }) => (window.heard = [key]))")
    restore(page, backup(sample, theirs), "1 pin, 2 builds, 1 tracker")
    merged = own | {
        "pins": [WILL, WADE],
        "build:g:1-restored1": ASH | {"notes": HOSTILE, "name": "Ash (from backup)"},
        "build:g:2": ASH,
        "procedure:g/rule/r#run:restored1": RUN | {"name": "Bo (from backup)"},
        "values:g": {"luck": "1", "wit": "3"},
        "log": [{"total": "1"}, {"total": "2"}],
    }
    assert (stored(page), page.evaluate("heard")) == (merged, [None])
    assert "active:g" not in stored_texts(page)
    press(page, "Undo the restore")
    expect(page.locator(".rb-binder h2.rb-name")).to_have_text(["Will"])
    expect(page.get_by_text("The restore is undone.")).to_be_focused()
    assert stored_texts(page) == before

    restore(page, backup(sample, theirs), "both are kept")
    restore(page, backup(sample, theirs), "nothing that this browser lacks")
    assert stored(page) == merged


def test_a_run_under_way_is_replaced_only_on_request(page, sample):
    name, later = "procedure:g/rule/r#run", RUN | {"states": [{"oil": 1}]}
    open_with(page, sample, {name: RUN})
    restore(page, backup(sample, {name: later, "pins": [WILL]}), "its own version of 1 tracker")
    assert stored(page) == {name: RUN, "pins": [WILL]}
    press(page, "Use the backup's")
    assert stored(page) == {name: later, "pins": [WILL]}
    press(page, "Undo the restore")
    assert stored(page) == {name: RUN}


def test_undo_spares_what_was_changed_after_the_restore(page, sample):
    open_with(page, sample, {})
    restore(page, backup(sample, {"pins": [WADE, WILL], "build:g:1": ASH}), "Restored")
    press(page, "Move Wade down")
    press(page, "Undo the restore")
    expect(page.locator(".rb-backup-status")).to_contain_text("apart from what you have changed")
    assert stored(page) == {"pins": [WILL, WADE]}


def test_a_damaged_record_is_set_aside_before_it_is_restored(page, sample):
    open_with(page, sample, {})
    page.evaluate("(key) => localStorage.setItem(key, '{\"form')", storage_key("build:g:1"))
    restore(page, backup(sample, {"build:g:1": ASH}), "1 build")
    aside = {text for name, text in stored_texts(page).items() if ":damaged:" in name}
    assert aside == {'{"form'}


def test_a_file_that_cannot_be_restored_says_why_and_changes_nothing(page, sample):
    good = {"build:g:1": ASH, "pins": [WADE]}
    whole = backup(sample, good)
    cases = [
        (b"", "not a backup"),
        (whole[:-20], "damaged or cut short"),
        (b"\x89PNG\r\n\x1a\n", "not a backup"),
        (whole.replace(b"Ash", b"Zo\xeb"), "damaged"),
        (b"null", "not a backup"),
        (backup(sample, good | {"pins": [None]}), "damaged"),
        (json.dumps(ASH | {"format": 1, "game": "g"}).encode(), "single build"),
        (backup(sample, good, records=[]), "damaged"),
        (backup(sample, good, format=2), "newer version"),
        (whole.replace(b'"3"', b"[" * 5000 + b"]" * 5000), "damaged"),
        (whole + b" " * 20_000_000, "too large"),
        (backup(sample, good | {"log": ["x" * 6_000_000]}), "no room"),
        (backup(HOSTILE, good), f"another site, {HOSTILE}"),
    ]
    open_with(page, sample, {"pins": [WILL]})
    before = stored_texts(page)
    for content, message in cases:
        restore(page, content, message)
        expect(page.locator(".rb-backup-status")).to_contain_text("Nothing was changed.")
        assert stored_texts(page) == before
    press(page, "This site has moved")
    expect(page.locator(".rb-binder h2.rb-name")).to_have_text(["Will", "Wade"])
