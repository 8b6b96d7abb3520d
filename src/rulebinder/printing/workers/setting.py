"""Runs Typst on the files in a folder."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import typst

from rulebinder.printing.settings import PrintError
from rulebinder.printing.workers.requests import Mark, Setting

_MARKS = """query(<mark>).map(mark => {
  let (page, x, y) = mark.location().position()
  (..mark.value, page, x.pt(), y.pt())
})"""


def set_pdf(main: Path, fonts: Sequence[Path], steady: bool, target: Path) -> Setting:
    with _compiler(main, fonts, steady) as compiler:
        # PDF/UA-1 asks for tags, and makes a missing glyph an error instead of a blank.
        _, warnings = compiler.compile_with_warnings(output=target, pdf_standards=["ua-1"])
        marks = _marks(compiler) if steady and main.stem == "cards" else []
    return Setting(not any("converge" in warning.message for warning in warnings), marks)


def find_marks(main: Path, fonts: Sequence[Path]) -> list[Mark]:
    with _compiler(main, fonts, steady=True) as compiler:
        return _marks(compiler)


def _marks(compiler: typst.Compiler) -> list[Mark]:
    return [Mark(*each) for each in json.loads(compiler.eval(_MARKS))]


@contextmanager
def _compiler(main: Path, folders: Sequence[Path], steady: bool) -> Iterator[typst.Compiler]:
    fonts = typst.Fonts(include_system_fonts=False, font_paths=list(folders))
    try:
        yield typst.Compiler(main, font_paths=fonts, sys_inputs={"steady": json.dumps(steady)})
    except typst.TypstError as error:
        raise PrintError(f"the {main.stem} could not be typeset: {error.message}") from error
