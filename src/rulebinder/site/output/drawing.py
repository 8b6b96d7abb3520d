"""Draws a plan's pages, or takes those whose inputs have not changed from the last build."""

from typing import NamedTuple

from rulebinder.caching.shelf import Shelf
from rulebinder.caching.store import key_of
from rulebinder.render.pages.page import Page
from rulebinder.site.output.fulltext.record import SearchRecord, search_record
from rulebinder.site.output.links import targets_of
from rulebinder.site.plan import PlannedPage, SitePlan


class Drawn(NamedTuple):
    """A page without its theme, and all that the rest of the site needs to know of it."""

    page: Page
    links: list[str]
    words: SearchRecord


def examined(page: Page, kind: str = "") -> Drawn:
    words = search_record(page.url, page.title, page.body, page.game, kind, page.mark)
    return Drawn(page, targets_of(page.url, page.body), words)


def draw(planned: PlannedPage) -> Drawn:
    return examined(planned.draw(), planned.kind)


class KeptPages:
    def __init__(self, plan: SitePlan) -> None:
        self._plan, catalog = plan, plan.catalog
        self._shelf = Shelf("pages", str(catalog.root), str(catalog.is_for_gm))
        settings = plan.settings
        self._common = repr((settings.repository, settings.rollers, settings.pdf, catalog.audience))

    def draw(self, planned: PlannedPage) -> Drawn:
        if not planned.inputs:
            return draw(planned)
        key = key_of(self._common, planned.url, planned.inputs())
        drawn = self._shelf.kept(key, lambda: draw(planned))
        if planned.kind:  # search and its list show the summary too, which takes long to make
            entry = self._plan.catalog.entries[planned.url.removesuffix("/")]
            self._plan.renderer.summaries[entry] = drawn.page.description
        return drawn

    def save(self) -> None:
        if self._plan.catalog.fingerprints.still_hold():
            self._shelf.save()
