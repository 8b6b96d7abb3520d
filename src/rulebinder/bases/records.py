"""`bases/<game>/.base.json`: where a base came from, and what its files held."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

from rulebinder.bases.errors import BaseError
from rulebinder.bases.packing import Packed

FILE = ".base.json"
FORMAT = 1


@dataclass(frozen=True)
class Record:
    source: str
    commit: str  # empty for a folder
    files: Mapping[str, str]  # a fingerprint of each, by which an edit by hand is seen
    left_out: Mapping[str, str]  # and of each piece of code that was declined

    def as_bytes(self) -> bytes:
        return f"{json.dumps({'format': FORMAT, **asdict(self)}, indent=1)}\n".encode()


def fingerprints(files: Packed) -> dict[str, str]:
    """Git may change line ends when it checks a file out."""
    plain = ((path, content.replace(b"\r\n", b"\n")) for path, content in files.items())
    return {path: hashlib.sha256(content).hexdigest()[:32] for path, content in plain}


def read_record(root: Path, folder: str) -> Record | None:
    path = f"{folder}/{FILE}"
    if not (root / path).is_file():
        return None
    try:
        saved = json.loads((root / path).read_bytes())
        if saved["format"] > FORMAT:
            raise BaseError(f"a later Rulebinder wrote {path}. Upgrade Rulebinder.")
        texts = str(saved["source"]), str(saved["commit"])
        return Record(*texts, dict(saved["files"]), dict(saved["left_out"]))
    except (ValueError, LookupError, TypeError) as error:
        remedy = f"Restore it from git, or delete {folder} and add the base again."
        raise BaseError(f"{path} is damaged. {remedy}") from error
