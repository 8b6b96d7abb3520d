"""The cache's files. Any of them may be missing or damaged, and its work is then done again."""

import hashlib
import os
import re
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

MOST_BYTES = 1_000_000_000  # the PDFs and images of the largest site that GitHub Pages hosts
MOST_SECONDS = 14 * 24 * 60 * 60  # since a file's last use
_CHECKSUM_BYTES = hashlib.sha256().digest_size
_OURS = re.compile(r"[0-9a-f]{64}|\.[0-9a-f]{16}\.part")  # the folder is the user's choice


def folder() -> Path:
    return Path(os.environ.get("RULEBINDER_CACHE") or user_cache_path("rulebinder")) / "work"


def key_of(*parts: str | bytes) -> str:
    digest = hashlib.sha256()
    for part in parts:
        content = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        digest.update(b"%d " % len(content))
        digest.update(content)
    return digest.hexdigest()


def read(key: str) -> bytes | None:
    path = folder() / key
    try:
        with path.open("rb") as file:
            checksum, content = file.read(_CHECKSUM_BYTES), file.read()
    except OSError:
        return None
    with suppress(OSError):
        os.utime(path)  # `trim` goes by the time of last use
    return content if checksum == _checksum(key, content) else None


def write(key: str, content: bytes) -> None:
    """A full or read-only disk costs only time."""
    with suppress(OSError):
        replace_file(folder() / key, _checksum(key, content) + content)


def kept(key: str, make: Callable[[], bytes]) -> bytes:
    if (content := read(key)) is None:
        write(key, content := make())
    return content


def trim() -> None:
    """Deletes the files that were used longest ago, until the rest are within the limits."""
    with suppress(OSError):
        files = [(file.stat(), file) for file in folder().iterdir() if _OURS.fullmatch(file.name)]
        total = 0
        for status, file in sorted(files, key=lambda pair: -pair[0].st_mtime_ns):
            total += status.st_size
            if total > MOST_BYTES or status.st_mtime < time.time() - MOST_SECONDS:
                file.unlink(missing_ok=True)


def replace_file(path: Path, content: bytes) -> None:
    """Never leaves half a file."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _checksum(key: str, content: bytes) -> bytes:
    return bytes.fromhex(key_of(key, content))
