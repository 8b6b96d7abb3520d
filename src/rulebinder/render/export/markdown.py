"""The entries as a site of plain Markdown pages, at the same addresses."""

import html
import re
from collections.abc import Iterator
from typing import Any

import yaml
from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter
from markupsafe import Markup

from rulebinder.content import Catalog
from rulebinder.model import Entry, Game
from rulebinder.render.entry.prose import image_url
from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.pages.indexes import credits_page, game_page
from rulebinder.render.pages.page import Page, root_of

_LOCAL_PAGE = re.compile(r"^(?![a-zA-Z][\w+.-]*:|/).*/$")
_PUNCTUATION = re.compile(r"[\\`*_\[\]{}|#~^]|^[-+=](?=\s|$)|(?<=\d)[.)](?=\s)|(?<=:)(?=\w+:)")


def markdown_files(catalog: Catalog, site_name: str) -> dict[str, bytes]:
    files = {
        f"docs/{page.url}index.md": _as_markdown(page).encode()
        for page in _pages(Renderer(catalog, "static"), site_name)
    }
    for path in sorted(catalog.image_paths()):
        files[f"docs/{image_url(path)}"] = (catalog.root / path).read_bytes()
    config = {
        "site_name": site_name,
        "nav": ["index.md", *(f"{url}/index.md" for url in (*catalog.games, "credits"))],
        "validation": {"nav": {"omitted_files": "ignore"}},
        "markdown_extensions": ["tables", "fenced_code"],
    }
    return files | {"mkdocs.yml": yaml.safe_dump(config, sort_keys=False).encode()}


def _pages(renderer: Renderer, site_name: str) -> Iterator[Page]:
    games = renderer.catalog.games.values()
    yield _index("", site_name, list(games))
    yield credits_page(renderer)
    for game in games:
        yield game_page(renderer, game, [], {})
        for word, kind in game.kinds.items():
            listed = [entry for entry in game.entries if entry.kind == word]
            yield _index(f"{game.url}{word}/", kind.plural, listed)
        for entry in game.entries:
            yield Page(entry.url, entry.name, renderer.entry(entry, root_of(entry.url)))


def _index(url: str, title: str, listed: list[Entry] | list[Game]) -> Page:
    item = Markup('<li><a href="{}{}">{}</a></li>')
    items = Markup().join(item.format(root_of(url), each.url, each.name) for each in listed)
    return Page(url, title, Markup("<h1>{}</h1><ul>{}</ul>").format(title, items))


def _as_markdown(page: Page) -> str:
    soup = BeautifulSoup(page.body, "lxml")
    for part in soup.select(".rb-screen-only, .rb-visually-hidden"):
        part.extract()
    for link in soup.find_all("a", href=_LOCAL_PAGE):
        link["href"] = f"{link['href']}index.md"
    for header in soup.select("header:has(> .rb-kicker)"):
        header.extend(header.select(":scope > .rb-kicker"))  # a page must open with its heading
    converter = _Converter(heading_style="atx", bullets="-", autolinks=False)
    return converter.convert_soup(soup).strip() + "\n"


class _Converter(MarkdownConverter):
    def escape(self, text: str, parent_tags: Any) -> str:
        """Character references, as dialects disagree on what a backslash can escape."""
        escaped = _PUNCTUATION.sub(lambda found: found[0] and f"\0{ord(found[0])};", text)
        return html.escape(escaped, quote=False).replace("\0", "&#")

    def convert_dt(self, el: Tag, text: str, parent_tags: Any) -> str:
        return f"**{text.strip()}:** "

    def convert_dd(self, el: Tag, text: str, parent_tags: Any) -> str:
        return f"\n\n{text.strip()}\n\n" if el.find(["ul", "table", "p"]) else text.strip()

    def convert_sup(self, el: Tag, text: str, parent_tags: Any) -> str:
        """Markdown has no raised text, and a note's letter must not run into its word."""
        return f"<sup>{text}</sup>"

    def convert_img(self, el: Tag, text: str, parent_tags: Any) -> str:
        return f"![{self.escape(str(el.get('alt', '')), parent_tags)}]({el['src']})"
