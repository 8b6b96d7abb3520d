"""A file's bytes as text, however an editor saved them."""

import json
import re
import unicodedata
from pathlib import Path

from rulebinder.content import limits
from rulebinder.content.yaml.document import UnreadableFile, place_at
from rulebinder.model import Place, Problem

_SAVE_AS_UTF8 = 'Save it again, choosing "UTF-8" as the encoding.'
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
# Pasting from a web page or a word processor puts these where YAML needs plain spaces.
_WIDE = "\xa0\u2000-\u200a\u202f\u3000"
_WIDE_SPACE = re.compile(f"[{_WIDE}]")
_LINE_START = re.compile(
    f"^(?:[ {_WIDE}]|-(?=[ {_WIDE}]))*(?:[\\w+–−-]+:[ {_WIDE}]+)?", re.MULTILINE
)
_LAST_SPACES = re.compile(f"(?<![ {_WIDE}])[ {_WIDE}]+$", re.MULTILINE)


def read_text(root: Path, path: str) -> str:
    try:
        with (root / path).open("rb") as file:
            raw = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise UnreadableFile(cannot_open(path, error)) from error
    return decode(raw, path)


def cannot_open(path: str, error: OSError) -> Problem:
    return Problem(Place(path), f"this file cannot be opened: {str(error.strerror).lower()}")


def decode(raw: bytes, path: str) -> str:
    if len(raw) > limits.FILE_BYTES:
        message = f"this file is larger than the limit of {limits.FILE_BYTES:,} bytes"
        raise UnreadableFile(Problem(Place(path), message, "Split it into several files."))
    if raw.startswith((b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        message = "this file was saved as a word processor's document"
        raise UnreadableFile(Problem(Place(path), message, "Save it as plain text, in UTF-8."))
    encoding = json.detect_encoding(raw)
    try:
        text = _tidy(raw.decode(encoding))
    except UnicodeDecodeError as error:
        before = _tidy(raw[: error.start].decode(encoding, "replace"))
        place = place_at(path, before, len(before))
        problem = Problem(place, "this file is not saved as UTF-8", _SAVE_AS_UTF8)
        raise UnreadableFile(problem, _tidy(raw.decode(encoding, "replace"))) from error
    if control := _CONTROL.search(text):
        message = f"there is an invisible control character here (U+{ord(control[0]):04X})"
        place = place_at(path, text, control.start())
        raise UnreadableFile(Problem(place, message, "Delete it, or type the line again."), text)
    return text


def _tidy(text: str) -> str:
    # Converting a Windows file twice doubles its CR, and old DOS tools end one with Ctrl-Z.
    text = re.sub(r"\r\r?\n|\r", "\n", text).removesuffix("\x1a")
    if text.isascii():
        return text
    # The C parser would take these three for line ends, as YAML 1.1 did.
    text = re.sub("[\x85\u2028\u2029]", " ", text.replace("\ufeff", ""))
    if _WIDE_SPACE.search(text):
        for spaces in (_LINE_START, _LAST_SPACES):
            text = spaces.sub(lambda found: _WIDE_SPACE.sub(" ", found[0]), text)
    return unicodedata.normalize("NFC", text)
