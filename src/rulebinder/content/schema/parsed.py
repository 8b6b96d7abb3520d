"""One YAML file, read and validated on its own. Nothing here depends on any other file."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path

from rulebinder.caching.shelf import Shelf
from rulebinder.caching.store import key_of
from rulebinder.content import limits
from rulebinder.content.schema.losses import find_losses
from rulebinder.content.schema.mentions import Mention, find_mentions
from rulebinder.content.schema.patterns import SlowPattern
from rulebinder.content.schema.secret_slips import find_secret_slips
from rulebinder.content.schema.shapes import to_data
from rulebinder.content.schema.validation import FileSchema, validate
from rulebinder.content.wording import counted, quoted
from rulebinder.content.yaml.decoding import read_text
from rulebinder.content.yaml.document import Document, Node, UnreadableFile
from rulebinder.content.yaml.files import File
from rulebinder.content.yaml.reader import read_yaml
from rulebinder.model import Data, Problem

_NAMES = re.compile(
    r"^[ \t]*(?:name|aliases|formerly)[ \t]*:(.*(?:\n[ \t]*-.*)*)", re.MULTILINE | re.IGNORECASE
)


@dataclass(frozen=True, eq=False)
class ParsedFile:
    file: File
    schema: FileSchema | None
    document: Document
    data: Data  # the valid fields as they were written, and always a name
    problems: tuple[Problem, ...] = ()
    mentions: tuple[Mention, ...] = ()
    is_valid: bool = False  # false if `data` lacks fields that had problems
    guessed_names: tuple[str, ...] = ()  # of an invalid file, so that links to it still resolve
    misreadings: tuple[Problem, ...] = ()  # those of its problems that no later change can mend

    @property
    def has_fields(self) -> bool:
        """False if it could not be read at all."""
        return bool(self.document.root.value)

    @property
    def own_fields(self) -> tuple[str, ...]:
        """Of its kind, as opposed to those of every entry."""
        return self.schema.own_fields if self.schema else ()

    @cached_property
    def characters(self) -> int:
        """Roughly how much of a page it fills."""
        return len(str(self.data))


def missing_file(file: File, name: str) -> ParsedFile:
    """Stands in for a file that is missing."""
    return ParsedFile(file, None, Document(file.path, "", Node({}, 0, 0)), {"name": name})


def parse_file(
    root: Path,
    file: File,
    schema: FileSchema | None,
    fallback_name: str,
    shelf: Shelf | None = None,
) -> ParsedFile:
    """With no schema, the file is read only for its names."""
    try:
        text = read_text(root, file.path)
    except UnreadableFile as error:
        return _unusable(file, schema, fallback_name, error.text, error.problem)
    if not (shelf and schema):
        return _parse_text(text, file, schema, fallback_name)
    key = key_of(schema.digest, file.path, text)
    if found := shelf.get(key):
        tree, data, mentions = found
        document = Document(file.path, text, tree)
        return ParsedFile(file, schema, document, data, mentions=mentions, is_valid=True)
    parsed = _parse_text(text, file, schema, fallback_name)
    if parsed.is_valid and not parsed.problems:
        shelf.put(key, (parsed.document.root, parsed.data, parsed.mentions))
    return parsed


def _parse_text(text: str, file: File, schema: FileSchema | None, fallback_name: str) -> ParsedFile:
    try:
        document, problems = read_yaml(text, file.path)
    except UnreadableFile as error:
        return _unusable(file, schema, fallback_name, error.text, error.problem)
    if schema is None:
        return _unusable(file, schema, fallback_name, document.text, *problems)
    if not isinstance(document.root.value, dict) or not document.root.value:
        return _unusable(file, schema, fallback_name, document.text, _not_fields(document, schema))
    problems += find_secret_slips(document, schema.own_fields)
    losses = find_losses(document, document.root, schema.shape)
    return parse_document(file, schema, fallback_name, document, chain(problems, losses))


def parse_document(
    file: File,
    schema: FileSchema,
    fallback_name: str,
    document: Document,
    misreadings: Iterable[Problem],
) -> ParsedFile:
    if schema.too_slow:
        return _unusable(file, schema, fallback_name, document.text, *schema.too_slow)
    try:
        data = to_data(document.root, schema.shape)
        found = validate(schema, document, data)
    except SlowPattern as slow:
        schema.too_slow.append(_too_slow(document, schema, slow))
        return _unusable(file, schema, fallback_name, document.text, *schema.too_slow)
    misread = tuple(misreadings)
    # A line that was misread explains whatever else is wrong with it.
    lines = {(p.place.path, p.place.line) for p in misread if p.severity == "error"}
    problems = (*misread, *(p for p in found if (p.place.path, p.place.line) not in lines))
    invalid = {problem.keys for problem in found}
    mentions = tuple(
        mention
        for mention in find_mentions(data, schema.shape, schema.own_fields)
        if not any(mention.keys[:length] in invalid for length in range(1, len(mention.keys) + 1))
    )
    is_valid = not found and not lines
    if not is_valid:
        left_out = {keys[0] for keys in invalid if keys}
        data = {key: value for key, value in data.items() if key not in left_out}
        data.setdefault("name", fallback_name)
    names = () if is_valid else _guess_names(document.text)
    return ParsedFile(file, schema, document, data, problems, mentions, is_valid, names, misread)


def reparsed(parsed: ParsedFile, document: Document, *problems: Problem) -> ParsedFile:
    """With another tree. `problems` are those of making it."""
    assert parsed.schema, "a file with no schema has no tree"
    misread = (*parsed.misreadings, *problems)
    return parse_document(parsed.file, parsed.schema, parsed.data["name"], document, misread)


def _unusable(
    file: File, schema: FileSchema | None, name: str, text: str, *problems: Problem
) -> ParsedFile:
    document, names = Document(file.path, text, Node({}, 0, 0)), _guess_names(text)
    return ParsedFile(file, schema, document, {"name": name}, problems, (), False, names, problems)


def _too_slow(document: Document, schema: FileSchema, slow: SlowPattern) -> Problem:
    limit = f"the limit of {counted(limits.PATTERN_SECONDS, 'second')}"
    message = f"the pattern {quoted(slow.pattern)} in {schema.path} passes {limit} on this"
    remedy = "Change the pattern, so that it cannot match the same letters in several ways."
    return document.problem_at(max(document.text.find(slow.text[:20]), 0), message, remedy)


def _not_fields(document: Document, schema: FileSchema) -> Problem:
    value = document.root.value
    first = "name" if "name" in schema.shape.fields else "title"
    start = f'Start it with "{first}:", a space and the {first} of the {schema.noun}.'
    if not value:
        return document.problem((), "this file is empty", start)
    if isinstance(value, list):
        remedy = f'Give each {schema.noun} a file of its own, with no "-" before its fields.'
        message = f"this file is a list, but a file holds one {schema.noun}"
        return document.problem((), message, remedy)
    if tight := re.match(r"\w+:(?=\S)", str(value)):
        message = "a space is missing after this colon"
        return document.problem((), message, "Add one.", offset=tight.end() - 1)
    return document.problem((), "this file has no fields", start)


def _guess_names(text: str) -> tuple[str, ...]:
    typed = _NAMES.findall(text)
    return (*typed, *(name for line in typed for name in re.split(r"[,\n]", line)))
