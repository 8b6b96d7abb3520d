"""Draws an entry as one HTML fragment: the same one on its page, in an embed and in print."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from markupsafe import Markup

from rulebinder.content import Catalog
from rulebinder.history.house_rules import Differences
from rulebinder.model import Entry, Game, Place, Problem
from rulebinder.render.entry.examples import render_examples
from rulebinder.render.entry.house_rule import render_house_rule
from rulebinder.render.entry.macro_fields import unknown_fields
from rulebinder.render.entry.macros import MacroError, Macros
from rulebinder.render.entry.notes import render_notes
from rulebinder.render.entry.rollers import render_rollers
from rulebinder.render.entry.scope import Medium, Scope
from rulebinder.render.entry.view import EntryView
from rulebinder.render.templating import render


class Renderer:
    def __init__(self, catalog: Catalog, medium: Medium = "live", has_pages: bool = True) -> None:
        self.catalog = catalog
        self.medium, self.has_pages = medium, has_pages
        self.summaries: dict[Entry, str] = {}
        self._macros = Macros(catalog)

    @cached_property
    def differences(self) -> Differences:
        return Differences(self.catalog)

    def scope(self, owner: Entry | Game, root: str, level: int = 1) -> Scope:
        return Scope(
            self.catalog, self.medium, self.entry, owner, root, level, has_pages=self.has_pages
        )

    def entry(self, entry: Entry, root: str, level: int = 1, link_name: bool = False) -> Markup:
        return self.fragment(self.view(entry, root, min(level, 5)), link_name)

    def view(self, entry: Entry, root: str, level: int = 1) -> EntryView:
        # On paper, an embedded entry's notes are printed with that entry itself.
        with_notes = self.medium != "paper" or level == 1
        return EntryView(replace(self.scope(entry, root, level), with_notes=with_notes))

    def fragment(self, view: EntryView, link_name: bool = False) -> Markup:
        scope = view.scope
        is_compared = scope.entry.standing.mark == "Changed" and self.medium != "paper"
        difference = self.differences.of_entry(scope.entry) if is_compared else None
        return render(
            "entry.html",
            scope=scope,
            link_name=link_name,
            house_rule=render_house_rule(scope, difference),
            body=self._macros.draw(scope.entry, view),
            rollers=render_rollers(scope),
            notes=render_notes(scope),
            examples=render_examples(scope),
        )


def macro_problems(catalog: Catalog, only: Iterable[Entry] = ()) -> list[Problem]:
    """Tries every entry's macro, or `only` some, and gives the first mistake at each place."""
    renderer, macros = Renderer(catalog, "static"), Macros(catalog)
    found: dict[Place, Problem] = {}
    for entry in only or catalog.entries.values():
        try:
            macros.draw(entry, EntryView(renderer.scope(entry, "")))
        except MacroError as error:
            found.setdefault(error.problem.place, error.problem)
    return sorted([*found.values(), *unknown_fields(catalog)])
