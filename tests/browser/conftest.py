import base64
import os
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright
from support import chromium, server
from support.browsing import KEPT_BYTECODE, wait_for_bytecode
from support.sample import SAMPLE
from support.sites import BARE_SITE, build_site, write_files

PHONE = {"width": 390, "height": 844}
# Long enough for Pyodide's cold start on a busy machine.
PATIENCE_MS = int(os.environ.get("RB_PATIENCE_MS", 60_000))
TWO_LISTS = "# Kit\n\n{{ entries('derelicts/gadget') }}\n\n{{ entries('derelicts/feat') }}\n"

BYTECODE_KEY = (
    """new URL("../python.json", document.querySelector("script[type=module]").src).href"""
)
# Starting Python is most of what a test costs. So it starts only when something calls it, and
# from the bytecode that a reader's first visit would have left.
RETURNING_READER = """
  window.requestIdleCallback = () => {};
  let key; // the script's address is relative, so it is read before any instant navigation
  addEventListener("DOMContentLoaded", () => document.querySelector(".rb-page") && (key = %s));
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = async function (message) {
    const cache = message.name === "start" && (await caches.open(message.request.cacheName));
    if (cache && !(await cache.keys()).length) await cache.put(key, await fetch("%s"));
    post.call(this, message);
  };
"""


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


@pytest.fixture(scope="session")
def bytecode(browser, sample, made_once):
    """What a real first visit keeps, with Python started by nothing but the page being idle."""

    def keep(folder):
        with browser.new_page(service_workers="block") as page:
            page.set_default_timeout(PATIENCE_MS)
            page.goto(sample)
            wait_for_bytecode(page)
            address = page.evaluate(
                f"""async () => {{
                  const reader = new FileReader();
                  reader.readAsDataURL(await (await (await {KEPT_BYTECODE}).match({BYTECODE_KEY})).blob());
                  return new Promise((read) => (reader.onload = () => read(reader.result)));
                }}"""
            )
        (folder / "library.zip").write_bytes(base64.b64decode(address.partition(",")[2]))

    server.Handler.bytecode = made_once("bytecode", keep) / "library.zip"
    return server.Handler.bytecode


@pytest.fixture
def new_page(browser, bytecode):
    """Opens pages that fail the test on a script error or a request that leaves loopback.

    With `first_visit`, nothing is done to the page. Only with `offline` is the site saved.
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
        if not first_visit:
            context.add_init_script(RETURNING_READER % (BYTECODE_KEY, server.BYTECODE))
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
