"""Finds links that lead nowhere. MkDocs checks only links to Markdown files."""

import posixpath
import re
from collections.abc import Callable, Iterable
from html import unescape
from urllib.parse import unquote, urljoin, urlsplit

from rulebinder.render.pages.page import root_of

_LOCAL = re.compile(r'<(?:a|img)\b[^>]*?\s(?:href|src)="(?![a-zA-Z][\w+.-]*:|/)([^"#?]+)')


def targets_of(url: str, html: str) -> list[str]:
    """The addresses within the site, from its root, that the page at `url` links to."""
    root, targets = root_of(url), []
    for link in dict.fromkeys(_LOCAL.findall(html)):
        rest = link.removeprefix(root)
        if not link.startswith(root) or "./" in rest:
            rest = urlsplit(urljoin(f"http://site/{url}", link)).path[1:]
        targets.append(rest)
    return targets


class Links:
    def __init__(self) -> None:
        self._first_use: dict[str, str] = {}

    def note(self, url: str, targets: Iterable[str]) -> None:
        for target in targets:
            self._first_use.setdefault(target, url)

    def broken(self, has_file: Callable[[str], bool]) -> list[tuple[str, str]]:
        """Each missing target, with one page that links to it."""

        def exists(path: str) -> bool:
            names = (posixpath.join(path, "index.html"), path)
            return any(has_file(posixpath.normpath(name)) for name in names)

        uses = self._first_use.items()
        return [(url, target) for target, url in uses if not exists(unquote(unescape(target)))]
