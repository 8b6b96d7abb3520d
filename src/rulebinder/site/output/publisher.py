"""Writes a plan's pages and data into the site's folder, beside the pages that MkDocs wrote."""

import logging
import sys
from collections.abc import Callable, Container, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from html import escape
from urllib.parse import quote

from rulebinder.content.report import as_text
from rulebinder.model import Place, Problem
from rulebinder.printing.settings import PrintSettings
from rulebinder.render.entry.macros import MacroError
from rulebinder.render.entry.rulesets import ruleset_file
from rulebinder.render.export.api import entries_json
from rulebinder.render.images import for_page, image_url
from rulebinder.render.pages.page import Page, root_of
from rulebinder.site.output.drawing import Drawn, KeptPages, draw, examined
from rulebinder.site.output.folder import Folder
from rulebinder.site.output.fulltext.index import index_files
from rulebinder.site.output.fulltext.record import SearchRecord
from rulebinder.site.output.links import Links, targets_of
from rulebinder.site.output.search import name_files
from rulebinder.site.plan import PlannedPage, SitePlan
from rulebinder.site.theme.material import Theme

log = logging.getLogger("mkdocs.plugins.rulebinder")

_IMAGES_AT_ONCE = 2  # a large one takes 300 MB while it is scaled
_REDIRECT = """<!doctype html>
<html lang="en"><meta charset="utf-8"><title>{name}</title>
<meta name="robots" content="noindex"><link rel="canonical" href="{href}">
<meta http-equiv="refresh" content="0; url={href}">
<p>This entry is now <a href="{href}">{name}</a>.</p></html>
"""


class Publisher:
    def __init__(self, plan: SitePlan, theme: Theme, folder: Folder, written: Sequence[Page]):
        """`written` are the hand-written pages, which MkDocs writes itself."""
        self.plan = plan
        self.theme = theme
        self.folder = folder
        self.written = written
        self.links = Links()
        self._records: dict[str, SearchRecord] = {}
        taken = {page.url for page in written}
        self.urls = [url for url in (*plan.pages, *plan.redirects) if url not in taken]

    def html(self, url: str, drawing: Callable[[PlannedPage], Drawn] = draw) -> str:
        planned = self.plan.pages.get(url)
        if planned is None:
            entry = self.plan.redirects[url]
            return _REDIRECT.format(name=escape(entry.name), href=root_of(url) + quote(entry.url))
        page, links, self._records[url] = drawing(planned)
        self.links.note(url, links)
        if planned.kind:
            return self.theme.around_entry(page, planned.kind)
        return self.theme.around(page)

    def write_pages(self) -> list[Problem]:
        """A page whose macro fails is left out. Each such mistake is given once."""
        problems: dict[Place, Problem] = {}
        kept = KeptPages(self.plan)
        for done, url in enumerate(self.urls, 1):
            try:
                self.folder.write(f"{url}index.html", self.html(url, kept.draw).encode())
            except MacroError as error:
                problems.setdefault(error.problem.place, error.problem)
            if done % 1000 == 0:
                log.info("Wrote %d of %d pages", done, len(self.urls))
        kept.save()
        return list(problems.values())

    def broken_links(self, unwritten: Container[str] = ()) -> list[tuple[str, str]]:
        """Each missing target, with a page that links to it. `unwritten` files count as there."""
        for page in self.written:
            self.links.note(page.url, targets_of(page.url, page.body))
        # A PDF that could not be made is already reported, and never fails the web pages.
        broken = self.links.broken(lambda name: name in self.folder or name in unwritten)
        return [(url, target) for url, target in broken if not target.startswith("print/")]

    def write_data(self) -> None:
        """The sitemap, the API, rulesets for the browser and the index of names."""
        catalog, renderer = self.plan.catalog, self.plan.renderer
        texts = {"api/entries.json": entries_json(catalog), "sitemap.xml": self._sitemap()}
        for game in catalog.games.values():
            if (game.procedures or game.sheet) and self.plan.settings.rollers:
                texts.update([ruleset_file(renderer.scope(game, ""))])
        for name, text in texts.items():
            self.folder.write(name, text.encode())
        planned = (page for page in self.plan.pages.values() if not page.kind)
        others = [*(Page(page.url, page.title, "", page.game) for page in planned), *self.written]
        for name, content in name_files(
            renderer, list({page.url: page for page in others}.values())
        ):
            self.folder.write(name, content)

    def write_images(self, only: str = "") -> None:
        def write(path: str) -> None:
            content = (self.plan.catalog.root / path).read_bytes()
            self.folder.write(image_url(path), for_page(path, content))

        paths = (each for each in self.plan.catalog.image_paths() if only in ("", image_url(each)))
        with ThreadPoolExecutor(_IMAGES_AT_ONCE) as pool:
            list(pool.map(write, paths))

    def write_search(self) -> None:
        """The index of the full text. It draws any page that has not been drawn yet."""
        self._records |= {page.url: examined(page).words for page in self.written}
        for url, planned in self.plan.pages.items():
            if url not in self._records:
                with suppress(MacroError):  # the page itself shows the mistake
                    self._records[url] = draw(planned).words
        records = list(self._records.values())
        for name, content in index_files(records, self.plan.settings.language).items():
            self.folder.write(name, content)

    def write_pdfs(self, only: str = "") -> None:
        # A build with no PDFs should not wait for Typst to load.
        from rulebinder.printing.press import write_downloads

        settings = self.plan.settings
        printing = PrintSettings(settings.site_name, settings.site_url, settings.fonts)
        if warnings := write_downloads(self.plan.catalog, self.folder.write, printing, only):
            print(as_text(warnings, settings.root), file=sys.stderr)

    def _sitemap(self) -> str:
        """Instant navigation follows only the links that are listed here."""
        base = self.plan.settings.site_url
        urls = sorted({*self.plan.pages, *(page.url for page in self.written)}) if base else ()
        items = "".join(f"<url><loc>{escape(base + quote(url))}</loc></url>\n" for url in urls)
        return (
            '<?xml version="1.0" encoding="UTF-8"?>\n'
            f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{items}</urlset>\n'
        )
