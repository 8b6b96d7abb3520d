"""The pages that are made from a catalog: entries, lists, indexes, questions and credits."""

from collections.abc import Mapping, Sequence
from urllib.parse import quote

from markupsafe import Markup

from rulebinder.content.model import Entry, Game, Kind
from rulebinder.render.lists import render_list
from rulebinder.render.page import Page, root_of
from rulebinder.render.renderer import Renderer, notes_of
from rulebinder.render.search import summary_of
from rulebinder.render.trees import render_tree

Links = Sequence[tuple[str, str]]

# A rule that the whole game cites would otherwise grow with the game.
MOST_BACKLINKS = 80


def entry_page(renderer: Renderer, entry: Entry, edit_url: str = "") -> Page:
    root = root_of(entry.url)
    scope = renderer.scope(entry, root)
    body = renderer.template("entry_page.html").render(
        scope=scope,
        entry=entry,
        fragment=renderer.entry(entry, root),
        tree=render_tree(renderer, entry, root),
        backlinks=renderer.catalog.backlinks(entry),
        most_backlinks=MOST_BACKLINKS,
        credit=renderer.scope(scope.game, root).inline(scope.game.data.get("credit", "")),
        edit_url=edit_url and edit_url + quote(entry.path),
    )
    return Page(entry.url, entry.name, body, entry.game, summary_of(renderer, entry))


def list_page(renderer: Renderer, game: Game, kind: Kind) -> Page:
    url = f"{game.url}{kind.word}/"
    root = root_of(url)
    body = renderer.template("list_page.html").render(
        game=game, kind=kind, root=root, list=render_list(renderer, game, kind, root)
    )
    return Page(url, kind.plural, body, game.id, kind.description)


def game_page(renderer: Renderer, game: Game, menu: Links, downloads: Mapping[str, Links]) -> Page:
    scope = renderer.scope(game, root_of(game.url))
    body = renderer.template("game.html").render(
        game=game, scope=scope, menu=menu, downloads=downloads
    )
    return Page(game.url, game.name, body, game.id, scope.plain(game.data.get("summary", "")))


def questions_page(renderer: Renderer, game: Game) -> Page:
    url = f"{game.url}questions/"
    root = root_of(url)
    chapters = []
    for chapter in game.contents:
        noted = [entry for entry in chapter.entries if notes_of(entry)]
        if noted:
            chapters.append((chapter, [(renderer.scope(e, root, 2), notes_of(e)) for e in noted]))
    body = renderer.template("questions.html").render(game=game, root=root, chapters=chapters)
    return Page(url, "Open questions", body, game.id)


def render_games(renderer: Renderer, root: str) -> Markup:
    return _for_each_game(renderer, "games.html", root)


def render_credits(renderer: Renderer, root: str) -> Markup:
    return _for_each_game(renderer, "credits.html", root)


def _for_each_game(renderer: Renderer, template: str, root: str) -> Markup:
    scopes = [renderer.scope(game, root, 2) for game in renderer.catalog.games.values()]
    return Markup(renderer.template(template).render(scopes=scopes))


def home_page(renderer: Renderer, site_name: str) -> Page:
    return Page(
        "", site_name, Markup("<h1>{}</h1>{}").format(site_name, render_games(renderer, ""))
    )


def credits_page(renderer: Renderer) -> Page:
    return Page("credits/", "Credits", Markup("<h1>Credits</h1>") + render_credits(renderer, "../"))
