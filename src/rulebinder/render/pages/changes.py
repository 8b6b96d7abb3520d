"""A game's page of recent changes."""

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
        revisions=revisions(catalog, game),
        living={**catalog.formerly, **catalog.entries},
        most=MOST_COMMITS,
    )
    return Page(url, "What changed", body, game.id)
