"""An entry's own page."""

from urllib.parse import quote

from rulebinder.model import Entry
from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.pages.page import Page, root_of
from rulebinder.render.pages.search import summary_of
from rulebinder.render.pages.trees import render_tree
from rulebinder.render.templating import render

# Otherwise the page of a rule that every entry cites would grow with the game.
MOST_BACKLINKS = 80


def entry_page(renderer: Renderer, entry: Entry, edit_url: str = "") -> Page:
    root = root_of(entry.url)
    scope = renderer.scope(entry, root)
    view = renderer.view(entry, root)
    fragment = renderer.fragment(view)
    is_summary_shown = scope.inline(entry.summary) in fragment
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
        edit_url=edit_url and edit_url + quote(entry.path),
    )
    return Page(entry.url, entry.name, body, entry.game, summary_of(renderer, entry))
