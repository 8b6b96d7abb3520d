"""Finds links that lead nowhere. MkDocs checks only links to Markdown files."""

import re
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

    def broken(self, site_dir: Path) -> list[tuple[str, str]]:
        """Each missing target, with one page that links to it."""
        paths = {target: site_dir / unquote(unescape(target)) for target in self._first_use}
        return [
            (self._first_use[target], target)
            for target, path in paths.items()
            if not ((path / "index.html").is_file() or path.is_file())
        ]
