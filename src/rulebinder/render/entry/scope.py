"""Where a piece of text is being drawn: its game, its entry, and the way back to the root."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from markupsafe import Markup, escape

from rulebinder import rules
from rulebinder.content import Catalog
from rulebinder.content.markdown import field_value
from rulebinder.model import Entry, Game, Requirement
from rulebinder.render.entry import fields, prose

Medium = Literal["live", "static", "paper"]  # a page with rollers, one without, or a PDF


@dataclass(frozen=True)
class Scope:
    catalog: Catalog
    medium: Medium
    draw_entry: Callable[[Entry, str, int, bool], Markup]
    owner: Entry | Game
    root: str
    level: int = 1

    @property
    def entry(self) -> Entry:
        assert isinstance(self.owner, Entry), "a game's own text has no entry"
        return self.owner

    @property
    def game(self) -> Game:
        return self.owner if isinstance(self.owner, Game) else self.catalog.games[self.owner.game]

    def of(self, owner: Entry | Game) -> "Scope":
        return replace(self, owner=owner)

    def text(self, text: str) -> Markup:
        return prose.as_blocks(self, text)

    def inline(self, text: str) -> Markup:
        return prose.as_inline(self, text)

    def plain(self, text: str, inline: bool = False) -> str:
        return prose.as_plain(self, text, inline)

    def resolve(self, target: str) -> Entry:
        return self.catalog.resolve(target, self.game.id)

    def link(self, entry: Entry, label: str = "") -> Markup:
        # An id is made of slugs, so it needs no escaping.
        return Markup(
            f'<a class="rb-link" data-entry="{entry.id}" href="{self.root}{entry.url}">'
            f"{escape(label or entry.name)}</a>"
        )

    def embed(self, entry: Entry) -> Markup:
        return self.draw_entry(entry, self.root, self.level + 1, True)

    def dice(self, notation: str) -> Markup:
        return draw_dice(notation, self.medium)

    def image_path(self, source: str) -> str | None:
        return self.catalog.images[self.owner.id].get(source)

    def quote(self, path: str, plain: bool = False) -> str:
        """What `[[=path]]` shows. A value that holds `[[=` stays as typed, so that none loops."""
        value = field_value(self.catalog.written(self.owner), path)
        if "[[=" in str(value):
            return str(value) if plain else escape(value)
        return (fields.words if plain else fields.draw)(self, value, {})

    def requirements(self) -> Markup:
        items = self.entry.requires
        joint = "; " if any(item.any for item in items) else ", "
        return Markup(joint).join(map(self.requirement, items))

    def requirement(self, item: Requirement) -> Markup:
        if item.entry:
            return self.link(self.catalog.entries[item.entry])
        if item.any:
            return Markup(" or ").join(map(self.requirement, item.any))
        if item.value:
            return escape(f"{self.game.label(item.value)} {item.min} or more")
        return self.inline(item.text)


def draw_dice(notation: str, medium: Medium) -> Markup:
    """Notation that has dice and needs no values stands out, and on a live page it rolls."""
    shown = escape(notation)
    try:
        parsed = rules.parse(notation)
    except rules.DiceError:
        return shown
    if medium == "static" or parsed.names or not parsed.has_dice:
        return shown
    if medium == "paper":
        return Markup(f'<span class="rb-dice">{shown}</span>')
    return Markup(
        f'<button type="button" class="rb-dice" data-dice="{shown}" '
        f'aria-label="Roll {shown}">{shown}</button>'
    )
