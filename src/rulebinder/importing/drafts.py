"""What a sheet or a document holds, on its way to becoming entries."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from rulebinder.importing.headings import title_of
from rulebinder.importing.options import Options

# A scalar stays as it was typed until its field is known.
Value: TypeAlias = "str | list[Value] | dict[str, Value]"


@dataclass(eq=False)
class Draft:
    name: str
    kind: str
    origin: str  # such as "spells.csv, row 5"
    cells: dict[str, Value] = field(default_factory=dict)  # those that are filled, by heading
    fields: dict[str, Any] = field(default_factory=dict)  # as they will be written; None is blank
    row: int = 0
    qualifier: str = ""  # tells it from another of the same name
    anchors: list[str] = field(default_factory=list)  # what links in its source may call it
    path: Path | None = None  # its file, from which its images are found
    # `recalling` and `naming` give these.
    key: str = ""  # what it is known by from one import to the next
    slug: str = ""
    is_new: bool = True
    is_renamed: bool = False
    body: str = ""  # a fingerprint of all but its name


@dataclass
class Chapter:
    name: str
    text: str = ""
    drafts: list[Draft] = field(default_factory=list)
    kind: str = ""  # if it holds that whole kind


@dataclass(eq=False)
class Source:
    """One sheet, one document or one folder of notes."""

    label: str  # in messages
    file: str  # its name without what downloads and copies add
    part: str  # which of the file's sheets
    options: Options
    folder: Path | None = None  # its images must lie under this
    drafts: list[Draft] = field(default_factory=list)
    # Every heading in order, with its column's letter if it has one.
    letters: dict[str, str] = field(default_factory=dict)
    other_headings: list[str] = field(default_factory=list)  # of names, and of what is held back
    chapters: list[Chapter] = field(default_factory=list)
    is_renamed: bool = False  # whether it is known only by its entries
    is_corrected: bool = False  # whether its flags differ from those of the last import
    title: str = ""
    opening: Draft | None = None  # a document's words before its first chapter
    gm_columns: dict[str, str] = field(default_factory=dict)  # as the flag `--column` would give
    held_back: list[str] = field(default_factory=list)
    attached: dict[str, bytes] = field(default_factory=dict)  # images inside it, by their address
    pictures: list[Path] = field(default_factory=list)  # those anywhere in a folder of notes
    has_decimal_commas: bool = False
    is_document: bool = False
    exported_game: str = ""  # set if it came from `export csv`
    marked: list[Draft] = field(default_factory=list)

    @property
    def name(self) -> str:
        """For an entry or a chapter that stands for all of it."""
        return self.title or title_of(self.file) or "Rules"

    @property
    def given_columns(self) -> dict[str, str]:
        return self.gm_columns | self.options.columns

    def mark_for(self, draft: Draft, is_embed: bool = False) -> str:
        """Stands in a text for a link to the draft, whose name is not yet settled."""
        self.marked.append(draft)
        return f"{'!' * is_embed}\x04{len(self.marked) - 1}\x04"

    def give_opening(self, to_game: bool) -> None:
        """The words before the first chapter are the game's own text, or else stay an entry."""
        opening = self.opening
        if opening and to_game and not (opening.cells or opening.fields.keys() - {"text"}):
            self.drafts.remove(opening)
            self.chapters[0].drafts.remove(opening)
        else:
            self.opening = None

    def place(self, draft: Draft, heading: str) -> str:
        if letter := self.letters.get(heading):
            return f"{self.label}, cell {letter}{draft.row}"
        return draft.origin
