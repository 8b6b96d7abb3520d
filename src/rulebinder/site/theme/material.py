"""Puts Material around generated pages.

Rendering the theme is most of a page's cost, so it is rendered once for each game and kind with
slots in it, and every entry of that section fills the slots.
"""

import re
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jinja2
from mkdocs.commands.build import get_context
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage

from rulebinder.render.pages.page import Page

_OVERRIDES = str(Path(__file__).parent / "overrides")
_SLOT = re.compile("(?:<h1>)?rb-slot-(title|description|body|slug)")
_UNUSED = re.compile(r"assets/javascripts/(lunr|workers)/|assets/.*\.min\.\w+\.map$|sitemap\.xml$")
_PALETTE = [
    {
        "media": f"(prefers-color-scheme: {mode})",
        "scheme": scheme,
        "primary": "custom",
        "accent": "custom",
        "toggle": {"icon": f"material/{icon}", "name": f"Switch to {other} mode"},
    }
    for mode, scheme, icon, other in (
        ("light", "default", "weather-night", "dark"),
        ("dark", "slate", "weather-sunny", "light"),
    )
]


def configure(config: MkDocsConfig) -> None:
    theme = config.theme
    if theme.name != "material":
        raise PluginError('Rulebinder needs "theme: {name: material}" in mkdocs.yml')
    if not config.use_directory_urls:
        raise PluginError('Rulebinder needs "use_directory_urls" left on in mkdocs.yml')
    # A site's own custom_dir keeps first place.
    theme.dirs.insert(1 if theme.custom_dir else 0, _OVERRIDES)
    theme.static_templates.discard("sitemap.xml")
    theme["font"] = False
    theme["palette"] = theme.get("palette") or _PALETTE
    # Instant navigation is what keeps Python running from page to page.
    theme["features"] = sorted({*theme["features"], "navigation.instant"})


def is_unused(file: File) -> bool:
    """Material's search and source maps, and MkDocs' template for a sitemap that we write."""
    return bool(_UNUSED.match(file.src_uri))


def _headings(page: Page) -> dict[str, str]:
    return {"title": escape(page.title), "description": escape(page.description or page.title)}


class Theme:
    def __init__(self, config: MkDocsConfig, nav: Navigation, jinja: jinja2.Environment) -> None:
        self._config = config
        self._nav = nav
        self._template = jinja.get_template("main.html")
        self._shells: dict[tuple[str, str], list[str]] = {}

    def around(self, page: Page, kind: str = "") -> str:
        file = File.generated(self._config, f"{page.url}index.md", content="")
        themed = MkDocsPage(escape(page.title), file, self._config)
        themed.content = page.body
        themed.meta = {**_headings(page), "hide": ["toc"], "game": page.game, "kind": kind}
        context: dict[str, Any] = dict(get_context(self._nav, [], self._config, themed))
        return self._template.render(context)

    def around_entry(self, page: Page, kind: str) -> str:
        section = (page.game, kind)
        if section not in self._shells:
            # Material adds a heading to a body with no <h1>.
            url, body = f"{page.game}/{kind}/rb-slot-slug/", "<h1>rb-slot-body"
            blank = Page(url, "rb-slot-title", body, page.game, "rb-slot-description")
            self._shells[section] = _SLOT.split(self.around(blank, kind))
        fills = _headings(page) | {"body": page.body, "slug": quote(page.url.split("/")[2])}
        parts = self._shells[section]
        return "".join(fills[part] if index % 2 else part for index, part in enumerate(parts))
