"""A game's builder page. It comes with a blank build drawn, to be read while Python starts."""

from rulebinder.model import Game
from rulebinder.play.builder import calls, running
from rulebinder.play.builder.saved import Build
from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.entry.rulesets import browser_ruleset, ruleset_file
from rulebinder.render.pages.page import Menu, Page, root_of
from rulebinder.render.templating import render


def builder_page(renderer: Renderer, game: Game, blanks: Menu) -> Page:
    url = f"{game.url}builder/"
    root = root_of(url)
    scope = renderer.scope(game, root)
    ruleset = browser_ruleset(scope)
    title = running.title(ruleset)
    body = render(
        "builder.html",
        game=game,
        root=root,
        title=title,
        blanks=blanks,
        blank=calls.drawing(ruleset, Build(), root),
        ruleset=ruleset_file(scope)[0],
    )
    description = f"Make, check, share and print a build for {game.name}, and roll from it."
    return Page(url, title, body, game.id, description)
