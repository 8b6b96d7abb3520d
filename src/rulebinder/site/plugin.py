"""The MkDocs plugin. In order:

1. `on_config` sets up the theme and loads the catalog. Errors stop the build here.
2. `on_pre_build` points MkDocs at a stage, out of sight of the last good site.
3. `on_files` adds our scripts and styles, Pyodide and the Python that it runs.
4. MkDocs renders the hand-written pages, and `on_page_content` puts their macros' output in.
5. `on_post_build` writes every generated page, then search, PDFs and offline support, and last
   moves the stage into place.

Under `serve`, `live` takes over step 5, and draws a page when a browser asks for it.
"""

import logging
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal
from urllib.parse import unquote

import click
import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.utils import CountHandler, clean_directory

from rulebinder.content import Catalog, load
from rulebinder.content.model import Place, Problem
from rulebinder.content.report import as_text
from rulebinder.render.macros import MacroError
from rulebinder.render.page import Page
from rulebinder.site import theme
from rulebinder.site.bundle import make_bundle
from rulebinder.site.config import PluginConfig, Settings, settings_of
from rulebinder.site.edition import Edition
from rulebinder.site.frame import Frame, frame_of
from rulebinder.site.live import Live
from rulebinder.site.offline import write_offline
from rulebinder.site.progress import tracked
from rulebinder.site.publisher import Publisher
from rulebinder.site.pyodide import PyodideUnavailable
from rulebinder.site.runtime import write_pyodide
from rulebinder.site.slots import Slots
from rulebinder.site.staging import Stage

log = logging.getLogger("mkdocs.plugins.rulebinder")

HEADER_COLOUR = "#26201a"
# A hand-written page may take the place of these.
_REPLACEABLE = ("", "credits/")


class RulebinderPlugin(BasePlugin[PluginConfig]):  # type: ignore[no-untyped-call]
    settings: Settings
    frame: Frame
    catalog: Catalog | None = None
    edition: Edition | None = None
    publisher: Publisher | None = None
    _serving = False
    _stage: Stage | None = None

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        # Having this hook also keeps one instance, and so its catalog, across rebuilds.
        context = click.get_current_context(silent=True)
        # Under --no-livereload, MkDocs never calls `on_serve`, so every page is written up front.
        reloads = context is None or context.params.get("livereload", True)
        self._serving = command == "serve" and reloads

    def on_config(self, config: MkDocsConfig) -> None:
        theme.configure(config)
        self.settings = settings_of(config)
        self.slots = Slots()
        self.publisher = None
        self._written: list[Page] = []
        self._bodies: dict[str, str] = {}
        self.load()
        self._stop_on_problems()

    def load(self) -> None:
        self.catalog = load(self.settings.root, previous=self.catalog)
        self.problems: list[Problem] = list(self.catalog.errors)
        self.edition = None if self.problems else Edition(self.catalog, self.settings)
        if self.catalog.problems:
            print(as_text(self.catalog.problems, self.settings.root), file=sys.stderr)
        self._told = len(self.problems)

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        if self._serving:
            # Otherwise --dirty skips the pages that it wrote before, and we never hear of them.
            clean_directory(config.site_dir)
        else:
            self._stage = Stage(Path(config.site_dir))
            config.site_dir = str(self._stage.path)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        assert self.catalog is not None
        for file in list(filter(theme.is_unused, files)):
            files.remove(file)
        bundle = make_bundle(self.catalog)
        for name, content in bundle.files.items():
            files.append(File.generated(config, name, content=content))
        if config.theme["favicon"] == "assets/images/favicon.png":
            config.theme["favicon"] = f"{bundle.url}icon.svg"
        self.frame = frame_of(self.edition, bundle, self._serving)
        if self.settings.rollers:
            try:
                write_pyodide(Path(config.site_dir), self.settings.pyodide)
            except PyodideUnavailable as error:
                raise PluginError(str(error)) from error
        return files

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self._nav = nav

    def on_page_content(
        self, html: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files
    ) -> str:
        url = unquote(page.url)
        if self.edition and url in self.edition.pages and url not in _REPLACEABLE:
            self.problems.append(
                Problem(
                    Place(f"{Path(config.docs_dir).name}/{page.file.src_uri}"),
                    f'this page would take the address "{url}", which the rules already use',
                    "Rename the file or its folder.",
                )
            )
        self._written.append(Page(url, str(page.title), ""))
        self._bodies[url] = self.slots.fill(html)
        return self._bodies[url]

    def on_env(self, env: jinja2.Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        self._stop_on_problems()
        env.globals["rulebinder"] = self.frame
        self._theme = theme.Theme(config, self._nav, env)

    # After other plugins, so that offline support lists their files too.
    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self.edition and not self.problems:
            site_dir = Path(config.site_dir)
            self.publisher = Publisher(self.edition, self._theme, site_dir, self._written)
        if self._stage and self.publisher:
            self._publish(self.publisher)
            if config.strict and _warnings_logged():
                self._stage.discard()  # MkDocs is about to fail the build
            else:
                self._stage.publish()
            config.site_dir = str(self._stage.site_dir)

    def on_build_error(self, *, error: Exception) -> None:
        if self._stage:
            self._stage.discard()

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> None:
        Live(self, server, builder, config).start()

    def _publish(self, publisher: Publisher) -> None:
        for url in tracked(publisher.urls, "Writing pages"):
            try:
                publisher.write_page(url)
            except MacroError as error:
                if all(problem.place != error.problem.place for problem in self.problems):
                    self.problems.append(error.problem)
        self._stop_on_problems()
        publisher.write_data()
        log.info("Indexing for search")
        publisher.write_search(full_text=True)
        if self.settings.pdf:
            log.info("Typesetting PDFs")
            if warnings := publisher.write_pdfs():
                print(as_text(warnings, self.settings.root), file=sys.stderr)
        for url, body in self._bodies.items():
            publisher.links.note(url, body)
        for url, target in publisher.links.broken(publisher.site_dir):
            # A PDF that could not be made is already reported, and never fails the web pages.
            if not target.startswith("print/"):
                log.warning("The page /%s links to /%s, which the site does not have.", url, target)
        write_offline(publisher.site_dir, self.settings.site_name, HEADER_COLOUR)

    def _stop_on_problems(self) -> None:
        if untold := self.problems[self._told :]:
            print(as_text(untold, self.settings.root), file=sys.stderr)
            self._told = len(self.problems)
        if self.problems and not self._serving:
            raise Abort("The site was not built.")


def _warnings_logged() -> bool:
    handlers = logging.getLogger("mkdocs").handlers
    return any(isinstance(handler, CountHandler) and handler.get_counts() for handler in handlers)
