"""One YAML file, read and validated on its own. Nothing here depends on any other file."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from rulebinder.content import misreadings
from rulebinder.content.decoding import read_text
from rulebinder.content.document import Document, Node, Unreadable
from rulebinder.content.files import File
from rulebinder.content.mentions import Mention, find_mentions
from rulebinder.content.model import Data, Problem
from rulebinder.content.reader import read_yaml
from rulebinder.content.shapes import to_data
from rulebinder.content.validation import Form, flaws

_MAY_BE_MISREAD = re.compile(r"#|,\d{3}")
_NAMES = re.compile(
    r"^[ \t]*(?:name|aliases|formerly)[ \t]*:(.*(?:\n[ \t]*-.*)*)", re.MULTILINE | re.IGNORECASE
)


@dataclass(frozen=True, eq=False)
class Source:
    file: File
    form: Form | None
    document: Document
    data: Data  # only the fields that are valid, and always a name
    problems: tuple[Problem, ...] = ()
    mentions: tuple[Mention, ...] = ()
    sound: bool = False  # no field was left out, so what is missing is really missing
    guessed_names: tuple[str, ...] = ()  # of an unsound file, so that links to it are not blamed

    @cached_property
    def characters(self) -> int:
        """Roughly how much of a page it fills."""
        return len(str(self.data))


def unread_source(file: File, name: str) -> Source:
    """Stands in for a file that is missing."""
    return Source(file, None, Document(file.path, "", Node({}, 0, 0)), {"name": name})


def read_source(root: Path, file: File, form: Form | None, fallback_name: str) -> Source:
    """With no form, the file is read only for its names."""

    def unusable(text: str, *problems: Problem) -> Source:
        document = Document(file.path, text, Node({}, 0, 0))
        data = {"name": fallback_name}
        return Source(file, form, document, data, problems, guessed_names=_guess_names(text))

    try:
        document, problems = read_yaml(read_text(root, file.path), file.path)
    except Unreadable as error:
        return unusable(error.text, error.problem)
    if form is None:
        return unusable(document.text, *problems)
    if not isinstance(document.root.value, dict) or not document.root.value:
        return unusable(document.text, _not_fields(document, form))

    data = to_data(document.root, form.shape)
    found = flaws(form, document, data)
    if _MAY_BE_MISREAD.search(document.text):
        problems += misreadings.silent(document, document.root, form.shape)
    # A line that was misread explains whatever else is wrong with it.
    lines = {problem.place.line for problem in problems if problem.severity == "error"}
    problems += [flaw.problem for flaw in found if flaw.problem.place.line not in lines]
    spoilt = {flaw.keys for flaw in found}
    mentions = tuple(
        mention
        for mention in find_mentions(data, form.shape)
        if not any(mention.keys[:length] in spoilt for length in range(1, len(mention.keys) + 1))
    )
    if not found and not lines:
        return Source(file, form, document, data, tuple(problems), mentions, sound=True)
    left_out = {keys[0] for keys in spoilt if keys}
    valid: dict[str, Any] = {key: value for key, value in data.items() if key not in left_out}
    valid.setdefault("name", fallback_name)
    names = _guess_names(document.text)
    return Source(file, form, document, valid, tuple(problems), mentions, guessed_names=names)


def _not_fields(document: Document, form: Form) -> Problem:
    value = document.root.value
    start = f'Start it with "name:", a space and the name of the {form.noun}.'
    if not value:
        return document.problem((), "this file is empty", start)
    if isinstance(value, list):
        remedy = f'Give each {form.noun} a file of its own, with no "-" before its fields.'
        return document.problem(
            (), f"this file is a list, but a file holds one {form.noun}", remedy
        )
    if tight := re.match(r"\w+:(?=\S)", str(value)):
        message = "a space is missing after this colon"
        return document.problem((), message, "Add one.", offset=tight.end() - 1)
    return document.problem((), "this file has no fields", start)


def _guess_names(text: str) -> tuple[str, ...]:
    typed = _NAMES.findall(text)
    return (*typed, *(name for line in typed for name in re.split(r"[,\n]", line)))
