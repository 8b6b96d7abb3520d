"""Pages that gather entries: the games, each one's contents and questions, credits, the binder."""

from collections.abc import Mapping

from markupsafe import Markup

from rulebinder.model import Game
from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.pages.page import Menu, Page, root_of
from rulebinder.render.templating import render


def game_page(renderer: Renderer, game: Game, menu: Menu, downloads: Mapping[str, Menu]) -> Page:
    scope = renderer.scope(game, root_of(game.url))
    body = render("game.html", game=game, scope=scope, menu=menu, downloads=downloads)
    return Page(game.url, game.name, body, game.id, scope.plain(game.summary))


def questions_page(renderer: Renderer, game: Game) -> Page:
    url = f"{game.url}questions/"
    root = root_of(url)
    chapters = []
    for chapter in game.contents:
        noted = [entry for entry in chapter.entries if entry.notes]
        if noted:
            chapters.append((chapter, [renderer.scope(entry, root, 2) for entry in noted]))
    body = render("questions.html", game=game, root=root, chapters=chapters)
    return Page(url, "Open questions", body, game.id)


def render_games(renderer: Renderer, root: str) -> Markup:
    games = renderer.catalog.games.values()
    return render("games.html", scopes=[renderer.scope(game, root, 2) for game in games])


def render_credits(renderer: Renderer, root: str) -> Markup:
    games = renderer.catalog.games.values()
    return render("credits.html", scopes=[renderer.scope(game, root, 2) for game in games])


def home_page(renderer: Renderer, site_name: str) -> Page:
    return Page(
        "", site_name, Markup("<h1>{}</h1>{}").format(site_name, render_games(renderer, ""))
    )


def credits_page(renderer: Renderer) -> Page:
    return Page("credits/", "Credits", Markup("<h1>Credits</h1>") + render_credits(renderer, "../"))


def binder_page() -> Page:
    """The browser fills it with the reader's pins."""
    body = render("binder.html")
    return Page("binder/", "My binder", body, description="Your pinned entries, on one page.")
