"""Writes a plan's pages and data into the site's folder, beside the pages that MkDocs wrote."""

import logging
import shutil
import sys
from collections.abc import Container, Sequence
from html import escape
from pathlib import Path
from urllib.parse import quote

from rulebinder.content.report import as_text
from rulebinder.model import Place, Problem
from rulebinder.printing.downloads import write_downloads
from rulebinder.printing.settings import PrintSettings
from rulebinder.render.entry.macros import MacroError
from rulebinder.render.entry.prose import image_url
from rulebinder.render.entry.rulesets import ruleset_file
from rulebinder.render.export.api import entries_json
from rulebinder.render.pages.page import Page, root_of
from rulebinder.site.output.links import Links
from rulebinder.site.output.search import UNSPACED, write_full_text, write_names
from rulebinder.site.plan import SitePlan
from rulebinder.site.theme.material import Theme

log = logging.getLogger("mkdocs.plugins.rulebinder")

_REDIRECT = """<!doctype html>
<html lang="en"><meta charset="utf-8"><title>{name}</title>
<meta name="robots" content="noindex"><link rel="canonical" href="{href}">
<meta http-equiv="refresh" content="0; url={href}">
<p>This entry is now <a href="{href}">{name}</a>.</p></html>
"""


class Publisher:
    def __init__(self, plan: SitePlan, theme: Theme, site_dir: Path, written: Sequence[Page]):
        """`written` are the hand-written pages, which MkDocs writes itself."""
        self.plan = plan
        self.theme = theme
        self.site_dir = site_dir
        self.written = written
        self.links = Links()
        self._unspaced = {page.url for page in written if UNSPACED.search(page.body)}
        taken = {page.url for page in written}
        self.urls = [url for url in (*plan.pages, *plan.redirects) if url not in taken]

    def html(self, url: str) -> str:
        planned = self.plan.pages.get(url)
        if planned is None:
            entry = self.plan.redirects[url]
            return _REDIRECT.format(name=escape(entry.name), href=root_of(url) + quote(entry.url))
        page = planned.draw()
        self.links.note(url, page.body)
        if UNSPACED.search(page.body):
            self._unspaced.add(url)
        if planned.kind:
            return self.theme.around_entry(page, planned.kind)
        return self.theme.around(page)

    def write_pages(self) -> list[Problem]:
        """A page whose macro fails is left out. Each such mistake is given once."""
        problems: dict[Place, Problem] = {}
        for done, url in enumerate(self.urls, 1):
            try:
                self.write(f"{url}index.html", self.html(url))
            except MacroError as error:
                problems.setdefault(error.problem.place, error.problem)
            if done % 1000 == 0:
                log.info("Wrote %d of %d pages", done, len(self.urls))
        return list(problems.values())

    def broken_links(self, unwritten: Container[str] = ()) -> list[tuple[str, str]]:
        """Each missing target, with a page that links to it. `unwritten` files count as there."""
        for page in self.written:
            self.links.note(page.url, page.body)
        # A PDF that could not be made is already reported, and never fails the web pages.
        broken = self.links.broken(self.site_dir, unwritten)
        return [(url, target) for url, target in broken if not target.startswith("print/")]

    def write(self, name: str, content: str) -> None:
        path = self.site_dir / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode())

    def write_data(self) -> None:
        """The sitemap, the API, rulesets for the browser, images and the index of names."""
        catalog, renderer = self.plan.catalog, self.plan.renderer
        self.write("api/entries.json", entries_json(catalog))
        self.write("sitemap.xml", self._sitemap())
        for game in catalog.games.values():
            if (game.procedures or game.sheet) and self.plan.settings.rollers:
                self.write(*ruleset_file(renderer.scope(game, "")))
        for image in catalog.image_paths():
            target = self.site_dir / image_url(image)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(catalog.root / image, target)
        planned = (page for page in self.plan.pages.values() if not page.kind)
        others = [*(Page(page.url, page.title, "", page.game) for page in planned), *self.written]
        write_names(renderer, self.site_dir, list({page.url: page for page in others}.values()))

    def write_search(self) -> None:
        """The index of the full text, from the pages that are written."""
        write_full_text(self.site_dir, self.plan.settings.language, sorted(self._unspaced))

    def write_pdfs(self, only: str = "") -> None:
        settings = self.plan.settings
        printing = PrintSettings(settings.site_name, settings.site_url, settings.fonts)
        if warnings := write_downloads(self.plan.catalog, self.site_dir, printing, only):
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
