"""A game's builder page. It comes with a blank build drawn, to be read while Python starts."""

from rulebinder.content.model import Game
from rulebinder.play.builder import calls, running
from rulebinder.play.builder.saved import Build
from rulebinder.render.books import book_file, browser_book
from rulebinder.render.page import Page, root_of
from rulebinder.render.renderer import Renderer


def builder_page(renderer: Renderer, game: Game) -> Page:
    url = f"{game.url}builder/"
    root, book = root_of(url), browser_book(renderer, game)
    title = running.title(book)
    body = renderer.template("builder.html").render(
        game=game,
        root=root,
        title=title,
        blank=calls.drawing(book, Build(), root, {}),
        book=book_file(renderer, game)[0],
    )
    description = f"Make, check, share and print a build for {game.name}, and roll from it."
    return Page(url, title, body, game.id, description)
