"""Finds links that lead nowhere. MkDocs checks only links to Markdown files."""

import os
import posixpath
import re
from collections.abc import Container
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from rulebinder.render.pages.page import root_of

_LOCAL = re.compile(r'<(?:a|img)\b[^>]*?\s(?:href|src)="(?![a-zA-Z][\w+.-]*:|/)([^"#?]+)')


class Links:
    def __init__(self) -> None:
        self._first_use: dict[str, str] = {}

    def note(self, url: str, html: str) -> None:
        root = root_of(url)
        for link in _LOCAL.findall(html):
            rest = link.removeprefix(root)
            if not link.startswith(root) or "./" in rest:
                rest = urlsplit(urljoin(f"http://site/{url}", link)).path[1:]
            self._first_use.setdefault(rest, url)

    def broken(self, site_dir: Path, unwritten: Container[str] = ()) -> list[tuple[str, str]]:
        """Each missing target, with one page that links to it."""

        def exists(path: str) -> bool:
            names = (path, posixpath.join(path, "index.html"))
            # Unlike Path's, this says no to a name that is too long for the system.
            return any(name in unwritten or os.path.isfile(site_dir / name) for name in names)  # noqa: PTH113

        uses = self._first_use.items()
        return [(url, target) for target, url in uses if not exists(unquote(unescape(target)))]
