"""`rulebinder serve` in Chromium."""

import pytest
from playwright.sync_api import expect
from support.browsing import follow, press
from support.sample import search
from support.serving import RULEBINDER, serving
from support.sites import write_files

MOVE = "content/g/move/toss.yaml"


@pytest.fixture
def served(make_site):
    root = make_site({"content/g/game.yaml": "name: G", MOVE: "name: Toss\nroll: 1d1 + 100"})
    with serving(root, *RULEBINDER) as server:
        yield root, server.url


def test_edits_and_mistakes_reach_the_browser(served, page):
    root, url = served
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.goto(f"{url}g/")
    press(page, "Dice tray")
    page.wait_for_selector("html[data-python]")
    page.keyboard.press("Escape")
    follow(page, f"{url}g/move/toss/")
    press(page.locator(".rb-roll"), "Roll")
    expect(page.locator(".rb-total")).to_have_text("101")
    assert len(workers) == 1

    write_files(root, {MOVE: "name: Toss\nrol: 1d1 + 200"})
    expect(page.locator("pre")).to_contain_text(
        'toss.yaml:2:1: error: this move has no field "rol"'
    )
    write_files(root, {MOVE: "name: Toss\nroll: 1d1 + 200\ntext: Spin a doubloon."})
    expect(page.locator(".rb-formula")).to_contain_text("200")
    press(page.locator(".rb-roll"), "Roll")
    expect(page.locator(".rb-total")).to_have_text("201")
    page.keyboard.press("/")
    expect(search(page, "doubloon")).to_contain_text(["Toss"])

    (root / MOVE).rename(root / "content/g/move/flip.yaml")
    expect(page.locator(".rb-formula")).to_have_count(0)
    assert page.request.get(f"{url}g/move/flip/").ok
    assert page.request.get(f"{url}g/move/toss/").status == 404
