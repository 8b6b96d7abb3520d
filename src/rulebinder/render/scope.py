"""Where a piece of text is being drawn: its game, its entry, and the way back to the root."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from markupsafe import Markup, escape

from rulebinder import rules
from rulebinder.content import Catalog
from rulebinder.content.model import Data, Entry, Game
from rulebinder.render import fields, prose

if TYPE_CHECKING:
    from rulebinder.render.renderer import Renderer


@dataclass(frozen=True)
class Scope:
    renderer: "Renderer"
    game: Game
    owner: Entry | None
    root: str
    level: int = 1

    @property
    def entry(self) -> Entry:
        """The entry being drawn. A game's own text has none."""
        assert self.owner is not None
        return self.owner

    @property
    def catalog(self) -> Catalog:
        return self.renderer.catalog

    @property
    def rollers(self) -> bool:
        return self.renderer.rollers

    def text(self, text: str) -> Markup:
        return prose.as_blocks(self, str(text))

    def inline(self, text: str) -> Markup:
        return prose.as_inline(self, str(text))

    def plain(self, text: str) -> str:
        return prose.as_plain(self, str(text))

    def resolve(self, target: str) -> Entry:
        return self.catalog.resolve(target, self.game.id)

    def link(self, entry: Entry, label: str = "") -> Markup:
        # An id is made of slugs, so it needs no escaping.
        return Markup(
            f'<a class="rb-link" data-entry="{entry.id}" href="{self.root}{entry.url}">'
            f"{escape(label or entry.name)}</a>"
        )

    def dice(self, notation: str) -> Markup:
        return dice_button(notation, self.rollers)

    def value(self, value: Any, schema: Data) -> Markup:
        return fields.draw(self, value, schema)

    def quoted(self, value: Any) -> Markup:
        """A field as `[[=field]]` shows it. One that holds `[[=` stays as typed, so none loops."""
        return escape(value) if "[[=" in str(value) else self.value(value, {})

    def field(self, key: str) -> Markup:
        own = {field.key: field.schema for field in self.catalog.kind(self.entry).fields}
        return self.value(self.entry.data.get(key), own.get(key, {}))

    def value_name(self, key: str) -> str:
        """What players call one of the game's values or effects."""
        declared = self.game.data.get("values", {}).get(key) or {}
        effect = self.game.data.get("effects", {}).get(key)
        return str(declared.get("name") or effect or fields.title_of(key, {}))

    def requirements(self) -> Markup:
        items = self.entry.data.get("requires", ())
        joint = "; " if any(isinstance(item, Mapping) and "any" in item for item in items) else ", "
        return Markup(joint).join(map(self.requirement, items))

    def requirement(self, item: Any) -> Markup:
        if isinstance(item, str):
            return self.link(self.resolve(item))
        if "any" in item:
            return Markup(" or ").join(map(self.requirement, item["any"]))
        if "value" in item:
            return escape(f"{self.value_name(item['value'])} {item['min']} or more")
        return self.inline(item["text"])


def dice_button(notation: str, rollers: bool) -> Markup:
    """A button, if the notation has dice and needs no values."""
    shown = escape(notation)
    try:
        parsed = rules.parse(notation)
    except rules.DiceError:
        return shown
    if not (rollers and parsed.has_dice and not parsed.names):
        return shown
    return Markup(
        f'<button type="button" class="rb-dice" data-dice="{shown}" '
        f'aria-label="Roll {shown}">{shown}</button>'
    )
