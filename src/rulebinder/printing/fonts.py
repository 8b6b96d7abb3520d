"""The fonts of a PDF, and the characters that none of them has.

System fonts are ignored, so that every machine makes the same bytes.
"""

import hashlib
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import typst

from rulebinder.printing.settings import PrintError

BOOK_FACE = "Libertinus Serif"
_SYMBOL_FACES = ("New Computer Modern Math", "DejaVu Sans Mono")
_SUFFIXES = {".ttf", ".otf", ".ttc", ".otc"}
_UNUSUAL = re.compile(r"[ -~]?[^ -~\n]+")


@dataclass(frozen=True)
class FontSet:
    fonts: typst.Fonts
    folders: tuple[Path, ...]  # of the site's own
    families: tuple[str, ...]  # in order of preference
    digest: str

    def lacking(self, characters: set[str]) -> set[str]:
        controls = {text for text in characters if unicodedata.category(text[0]) == "Cc"}
        return controls | self._refused(sorted(characters - controls))

    def _refused(self, characters: list[str]) -> set[str]:
        """Typst's errors give no place, so a list that it refuses is tried again in halves."""
        source = (
            '#set document(title: "-"); #set text(font: sys.inputs.fonts.split("\\n"))\n'
            "#for character in json(bytes(sys.inputs.characters)) { par(character) }"
        )
        inputs = {"fonts": "\n".join(self.families), "characters": json.dumps(characters)}
        try:
            typst.compile(
                source.encode(), font_paths=self.fonts, sys_inputs=inputs, pdf_standards=["ua-1"]
            )
        except typst.TypstError:
            half = len(characters) // 2
            if not half:
                return set(characters)
            return self._refused(characters[:half]) | self._refused(characters[half:])
        return set()


def load_fonts(paths: Iterable[Path]) -> FontSet:
    files = [file for path in paths for file in _font_files(path)]
    folders = sorted({file.parent for file in files})
    fonts = typst.Fonts(include_system_fonts=False, font_paths=folders)
    faces = [(Path(face.path), face.family) for face in fonts.fonts() if face.path]
    families = [BOOK_FACE]
    for file in files:
        found = [family for path, family in faces if path == file]
        if not found:
            raise PrintError(f"{file} is not a TrueType or OpenType font.")
        families += found
    digest = hashlib.sha256()
    for file in sorted({path for path, _ in faces}):
        digest.update(file.read_bytes())
    families = list(dict.fromkeys([*families, *_SYMBOL_FACES]))
    digest.update("\n".join(families).encode())
    return FontSet(fonts, tuple(folders), tuple(families), digest.hexdigest())


def _font_files(path: Path) -> list[Path]:
    if path.is_file():
        return [path.resolve()]
    files = sorted(file for file in path.resolve().rglob("*") if file.suffix.lower() in _SUFFIXES)
    if not files:
        raise PrintError(f"there is no font at {path}. Name a .ttf or .otf file, or their folder.")
    return files


def unusual_characters(text: str) -> Iterator[str]:
    """Each character beyond ASCII, with its accents, as they must come from one font."""
    for stretch in _UNUSUAL.findall(text):
        characters = [stretch[0]]
        for code in stretch[1:]:
            if unicodedata.category(code).startswith("M"):
                characters[-1] += code
            else:
                characters.append(code)
        yield from (found for found in characters if not (found.isascii() and found.isprintable()))


def code_points(character: str) -> str:
    return " ".join(f"U+{ord(code):04X}" for code in character)
