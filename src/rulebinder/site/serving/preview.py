"""The site as its files stand now, with each part made only when a browser asks for it.

An edit to the rules reloads the catalog. MkDocs runs again only for its own files, or a new menu.
"""

import logging
import threading
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from click import ClickException
from mkdocs.commands.build import build

from rulebinder.content.layers.folders import RULE_FOLDERS
from rulebinder.content.report import as_text
from rulebinder.content.yaml.files import inside
from rulebinder.render.entry.macros import MacroError
from rulebinder.render.images import image_url
from rulebinder.render.templating import render
from rulebinder.site.config import read_config
from rulebinder.site.output.folder import Folder
from rulebinder.site.output.fulltext.index import FOLDER as FULL_TEXT
from rulebinder.site.plugin import ProblemsFound, RulebinderPlugin
from rulebinder.site.theme.frame import frame_of
from rulebinder.site.watching import Stamp, stamp_of
from rulebinder.site.written.macros import PageMacroError

log = logging.getLogger("mkdocs.plugins.rulebinder")

_SEE_TERMINAL = "The terminal says what is wrong."


class Preview:
    def __init__(self, root: Path, folder: Path, url: str, plugin: RulebinderPlugin) -> None:
        self.version = ""
        self.refreshed = threading.Condition()
        self._root, self._folder, self._url, self._plugin = root, folder, url, plugin
        self._mkdocs_files = [root / "mkdocs.yml"]
        self._stamps: tuple[Stamp, Stamp] = [], []
        self._generated: _Generated | None = None
        self._mistake = ""
        plugin.previewing = True

    def refresh(self) -> None:
        """Takes up any edit. Requests wait meanwhile, so none gets half of one."""
        stamps = stamp_of(self._mkdocs_files), stamp_of(self._root / name for name in RULE_FOLDERS)
        if stamps == self._stamps:
            return
        with self.refreshed:
            only_rules, self._stamps = stamps[0] == self._stamps[0], stamps
            try:
                if not (only_rules and self._generated and self._reload_rules()):
                    self._run_mkdocs()
                self._generated, self._mistake = _Generated(self._plugin, self._folder), ""
                log.info("The site is up to date.")
            except ProblemsFound as error:
                # A mistake is shown with its line, and players may be looking on.
                may_tell = self._plugin.catalog and self._plugin.catalog.for_gm
                self._mistake = _SEE_TERMINAL if may_tell else as_text(error.problems, self._root)
            except (Exception, SystemExit) as error:  # the server must outlast any mistake
                is_explained = isinstance(error, ClickException)
                self._mistake = str(error) if is_explained else _SEE_TERMINAL
                log.error(error, exc_info=not is_explained)
            self.version = str(time.time_ns())
            self.refreshed.notify_all()

    def read(self, name: str) -> bytes | None:
        """The site's file at that path, if it has one."""
        with self.refreshed:
            generated, mistake = self._generated, self._mistake
            if mistake and name.endswith(".html"):
                return _mistake_page(mistake)
            if (content := _read(self._folder / "mkdocs", name)) is not None:
                return content
        return generated.read(name) if generated else None

    def _run_mkdocs(self) -> None:
        self._generated = None
        config = read_config(self._root, site_dir=str(self._folder / "mkdocs"), site_url=self._url)
        folders = filter(None, [config.docs_dir, config.theme.custom_dir, *config.watch])
        self._mkdocs_files[1:] = map(Path, folders)
        self._stamps = stamp_of(self._mkdocs_files), self._stamps[1]
        build(config, serve_url=self._url)

    def _reload_rules(self) -> bool:
        """Also updates the macros in hand-written pages. False if that takes MkDocs."""
        plugin = self._plugin
        plugin.load()
        if frame_of(plugin.plan, serving=True) != plugin.frame:
            return False
        try:
            changes = plugin.slots.redraw(plugin.plan.renderer)
        except (PageMacroError, MacroError):
            return False
        for file in (self._folder / "mkdocs").rglob("*.html") if changes else ():
            file.write_text(_changed(file.read_text("utf-8"), changes), "utf-8")
        plugin.written = [
            replace(each, body=_changed(each.body, changes)) for each in plugin.written
        ]
        return True


class _Generated:
    """What one catalog gives. Its folder is deleted once no request is using it."""

    def __init__(self, plugin: RulebinderPlugin, folder: Path) -> None:
        self._own = TemporaryDirectory(dir=folder)
        self._publisher = plugin.publisher(Folder(Path(self._own.name)))
        self._pages = {f"{url}index.html": url for url in self._publisher.urls}
        self._images = set(map(image_url, plugin.plan.catalog.image_paths()))
        self._locks: dict[str, threading.Lock] = {}
        self._made: set[str] = set()

    def read(self, name: str) -> bytes | None:
        publisher, settings = self._publisher, self._publisher.plan.settings
        if name in self._pages:
            try:
                return publisher.html(self._pages[name]).encode()
            except MacroError as error:
                return _mistake_page(as_text([error.problem], settings.root))
        is_alone = name in self._images or (settings.pdf and name.startswith("print/"))
        part = name if is_alone else FULL_TEXT if name.startswith(FULL_TEXT) else "data"
        with self._locks.setdefault(part, threading.Lock()):
            if part not in self._made:
                self._make(part)
                self._made.add(part)
        return _read(publisher.folder.path, name)

    def _make(self, part: str) -> None:
        publisher = self._publisher
        if part == "data":
            publisher.write_data()
        elif part == FULL_TEXT:
            publisher.write_search()
        elif part in self._images:
            publisher.write_images(only=part)
        else:
            publisher.write_pdfs(only=part)


def _changed(html: str, changes: dict[str, str]) -> str:
    for old in sorted(changes, key=len, reverse=True):
        html = html.replace(old, changes[old])
    return html


def _read(folder: Path, name: str) -> bytes | None:
    with suppress(OSError, ValueError):
        return (folder / name).read_bytes() if inside(folder, name) else None
    return None


def _mistake_page(report: str) -> bytes:
    return render("mistake.html", report=report).encode()
