"""What goes to the typesetter: rendered text made printable, its pictures, and what went wrong."""

import unicodedata
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import PurePosixPath
from urllib.parse import unquote

from rulebinder.content import Catalog
from rulebinder.content.layers.folders import BASES
from rulebinder.model import Entry, Game, Place, Problem
from rulebinder.printing.edition import edition
from rulebinder.printing.flow import Flow
from rulebinder.printing.fonts import code_points, load_fonts, unusual_characters
from rulebinder.printing.fragments import read_fragment
from rulebinder.printing.passages import Box, Passage, TextTable
from rulebinder.printing.pictures import IN_COLUMN, IN_INTRODUCTION, Pictures
from rulebinder.printing.settings import CONFIG, PrintSettings
from rulebinder.printing.tables import Page
from rulebinder.render.entry.notes import render_notes
from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.images import Size, image_url
from rulebinder.render.pages.kind_table import kind_table
from rulebinder.render.templating import render

_MOST_NAMED = 5
_TOPS = ("content", BASES)  # the folders that a picture may come from

# The classes of the parts that a product may leave out.
NOTES = frozenset({"rb-notes"})
ODDS = frozenset({"rb-odds"})
ALIASES = frozenset({"rb-aliases"})
ASIDES = ALIASES | {"rb-flavour", "rb-why"}
BESIDE_THE_RULE = NOTES | ODDS | ASIDES | {"rb-mark", "rb-examples"}


@dataclass
class _Faults:
    characters: dict[str, None] = field(default_factory=dict)
    pictures: dict[str, None] = field(default_factory=dict)


class Manuscript:
    """Shared by the PDFs of one run, so that each entry is rendered and checked once."""

    def __init__(self, catalog: Catalog, settings: PrintSettings) -> None:
        self.catalog = catalog
        self.settings = settings
        self.fonts = load_fonts(settings.fonts)
        self.pictures = Pictures(self.fonts)
        self._images = {image_url(path): path for path in catalog.image_paths()}
        self.edition = cache(partial(edition, catalog.root))  # each answer runs git twice
        self.renderer = Renderer(catalog, "paper")
        self._html: dict[Entry, str] = {}
        self._passages: dict[tuple[Entry, frozenset[str]], tuple[Passage, ...]] = {}
        self._printable: dict[str, bool] = {}
        self._faults: dict[str, _Faults] = {}

    def entry(self, entry: Entry, without: frozenset[str]) -> tuple[Passage, ...]:
        """The entry, less the parts that have one of these classes."""
        if entry not in self._html:
            self._html[entry] = self.renderer.entry(entry, root="")
        if (entry, without) not in self._passages:
            self._passages[entry, without] = self.read(self._html[entry], entry.path, without)
        return self._passages[entry, without]

    def notes(self, entry: Entry) -> tuple[Passage, ...]:
        """Its editor's notes alone, with no heading."""
        boxes = self.read(render_notes(self.renderer.view(entry, "").scope), entry.path)
        return tuple(part for box in boxes if isinstance(box, Box) for part in box.passages[1:])

    def table(self, game: Game, entries: Sequence[Entry], columns: Sequence[str]) -> TextTable:
        [table] = self.read(kind_table(self.renderer, entries, columns), game.path)
        assert isinstance(table, TextTable)
        return table

    def prose(self, owner: Entry | Game, text: str) -> tuple[Passage, ...]:
        return self.read(self.renderer.scope(owner, root="").text(text), owner.path)

    def introduction(self, game: Game) -> tuple[Passage, ...]:
        scope = self.renderer.scope(game, root="")
        return self.read(scope.text(game.text) + render("gm_notes.html", scope=scope), game.path)

    def read(self, html: str, path: str, without: Container[str] = ()) -> tuple[Passage, ...]:
        return read_fragment(html, partial(self.words, path=path), without)

    def flow(
        self, owner: Entry | Game, paged: Container[str] = (), across: Page | None = None
    ) -> Flow:
        own = {owner.id} if isinstance(owner, Entry) else set()
        picture = partial(
            self._picture_at, path=owner.path, most=IN_COLUMN if own else IN_INTRODUCTION
        )
        return Flow(self.settings.address(), picture, paged, own, across)

    def words(self, text: str, path: str) -> str:
        """The text, with a code such as [U+6F22] for each character that no font has."""
        unusual = dict.fromkeys(unusual_characters(text))
        if new := unusual.keys() - self._printable.keys():
            lacking = self.fonts.lacking(new)
            self._printable |= {character: character not in lacking for character in new}
        lost = [character for character in unusual if not self._printable[character]]
        if lost:
            self._faults.setdefault(path, _Faults()).characters |= dict.fromkeys(lost)
        for character in sorted(lost, key=len, reverse=True):
            text = text.replace(character, f"\u200b[{code_points(character)}]")
        return text

    def _picture_at(self, src: str, path: str, most: Size) -> str:
        address = unquote(src)
        return self.picture(
            self._images.get(address, address.removeprefix(image_url(""))), path, most
        )

    def picture(self, source: str, path: str, most: Size) -> str:
        """The name in the job of the image at `source`, which the file at `path` shows."""
        file = (self.catalog.root / source).resolve()
        is_ours = any(file.is_relative_to((self.catalog.root / top).resolve()) for top in _TOPS)
        if is_ours and file.is_file() and (name := self.pictures.add(file, most)):
            return name
        self._faults.setdefault(path, _Faults()).pictures[PurePosixPath(source).name] = None
        return ""

    @property
    def problems(self) -> list[Problem]:
        problems = []
        for path, faults in self._faults.items():
            if characters := list(faults.characters):
                named = ", ".join(map(_describe, characters[:_MOST_NAMED]))
                more = len(characters) - _MOST_NAMED
                message = f"no font for the PDFs has {named}{f' or {more} more' * (more > 0)}"
                remedy = f"Its code prints instead. Name a font that has it in `fonts` in {CONFIG}."
                problems.append(self._warning(path, characters[0], message, remedy))
            for name in faults.pictures:
                message = f'the image "{name}" cannot be printed'
                remedy = "Its description prints instead. Keep a PNG, JPEG or SVG under content/."
                problems.append(self._warning(path, name, message, remedy))
        return sorted(problems)

    def _warning(self, path: str, text: str, message: str, remedy: str) -> Problem:
        file = self.catalog.root / path
        lines = file.read_text("utf-8-sig", errors="replace").split("\n") if file.is_file() else []
        places = (
            Place(path, number, line.index(text) + 1)
            for number, line in enumerate(lines, 1)
            if text in line
        )
        return Problem(next(places, Place(path)), message, remedy, "warning")


def _describe(character: str) -> str:
    visible = not unicodedata.category(character[0]).startswith("C")
    return f'"{character}" ({code_points(character)})' if visible else code_points(character)
