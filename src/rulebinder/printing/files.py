"""Keeps PDFs: in the user's cache by content, and on disk without ever leaving half a file."""

import contextlib
import secrets
import time
from pathlib import Path

from platformdirs import user_cache_path

from rulebinder.printing.typeset import Job, typeset

_KEPT_FOR = 14 * 24 * 60 * 60  # seconds since a PDF was last wanted


def make_pdf(job: Job) -> bytes:
    """Typesets the job, unless the same one was typeset before. Works with no cache, too."""
    kept = user_cache_path("rulebinder") / "print" / f"{job.digest()}.pdf"
    with contextlib.suppress(OSError):
        pdf = kept.read_bytes()
        if pdf.rstrip().endswith(b"%%EOF"):
            kept.touch()
            return pdf
    pdf = typeset(job)
    with contextlib.suppress(OSError):
        replace_file(kept, pdf)
        for file in kept.parent.glob("*.pdf"):
            if file.stat().st_mtime < time.time() - _KEPT_FOR:
                file.unlink()
    return pdf


def replace_file(path: Path, content: bytes) -> None:
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
