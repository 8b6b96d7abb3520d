"""A file's bytes or text, within the limits."""

import io
import json
import re
import unicodedata
import zipfile
import zlib
from pathlib import Path

from rulebinder.importing import limits
from rulebinder.importing.report import Refusal, Report

_BREAKS = re.compile("\r\r?\n|[\r\x0b\x0c\x85\u2028\u2029]")
_SPACES = re.compile("[\xa0\u2000-\u200a\u202f]")
_CONTROL = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_FENCED = re.compile(r"\s*```\w*\n(.*\n)```\s*", re.DOTALL)


def read_bytes(path: Path, label: str) -> bytes:
    with path.open("rb") as file:
        raw = file.read(limits.FILE_BYTES + 1)
    if len(raw) > limits.FILE_BYTES:
        cause = f"this file is larger than the limit of {limits.FILE_BYTES:,} bytes"
        raise Refusal(label, cause, "Split it into several files.")
    return raw


def read_text(path: Path, label: str, report: Report, remedy: str = "") -> str:
    raw = read_bytes(path, label)
    if raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")):
        cause = "this is not plain text, though its name says so"
        raise Refusal(label, cause, "Save it again as .xlsx or .docx, and import that.")
    try:
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        line = len((raw[: error.start] + b".").splitlines())
        remedy = remedy or 'Save it again, choosing "UTF-8" as the encoding.'
        raise Refusal(f"{label}, line {line}", "this file is not saved as UTF-8", remedy) from error
    return cleaned(text.removesuffix("\x1a"), label, report)


def unfenced(text: str) -> str:
    """Data that was copied from a chat comes in a block of code."""
    found = _FENCED.fullmatch(text)
    return f"\n{found[1]}" if found else text


def cleaned(text: str, place: str, report: Report) -> str:
    """The text with one sort of line end and of space, and nothing that YAML cannot hold."""
    if text.isascii() and text.isprintable():
        return text
    text = _SPACES.sub(" ", _BREAKS.sub("\n", text)).replace("\ufeff", "")
    text, removed = _CONTROL.subn("", text)
    if removed:
        report.look(place, "Invisible control characters were left out.")
    return unicodedata.normalize("NFC", text)


def open_archive(path: Path, label: str) -> tuple[bytes, zipfile.ZipFile]:
    """An office file, which is a zip archive."""
    raw = read_bytes(path, label)
    try:
        archive = zipfile.ZipFile(io.BytesIO(raw))
        if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_BYTES:
            cause = f"unpacked, this is larger than the limit of {limits.UNPACKED_BYTES:,} bytes"
            raise Refusal(label, cause, "Split it into several files.")
        # A part that is larger than it claims fails here, before another library trusts it.
        if archive.testzip():
            raise zipfile.BadZipFile
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError) as error:
        raise damaged(path, label) from error
    return raw, archive


def damaged(path: Path, label: str) -> Refusal:
    ending = path.suffix.lower()
    cause = f"this cannot be read as {ending}: it is damaged, has a password, or is another format"
    return Refusal(label, cause, f"Open it, and save it again as {ending} with no password.")
