"""Every page that one catalog gives, each drawn only when it is asked for."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from rulebinder.content import Catalog
from rulebinder.content.model import Game
from rulebinder.printing.downloads import downloads
from rulebinder.render import pages
from rulebinder.render.binder import binder_page
from rulebinder.render.builder_page import builder_page
from rulebinder.render.changes import changes_page
from rulebinder.render.page import Page
from rulebinder.render.renderer import Renderer
from rulebinder.render.trees import tree_page
from rulebinder.site.config import Settings


@dataclass(frozen=True)
class Planned:
    url: str
    title: str
    draw: Callable[[], Page]
    game: str = ""
    kind: str = ""  # set for an entry's page alone


class Edition:
    def __init__(self, catalog: Catalog, settings: Settings) -> None:
        self.catalog = catalog
        self.settings = settings
        self.renderer = renderer = Renderer(catalog, settings.rollers)
        self.menus: dict[str, list[tuple[str, str]]] = {}
        planned = [
            Planned("", settings.site_name, partial(pages.home_page, renderer, settings.site_name)),
            Planned("credits/", "Credits", partial(pages.credits_page, renderer)),
            Planned("binder/", "My binder", partial(binder_page, renderer)),
        ]
        for game in catalog.games.values():
            parts = list(self._parts(game))
            self.menus[game.id] = menu = [(part.url, part.title) for part in parts]
            draw = partial(pages.game_page, renderer, game, menu, self._downloads(game))
            planned += [Planned(game.url, game.name, draw, game.id), *parts]
        for entry in catalog.entries.values():
            draw = partial(pages.entry_page, renderer, entry, settings.edit_url)
            planned.append(Planned(entry.url, entry.name, draw, entry.game, entry.kind))
        self.pages = {page.url: page for page in planned}
        self.redirects = {
            f"{former}/": entry for entry in catalog.entries.values() for former in entry.former_ids
        }

    def _parts(self, game: Game) -> Iterator[Planned]:
        renderer = self.renderer

        def part(word: str, title: str, draw: Callable[[], Page]) -> Planned:
            return Planned(f"{game.url}{word}/", title, draw, game.id)

        if "builder" in game.procedures and self.settings.rollers:
            yield part("builder", "Builder", partial(builder_page, renderer, game))
        for kind in sorted(game.kinds.values(), key=lambda kind: kind.plural):
            yield part(kind.word, kind.plural, partial(pages.list_page, renderer, game, kind))
        if tree := tree_page(renderer, game):
            yield part("tree", "Prerequisites", lambda: tree)
        yield part("questions", "Open questions", partial(pages.questions_page, renderer, game))
        yield part("changes", "What changed", partial(changes_page, renderer, game))

    def _downloads(self, game: Game) -> dict[str, list[tuple[str, str]]]:
        offered = defaultdict(list)
        for download in downloads(game) if self.settings.pdf else ():
            offered[download.label].append((download.paper.capitalize(), download.url))
        return offered
