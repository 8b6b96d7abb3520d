"""Every page that one catalog gives, each drawn only when it is asked for."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from rulebinder.content import Catalog
from rulebinder.content.addresses import HOUSE_RULES
from rulebinder.model import Game
from rulebinder.printing.downloads import BLANK_SHEET, HANDOUT, downloads
from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.pages import house_rules, indexes
from rulebinder.render.pages.builder import builder_page
from rulebinder.render.pages.changes import changes_page
from rulebinder.render.pages.entry import entry_page, entry_page_inputs
from rulebinder.render.pages.lists import list_page
from rulebinder.render.pages.page import Page
from rulebinder.render.pages.trees import tree_page
from rulebinder.site.config import Settings


@dataclass(frozen=True)
class PlannedPage:
    url: str
    title: str
    draw: Callable[[], Page]
    game: str = ""
    kind: str = ""  # set for an entry's page alone
    inputs: Callable[[], str] | None = None  # a hash of all that it shows, if it is worth keeping


class SitePlan:
    def __init__(self, catalog: Catalog, settings: Settings) -> None:
        self.catalog = catalog
        self.settings = settings
        self.renderer = renderer = Renderer(catalog, "live" if settings.rollers else "static")
        self.menus: dict[str, list[tuple[str, str]]] = {}
        home = partial(indexes.home_page, renderer, settings.site_name)
        planned = [
            PlannedPage("", settings.site_name, home),
            PlannedPage("credits/", "Credits", partial(indexes.credits_page, renderer)),
            PlannedPage("binder/", "My binder", indexes.binder_page),
        ]
        # Entries come first, as the pages that list them use their summaries.
        for entry in catalog.entries.values():
            draw = partial(entry_page, renderer, entry, settings.repository)
            inputs = partial(entry_page_inputs, renderer, entry)
            planned.append(PlannedPage(entry.url, entry.name, draw, entry.game, entry.kind, inputs))
        for game in catalog.games.values():
            parts = list(self._parts(game))
            self.menus[game.id] = menu = [(part.url, part.title) for part in parts]
            pdfs = downloads(game) if settings.pdf else {}
            draw = partial(indexes.game_page, renderer, game, menu, pdfs)
            planned += [PlannedPage(game.url, game.name, draw, game.id), *parts]
        self.pages = {page.url: page for page in planned}
        self.redirects = {f"{old}/": entry for old, entry in catalog.formerly.items()}

    def _parts(self, game: Game) -> Iterator[PlannedPage]:
        renderer, fingerprints = self.renderer, self.catalog.fingerprints
        of_game = partial(fingerprints.of, game)

        def part(
            word: str, title: str, draw: Callable[[], Page], inputs: Callable[[], str] | None = None
        ) -> PlannedPage:
            return PlannedPage(f"{game.url}{word}/", title, draw, game.id, inputs=inputs)

        pdfs = downloads(game) if self.settings.pdf else {}
        if game.bases:
            draw = partial(house_rules.house_rules_page, renderer, game, pdfs.get(HANDOUT, []))
            yield part(HOUSE_RULES, house_rules.TITLE, draw, fingerprints.of_site)
        if game.has_builder and self.settings.rollers:
            draw = partial(builder_page, renderer, game, pdfs.get(BLANK_SHEET, []))
            yield part("builder", "Builder", draw, of_game)
        for kind in sorted(game.kinds.values(), key=lambda kind: kind.plural):
            inputs = partial(fingerprints.of_kind, game, kind.word)
            yield part(kind.word, kind.plural, partial(list_page, renderer, game, kind), inputs)
        if tree := tree_page(renderer, game):
            yield part("tree", "Prerequisites", lambda: tree)
        yield part(
            "questions", "Open questions", partial(indexes.questions_page, renderer, game), of_game
        )
        yield part("changes", "What changed", partial(changes_page, renderer, game))
