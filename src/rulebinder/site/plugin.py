"""The MkDocs plugin. In order:

1. `on_config` sets up the theme and loads the catalog. Errors stop the build here.
2. `on_pre_build` points MkDocs at a hidden folder, so that the last good site stays as it is.
3. `on_files` adds our scripts and styles, Pyodide and the Python that it runs.
4. MkDocs renders the hand-written pages, and `on_page_content` puts their macros' output in.
5. `on_post_build` writes every generated page, then search, PDFs and offline support, and last
   moves the files that have changed into place.

`rulebinder serve` sets `previewing`, which skips steps 2 and 5: it draws pages on request.
`rulebinder check` also sets `checking`: it brings the catalog, and prints the problems itself.
`--gm` sets `is_for_gm`. No setting does, so that MkDocs' own commands never publish a secret.
"""

import logging
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Literal
from urllib.parse import unquote

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage

from rulebinder.caching import store
from rulebinder.caching.templates import KeptTemplates
from rulebinder.content import Catalog, load
from rulebinder.content.layers.folders import RULE_FOLDERS
from rulebinder.content.report import SECRETS_ARE_IN_FILES, as_text
from rulebinder.history.revisions import history_problems
from rulebinder.model import Place, Problem
from rulebinder.render.pages.page import Page
from rulebinder.site.config import PluginConfig, settings_of
from rulebinder.site.output.folder import Folder
from rulebinder.site.output.hosting import size_problems
from rulebinder.site.output.offline import write_offline
from rulebinder.site.output.publisher import Publisher
from rulebinder.site.output.staging import Stage
from rulebinder.site.plan import SitePlan
from rulebinder.site.runtime.bytecode import write_bytecode
from rulebinder.site.runtime.python import write_pyodide
from rulebinder.site.theme import material
from rulebinder.site.theme.frame import frame_of
from rulebinder.site.watching import Signal
from rulebinder.site.written.slots import Slots
from rulebinder.site.written.sources import decode_pages, path_of

log = logging.getLogger("mkdocs.plugins.rulebinder")

HEADER_COLOUR = "#26201a"
# A hand-written page may take the place of these.
_REPLACEABLE = ("", "credits/")


class ProblemsFound(Abort):
    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__("The site was not built.")
        self.problems = problems


class RulebinderPlugin(BasePlugin[PluginConfig]):  # type: ignore[no-untyped-call]
    previewing = checking = is_for_gm = False
    catalog: Catalog | None = None
    _serving = _has_told_of_secrets = False
    _stage: Stage | None = None
    _edits: Signal | None = None

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        # Having this hook also keeps one instance, and so its catalog, across rebuilds.
        self._serving, self._has_told_of_secrets = command == "serve", False
        self.previewing = self.checking = self.is_for_gm = False

    def on_config(self, config: MkDocsConfig) -> None:
        self._close_stage()
        material.configure(config)
        self.settings = settings_of(config)
        self.slots = Slots()
        self.problems: list[Problem] = []  # in hand-written pages
        self.written: list[Page] = []
        self.sources: dict[str, str] = {}  # their files, by address
        self.load()
        if not self.checking:
            self._report(history_problems(self.settings.root))

    def load(self) -> None:
        if not (self.checking and self.catalog):
            self.catalog = load(self.settings.root, self.catalog, self.is_for_gm, cached=True)
            self._report(self.catalog.problems)
            if self.catalog.has_secrets and not self._has_told_of_secrets:
                self._has_told_of_secrets = True
                print(SECRETS_ARE_IN_FILES, file=sys.stderr)
        self.plan = SitePlan(self.catalog, self.settings)

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        if not self.previewing:
            self._stage = Stage(Path(config.site_dir), self.is_for_gm)
            config.site_dir = str(self._stage.path)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        for file in list(filter(material.is_unused, files)):
            files.remove(file)
        self.frame = frame_of(self.plan, self._serving)
        for name, content in self.frame.files.items():
            files.append(File.generated(config, self.frame.assets + name, content=content))
        if config.theme["favicon"] == "assets/images/favicon.png":
            config.theme["favicon"] = f"{self.frame.assets}icon.svg"
        self.problems += decode_pages(files, self.settings.root)
        if self.settings.rollers and (self.settings.pyodide or not self.checking):
            write_pyodide(Path(config.site_dir), self.settings.pyodide)
        if self.settings.rollers and not self.checking:
            scripts = Path(config.site_dir, self.frame.assets)
            write_bytecode(scripts, self.settings.pyodide, wait=not self._serving)
        return files

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self._nav = nav

    def on_page_content(
        self, html: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files
    ) -> str:
        url = unquote(page.url)
        self.sources[url] = path_of(page.file, self.settings.root)
        if url in self.plan.pages and url not in _REPLACEABLE:
            place = Place(self.sources[url])
            message = f'this page would take the address "{url}", which the rules already use'
            self.problems.append(Problem(place, message, "Rename the file or its folder."))
        self.written.append(Page(url, str(page.title), self.slots.fill(html)))
        return self.written[-1].body

    def on_env(self, env: jinja2.Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        if not self.checking:
            self._report(self.problems)
        env.bytecode_cache = KeptTemplates()
        env.globals["rulebinder"] = self.frame
        self._theme = material.Theme(config, self._nav, env)

    def publisher(self, folder: Folder) -> Publisher:
        return Publisher(self.plan, self._theme, folder, self.written)

    # After other plugins, so that offline support lists their files too.
    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self._stage:
            folder = Folder(self._stage.path, last=self._stage.site_dir)
            self._publish(self.publisher(folder))
            self._stage.publish(folder.unchanged)
            config.site_dir = str(self._stage.site_dir)
            # A strict build can still fail after this hook, and the last site is then put back.
            if not config.strict:
                self._close_stage()

    def on_build_error(self, *, error: Exception) -> None:
        if self._stage:
            self._stage.roll_back()

    def on_shutdown(self) -> None:
        self._close_stage()
        if self._edits:
            self._edits.close()
        store.trim()  # for MkDocs' own commands

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> None:
        # MkDocs' watcher gives a folder up for good once it has gone.
        server.unwatch(config.docs_dir)
        folders = (config.docs_dir, *RULE_FOLDERS)
        self._edits = Signal([self.settings.root / folder for folder in folders])
        server.watch(str(self._edits.path))

    def _publish(self, publisher: Publisher) -> None:
        log.info("Writing pages")
        self._report(publisher.write_pages())
        publisher.write_data()
        publisher.write_images()
        log.info("Indexing for search")
        publisher.write_search()
        if self.settings.pdf:
            log.info("Typesetting PDFs")
            publisher.write_pdfs()
        for url, target in publisher.broken_links():
            log.warning("The page /%s links to /%s, which the site does not have.", url, target)
        write_offline(publisher.folder, self.settings.site_name, HEADER_COLOUR)
        self._report(size_problems(publisher.folder.listing()))

    def _report(self, problems: Sequence[Problem]) -> None:
        """Prints the problems, and stops the build if any is an error."""
        if report := as_text(problems, self.settings.root):
            print(report, file=sys.stderr)
        if any(problem.severity == "error" for problem in problems):
            raise ProblemsFound(problems)

    def _close_stage(self) -> None:
        if self._stage:
            self._stage.close()
        self._stage = None
