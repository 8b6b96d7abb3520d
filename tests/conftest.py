import os
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright
from support import chromium
from support.server import Server
from support.sites import BARE_SITE, REPO, build_site, run_cli, write_files

PHONE = {"width": 390, "height": 844}
# Long enough for Pyodide's cold start on a busy machine.
PATIENCE_MS = int(os.environ.get("RB_PATIENCE_MS", 60_000))


@pytest.fixture
def make_site(tmp_path_factory):
    return lambda files: write_files(tmp_path_factory.mktemp("root"), BARE_SITE | files)


@pytest.fixture(scope="session")
def cli():
    return run_cli


@pytest.fixture(scope="session")
def build():
    return build_site


@pytest.fixture
def serve():
    servers = []

    def start(site_dir):
        servers.append(Server(site_dir))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture(scope="session")
def shipped():
    from rulebinder.content import load

    return load(REPO)


@pytest.fixture(scope="session")
def shipped_site(tmp_path_factory):
    if built := os.environ.get("RB_SITE"):
        return Path(built)
    return build_site(REPO, tmp_path_factory.mktemp("shipped"))


@pytest.fixture(scope="session")
def site_url(shipped_site):
    server = Server(shipped_site)
    yield server.url
    server.stop()


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        running = chromium.launch(playwright)
        yield running
        running.close()


@pytest.fixture
def new_page(browser):
    """Opens pages that fail the test on a script error or a request that leaves loopback."""
    contexts, faults = [], []

    def note_outside(request):
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and not address.hostname.startswith("127."):
            faults.append(f"outside request: {request.url}")

    def open_page(**options):
        context = browser.new_context(**{"viewport": PHONE} | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.failed = failed = []
        context.on("request", note_outside)
        context.on("response", lambda reply: reply.status >= 400 and failed.append(reply.url))
        # Leaving a page cancels what it was still fetching, which is no failure.
        context.on(
            "requestfailed",
            lambda request: "ERR_ABORTED" in request.failure or failed.append(request.url),
        )
        page.on("pageerror", lambda error: faults.append(f"script error: {error.stack or error}"))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()
