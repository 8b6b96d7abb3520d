"""What a player waits for in Chromium: the page, Python, a roll and a search."""

import gzip
import statistics
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, sync_playwright
from support import chromium
from support.browsing import follow, wait_for_bytecode
from support.server import PREFIX, Server
from support.sites import build_site

from benchmarks.generating import entries, write_rulebinder_site
from benchmarks.measuring import REPO, Report
from rulebinder.site.runtime.python import PYODIDE_URL

MOVE = "microlite20/move/pick-a-lock-under-pressure/"
RUNS = 5
# Each gives the milliseconds from making a worker to its being ready.
OURS = """(python) => new Promise((done) => {
  const start = performance.now();
  const worker = new Worker(new URL("python/worker.js", document.querySelector("script[type=module]").src), { type: "module" });
  worker.onmessage = () => done(performance.now() - start) || worker.terminate();
  worker.postMessage({ name: "start", request: python });
})"""
STOCK = """({ indexURL }) => new Promise((done) => {
  const code = `import { loadPyodide } from "${indexURL}pyodide.mjs"; await loadPyodide(); postMessage(0);`;
  const start = performance.now();
  const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })), { type: "module" });
  worker.onmessage = () => done(performance.now() - start) || worker.terminate();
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
    for_reading = [a for a in asked if not any(w in a for w in ("pyodide", "worker", ".json"))]
    report.row("An entry page with its styles and scripts", kilobytes(site, for_reading), "KB", 150)
    page.wait_for_selector("html[data-python]")
    for path in ("microlite20/", "space-marines/weapon/bolter/", MOVE):
        follow(page, url + path)
    report.row("Starts of Python in a visit to four pages", len(workers), most=1)
    python = {"indexURL": url + PYODIDE_URL, "cacheName": f"rulebinder:{PREFIX}:python"}
    wait_for_bytecode(page)
    ours, stock, roll = (
        statistics.median(page.evaluate(script, python) for _ in range(RUNS))
        for script in (OURS, STOCK, ROLL)
    )
    label = f"Warm start ({ours:.0f} ms) against stock Pyodide's ({stock:.0f} ms)"
    report.row(label, ours / stock, "×", 0.5)
    report.row("From a tap to its roll", roll, "ms", 50)


def searching(browser: Browser, site: Path, report: Report) -> None:
    made = next(entries(3_500))
    for label, query in (("name", made.name), ("word of the text", max(made.words, key=len))):
        page = browser.new_page(service_workers="block")
        page.goto(Server(site).url)
        asked = watch(page)
        page.keyboard.press("/")
        page.keyboard.insert_text(query)
        page.get_by_label("Search results").get_by_role("link").first.wait_for()
        fetched = kilobytes(site, [url for url in asked if "/search/" in url])
        report.row(f"First search result at 3,500, for a {label}", fetched, "KB", 300)
        page.close()


def main() -> bool:
    report = Report()
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        rolling(browser, build_site(REPO, Path(name, "shipped")), report)
        searching(browser, build_site(write_rulebinder_site(Path(name, "large"), 3_500)), report)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
