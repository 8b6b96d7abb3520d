"""One visit in WebKit, the engine of every browser on an iPhone."""

import pytest
from support import webkit
from support.sample import RARE_MODULES

WATCH = """
  window.faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
"""


@pytest.fixture
def safari(tmp_path):
    with webkit.launch(tmp_path) as browser:
        yield browser


def test_a_player_searches_rolls_pins_and_builds(safari, site_url):
    safari.goto(site_url)
    safari.run(WATCH)
    safari.click('[data-rb-open="search"]')
    safari.type("dialog[open] input[type=search]", "pick a lock")
    safari.click("dialog[open] a", "Pick a Lock Under Pressure")
    safari.find("article.rb-entry h1", "Pick a Lock Under Pressure")

    safari.click(".rb-roll button", "Roll")
    safari.find(".rb-roll [role=status] .rb-die")

    safari.click(".rb-pin")
    safari.find(".rb-pin", "Pinned")
    safari.click(".rb-notice button", "Back up")
    safari.find(".rb-binder-sheet h2", "Pick a Lock Under Pressure")
    safari.find("#backup[open] button:enabled", "Save a backup")
    safari.find(".rb-offline", "Saved for offline use")
    assert safari.run("return faults") == []

    # This page and its Python come from the saved copy.
    safari.goto(site_url + "space-marines/builder/")
    safari.run(WATCH)
    assert safari.run("return navigator.serviceWorker.controller !== null")
    safari.type('[name="points_brawn"]', "4")
    safari.find('[data-part="form"] [data-result="brawn"] dd > strong', "9")
    assert safari.run("return faults") == []


def test_a_rare_module_comes_from_the_saved_copy(safari, make_site, build, serve):
    """Its request is synchronous, which an engine might keep from the service worker."""
    server = serve(build(make_site(RARE_MODULES)))
    safari.goto(server.url)
    safari.find(".rb-offline", "Saved for offline use")
    server.stop()
    safari.goto(server.url + "g/rule/average/")
    safari.click(".rb-live button", "Work")
    safari.find('[data-result="median"]', "42")
