import json
import shutil
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support import chromium
from support import server as hosting
from support.sample import entries, search
from support.sites import BARE_SITE, build_site, write_files

from rulebinder.site.output import offline
from rulebinder.site.output.folder import Folder

TOSS = "derelicts/move/toss/"
ADDED = "derelicts/feat/added/"
FIRST_WORKER = Path(hosting.__file__).with_name("first-service-worker.js")


def version(number):
    toss = {"name": "Toss", "text": f"Version {number}.", "roll": f"1d1 + {number}00"}
    rules = {"move/toss": toss, "feat/will": {"name": "Will"}}
    if number == 8:
        rules["feat/added"] = {"name": "Added", "text": "Changes [[Toss]]."}
    return BARE_SITE | entries(derelicts=rules)


@pytest.fixture(scope="module")
def versions(made_once):
    def build_both(folder):
        url = hosting.free_site_url()
        for number in (7, 8):
            build_site(write_files(folder / str(number), version(number)), site_url=url)

    return sorted(made_once("versions", build_both).glob("*/site"))


@pytest.fixture
def whole_browser(playwright):
    """Only this can say whether a site is installable."""
    with chromium.launch(playwright) as running:
        yield running


@pytest.fixture
def live(versions, tmp_path):
    return shutil.copytree(versions[0], tmp_path / "live")


@pytest.fixture
def requested(monkeypatch):
    paths = []
    monkeypatch.setattr(hosting.Handler, "log_request", lambda self, *_: paths.append(self.path))
    return paths


def deploy(site, live):
    shutil.copytree(site, live, dirs_exist_ok=True, copy_function=shutil.copy)


def as_first_release(live):
    """Gives the site the first release's worker, and scripts at an address of their own."""
    (scripts,) = (live / "assets/rulebinder").glob("*/js")
    folder = scripts.parent
    folder.rename(folder.with_name("earlier"))
    for file in live.rglob("*.html"):
        file.write_bytes(file.read_bytes().replace(folder.name.encode(), b"earlier"))
    offline.write_offline(Folder(live), "House Rules", "#223344")
    listing = (live / "sw.js").read_text("utf-8").partition("\n")[0]
    (live / "sw.js").write_text(f"{listing}\n{FIRST_WORKER.read_text('utf-8')}", "utf-8")


def expect_state(page, text):
    expect(page.locator(".rb-offline")).to_contain_text(text)


def visit(page, address):
    page.goto(address)
    expect_state(page, "Saved for offline use")


def expect_version(page, number):
    expect(page.locator("article.rb-entry")).to_contain_text(f"Version {number}.")
    page.locator(".rb-roll").get_by_role("button", name="Roll").click()
    expect(page.locator(".rb-roll").get_by_role("status").first).to_contain_text(f"{number}01")


def test_after_one_visit_everything_works_with_the_server_stopped(
    whole_browser, new_page, serve, sample_site
):
    server, page = (
        serve(sample_site),
        new_page(first_visit=True, offline=True, browser=whole_browser),
    )
    visit(page, server.url)
    browser = page.context.new_cdp_session(page)
    faults = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [fault for fault in faults if fault["errorId"] != "in-incognito"] == []
    server.stop()
    browser.send("Network.clearBrowserCache")

    pages = [f.parent.relative_to(sample_site).as_posix() for f in sample_site.rglob("index.html")]
    all_load = "paths => Promise.all(paths.map((path) => fetch(path + '/').then((r) => r.ok)))"
    assert all(page.evaluate(all_load, pages))
    for address in (
        "derelicts/gadget/?q=anvil",
        "derelicts/gadget?q=anvil",
        "derelicts/gadget/index.html?q=anvil",
    ):
        page.goto(server.url + address)
        expect(page.get_by_text("1 of 4 entries")).to_be_visible()

    page.goto(server.url)
    page.evaluate("window.sameVisit = true")
    page.keyboard.press("/")
    search(page, "hulk").first.click()
    page.locator(".rb-roll").get_by_role("button", name="Roll").click()
    expect(page.locator(".rb-roll").get_by_role("status").first).to_contain_text(
        "something", ignore_case=True
    )
    assert page.evaluate("window.sameVisit")
    page.goto(server.url + "print/book.pdf")
    expect(page.locator("h1")).to_have_text("Not in the saved copy")


def test_a_deploy_is_offered_reuses_files_and_moves_every_tab(
    new_page, serve, versions, live, requested
):
    server, page = serve(live), new_page(offline=True)
    visit(page, server.url + TOSS)
    expect_version(page, 7)
    other = page.context.new_page()
    visit(other, server.url + TOSS)
    deploy(versions[1], live)
    requested.clear()
    page.reload()
    reload = page.get_by_role("button", name="Reload")
    expect(reload).to_be_visible()
    assert any(path.endswith(TOSS) for path in requested)
    assert not [path for path in requested if "pyodide" in path or "feat/will" in path]
    server.stop()
    expect_version(page, 7)
    reload.click()
    expect_version(page, 8)
    expect(other.locator("article.rb-entry")).to_contain_text("Version 8.")
    stale = """async () => {
      const cache = await caches.open((await caches.keys()).find((name) => name.endsWith("offline")));
      const pages = (await cache.matchAll()).filter((r) => r.headers.get("Content-Type").includes("html"));
      return (await Promise.all(pages.map((r) => r.text()))).some((text) => text.includes("Version 7."));
    }"""
    assert not page.evaluate(stale)


def test_half_a_deploy_is_never_used_and_a_plain_reload_takes_the_whole(
    new_page, serve, versions, live
):
    server, page = serve(live), new_page(offline=True)
    visit(page, server.url + TOSS)
    deploy(versions[1], live)
    shutil.copy(versions[0] / TOSS / "index.html", live / TOSS)
    page.reload()
    expect_state(page, "you still have the earlier rules")
    expect_version(page, 7)
    deploy(versions[1], live)
    page.get_by_role("button", name="Try again").click()
    expect_state(page, "A new version")
    page.reload()
    expect_version(page, 8)


@pytest.fixture(params=["this worker", "the first release's worker"])
def outdated(request, new_page, serve, versions, live):
    """A page that has saved version 7, and its server, which now has version 8."""
    if "first" in request.param:
        as_first_release(live)
    server, page = serve(live), new_page(offline=True)
    visit(page, server.url + TOSS)
    deploy(versions[1], live)
    return page, server


@pytest.mark.parametrize("address", [f"binder/#v=1&pins={TOSS[:-1]}", f"{TOSS}?seed=1#top"])
def test_while_a_deploy_is_on_offer_an_address_with_a_fragment_opens(outdated, address):
    page, server = outdated
    page.reload()
    expect_state(page, "A new version")
    page.goto(server.url + address, wait_until="commit")
    expect_version(page, 8)
    assert page.url == server.url + address


@pytest.mark.parametrize("is_on_offer", [False, True])
def test_a_link_to_a_new_entry_brings_its_whole_deploy(outdated, is_on_offer):
    page, server = outdated
    if is_on_offer:
        page.reload()
        expect_state(page, "A new version")
    other = page.context.new_page()
    other.goto(f"{server.url}{ADDED}#top", wait_until="commit")
    expect_version(page, 8)
    expect_state(other, "Saved for offline use")
    other.locator("article").get_by_role("link", name="Toss").click()
    expect(other.locator(".rb-page")).to_contain_text("Version 8.")


def test_a_new_entry_of_a_deploy_that_cannot_be_saved_can_be_read_online(
    new_page, serve, versions, live
):
    server, page = serve(live), new_page(offline=True)
    visit(page, server.url + TOSS)
    deploy(versions[1], live)
    shutil.copy(versions[0] / TOSS / "index.html", live / TOSS)
    page.goto(server.url + ADDED)
    expect(page.get_by_role("status")).to_contain_text("could not be saved")
    page.get_by_role("button", name="read online").click()
    expect(page.locator("article.rb-entry")).to_contain_text("Changes Toss")


def test_a_page_that_is_no_part_of_the_site_is_let_through(new_page, serve, live):
    server, page = serve(live), new_page(offline=True)
    visit(page, server.url)
    write_files(live, {"neighbour/index.html": "<h1>Next door</h1>"})
    page.goto(server.url + "neighbour/")
    expect(page.locator("h1")).to_have_text("Next door")


def test_a_shared_binder_with_a_new_entry_offers_the_new_version(new_page, serve, versions, live):
    server, page = serve(live), new_page(offline=True)
    visit(page, server.url)
    deploy(versions[1], live)
    page.goto(f"{server.url}binder/#v=1&pins={ADDED[:-1]}")
    expect(page.locator(".rb-binder-sheet")).to_contain_text("not in your saved copy")
    page.get_by_role("button", name="Look in the new version").click()
    expect(page.locator(".rb-binder-sheet")).to_contain_text("Changes Toss")


def test_a_large_site_waits_to_be_asked_and_the_copy_can_be_removed(
    new_page, serve, live, monkeypatch
):
    monkeypatch.setattr(offline, "SMALL_FILES", 10)
    offline.write_offline(Folder(live), "House Rules", "#223344")
    megabytes = json.loads((live / "offline.json").read_text("utf-8"))["bytes"] / 1e6
    server, page = serve(live), new_page(offline=True)
    page.goto(server.url)
    notices = page.locator(".rb-notices")
    expect(notices).to_contain_text(f"{round(megabytes, 1):g} MB")
    assert not any(name.endswith("offline") for name in page.evaluate("caches.keys()"))
    page.evaluate(
        """() => new MutationObserver(() => {
          window.furthest = document.querySelector(".rb-notices progress")?.value || window.furthest;
        }).observe(document.body, { subtree: true, attributes: true })"""
    )
    notices.get_by_role("button", name="Save offline").click()
    expect(notices).to_contain_text("now works with no signal")
    assert page.evaluate("window.furthest") > 0
    page.get_by_role("button", name="Remove the copy").click()
    expect_state(page, "Save offline")
    assert not any(name.endswith("offline") for name in page.evaluate("caches.keys()"))


def test_full_storage_is_reported_and_the_site_still_works(new_page, serve, live):
    server, page = serve(live), new_page(first_visit=True, offline=True)
    quota = {"origin": server.url.removesuffix(hosting.PREFIX), "quotaSize": 2_000_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.goto(server.url + TOSS)
    expect(page.locator(".rb-notices")).to_contain_text("storage is full")
    expect_version(page, 7)


def test_a_copy_that_the_address_no_longer_publishes_offers_the_live_site(
    new_page, serve, versions, live
):
    server, page = serve(live), new_page(offline=True)
    visit(page, server.url + TOSS)
    deploy(versions[1], live)
    for name in ("sw.js", "offline.json"):
        (live / name).unlink()
    page.reload()
    page.get_by_role("button", name="Show the live site").click()
    expect(page.locator("article.rb-entry")).to_contain_text("Version 8.")


def test_a_slow_download_keeps_sending_the_worker_events(new_page, serve, live, monkeypatch):
    """Firefox would stop it after a minute without one."""
    released, get = threading.Event(), hosting.Handler.do_GET

    def stall(handler):
        if handler.path.endswith(TOSS):
            released.wait(30)
        get(handler)

    monkeypatch.setattr(hosting.Handler, "do_GET", stall)
    page = new_page(offline=True)
    page.clock.install()
    page.add_init_script("window.sent = 0; ServiceWorker.prototype.postMessage = () => sent++")
    page.goto(serve(live).url)
    expect_state(page, "Saving for offline use")
    before = page.evaluate("sent")
    page.clock.run_for(50_000)
    assert page.evaluate("sent") > before
    released.set()
    expect_state(page, "Saved for offline use")
    before = page.evaluate("sent")
    page.clock.run_for(50_000)
    assert page.evaluate("sent") == before
