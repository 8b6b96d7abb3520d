"""Hands a job to Typst. Content reaches it only as JSON, so nothing is ever read as markup."""

import json
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from shutil import copyfile, copytree
from tempfile import TemporaryDirectory

from rulebinder.caching.code import code_key
from rulebinder.caching.store import kept, key_of
from rulebinder.printing.flow import Json
from rulebinder.printing.fonts import FontSet
from rulebinder.printing.parting import Parts
from rulebinder.printing.pictures import Pictures
from rulebinder.printing.settings import PrintError
from rulebinder.printing.workers.requests import Mark, Setting, ask

_TEMPLATES = Path(__file__).parent / "templates"


@dataclass(frozen=True)
class Job:
    """Everything that decides a PDF's bytes."""

    template: str
    paper: str
    data: str  # JSON, which takes a tenth of the memory while a job waits its turn
    fonts: FontSet
    pictures: Pictures  # `data` names each by its content

    @cached_property
    def key(self) -> str:
        return key_of("pdf", code_key(), self.fonts.digest, self.template, self.paper, self.data)


def make_pdf(job: Job) -> bytes:
    """Typesets the job, unless the same one was typeset before."""
    return kept(job.key, lambda: typeset(job))


def typeset(job: Job) -> bytes:
    with TemporaryDirectory() as name:
        folder, pdf = Path(name), Path(name, "whole.pdf")
        if job.template == "cards" and job.paper == "letter":
            (folder / "a4.pdf").write_bytes(make_pdf(replace(job, paper="a4")))
            ask("binding", "put_on_letter", folder / "a4.pdf", pdf)
        else:
            _Desk(job, folder).set(pdf)
        return pdf.read_bytes()


class _Desk:
    """A folder with all that Typst reads."""

    def __init__(self, job: Job, folder: Path) -> None:
        self._job, self._folder = job, folder
        self._parts: list[Path] = []
        copytree(_TEMPLATES, folder, dirs_exist_ok=True, copy_function=copyfile)
        for picture in job.pictures.named_in(job.data):
            copyfile(picture, folder / picture.name)

    def set(self, target: Path) -> None:
        job = self._job
        data = json.loads(job.data) | {"paper": job.paper, "fonts": job.fonts.families}
        if (parts := Parts(job.template, data)).are_needed:
            if job.template == "cards":
                parts.set_in_turn(self._set_part)
            else:
                for part in parts.after_trials(self._try):
                    self._set_part(part)
            ask("binding", "bind", self._parts, target)
        # A page number's own width can move its target to another page and back again.
        elif not any(self._set(data, target, steady).is_settled for steady in (False, True)):
            raise PrintError("the page numbers would not settle. Try the other paper size.")

    def _set(self, data: Json, target: Path, steady: bool) -> Setting:
        setting: Setting = ask("setting", "set_pdf", *self._laid_out(data), steady, target)
        return setting

    def _set_part(self, data: Json) -> list[Mark]:
        self._parts.append(self._folder / f"{len(self._parts)}.pdf")
        return self._set(data, self._parts[-1], steady=True).marks

    def _try(self, data: Json) -> list[Mark]:
        return list(ask("setting", "find_marks", *self._laid_out(data)))

    def _laid_out(self, data: Json) -> tuple[Path, tuple[Path, ...]]:
        (self._folder / "data.json").write_text(json.dumps(data, ensure_ascii=False), "utf-8")
        return self._folder / f"{self._job.template}.typ", self._job.fonts.folders
