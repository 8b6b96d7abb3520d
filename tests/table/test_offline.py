import json
import shutil
import threading

import pytest
from playwright.sync_api import expect
from support import server as hosting
from support.sites import BARE_SITE, build_site, write_files
from table.sample import entries, search

from rulebinder.site import offline

TOSS = "derelicts/move/toss/"


def edition(number):
    toss = {"name": "Toss", "text": f"Edition {number}.", "roll": f"1d1 + {number}00"}
    return BARE_SITE | entries(derelicts={"move/toss": toss, "feat/will": {"name": "Will"}})


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    url = hosting.free_site_url()
    roots = [write_files(tmp_path_factory.mktemp("edition"), edition(n)) for n in (7, 8)]
    return [build_site(root, site_url=url) for root in roots]


@pytest.fixture
def live(editions, tmp_path):
    return shutil.copytree(editions[0], tmp_path / "live")


@pytest.fixture
def requested(monkeypatch):
    paths = []
    monkeypatch.setattr(hosting.Handler, "log_request", lambda self, *_: paths.append(self.path))
    return paths


def deploy(site, live):
    shutil.copytree(site, live, dirs_exist_ok=True, copy_function=shutil.copy)


def expect_state(page, text):
    expect(page.locator(".rb-offline")).to_contain_text(text)


def visit(page, address):
    page.goto(address)
    expect_state(page, "Saved for offline use")


def expect_edition(page, number):
    expect(page.locator("article.rb-entry")).to_contain_text(f"Edition {number}.")
    page.locator(".rb-roll").get_by_role("button", name="Roll").click()
    expect(page.locator(".rb-roll").get_by_role("status").first).to_contain_text(f"{number}01")


def test_after_one_visit_everything_works_with_the_server_stopped(new_page, serve, sample_site):
    server, page = serve(sample_site), new_page()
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
    new_page, serve, editions, live, requested
):
    server, page = serve(live), new_page()
    visit(page, server.url + TOSS)
    other = page.context.new_page()
    visit(other, server.url + TOSS)
    deploy(editions[1], live)
    requested.clear()
    page.reload()
    reload = page.get_by_role("button", name="Reload")
    expect(reload).to_be_visible()
    assert any(path.endswith(TOSS) for path in requested)
    assert not [path for path in requested if "pyodide" in path or "feat/will" in path]
    server.stop()
    expect_edition(page, 7)
    reload.click()
    expect_edition(page, 8)
    expect(other.locator("article.rb-entry")).to_contain_text("Edition 8.")
    stale = """async () => {
      const cache = await caches.open((await caches.keys()).find((name) => name.endsWith("offline")));
      const pages = (await cache.matchAll()).filter((r) => r.headers.get("Content-Type").includes("html"));
      return (await Promise.all(pages.map((r) => r.text()))).some((text) => text.includes("Edition 7."));
    }"""
    assert not page.evaluate(stale)


def test_half_a_deploy_is_never_used_and_a_plain_reload_takes_the_whole(
    new_page, serve, editions, live
):
    server, page = serve(live), new_page()
    visit(page, server.url + TOSS)
    deploy(editions[1], live)
    shutil.copy(editions[0] / TOSS / "index.html", live / TOSS)
    page.reload()
    expect_state(page, "you still have the earlier rules")
    expect_edition(page, 7)
    deploy(editions[1], live)
    page.get_by_role("button", name="Try again").click()
    expect_state(page, "A new version")
    page.reload()
    expect_edition(page, 8)


def test_a_large_site_waits_to_be_asked_and_the_copy_can_be_removed(
    new_page, serve, live, monkeypatch
):
    monkeypatch.setattr(offline, "SMALL_FILES", 10)
    offline.write_offline(live, "House Rules", "#223344")
    megabytes = json.loads((live / "offline.json").read_text("utf-8"))["bytes"] / 1e6
    server, page = serve(live), new_page()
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
    server, page = serve(live), new_page()
    quota = {"origin": server.url.removesuffix(hosting.PREFIX), "quotaSize": 2_000_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.goto(server.url + TOSS)
    expect(page.locator(".rb-notices")).to_contain_text("storage is full")
    expect_edition(page, 7)


def test_a_copy_that_the_address_no_longer_publishes_offers_the_live_site(
    new_page, serve, editions, live
):
    server, page = serve(live), new_page()
    visit(page, server.url + TOSS)
    deploy(editions[1], live)
    for name in ("sw.js", "offline.json"):
        (live / name).unlink()
    page.reload()
    page.get_by_role("button", name="Show the live site").click()
    expect(page.locator("article.rb-entry")).to_contain_text("Edition 8.")


def test_pdfs_and_what_hosts_withhold_are_not_listed(tmp_path):
    kept = [
        "assets/map.png",
        "index.html",
        "manifest.webmanifest",
        "print/index.html",
        "sitemap.xml",
    ]
    write_files(tmp_path, dict.fromkeys([*kept, "print/a/book.pdf", ".nojekyll", "CNAME"], "x"))
    offline.write_offline(tmp_path, "House Rules", "#223344")
    listing = (tmp_path / "sw.js").read_text("utf-8").splitlines()[0]
    listed = json.loads(listing.removeprefix("const FILES = ").removesuffix(";"))
    assert sorted(listed) == ["assets/icon-192.png", "assets/icon-512.png", *kept]


def test_a_slow_download_keeps_sending_the_worker_events(new_page, serve, live, monkeypatch):
    """Firefox would stop it after a minute without one."""
    released, get = threading.Event(), hosting.Handler.do_GET

    def stall(handler):
        if handler.path.endswith(TOSS):
            released.wait(30)
        get(handler)

    monkeypatch.setattr(hosting.Handler, "do_GET", stall)
    page = new_page()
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
