"""An entry's own page."""

from dataclasses import dataclass
from urllib.parse import quote, urlencode

from rulebinder.caching.store import key_of
from rulebinder.content.layers.starter import starter_change
from rulebinder.model import Entry
from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.pages.page import Page, root_of
from rulebinder.render.pages.search import summary_of
from rulebinder.render.pages.trees import render_tree
from rulebinder.render.templating import render

# Otherwise the page of a rule that every entry cites would grow with the game.
MOST_BACKLINKS = 80


@dataclass(frozen=True)
class Repository:
    """Where GitHub's editor finds the site's files."""

    url: str
    branch: str
    folder: str  # from its top to the site's root

    def edit(self, path: str) -> str:
        return f"{self.url}/edit/{quote(self.branch)}/{quote(self.folder + path)}"

    def create(self, path: str, text: str) -> str:
        query = urlencode({"filename": self.folder + path, "value": text}, quote_via=quote)
        return f"{self.url}/new/{quote(self.branch)}?{query}"


def entry_page(renderer: Renderer, entry: Entry, repository: Repository | None = None) -> Page:
    root = root_of(entry.url)
    scope = renderer.scope(entry, root)
    view = renderer.view(entry, root)
    fragment = renderer.fragment(view)
    is_summary_shown = scope.inline(entry.summary) in fragment
    path, is_there = renderer.catalog.own_file(entry)
    body = render(
        "entry_page.html",
        scope=scope,
        entry=entry,
        fragment=fragment,
        unshown_summary="" if is_summary_shown else scope.plain(entry.summary),
        stats=view.labelled(),
        tree=render_tree(renderer, entry, root),
        backlinks=renderer.catalog.backlinks(entry),
        most_backlinks=MOST_BACKLINKS,
        path=path,
        is_there=is_there,
        edit_url=repository
        and (repository.edit(path) if is_there else repository.create(path, starter_change())),
    )
    summary = summary_of(renderer, entry)
    return Page(entry.url, entry.name, body, entry.game, summary, entry.standing.mark)


def entry_page_inputs(renderer: Renderer, entry: Entry) -> str:
    """A hash of all that its page shows. The tree reads far, but is quick to draw."""
    catalog, tree = renderer.catalog, render_tree(renderer, entry, root_of(entry.url))
    backlinks = repr([(each.id, each.name, each.is_banned) for each in catalog.backlinks(entry)])
    return key_of(catalog.fingerprints.of(entry), backlinks, tree)
