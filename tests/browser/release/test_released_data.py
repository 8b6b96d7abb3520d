"""What players stored with a release still opens whole."""

import json
import shutil

import pytest
from playwright.sync_api import expect
from support.browsing import fill_in, follow, press, settle
from support.releases import FORMAT_1, as_released, recorded
from support.server import Server


@pytest.fixture(scope="module")
def lanterns_url(build, tmp_path_factory):
    root = shutil.copytree(FORMAT_1 / "site", tmp_path_factory.mktemp("released") / "root")
    server = Server(build(root))
    yield server.url
    server.stop()


@pytest.fixture(params=["lanterns", "shipped"])
def release(request):
    """A site's address, and what a browser kept from it."""
    url = request.getfixturevalue("site_url" if request.param == "shipped" else "lanterns_url")
    return url, recorded(request.param)


def come_back(page, url, kept):
    page.goto(url + "credits/")
    page.evaluate("(kept) => Object.assign(localStorage, kept)", kept["storage"])
    page.goto(url)


def expect_figures(within, figures):
    for key, value in figures.items():
        expect(within.locator(f'[data-result="{key}"] dd > strong').first).to_have_text(value)


def expect_build(page, build):
    expect(page.get_by_label("Name", exact=True).first).to_have_value(build["file"]["name"])
    expect(page.get_by_role("textbox", name="Notes")).to_have_value(build["file"]["notes"])
    settle(page)
    expect_figures(page, build["figures"])
    press(page, "Play", exact=True)
    for label, count in build["counters"].items():
        expect(page.get_by_role("textbox", name=label, exact=True)).to_have_value(count)
    press(page, "More", exact=True)
    with page.expect_download() as download:
        press(page, "Export")
    exported = json.loads(download.value.path().read_bytes())
    stored = {key: part for key, part in build["file"].items() if key != "format"}
    assert as_released(exported, stored) == stored


def test_pins_builds_and_a_run_under_way_are_in_storage(page, release):
    url, kept = release
    come_back(page, url, kept)
    follow(page, url + "binder/")
    expect(page.locator(".rb-binder h2.rb-name")).to_have_text(kept["pins"])
    press(page, "Dice tray")
    expect(page.get_by_role("log").get_by_role("listitem")).to_contain_text(kept["log"])
    page.keyboard.press("Escape")

    follow(page, url + kept["typed"]["page"])
    expect(page.get_by_label(kept["typed"]["label"], exact=True).first).to_have_value(
        kept["typed"]["value"]
    )
    run = kept["run"]
    follow(page, url + run["page"])
    for words in run["now"]:
        expect(page.locator(".rb-procedure").first).to_contain_text(words)
    press(page, "Undo")
    for words in run["undone"]:
        expect(page.locator(".rb-procedure").first).to_contain_text(words)

    for game, build in kept["builds"].items():
        follow(page, f"{url}{game}/builder/")
        expect_build(page, build)
    expect(page.locator(".rb-notice")).to_have_count(0)


def test_files_and_links_open(page, release):
    url, kept = release
    page.goto(url + kept["binder_link"])
    expect(page.locator(".rb-binder h2.rb-name")).to_have_text(kept["pins"])
    for game, build in kept["builds"].items():
        follow(page, url + build["link"])
        expect_build(page, build)
        follow(page, url)
        page.evaluate("localStorage.clear()")
        follow(page, f"{url}{game}/builder/")
        content = json.dumps(build["file"]).encode()
        file = {"name": "build.json", "mimeType": "application/json", "buffer": content}
        page.locator("input[type=file]").set_input_files(file)
        expect_build(page, build)


def test_an_owners_roller_procedure_and_builder_run(page, lanterns_url):
    page.goto(f"{lanterns_url}lanterns/rule/long-watch/")
    watch = page.locator(".rb-procedure")
    fill_in(watch, {"spare": 2})
    press(watch, "Roll an hour")
    expect_figures(watch, {"hours": "1", "omen": "A moth", "counter": "lanterns/charm/fog-bank"})
    expect(watch).to_contain_text("A dry lamp goes out at once.")

    follow(page, f"{lanterns_url}lanterns/builder/")
    fill_in(page.locator(".rb-builder"), {"level": 4})
    press(page, "Play", exact=True)
    press(page, "Roll Strike")
    expect(page.get_by_role("dialog").locator(".rb-total")).to_have_text("5")  # 1d1 + level
    assert not page.failed
