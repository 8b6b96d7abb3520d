"""A game's page of recent changes."""

import re

from rulebinder.history.revisions import MOST_COMMITS, revisions
from rulebinder.model import Game
from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.pages.page import Page, root_of
from rulebinder.render.templating import template


def changes_page(renderer: Renderer, game: Game) -> Page:
    url = f"{game.url}changes/"
    catalog = renderer.catalog
    living = {key: e for e in catalog.entries.values() for key in (*e.former_ids, e.id)}
    body = template("changes.html").render(
        game=game,
        root=root_of(url),
        revisions=revisions(catalog.root, game),
        living=living,
        for_readers=_for_readers,
        most=MOST_COMMITS,
    )
    return Page(url, "What changed", body, game.id)


def _for_readers(words: str) -> str:
    """Without the marks of links and emphasis. An old text's links may lead nowhere now."""
    return re.sub(r"!?\[\[=?(?:[^\[\]|]*\|)?([^\[\]]*)\]\]", r"\1", words).replace("**", "")
