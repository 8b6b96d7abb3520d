"""Keeps `serve` quick at any size, and shows mistakes in the browser.

An edit to the rules reloads the catalog and nothing more. A page is drawn when a browser asks for
it. Full-text search and PDFs follow in the background, once the edits pause.
"""

import logging
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any

from click import ClickException
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from watchdog.observers.polling import PollingObserver

from rulebinder.content.model import Problem
from rulebinder.content.report import as_text
from rulebinder.render.macros import MacroError
from rulebinder.render.page import Page
from rulebinder.site.bundle import make_bundle
from rulebinder.site.embeds import EmbedError
from rulebinder.site.frame import frame_of
from rulebinder.site.publisher import Publisher

if TYPE_CHECKING:
    from rulebinder.site.plugin import RulebinderPlugin

log = logging.getLogger("mkdocs.plugins.rulebinder")

_SOURCES = ("content", "schemas", "macros", "procedures")
_POLL_SECONDS = 0.2
_PAUSE_SECONDS = 1.5
_MISTAKE_URL = "api/mistake/"
_MISTAKE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>Something needs fixing</title>
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="light dark"><link rel="icon" href="data:,"></head>
<body style="font:1rem/1.5 system-ui;max-width:60rem;margin:2rem auto;padding:0 1rem">
<main data-md-component="container"><h1>Something needs fixing</h1>
<p>The site comes back when you save the fix.</p>
<pre style="white-space:pre-wrap;overflow-wrap:anywhere;border-left:4px solid #c33;padding:0 1rem"
>{}</pre></main></body></html>
"""


class Live:
    def __init__(
        self,
        plugin: "RulebinderPlugin",
        server: LiveReloadServer,
        build: Callable[..., Any],
        config: MkDocsConfig,
    ) -> None:
        self._plugin = plugin
        self._server = server
        self._build = build
        self._config = config
        self._site_dir = Path(config.site_dir)
        self._lock = threading.RLock()
        self._background = threading.Lock()
        self._superseded = threading.Event()
        self._stamp = self._written_stamp()
        self._publisher: Publisher | None = None
        self._undrawn: set[str] = set()
        self._drawn: set[str] = set()
        self._mistake = ""

    def start(self) -> None:
        # MkDocs' own watcher looks only twice a second.
        theirs, self._server.observer = (
            self._server.observer,
            PollingObserver(timeout=_POLL_SECONDS),
        )
        for name in _SOURCES:
            folder = self._plugin.settings.root / name
            # The watcher cannot see a folder appear, and git does not track an empty one.
            folder.mkdir(exist_ok=True)
            self._server.watch(str(folder))
        self._server.observer.start()
        self._server.observer = theirs
        # Otherwise the watcher waits 5 ms for the background work after each file that it looks at.
        sys.setswitchinterval(0.0001)
        self._server.builder = self._rebuild
        self._server.set_app(self._respond)
        self._adopt(self._plugin.publisher)

    def _rebuild(self) -> None:
        self._superseded.set()
        with self._lock:
            for url in self._drawn:
                (self._site_dir / url / "index.html").unlink(missing_ok=True)
            self._drawn, self._undrawn = set(), set()
            try:
                self._adopt(self._refresh())
            except (ClickException, SystemExit) as error:
                # Left to MkDocs, a failed build makes every request wait for a good one.
                self._stamp = []
                self._mistake = getattr(error, "message", "") or "The terminal says what is wrong."
                log.error(self._mistake)

    def _refresh(self) -> Publisher | None:
        plugin, last, stamp = self._plugin, self._publisher, self._written_stamp()
        if last and plugin.publisher and stamp == self._stamp:
            plugin.load()
            if plugin.edition is None:
                return None
            if self._patch_written_pages(last.written):
                return Publisher(plugin.edition, last.theme, self._site_dir, last.written)
        self._stamp = stamp
        self._build()
        return plugin.publisher

    def _patch_written_pages(self, written: Iterable[Page]) -> bool:
        """Brings their macros' output up to date. False if it takes MkDocs to do so."""
        plugin = self._plugin
        assert plugin.edition is not None
        if frame_of(plugin.edition, make_bundle(plugin.edition.catalog), True) != plugin.frame:
            return False
        try:
            changes = plugin.slots.redraw(plugin.edition.renderer)
        except (EmbedError, MacroError):
            return False
        for page in written if changes else ():
            file = self._site_dir / page.url / "index.html"
            html = file.read_text("utf-8")
            for old in sorted(changes, key=len, reverse=True):
                html = html.replace(old, changes[old])
            file.write_text(html, "utf-8")
        return True

    def _written_stamp(self) -> list[tuple[Path, int]]:
        config = self._config
        folders = [Path(folder) for folder in (config.docs_dir, *config.watch)]
        paths = [
            Path(config.config_file_path),
            *folders,
            *(p for f in folders for p in f.rglob("*")),
        ]
        return [(path, path.stat().st_mtime_ns) for path in paths if path.exists()]

    def _adopt(self, publisher: Publisher | None) -> None:
        if publisher is None:
            self._mistake = self._words(self._plugin.problems)
            return
        self._publisher, self._mistake, self._undrawn = publisher, "", set(publisher.urls)
        publisher.write_data()
        publisher.write_search(full_text=False)
        self._superseded = threading.Event()
        work = (publisher, self._superseded)
        threading.Thread(target=self._finish, args=work, daemon=True).start()

    def _finish(self, publisher: Publisher, superseded: threading.Event) -> None:
        if superseded.wait(_PAUSE_SECONDS):
            return
        # A rebuild may empty the folder under this work, which the next run then repeats.
        with self._background, suppress(OSError):
            for url in publisher.urls:
                with self._lock:
                    if superseded.is_set():
                        return
                    self._draw(url)
            publisher.write_search(full_text=True)
            wanted = publisher.edition.settings.pdf and not superseded.is_set()
            if wanted and (warnings := publisher.write_pdfs()):
                print(self._words(warnings), file=sys.stderr)

    def _draw(self, url: str) -> None:
        if self._publisher and url in self._undrawn:
            try:
                html = self._publisher.html(url)
            except MacroError as error:
                html = _MISTAKE.format(escape(self._words([error.problem])))
            self._publisher.write(f"{url}index.html", html)
            self._undrawn.discard(url)
            self._drawn.add(url)

    def _respond(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        path = environ["PATH_INFO"].encode("latin-1").decode("utf-8", "ignore")
        mount = self._server.mount_path
        if (path + "/").startswith(mount) and not path.startswith("/livereload/"):
            url = path[len(mount) :].removesuffix("index.html")
            with self._lock:
                if self._mistake and url[-1:] in ("", "/"):
                    page = self._site_dir / _MISTAKE_URL / "index.html"
                    page.parent.mkdir(parents=True, exist_ok=True)
                    page.write_text(_MISTAKE.format(escape(self._mistake)), "utf-8")
                    environ["PATH_INFO"] = mount + _MISTAKE_URL
                self._draw(url and url.rstrip("/") + "/")
        return self._server.serve_request(environ, start_response)

    def _words(self, problems: list[Problem]) -> str:
        return as_text(problems, self._plugin.settings.root)
