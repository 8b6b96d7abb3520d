"""The pictures of a run of PDFs, each at its printed size."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import typst

from rulebinder.caching.store import key_of
from rulebinder.printing.fonts import FontSet
from rulebinder.render.images import Size, scaled

# Pixels, for about 240 to the inch. passages.typ keeps a picture's height to 0.7 of its column.
IN_COLUMN = (800, 560)
IN_INTRODUCTION = (1230, 860)
COVER = (2000, 2000)
_NAME = re.compile(r"[0-9a-f]{64}\.\w{3}")


class Pictures:
    """Each is named by its content. They wait on disk, as they may be many."""

    def __init__(self, fonts: FontSet) -> None:
        self._fonts = fonts
        self._folder = TemporaryDirectory()
        self._names: dict[tuple[Path, Size], str] = {}

    def add(self, source: Path, most: Size) -> str:
        """Its name, or nothing if it cannot be printed."""
        if (source, most) not in self._names:
            self._names[source, most] = self._add(source, most)
        return self._names[source, most]

    def named_in(self, data: str) -> list[Path]:
        files = (Path(self._folder.name, name) for name in set(_NAME.findall(data)))
        return [file for file in files if file.exists()]

    def _add(self, source: Path, most: Size) -> str:
        content, ending = source.read_bytes(), source.suffix.lower()
        if ending != ".svg":
            content = scaled(content, most, for_paper=True)
            ending = ".png" if content.startswith(b"\x89PNG") else ".jpg"
        file = Path(self._folder.name, key_of(content) + ending)
        file.write_bytes(content)
        if not content or (ending == ".svg" and not self._can_be_drawn(file)):
            return ""
        return file.name

    def _can_be_drawn(self, svg: Path) -> bool:
        """One that Typst cannot place would fail the whole PDF."""
        main = svg.with_name("main.typ")
        main.write_text('#set document(title: "-"); #image(sys.inputs.name, alt: "-")', "utf-8")
        try:
            inputs = {"name": svg.name}
            typst.compile(
                main, font_paths=self._fonts.fonts, sys_inputs=inputs, pdf_standards=["ua-1"]
            )
        except typst.TypstError:
            return False
        return True
