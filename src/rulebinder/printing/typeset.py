"""Runs Typst. Content reaches it only as JSON, so nothing in an entry is ever read as markup."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import typst

from rulebinder.printing.fonts import FontSet
from rulebinder.printing.settings import PrintError


@dataclass(frozen=True)
class Job:
    """Everything that decides a PDF's bytes."""

    template: str
    data: Mapping[str, Any]
    fonts: FontSet
    pictures: Mapping[str, bytes] = field(default_factory=dict)

    @cached_property
    def files(self) -> dict[str, bytes]:
        data = json.dumps({**self.data, "fonts": self.fonts.families}, ensure_ascii=False)
        return {
            **_templates(),
            **{name: picture for name, picture in self.pictures.items() if name in data},
            "main.typ": f'#include "{self.template}.typ"'.encode(),
            "data.json": data.encode(),
        }

    def digest(self) -> str:
        digest = hashlib.sha256(f"{version('typst')} {self.fonts.digest}".encode())
        for name, content in sorted(self.files.items()):
            digest.update(f"{name} {len(content)} ".encode() + content)
        return digest.hexdigest()


@cache
def _templates() -> dict[str, bytes]:
    folder = Path(__file__).parent / "templates"
    return {path.name: path.read_text("utf-8").encode() for path in folder.glob("*.typ")}


def typeset(job: Job) -> bytes:
    pdf, settled = _compile(job, steady=False)
    if not settled:
        # A page number's own width can move its target to another page and back again.
        pdf, settled = _compile(job, steady=True)
    if not settled:
        raise PrintError("the page numbers would not settle. Try the other paper size.")
    return pdf


def _compile(job: Job, steady: bool) -> tuple[bytes, bool]:
    try:
        pdf, warnings = _run(job.files, job.fonts, {"steady": json.dumps(steady)})
    except typst.TypstError as error:
        raise PrintError(f"the {job.template} could not be typeset: {error.message}") from error
    return pdf, not any("converge" in warning for warning in warnings)


def is_picture(name: str, content: bytes, fonts: FontSet) -> bool:
    """Whether Typst can place this image. One that it cannot would fail the whole PDF."""
    source = b'#set document(title: "-"); #image(sys.inputs.name, alt: "-")'
    try:
        _run({"main.typ": source, name: content}, fonts, {"name": name})
    except typst.TypstError:
        return False
    return True


def _run(
    files: Mapping[str, bytes], fonts: FontSet, inputs: dict[str, str]
) -> tuple[bytes, list[str]]:
    # Typst takes files from memory only if they are text, and a picture is not.
    with TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        # PDF/UA-1 asks for tags, and makes a missing glyph an error instead of a blank.
        pdf, warnings = typst.compile_with_warnings(
            Path(folder, "main.typ"),
            font_paths=fonts.fonts,
            sys_inputs=inputs,
            pdf_standards=["ua-1"],
        )
    return pdf, [warning.message for warning in warnings]
