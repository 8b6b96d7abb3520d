"""The entries as a site of plain Markdown pages, at the same addresses."""

import html
import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

import yaml
from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter
from markupsafe import Markup

from rulebinder.content import Catalog
from rulebinder.model import Entry, Game
from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.images import for_page, image_url
from rulebinder.render.pages.house_rules import house_rules_page
from rulebinder.render.pages.indexes import credits_page, game_page
from rulebinder.render.pages.page import Page, root_of

_LOCAL_PAGE = re.compile(r"^(?![a-zA-Z][\w+.-]*:|/).*/$")
_PLAIN_CODE = re.compile(r"[^`<>&{}\[|\\\s]+(?: [^`<>&{}\[|\\\s]+)*")
_PUNCTUATION = re.compile(
    r"[\\`*_\[\]{}|#~^]|^[-+=:!?](?=\W|$)|!$|(?<=\d)[.)](?=\s|$)|:(?=\w+:)", re.MULTILINE
)


def markdown_files(catalog: Catalog, site_name: str) -> dict[str, bytes]:
    files = {
        f"docs/{page.url}index.md": _as_markdown(page).encode()
        for page in _pages(Renderer(catalog, "static"), site_name)
    }
    for path in sorted(catalog.image_paths()):
        files[f"docs/{image_url(path)}"] = for_page(path, (catalog.root / path).read_bytes())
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
        if game.bases:
            yield house_rules_page(renderer, game, [])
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
        escaped = _PUNCTUATION.sub(lambda found: f"\0{ord(found[0])};", text)
        return html.escape(escaped, quote=False).replace("\0", "&#")

    def convert_pre(self, el: Tag, text: str, parent_tags: Any) -> str:
        """Not a fence: dialects disagree on where one starts and ends, and the rest is markup."""
        code = el.get_text().rstrip("\n")
        return f"\n\n<pre><code>{_as_references(code)}</code></pre>\n\n"

    def convert_code(self, el: Tag, text: str, parent_tags: Any) -> str:
        code = el.get_text()
        is_plain = _PLAIN_CODE.fullmatch(code)
        return f"`{code}`" if is_plain else f"<code>{_as_references(code)}</code>"

    convert_kbd = convert_samp = convert_code

    def convert_a(self, el: Tag, text: str, parent_tags: Any) -> str:
        if not (el.get("href") and text.strip()):
            return text
        title = f' "{_as_references(str(el["title"]))}"' if el.get("title") else ""
        return f"[{text.strip()}]({_address(el['href'])}{title})"

    def convert_s(self, el: Tag, text: str, parent_tags: Any) -> str:
        """Plain Markdown has no ~~."""
        return f"<del>{text}</del>"

    convert_del = convert_s
    convert_ins = MarkdownConverter.convert_strong  # type: ignore[attr-defined]

    def convert_br(self, el: Tag, text: str, parent_tags: Any) -> str:
        return "<br>"

    def convert_dt(self, el: Tag, text: str, parent_tags: Any) -> str:
        return f"**{text.strip()}:** "

    def convert_dd(self, el: Tag, text: str, parent_tags: Any) -> str:
        return f"\n\n{text.strip()}\n\n" if el.find(["ul", "table", "p"]) else text.strip()

    def convert_sup(self, el: Tag, text: str, parent_tags: Any) -> str:
        """Markdown has no raised text, and a note's letter must not run into its word."""
        return f"<sup>{text}</sup>"

    def convert_img(self, el: Tag, text: str, parent_tags: Any) -> str:
        return f"![{self.escape(str(el.get('alt', '')), parent_tags)}]({_address(el['src'])})"


def _as_references(code: str) -> str:
    """On one line, and with no sign that Markdown, HTML or a macro could read."""
    return re.sub(r"[^\w ]|_|(?<= ) ", lambda found: f"&#{ord(found[0])};", code)


def _address(address: object) -> str:
    return quote(str(address), safe="%/:?#=&@+,;!$~")
