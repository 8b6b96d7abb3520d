"""What a player waits for in Chromium: the page, Python and a roll."""

import gzip
import statistics
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, Playwright, sync_playwright
from support import chromium
from support.browsing import follow
from support.hosts import LOOPBACK, PHONE, Connection, host
from support.http2 import over_http2
from support.server import PREFIX, Server
from support.sites import build_site

from benchmarks.measuring import REPO, Report
from rulebinder.site.runtime.python import PYODIDE_URL

MOVE = "microlite20/move/pick-a-lock-under-pressure/"
RUNS = 5
SETTLING_MS = 2000  # for the browser's own start, and for what it writes after a visit
FOR_PYTHON = ("pyodide", "worker", ".json", "python.bin", "blob:")
# Gives the milliseconds from making a worker to its being ready.
STOCK = """(indexURL) => new Promise((done) => {
  const code = `import { loadPyodide } from "${indexURL}pyodide.mjs"; await loadPyodide(); postMessage(0);`;
  const start = performance.now();
  const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })), { type: "module" });
  worker.onmessage = () => done(performance.now() - start) || worker.terminate();
})"""
# Taps Roll as soon as the page has the button, and gives the milliseconds from the start of the
# navigation to the frame that shows the result.
FIRST_ROLL = """window.firstRoll = new Promise((done) => {
  let button;
  new MutationObserver((_, observer) => {
    if (!button) (button = document.querySelector("[data-do=roll]"))?.click();
    if (!document.querySelector("html[data-python] .rb-roll:not(.rb-earlier) .rb-total")) return;
    observer.disconnect();
    requestAnimationFrame(() => done(performance.now()));
  }).observe(document, { childList: true, attributes: true, subtree: true });
})"""
ROLL = """() => new Promise((done) => {
  const start = performance.now();
  const status = document.querySelector(".rb-result");
  new MutationObserver(() => done(performance.now() - start)).observe(status, { childList: true });
  document.querySelector("[data-do=roll]").click();
})"""


def watch(page: Page) -> list[str]:
    asked: list[str] = []
    page.context.on("request", lambda request: asked.append(request.url))
    return asked


def kilobytes(site: Path, urls: list[str]) -> float:
    """As a host that compresses would send them."""
    paths = {site / urlsplit(url).path.removeprefix(PREFIX) for url in urls}
    files = (path / "index.html" if path.is_dir() else path for path in paths)
    return sum(len(gzip.compress(file.read_bytes())) for file in files if file.is_file()) / 1000


def rolling(browser: Browser, site: Path, report: Report) -> None:
    url = Server(site).url
    page = browser.new_page(service_workers="block")
    asked, workers = watch(page), []
    page.on("worker", lambda worker: workers.append(worker))
    page.goto(url + MOVE)
    page.wait_for_selector("html[data-python]")
    for_reading = [a for a in asked if not any(w in a for w in FOR_PYTHON)]
    report.row("An entry page with its styles and scripts", kilobytes(site, for_reading), "KB", 150)
    for path in ("microlite20/", "space-marines/weapon/bolter/", MOVE):
        follow(page, url + path)
    report.row("Starts of Python in a visit to four pages", len(workers), most=1)
    roll = statistics.median(page.evaluate(ROLL) for _ in range(RUNS + 1))
    report.row("From a tap to its roll", roll, "ms", 50)
    page.close()


def first_roll(page: Page, url: str) -> float:
    page.add_init_script(FIRST_ROLL)
    page.goto(url + MOVE, wait_until="commit")
    return page.evaluate("window.firstRoll")


def stock_start(page: Page, url: str) -> float:
    page.goto(url + "offline.json")  # an address of the site that runs none of its scripts
    return page.evaluate(STOCK, url + PYODIDE_URL)


def waiting(playwright: Playwright, site: Path, connection: Connection, report: Report) -> None:
    handler = host(site)

    def two_visits(visit: Callable[[Page, str], float]) -> Iterator[float]:
        # A new profile on disk, as a private window's HTTP cache is too small for Pyodide.
        with (
            TemporaryDirectory() as profile,
            chromium.launch_profile(playwright, profile, *arguments) as context,
        ):
            for _ in range(2):
                page = context.new_page()
                page.wait_for_timeout(SETTLING_MS)
                handler.speed = connection
                yield visit(page, url)
                handler.speed = LOOPBACK
                if visit is first_roll:
                    page.get_by_text("Saved for offline use").wait_for(timeout=120_000)
                page.close()

    with ExitStack() as stack:
        server = Server(site, handler)
        stack.callback(server.stop)
        # With no round trips to save, the proxy would only add its own work.
        is_far = connection.round_trip_seconds > 0
        url, *arguments = stack.enter_context(over_http2(server)) if is_far else (server.url,)
        runs = [[list(two_visits(each)) for each in (first_roll, stock_start)] for _ in range(RUNS)]
    for index, (visit, most) in enumerate((("first", 0.7), ("later", 0.4))):
        ours, stock = (statistics.median(run[side][index] for run in runs) for side in (0, 1))
        label = f"First roll, {visit} visit, {connection.name} ({ours:.0f} to {stock:.0f} ms)"
        report.row(label, ours / stock, "×", most)


def main() -> bool:
    report = Report()
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        site = build_site(REPO, Path(name, "shipped"))
        with chromium.launch(playwright) as browser:
            rolling(browser, site, report)
        for connection in (LOOPBACK, PHONE):
            waiting(playwright, site, connection, report)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
