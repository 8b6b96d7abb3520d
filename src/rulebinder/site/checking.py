"""For `check`: runs MkDocs on the site's own files, follows their links, and keeps nothing."""

import logging
import os
import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast
from urllib.parse import unquote

import click
from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort

from rulebinder.content import Catalog
from rulebinder.content.wording import quoted
from rulebinder.content.yaml.decoding import read_text
from rulebinder.content.yaml.document import UnreadableFile, place_at
from rulebinder.model import Place, Problem
from rulebinder.model.problem import cause_and_remedy
from rulebinder.printing.settings import CONFIG
from rulebinder.render.entry.macros import MacroError
from rulebinder.render.images import image_url
from rulebinder.site.config import read_config
from rulebinder.site.output.folder import Folder
from rulebinder.site.output.links import targets_of
from rulebinder.site.output.staging import why_not_build_in
from rulebinder.site.plugin import RulebinderPlugin

_LAST_FILES = ("api/entries.json", "sitemap.xml", "manifest.webmanifest")
_SHOWN = re.compile(r'data-entry="([^"]+)"')
_QUOTED = re.compile(r"""(?<!\w)['"`](?!nav')([^'"`\n]+)['"`](?!\w)""")


def run_mkdocs(catalog: Catalog, draw_all: bool) -> tuple[list[Problem], list[str]]:
    """The problems, and the ids of the entries that hand-written pages show.

    Pages need sound content, so while it has errors only the settings are read.
    """
    root, problems, docs, shown = catalog.root, list[Problem](), "docs", list[str]()
    with TemporaryDirectory() as folder, _complaints() as complaints:
        try:
            config = read_config(root, strict=False)
            if refusal := why_not_build_in(Path(config.site_dir)):
                said = cause_and_remedy(refusal.removeprefix(f"{root}{os.sep}"))
                problems.append(Problem(Place(CONFIG), *said, "warning"))
            config.site_dir = folder
            docs = Path(config.docs_dir).name
            if not catalog.errors:
                plugin = _built(catalog, config)
                problems += *plugin.problems, *_broken_links(plugin, Path(folder), draw_all)
                shown = _SHOWN.findall("".join(page.body for page in plugin.written))
        except (Abort, SystemExit) as error:  # each comes after its reasons are logged
            complaints += [] if complaints else [str(error)]
        except click.ClickException as error:
            complaints.append(error.message)
        except OSError:
            raise
        except Exception as error:  # from a theme's template, a hook or another plugin
            complaints.append(f"{type(error).__name__}: {error}{_where(error, root)}")
    of_mkdocs = [_placed(complaint, root, docs) for complaint in complaints]
    # A broken link to a Markdown file is found by both.
    taken = {each.place for each in of_mkdocs}
    return of_mkdocs + [each for each in problems if each.place not in taken], shown


def _built(catalog: Catalog, config: MkDocsConfig) -> RulebinderPlugin:
    plugin = cast(RulebinderPlugin, config.plugins["rulebinder"])
    config.plugins.on_startup(command="build", dirty=False)
    plugin.previewing = plugin.checking = True
    plugin.catalog = catalog
    try:
        build(config)
    finally:
        config.plugins.on_shutdown()
    return plugin


def _broken_links(plugin: RulebinderPlugin, site_dir: Path, draw_all: bool) -> Iterator[Problem]:
    publisher = plugin.publisher(Folder(site_dir))
    catalog, pages = publisher.plan.catalog, publisher.plan.pages
    for url in publisher.urls if draw_all else ():
        # A game's history takes long to read, and holds no link that anyone typed.
        if url in pages and url != f"{pages[url].game}/changes/":
            with suppress(MacroError):  # reported with the content
                publisher.links.note(url, targets_of(url, pages[url].draw().body))
    unwritten = {f"{url}index.html" for url in publisher.urls}
    unwritten |= {*_LAST_FILES, *map(image_url, catalog.image_paths())}
    files = {f"{key}/": parsed.file.path for key, parsed in catalog.parsed.items()} | plugin.sources
    for url, target in publisher.broken_links(unwritten):
        path = files.get(url) or files.get(f"{url.partition('/')[0]}/", CONFIG)
        place = _place(catalog.root, path, unquote(target).strip("/").rpartition("/")[2])
        message = f"the page /{url} links to {quoted('/' + target)}, which the site does not have"
        yield Problem(place, message, "Correct the address.")


@contextmanager
def _complaints() -> Iterator[list[str]]:
    """What MkDocs logs as a warning or worse. Any of it stops `rulebinder build`."""
    found: list[str] = []

    class Keeper(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            found.append(click.unstyle(record.getMessage()))

    log = logging.getLogger("mkdocs")
    before = log.handlers, log.propagate
    log.handlers, log.propagate = [Keeper(logging.WARNING)], False
    try:
        yield found
    finally:
        log.handlers, log.propagate = before


def _where(error: Exception, root: Path) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    own = [f for f in frames if Path(f.filename).is_relative_to(root) and ".venv" not in f.filename]
    return f' in "{Path(own[-1].filename).relative_to(root)}", line {own[-1].lineno}' if own else ""


def _placed(complaint: str, root: Path, docs: str) -> Problem:
    """MkDocs gives no places, but quotes the page or the setting, and then the words at fault."""
    complaint = complaint.replace(f"{root}/", "")
    names = _QUOTED.findall(complaint)
    path = CONFIG
    if names and not complaint.startswith(("Config value", "A reference")):
        files = (each for name in names for each in (f"{docs}/{name}", name))
        path = next((each for each in files if os.path.isfile(root / each)), CONFIG)  # noqa: PTH113
    place = _place(root, path, *(name for name in reversed(names) if not path.endswith(name)))
    if lines := re.findall(r", line (\d+)(?:, column (\d+))?", complaint):
        place = Place(path, int(lines[-1][0]), int(lines[-1][1] or 1))
    message, _, rest = complaint.strip().partition("\n")
    return Problem(place, message, rest)


def _place(root: Path, path: str, *phrases: str) -> Place:
    """Where the file first has one of the phrases."""
    try:
        text = read_text(root, path)
    except UnreadableFile:
        return Place(path)
    return place_at(path, text, next((text.index(each) for each in phrases if each in text), 0))
