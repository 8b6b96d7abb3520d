"""Draws an entry as one HTML fragment: the same one on its page, in an embed and in print."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup

from rulebinder.content import Catalog
from rulebinder.content.model import Entry, Game
from rulebinder.render.examples import render_examples
from rulebinder.render.macros import Macros
from rulebinder.render.rollers import render_rollers
from rulebinder.render.scope import Scope
from rulebinder.render.view import EntryView
from rulebinder.rules import percent


@cache
def _templates() -> jinja2.Environment:
    jinja = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.filters["percent"] = percent
    return jinja


class Renderer:
    def __init__(self, catalog: Catalog, rollers: bool = True) -> None:
        self.catalog = catalog
        self.rollers = rollers
        self.summaries: dict[Entry, str] = {}
        self._macros = Macros(catalog.root)

    def template(self, name: str) -> jinja2.Template:
        return _templates().get_template(name)

    def scope(self, owner: Entry | Game, root: str, level: int = 1) -> Scope:
        if isinstance(owner, Game):
            return Scope(self, owner, None, root, level)
        return Scope(self, self.catalog.games[owner.game], owner, root, level)

    def body(self, scope: Scope) -> Markup:
        """The stat block and the text, as the kind's macro lays them out."""
        return self._macros.draw(scope.entry, EntryView(scope))

    def entry(self, entry: Entry, root: str, level: int = 1, link_name: bool = False) -> Markup:
        scope = self.scope(entry, root, min(level, 5))
        return Markup(
            self.template("entry.html").render(
                scope=scope,
                entry=entry,
                kind=self.catalog.kind(entry),
                link_name=link_name,
                body=self.body(scope),
                rollers=render_rollers(scope),
                notes=notes_of(entry),
                examples=render_examples(scope),
            )
        )


def notes_of(entry: Entry) -> list[str]:
    notes = entry.data.get("notes", [])
    listed = notes if isinstance(notes, list) else [notes]
    return [note["text"] if isinstance(note, Mapping) else note for note in listed]
