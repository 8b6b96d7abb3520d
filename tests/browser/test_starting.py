"""What Python starts from, and what waits for it."""

import shutil

import pytest
from playwright.sync_api import expect
from support import chromium
from support.browsing import follow, hold_python, press
from support.hosts import host
from support.sample import RARE_MODULES, SAMPLE, WITHOUT_ROLLERS
from support.server import Server

MOVE = "derelicts/move/scout-the-wreck/"
SOURCE = {"python_stdlib.zip", "python.json"}


def watch(page):
    """The names of the files that are asked for from now on."""
    names = []
    page.context.on("request", lambda request: names.append(request.url.rpartition("/")[2]))
    return names


def expect_roll(page):
    press(page.locator(".rb-roll"), "Roll")
    expect(page.locator(".rb-roll:not(.rb-earlier) .rb-total")).to_have_count(1)


def expect_offline(page, text):
    expect(page.locator(".rb-offline")).to_contain_text(text)


def test_rolls_and_sheets_need_only_the_bytecode(page, site_url):
    asked = watch(page)
    page.goto(site_url + "microlite20/move/pick-a-lock-under-pressure/")
    expect_roll(page)
    assert "builder.css" not in asked
    follow(page, site_url + "microlite20/builder/")
    page.get_by_role("textbox", name="Strength").first.fill("15")
    press(page, "More")
    press(page, "Share")
    assert "python.bin" in asked and not SOURCE & set(asked)
    assert not page.failed


def test_a_page_with_dice_starts_python_before_the_other_scripts_come(new_page, sample):
    page = new_page(first_visit=True)
    page.route("**/js/main.js", lambda _: None)
    page.goto(sample + MOVE, wait_until="commit")
    expect(page.locator("html")).to_have_attribute("data-python", "ready")


def test_the_dice_ask_for_all_their_scripts_in_one_round(new_page, sample):
    page = new_page(first_visit=True)
    asked = watch(page)
    page.route("**/js/{main,dice}.js", lambda _: None)
    with page.expect_response("**/python/worker.js"):
        page.goto(sample + MOVE, wait_until="commit")
    assert {"client.js", "crashes.js", "flags.js"} <= set(asked)


DAMAGE = {
    "junk": lambda _: b"<h1>Sign in to use this network</h1>",
    "cut short": lambda whole: whole[:-2000],
    "one wrong byte": lambda whole: whole[:9000] + bytes([whole[9000] ^ 1]) + whole[9001:],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_bytecode_gives_way_to_the_source(page, sample, sample_site, damage):
    whole = next(sample_site.rglob("python.bin")).read_bytes()
    page.route("**/python.bin", lambda route: route.fulfill(body=DAMAGE[damage](whole)))
    asked = watch(page)
    page.goto(sample + MOVE)
    expect_roll(page)
    assert set(asked) >= SOURCE


def test_a_site_built_without_node_rolls_with_no_signal(
    new_page, make_site, build, serve, monkeypatch, tmp_path
):
    which = shutil.which
    monkeypatch.setattr(shutil, "which", lambda name: None if name == "node" else which(name))
    monkeypatch.setenv("RULEBINDER_CACHE", str(tmp_path))
    site = build(make_site(SAMPLE))
    assert next(site.rglob("python.bin")).read_bytes() == b""
    server, page = serve(site), new_page(offline=True)
    page.goto(server.url)
    expect_offline(page, "Saved for offline use")
    server.stop()
    page.goto(server.url + MOVE)
    expect_roll(page)


def test_a_games_code_can_import_any_standard_module(page, make_site, build, serve):
    page.goto(serve(build(make_site(RARE_MODULES))).url + "g/rule/average/")
    page.context.route("**/python_stdlib.zip", lambda route: route.abort(), times=1)
    press(page, "Work")
    expect(page.locator(".rb-notices")).to_contain_text("Check your connection")

    # The download is not held against the procedure's 15 seconds.
    held = []
    page.context.route("**/python_stdlib.zip", lambda route: held.append(route))
    page.clock.install()
    page.get_by_role("button", name="Work").click()
    while not held:
        page.wait_for_timeout(20)
    page.evaluate("new Promise((done) => requestAnimationFrame(done))")
    page.clock.run_for(60_000)
    held[0].continue_()
    expect(page.locator('[data-result="median"]')).to_contain_text("42")


def test_the_save_waits_for_the_dice(new_page, sample):
    page = new_page(offline=True)
    release = hold_python(page)
    page.goto(sample + MOVE)
    expect_offline(page, "Save offline")
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    release()
    expect_offline(page, "Saved for offline use")


def test_a_reader_who_asks_for_the_save_does_not_wait(new_page, sample):
    page = new_page(offline=True)
    page.route("**/python/worker.js", lambda _: None)
    page.goto(sample + MOVE)
    press(page, "Save offline")
    expect_offline(page, "Saved for offline use")


def test_dice_that_fail_do_not_stop_the_save(new_page, sample):
    page = new_page(offline=True)
    page.route("**/python/worker.js", lambda route: route.abort())
    page.goto(sample + MOVE)
    expect_offline(page, "Saved for offline use")
    assert not page.workers


def test_dice_that_are_held_back_after_a_crash_do_not_stop_the_save(new_page, sample):
    page = new_page(offline=True)
    page.add_init_script("localStorage['rulebinder:/house-rules/:device:starting'] = '{}'")
    page.goto(sample + MOVE)
    expect(page.get_by_role("button", name="Start the dice")).to_be_visible()
    expect_offline(page, "Saved for offline use")


def test_a_site_without_rollers_is_saved(new_page, make_site, build, serve):
    page = new_page(offline=True)
    page.goto(serve(build(make_site(SAMPLE | WITHOUT_ROLLERS))).url)
    expect_offline(page, "Saved for offline use")


def test_python_is_saved_first_and_downloaded_once(playwright, sample_site, tmp_path):
    handler = host(sample_site)
    server = Server(sample_site, handler)
    with chromium.launch_profile(playwright, tmp_path) as context:
        page = context.new_page()
        page.goto(server.url + MOVE)
        expect_offline(page, "Saved for offline use")
    server.stop()
    names = [path.rpartition("/")[2] for path in handler.asked]
    assert [names.count(name) for name in ("pyodide.asm.wasm", "python.bin")] == [1, 1]
    # The page had no need of the source, so it is all of Python that is left to fetch.
    saving = names[names.index("sw.js") :]
    assert max(map(saving.index, SOURCE)) < len(saving) / 2


def test_the_bytecode_that_earlier_releases_kept_is_cleared_away(page, sample):
    page.goto(sample + "offline.json")
    page.evaluate("caches.open('rulebinder:/house-rules/:python')")
    page.goto(sample + MOVE)
    expect_roll(page)
    assert page.evaluate("caches.keys()") == []
