"""What search costs: the time to index a large site, and what a reader waits for."""

import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright
from support import chromium
from support.server import Server
from support.sites import build_site

from benchmarks.browser import kilobytes
from benchmarks.generating import entries, write_rulebinder_site
from benchmarks.measuring import Report
from rulebinder.content import load
from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.pages.entry import entry_page
from rulebinder.site.output.fulltext.index import index_files
from rulebinder.site.output.fulltext.record import search_record

ENTRIES = 3_500


def indexing(root: Path, report: Report) -> None:
    renderer = Renderer(load(root), "live")
    pages = [(entry_page(renderer, each), each.kind) for each in renderer.catalog.entries.values()]
    start = time.process_time()
    records = [search_record(p.url, p.title, p.body, p.game, kind) for p, kind in pages]
    read = time.process_time()
    files = index_files(records)
    end = time.process_time()
    report.row(f"Reading {len(pages):,} pages for search", read - start, "CPU s")
    report.row("Making the index from what was read", end - read, "CPU s")
    report.row("Files in that index", len(files))


def searching(browser: Browser, site: Path, count: int, report: Report) -> None:
    made = list(entries(count))
    (commonest, _), (second, _) = Counter(w for each in made for w in each.words).most_common(2)
    queries = {
        "a name": made[0].name,
        "a rare word": max(made[0].words, key=len),
        "the commonest word": commonest,
        "a phrase of common words": f'"{commonest} {second}"',
        "one letter": commonest[0],
    }
    url = Server(site).url
    for label, query in queries.items():
        seconds, asked = _search(browser, url, query)
        report.row(f"Names and text at {count:,}, for {label}", kilobytes(site, asked), "KB", 300)
        report.row("  from opening search, with its pause for typing", seconds * 1000, "ms")


def _search(browser: Browser, url: str, query: str) -> tuple[float, list[str]]:
    """The seconds until all first results show, and the addresses that were fetched for them."""
    page = browser.new_page(service_workers="block")
    page.goto(url)
    page.locator("dialog.rb-search").wait_for(state="attached")  # "/" does nothing before this
    asked: list[str] = []
    page.on("request", lambda request: asked.append(request.url))
    start = time.perf_counter()
    page.keyboard.press("/")
    page.keyboard.insert_text(query)
    page.locator(".rb-search-results:not([aria-busy]) a").first.wait_for()
    seconds = time.perf_counter() - start
    page.close()
    return seconds, [each for each in asked if "/search/" in each or "porter2" in each]


def main(count: int = ENTRIES) -> bool:
    report = Report()
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        root = write_rulebinder_site(Path(name), count)
        indexing(root, report)
        searching(chromium.launch(playwright), build_site(root), count, report)
    return report.missed


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
