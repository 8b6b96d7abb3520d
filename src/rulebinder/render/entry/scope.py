"""Where a piece of text is being drawn: its game, its entry, and the way back to the root."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from markupsafe import Markup, escape

from rulebinder import rules
from rulebinder.content import Catalog
from rulebinder.content.markdown import field_path, field_value, split_quote
from rulebinder.model import Data, Entry, Game, Notation, Requirement
from rulebinder.play.field_figures import FieldFigures
from rulebinder.play.values import Names
from rulebinder.play.words import dice_in_words, in_words
from rulebinder.render.entry import fields, prose
from rulebinder.render.entry.figures import shown_fields
from rulebinder.render.entry.marks import note_letters
from rulebinder.render.entry.recognised import recogniser
from rulebinder.render.entry.stamps import draw_stamps, stamps_of
from rulebinder.rules.tree import Expression

Medium = Literal["live", "static", "paper"]  # a page with rollers, one without, or a PDF
_DICE = {"format": "dice"}


@dataclass(frozen=True)
class Scope:
    catalog: Catalog
    medium: Medium
    draw_entry: Callable[[Entry, str, int, bool], Markup]
    owner: Entry | Game
    root: str
    level: int = 1
    with_notes: bool = False  # whether the entry's notes follow, so that marks have a meaning
    dice_roll: bool = True
    has_pages: bool = True  # false for a sample, which has nowhere to link to

    @property
    def entry(self) -> Entry:
        assert isinstance(self.owner, Entry), "a game's own text has no entry"
        return self.owner

    @property
    def game(self) -> Game:
        return self.owner if isinstance(self.owner, Game) else self.catalog.games[self.owner.game]

    def of(self, owner: Entry | Game) -> "Scope":
        return replace(self, owner=owner, with_notes=False)

    def unrolled(self) -> "Scope":
        """For dice that stand beside their own Roll button, and need no other."""
        return replace(self, dice_roll=False)

    def text(self, text: str) -> Markup:
        return prose.as_blocks(self, text)

    def inline(self, text: str) -> Markup:
        return prose.as_inline(self, text)

    def plain(self, text: str, inline: bool = False) -> str:
        return prose.as_plain(self, text, inline)

    def resolve(self, target: str) -> Entry:
        return self.catalog.resolve(target, self.game.id)

    def link(self, entry: Entry, label: str = "") -> Markup:
        if not self.has_pages:
            return Markup("<em>{}</em>").format(label or entry.name)
        banned = ' title="Banned" data-banned' if entry.is_banned else ""
        # An id is made of slugs, so it needs no escaping.
        return Markup(
            f'<a class="rb-link" data-entry="{entry.id}" href="{self.root}{entry.url}"{banned}>'
            f"{escape(label or entry.name)}</a>"
        )

    def stamps(self) -> Markup:
        return draw_stamps(stamps_of(self.catalog, self.entry))

    def embed(self, entry: Entry) -> Markup:
        return self.draw_entry(entry, self.root, self.level + 1, True)

    def in_words(self, notation: Notation) -> str:
        entry = self.owner if isinstance(self.owner, Entry) else None
        return in_words(notation, Names(self.game, entry))

    def notation(self, notation: str) -> str:
        """A field's or a sentence's notation, as readers see it."""
        has_names = (parsed := _parsed(notation)) and parsed.names
        return self.in_words(notation) if has_names else dice_in_words(notation)

    def dice(self, notation: str) -> Markup:
        return draw_dice(
            notation, self.medium if self.dice_roll else "static", self.notation(notation)
        )

    def rolling(self, words: Markup, notation: str, label: str = "") -> Markup:
        """Words that stand for dice, as "+4 to hit" does."""
        if self.medium != "live" or not self.dice_roll:
            return words
        return Markup(
            '<button type="button" class="rb-dice" data-dice="{}" data-label="{}" title="Roll {}">'
            "{}</button>"
        ).format(notation, label, dice_in_words(notation), words)

    def recognised(self, tokens: prose.Tokens) -> prose.Tokens:
        if not (finder := recogniser(self.game)):
            return tokens
        inline = (each for block in tokens for each in block.children or ())
        linked = {self.resolve(each.meta["target"]).id for each in inline if "target" in each.meta}
        return finder.tokens(tokens, self.owner, linked)

    def figures(self, schema: Data, value: object) -> FieldFigures:
        return FieldFigures(self.game, self.entry, schema, value)

    def mark(self, note_id: str) -> Markup | None:
        """What `[^id]` shows, or None if it is no mark but text."""
        entry = self.owner if isinstance(self.owner, Entry) else None
        letter = entry and note_letters(self.catalog, entry).get(note_id)
        if not letter:
            return None
        mark = Markup('<sup class="rb-mark" data-search-ignore>{}</sup>')
        if self.medium == "live":
            button = '<button type="button" data-note="{0}" aria-label="Note {0}">{0}</button>'
            return mark.format(Markup(button).format(letter)) if self.with_notes else Markup()
        return mark.format(letter) if self.with_notes else Markup()

    def image_path(self, source: str) -> str | None:
        return self.catalog.images[self.owner.id].get(source)

    def quote(self, quote: str, plain: bool = False) -> str:
        """What `[[=path]]` shows. A value that holds `[[=` stays as typed, so that none loops."""
        other, path = split_quote(quote)
        if other:
            return self.of(self.resolve(other)).quote(path, plain)
        data = shown_fields(self.catalog, self.entry)
        value, keys = field_value(data, path), field_path(data, path)
        if keys[-1] == "roll" and keys[0] in ("roll", "rolls"):
            label = self.entry.rolls[keys[1] if keys[1:] else ""].label
            if label and "[[=roll" not in str(label):
                return self.plain(str(label), True) if plain else self.inline(str(label))
        if "[[=" in str(value):
            return str(value) if plain else escape(value)
        schema = self.catalog.parsed[self.entry.id].schema
        is_dice = schema and schema.shape.at(keys).format == "dice"
        return (fields.words if plain else fields.draw)(self, value, _DICE if is_dice else {})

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


def draw_dice(notation: str, medium: Medium, words: str) -> Markup:
    """Notation that has dice and needs no values stands out, and on a live page it rolls."""
    parsed = _parsed(notation)
    if medium == "static" or not parsed or parsed.names or not parsed.has_dice:
        return escape(words)
    if medium == "paper":
        return Markup('<span class="rb-dice">{}</span>').format(words)
    return Markup(
        '<button type="button" class="rb-dice" data-dice="{0}" aria-label="Roll {1}">{1}</button>'
    ).format(notation, words)


def _parsed(notation: str) -> Expression | None:
    try:
        return rules.parse(notation)
    except rules.DiceError:
        return None
