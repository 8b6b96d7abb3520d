"""Reads each file or folder, by its ending, into sources."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from rulebinder.content import Catalog
from rulebinder.content.wording import did_you_mean, quoted, series
from rulebinder.content.yaml.files import is_image
from rulebinder.importing.documents.entries import FieldTest, fill_from_sections
from rulebinder.importing.documents.folders import files_in, read_folder
from rulebinder.importing.documents.notes import read_note
from rulebinder.importing.documents.sections import Section
from rulebinder.importing.drafts import Source
from rulebinder.importing.options import NONE, Options, Request
from rulebinder.importing.reading.delimited import read_delimited
from rulebinder.importing.reading.grid import Grid
from rulebinder.importing.reading.opening import cleaned, read_text
from rulebinder.importing.reading.records import Records, read_records
from rulebinder.importing.report import Refusal, Report
from rulebinder.importing.secrets import is_secret_label
from rulebinder.importing.sheets.export_record import Export
from rulebinder.importing.sheets.exported import exported_sources, is_exported
from rulebinder.importing.sheets.lists import lists_in
from rulebinder.importing.sheets.sources import fill_from_grid, fill_from_records
from rulebinder.model.names import fold

_DELIMITED, _WORKBOOKS = (".csv", ".tsv"), (".xlsx", ".xlsm", ".ods")
_RECORDS, _MARKDOWN = (".json", ".yaml", ".yml"), (".md", ".markdown", ".txt")
_Sheet = TypeVar("_Sheet", Grid, Records)
_WORD = ".docx"
_SAVE_AS = {
    **dict.fromkeys((".xls", ".xlsb", ".numbers"), "Open it, and save it as .xlsx."),
    **dict.fromkeys((".doc", ".odt", ".rtf", ".pages"), "Open it, and save it as .docx."),
    **dict.fromkeys((".gdoc", ".gsheet"), 'In Google Drive, choose "Download" to get the file.'),
    ".pdf": "Import the document that it was made from, or open it in Word and save it as .docx.",
    ".zip": "Unpack it, and import the folder.",
}
# What a download or a copy adds to a file's name.
_COPY = re.compile(r"^copy of |(?: ?\(\d+\)|[ _-]+(?:copy|final|v\d+|\d{4}-\d\d-\d\d))+$", re.I)


@dataclass
class Reader:
    root: Path
    catalog: Catalog
    game: str
    known: list[str]  # the game's kinds
    is_field: FieldTest
    remembered: dict[str, Options]  # by file, or by file and sheet; it gains this run's flags
    request: Request
    report: Report
    exports: dict[Path, Export] = field(default_factory=dict)  # by the folder of their sheets

    def __post_init__(self) -> None:
        self._earlier = dict(self.remembered)

    def read(self, path: Path) -> Iterator[Source]:
        label, ending = cleaned(path.as_posix(), "a file's name", self.report), path.suffix.lower()
        if path.is_dir():
            yield from self._folder(path, self._source(path, label))
        elif not path.is_file():
            raise Refusal(label, "there is no such file")
        elif ending in _MARKDOWN or ending == _WORD:
            yield self._document(path, self._source(path, label))
        elif ending in _RECORDS:
            lists = read_records(path, label, self.report)
            for records in self._wanted(lists, label):
                source = self._source(path, records.label, records.name if lists[1:] else "")
                if source.options.kind_for(records.name) != NONE:
                    fill_from_records(source, records, self.known, self.report)
                    yield source
        elif ending in (*_DELIMITED, *_WORKBOOKS):
            yield from self._sheets(path, label)
        else:
            endings = series([*_DELIMITED, *_WORKBOOKS, *_RECORDS[:2], _MARKDOWN[0], _WORD], "or")
            remedy = _SAVE_AS.get(ending, f"Save it as {endings}.")
            raise Refusal(label, "this sort of file cannot be imported", remedy)

    def _source(self, path: Path, label: str, sheet: str = "") -> Source:
        stem = cleaned(path.resolve().name if path.is_dir() else path.stem, label, self.report)
        file = " ".join(_COPY.sub("", stem).split())
        keys = [file, *([f"{file} ({sheet})"] if sheet else [])]
        earlier = [self._earlier.get(key, Options()) for key in keys]
        now = [Options() if self.request.afresh else each for each in earlier]
        # With --sheet, the flags are that sheet's alone.
        at = -1 if self.request.sheets else 0
        now[at] = self.request.options.over(now[at])
        self.remembered |= zip(keys, now, strict=True)
        source = Source(label, file, sheet, now[-1].over(now[0]), path.resolve().parent)
        source.is_corrected = now != earlier
        return source

    def _wanted(self, sheets: list[_Sheet], label: str) -> list[_Sheet]:
        names, asked = [each.name for each in sheets if each.name], self.request.sheets
        for name in asked if names else ():
            if fold(name) not in map(fold, names):
                remedy = did_you_mean(name, names) or f"It has {series(map(quoted, names))}."
                raise Refusal(label, f"no sheet is called {quoted(name)}", remedy)
        return [
            each for each in sheets if not (asked and names) or fold(each.name) in map(fold, asked)
        ]

    def _document(self, path: Path, source: Source) -> Source:
        root = Section("", 0, source.label, path.absolute())
        if path.suffix.lower() == _WORD:
            from rulebinder.importing.reading.word import read_word

            root.title, text = read_word(path, source.label, self.report)
        else:
            text = read_text(path, source.label, self.report)
        read_note(text, root, source, self.report)
        fill_from_sections(source, root, self.known, self.is_field, self.report)
        return source

    def _sheets(self, path: Path, label: str) -> Iterator[Source]:
        if path.suffix.lower() in _DELIMITED:
            grids = [read_delimited(path, label, self.report)]
        else:
            from rulebinder.importing.reading.workbooks import read_workbook

            grids = read_workbook(path, label, self.report)
        grids = [grid for grid in grids if any(map(any, grid.rows))]
        for grid in self._wanted(grids, label):
            source = self._source(path, grid.label, grid.name if grids[1:] else "")
            if is_exported(grid, self.catalog):
                export = self._export(path.parent)
                yield from exported_sources(
                    source, grid, self.catalog, self.game, export, self.report
                )
            elif source.options.kind_for(grid.name) == NONE:
                self.report.guess(label, f"{quoted(grid.name)} is left out, as asked.")
            else:
                yield from self._lists(
                    path, source, grid.turned() if source.options.sideways else grid
                )

    def _export(self, folder: Path) -> Export:
        if folder not in self.exports:
            usual = self.root / "export" / "csv"
            self.exports[folder] = Export([folder, usual], self.request.overwrite)
        return self.exports[folder]

    def _lists(self, path: Path, first: Source, grid: Grid) -> Iterator[Source]:
        is_one = (
            grid.is_hidden or is_secret_label(grid.name) or first.options.header_row is not None
        )
        parts = [grid] if is_one else lists_in(grid)
        if parts[1:]:
            said = f"This holds {len(parts)} lists. To read it as one: --header-row."
            self.report.guess(grid.label, said)
        for at, part in enumerate(parts):
            source = self._source(path, first.label, first.part) if at else first
            fill_from_grid(source, part, self.known, self.report)
            yield source

    def _folder(self, folder: Path, source: Source) -> Iterator[Source]:
        files = files_in(folder, source.label)
        notes = [each.absolute() for each in files if each.suffix.lower() in _MARKDOWN]
        if notes:
            source.folder = folder.absolute()
            source.pictures = [each.absolute() for each in files if is_image(each.name)]
            root = read_folder(source.folder, notes, source, self.report)
            fill_from_sections(source, root, self.known, self.is_field, self.report)
            yield source
        for path in files:
            if path.suffix.lower() in (*_DELIMITED, *_WORKBOOKS, _WORD):
                yield from self.read(path)
            elif path.suffix.lower() not in _MARKDOWN and not is_image(path.name):
                self.report.look(path.as_posix(), "This is no note or sheet, and is not imported.")
