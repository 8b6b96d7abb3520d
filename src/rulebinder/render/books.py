"""A game's rules as the browser's Python reads them."""

import hashlib
import json
from collections.abc import Mapping
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from rulebinder.content import Catalog
from rulebinder.content.model import Data, Entry, Game
from rulebinder.play.book import Book

if TYPE_CHECKING:
    from rulebinder.render.renderer import Renderer
    from rulebinder.render.scope import Scope

_books: WeakKeyDictionary[Catalog, dict[str, Book]] = WeakKeyDictionary()
_files: WeakKeyDictionary[Book, tuple[str, str]] = WeakKeyDictionary()


def book_file(renderer: "Renderer", game: Game) -> tuple[str, str]:
    """Its address and its text. The address holds a hash, so no page meets another's rules."""
    book = browser_book(renderer, game)
    if book not in _files:
        text = json.dumps(book.data, separators=(",", ":"))
        digest = hashlib.sha256(text.encode()).hexdigest()[:12]
        _files[book] = f"assets/books/{game.id}.{digest}.json", text
    return _files[book]


def browser_book(renderer: "Renderer", game: Game) -> Book:
    """The game's book with its notes and help as plain text, as the browser has no Markdown."""
    books = _books.setdefault(renderer.catalog, {})
    if game.id not in books:
        data = renderer.catalog.book_data(game.id)
        entries = {
            entry.id: _plain_entry(renderer, entry, data["entries"][entry.id])
            for entry in game.entries
        }
        values = _plain_values(renderer.scope(game, ""), data.get("values", {}))
        books[game.id] = Book({**data, "values": values, "entries": {**data["entries"], **entries}})
    return books[game.id]


def _plain_entry(renderer: "Renderer", entry: Entry, fields: Data) -> Data:
    scope, plain = renderer.scope(entry, ""), dict(fields)
    if "values" in fields:
        plain["values"] = _plain_values(scope, fields["values"])
    if isinstance(fields.get("notes"), list):
        plain["notes"] = [
            {**note, "text": scope.plain(note["text"])} if isinstance(note, Mapping) else note
            for note in fields["notes"]
        ]
    return plain


def _plain_values(scope: "Scope", values: Data) -> Data:
    return {
        key: {**value, "help": scope.plain(value["help"])} if "help" in value else value
        for key, value in values.items()
    }
