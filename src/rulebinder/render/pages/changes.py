"""A game's page of recent changes."""

import re

from rulebinder.history.revisions import MOST_COMMITS, revisions
from rulebinder.model import Game
from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.pages.page import Page, root_of
from rulebinder.render.templating import render


def changes_page(renderer: Renderer, game: Game) -> Page:
    url = f"{game.url}changes/"
    catalog = renderer.catalog
    body = render(
        "changes.html",
        game=game,
        root=root_of(url),
        revisions=revisions(catalog.root, game),
        living={**catalog.formerly, **catalog.entries},
        for_readers=_for_readers,
        most=MOST_COMMITS,
    )
    return Page(url, "What changed", body, game.id)


def _for_readers(words: str) -> str:
    """Without the marks of links and emphasis. An old text's links may lead nowhere now."""
    return re.sub(r"!?\[\[=?(?:[^\[\]|]*\|)?([^\[\]]*)\]\]", r"\1", words).replace("**", "")
