import os
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright
from support import chromium, server
from support.sample import SAMPLE
from support.sites import BARE_SITE, build_site, write_files

PHONE = {"width": 390, "height": 844}
# Long enough for Pyodide's cold start on a busy machine.
PATIENCE_MS = int(os.environ.get("RB_PATIENCE_MS", 60_000))
TWO_LISTS = "# Kit\n\n{{ entries('derelicts/gadget') }}\n\n{{ entries('derelicts/feat') }}\n"

# Starting Python is most of what a test costs, so it starts only when something calls it.
NEVER_IDLE = "window.requestIdleCallback = () => {}"


def serving(site):
    running = server.Server(site)
    yield running.url
    running.stop()


@pytest.fixture(scope="session")
def site_url(shipped_site):
    yield from serving(shipped_site)


@pytest.fixture(scope="session")
def sample_site(made_once):
    files = BARE_SITE | SAMPLE | {"docs/kit.md": TWO_LISTS}
    return made_once("sample", lambda root: build_site(write_files(root, files))) / "site"


@pytest.fixture(scope="session")
def sample(sample_site):
    yield from serving(sample_site)


@pytest.fixture(scope="session")
def playwright():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    with chromium.launch_shell(playwright) as running:
        yield running


@pytest.fixture
def new_page(browser):
    """Opens pages that fail the test on a script error or a request that leaves loopback.

    With `first_visit`, Python starts unasked. With `offline` it does too, and the site is saved.
    """
    contexts, faults = [], []

    def note_outside(request):
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and not address.hostname.startswith("127."):
            faults.append(f"outside request: {request.url}")

    def open_page(first_visit=False, offline=False, browser=browser, **options):
        usual = {"viewport": PHONE, "service_workers": "allow" if offline else "block"}
        context = browser.new_context(**usual | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        if not (first_visit or offline):
            context.add_init_script(NEVER_IDLE)
        page = context.new_page()
        page.failed = failed = []
        context.on("request", note_outside)
        context.on("response", lambda reply: reply.status >= 400 and failed.append(reply.url))
        # Leaving a page cancels what it was still fetching, which is no failure.
        context.on(
            "requestfailed",
            lambda request: "ERR_ABORTED" in request.failure or failed.append(request.url),
        )
        context.on("weberror", lambda fault: faults.append(f"script error: {fault.error.stack}"))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()
