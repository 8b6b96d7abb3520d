"""Reads each file or folder, by its ending, into sources."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from rulebinder.content import Catalog
from rulebinder.content.wording import did_you_mean, quoted, series
from rulebinder.content.yaml.files import is_image
from rulebinder.importing.documents.entries import FieldTest, fill_from_sections
from rulebinder.importing.documents.folders import files_in, read_folder
from rulebinder.importing.documents.notes import read_note
from rulebinder.importing.documents.sections import Section
from rulebinder.importing.drafts import Source
from rulebinder.importing.options import Options
from rulebinder.importing.reading.delimited import read_delimited
from rulebinder.importing.reading.grid import Grid
from rulebinder.importing.reading.opening import cleaned, read_text
from rulebinder.importing.reading.records import read_records
from rulebinder.importing.report import Refusal, Report
from rulebinder.importing.sheets.exported import exported_sources, is_exported
from rulebinder.importing.sheets.sources import fill_from_grid, fill_from_records
from rulebinder.model.names import fold

_DELIMITED, _WORKBOOKS = (".csv", ".tsv"), (".xlsx", ".xlsm", ".ods")
_RECORDS, _MARKDOWN = (".json", ".yaml", ".yml"), (".md", ".markdown", ".txt")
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
    options_for: Callable[[str], Options]
    overwrite: bool
    report: Report

    def read(self, path: Path) -> Iterator[Source]:
        label = cleaned(path.as_posix(), "a file's name", self.report)
        stem = cleaned(path.resolve().name if path.is_dir() else path.stem, label, self.report)
        file = " ".join(_COPY.sub("", stem).split())
        blank = Source(label, file, "", self.options_for(file), path.absolute().parent)
        ending = path.suffix.lower()
        if path.is_dir():
            yield from self._folder(path, blank)
        elif not path.is_file():
            raise Refusal(label, "there is no such file")
        elif ending in _MARKDOWN or ending == _WORD:
            yield self._document(path, blank)
        elif ending in _RECORDS:
            lists = read_records(path, label, self.report)
            for records in (each for each in lists if _is_wanted(each.name, blank)):
                source = _part(blank, records.label, records.name if lists[1:] else "")
                fill_from_records(source, records, self.known, self.report)
                yield source
        elif ending in (*_DELIMITED, *_WORKBOOKS):
            yield from self._sheets(path, blank)
        else:
            endings = series([*_DELIMITED, *_WORKBOOKS, *_RECORDS[:2], _MARKDOWN[0], _WORD], "or")
            remedy = _SAVE_AS.get(ending, f"Save it as {endings}.")
            raise Refusal(label, "this sort of file cannot be imported", remedy)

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

    def _sheets(self, path: Path, blank: Source) -> Iterator[Source]:
        if path.suffix.lower() in _DELIMITED:
            grids = [read_delimited(path, blank.label, self.report)]
        else:
            from rulebinder.importing.reading.workbooks import read_workbook

            grids = read_workbook(path, blank.label, self.report)
        _check_names(grids, blank)
        grids = [grid for grid in grids if any(map(any, grid.rows))]
        for grid in (each for each in grids if _is_wanted(each.name, blank)):
            source = _part(blank, grid.label, grid.name if grids[1:] else "")
            if is_exported(grid, self.catalog):
                folders = [] if self.overwrite else [path.parent, self.root / "export" / "csv"]
                yield from exported_sources(
                    source, grid, self.catalog, self.game, folders, self.report
                )
            else:
                fill_from_grid(source, grid, self.known, self.report)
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


def _part(blank: Source, label: str, part: str) -> Source:
    return Source(label, blank.file, part, blank.options, blank.folder)


def _is_wanted(name: str, source: Source) -> bool:
    return not (name and source.options.sheets) or fold(name) in map(fold, source.options.sheets)


def _check_names(grids: list[Grid], source: Source) -> None:
    names = [grid.name for grid in grids if grid.name]
    for asked in source.options.sheets if names else ():
        if fold(asked) not in map(fold, names):
            remedy = did_you_mean(asked, names) or f"It has {series(map(quoted, names))}."
            raise Refusal(source.label, f"no sheet is called {quoted(asked)}", remedy)
