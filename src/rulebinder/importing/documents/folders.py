"""A folder of notes, such as an Obsidian vault. A folder is a chapter, and a note an entry."""

import os
import re
from pathlib import Path

from rulebinder.content.yaml.files import inside
from rulebinder.importing import limits
from rulebinder.importing.documents.entries import lift_title
from rulebinder.importing.documents.notes import note_anchors, read_note
from rulebinder.importing.documents.sections import Section
from rulebinder.importing.drafts import Source
from rulebinder.importing.reading.opening import cleaned, read_text
from rulebinder.importing.report import Refusal, Report
from rulebinder.model.names import natural

_FOR_TOOLS = re.compile(
    r"[.~].*|held-back|node_modules|_?site|_?templates|_layouts|_includes|__\w+", re.I
)
# What only puts files in order: "01 - Combat", and a blog post's date.
_ORDER = re.compile(r"^(?:\d{4}-\d\d-\d\d-|\d{1,3}(?:\. |_| - )|0\d[ -])(?=\D)")


def files_in(folder: Path, label: str) -> list[Path]:
    """In the order that a reader would expect, and without those of tools."""
    found: list[Path] = []
    for above, folders, files in os.walk(folder):
        folders[:] = sorted(
            (each for each in folders if not _FOR_TOOLS.fullmatch(each)), key=natural
        )
        paths = (Path(above, name) for name in sorted(files, key=natural) if name[0] not in ".~")
        found += (path for path in paths if path.is_file() and inside(folder, str(path.absolute())))
        if len(found) > limits.FILES:
            cause = f"this folder holds more than the limit of {limits.FILES:,} files"
            raise Refusal(label, cause, "Import the folders inside it one by one.")
    return found


def read_folder(folder: Path, notes: list[Path], source: Source, report: Report) -> Section:
    if sum(note.stat().st_size for note in notes) > limits.FILE_BYTES:
        cause = f"these notes are larger than the limit of {limits.FILE_BYTES:,} bytes"
        raise Refusal(source.label, cause, "Import the folders inside it one by one.")
    sections = {folder: Section("", 0, source.label, is_folder=True)}

    def label(path: Path) -> str:
        return f"{source.label}/{path.relative_to(folder).as_posix()}"

    def title(name: str, path: Path) -> str:
        words = _ORDER.sub("", cleaned(name, label(path), report))
        words = (
            re.sub("[-_]", " ", words).strip().capitalize()
            if re.fullmatch(r"[a-z][a-z\d_-]*", words)
            else words
        )
        return " ".join(words.split()) or name

    def section_of(path: Path) -> Section:
        if path not in sections:
            sections[path] = Section(title(path.name, path), 0, label(path), is_folder=True)
            section_of(path.parent).children.append(sections[path])
        return sections[path]

    for path in notes:
        is_front = path.stem.lower() in ("index", "readme") and path.parent != folder
        name = title(path.parent.name if is_front else path.stem, path)
        note = Section(name, 0, label(path), path, anchors=note_anchors(path), is_note=True)
        read_note(read_text(path, note.label, report), note, source, report)
        lift_title(note)
        if note.size() or note.properties or note.children:
            section_of(path.parent).children.append(note)
        else:
            report.look(note.label, "This note is empty, and is no entry.")
    return sections[folder]
