"""`rulebinder serve` in Chromium, and the options of `mkdocs serve`."""

import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect
from support.browsing import follow, press
from support.server import free_site_url
from support.sites import write_files

MOVE = "content/g/move/toss.yaml"


@contextmanager
def serving(root, *command):
    """The last word of `command` has `{}` where the port goes."""
    port = urlsplit(free_site_url()).port
    command = [sys.executable, "-m", *command[:-1], command[-1].format(port)]
    with subprocess.Popen(command, cwd=root, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert any("Serving on" in line for line in server.stderr)
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()


def text_at(url):
    with urlopen(url, timeout=30) as reply:
        return reply.read().decode()


@pytest.fixture
def root(make_site):
    return make_site({"content/g/game.yaml": "name: G", MOVE: "name: Toss\nroll: 1d1 + 100"})


@pytest.fixture
def served(root):
    with serving(root, "rulebinder", "serve", "--port={}") as url:
        yield root, url


def test_entries_are_served_without_live_reload(root):
    with serving(root, "mkdocs", "serve", "--no-livereload", "--dev-addr=127.0.0.1:{}") as url:
        assert "Toss" in text_at(f"{url}g/move/toss/")


def test_a_dirty_rebuild_keeps_the_pages_that_did_not_change(root):
    write_files(root, {"docs/index.md": "# Our own home page"})
    with serving(root, "mkdocs", "serve", "--dirty", "--dev-addr=127.0.0.1:{}") as url:
        write_files(root, {"docs/new.md": "# New"})
        deadline = time.monotonic() + 30
        while f"{url}new/" not in text_at(f"{url}sitemap.xml"):
            assert time.monotonic() < deadline
            time.sleep(0.2)
        assert "Our own home page" in text_at(url)


def test_edits_and_mistakes_reach_the_browser(served, page):
    root, url = served
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.goto(f"{url}g/")
    page.wait_for_selector("html[data-python]")
    follow(page, f"{url}g/move/toss/")
    press(page.locator(".rb-roll"), "Roll")
    expect(page.locator(".rb-total")).to_have_text("101")
    assert len(workers) == 1

    write_files(root, {MOVE: "name: Toss\nrol: 1d1 + 200"})
    expect(page.locator("pre")).to_contain_text(
        'toss.yaml:2:1: error: this move has no field "rol"'
    )
    write_files(root, {MOVE: "name: Toss\nroll: 1d1 + 200"})
    expect(page.locator(".rb-formula")).to_contain_text("200")
    press(page.locator(".rb-roll"), "Roll")
    expect(page.locator(".rb-total")).to_have_text("201")

    (root / MOVE).rename(root / "content/g/move/flip.yaml")
    expect(page.locator(".rb-formula")).to_have_count(0)
    assert page.request.get(f"{url}g/move/flip/").ok
    assert page.request.get(f"{url}g/move/toss/").status == 404
