"""Writes an edition into the site's folder, beside the pages that MkDocs wrote."""

import shutil
from collections.abc import Sequence
from html import escape
from pathlib import Path
from urllib.parse import quote

from rulebinder.content.model import Entry, Game, Problem
from rulebinder.printing.downloads import write_downloads
from rulebinder.printing.settings import PrintSettings
from rulebinder.render.api import entries_json
from rulebinder.render.books import book_file
from rulebinder.render.page import Page, root_of
from rulebinder.render.prose import image_url
from rulebinder.site.edition import Edition
from rulebinder.site.links import Links
from rulebinder.site.search import write_search
from rulebinder.site.theme import Theme

_REDIRECT = """<!doctype html>
<html lang="en"><meta charset="utf-8"><title>{name}</title>
<meta name="robots" content="noindex"><link rel="canonical" href="{href}">
<meta http-equiv="refresh" content="0; url={href}">
<p>This entry is now <a href="{href}">{name}</a>.</p></html>
"""


class Publisher:
    def __init__(self, edition: Edition, theme: Theme, site_dir: Path, written: Sequence[Page]):
        """`written` are the hand-written pages, which MkDocs writes itself."""
        self.edition = edition
        self.theme = theme
        self.site_dir = site_dir
        self.written = written
        self.links = Links()
        taken = {page.url for page in written}
        self.urls = [url for url in (*edition.pages, *edition.redirects) if url not in taken]

    def html(self, url: str) -> str:
        planned = self.edition.pages.get(url)
        if planned is None:
            entry = self.edition.redirects[url]
            return _REDIRECT.format(name=escape(entry.name), href=root_of(url) + quote(entry.url))
        page = planned.draw()
        self.links.note(url, page.body)
        if planned.kind:
            return self.theme.around_entry(page, planned.kind)
        return self.theme.around(page)

    def write_page(self, url: str) -> None:
        self.write(f"{url}index.html", self.html(url))

    def write(self, name: str, content: str) -> None:
        path = self.site_dir / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode())

    def write_data(self) -> None:
        catalog = self.edition.catalog
        self.write("api/entries.json", entries_json(catalog))
        self.write("sitemap.xml", self._sitemap())
        for game in catalog.games.values():
            if game.procedures and self.edition.settings.rollers:
                self.write(*book_file(self.edition.renderer, game))
        owners: list[Entry | Game] = [*catalog.games.values(), *catalog.entries.values()]
        for owner in owners:
            for image in catalog.images(owner).values():
                target = self.site_dir / image_url(image)
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(catalog.root / image, target)

    def write_search(self, full_text: bool) -> None:
        others = {
            page.url: Page(page.url, page.title, "", page.game)
            for page in self.edition.pages.values()
            if not page.kind
        } | {page.url: page for page in self.written}
        language = self.edition.settings.language if full_text else None
        write_search(self.edition.renderer, self.site_dir, list(others.values()), language)

    def write_pdfs(self) -> list[Problem]:
        settings = self.edition.settings
        printing = PrintSettings(settings.site_name, settings.site_url, settings.fonts)
        return write_downloads(self.edition.catalog, self.site_dir, printing)

    def _sitemap(self) -> str:
        """Instant navigation follows only the links that are listed here."""
        base = self.edition.settings.site_url
        urls = sorted({*self.edition.pages, *(page.url for page in self.written)}) if base else ()
        items = "".join(f"<url><loc>{escape(base + quote(url))}</loc></url>\n" for url in urls)
        return (
            '<?xml version="1.0" encoding="UTF-8"?>\n'
            f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{items}</urlset>\n'
        )
