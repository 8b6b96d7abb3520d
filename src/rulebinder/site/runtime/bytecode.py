"""Bytecode for the browser, as compiling is most of Pyodide's start.

Only Pyodide's own Python can make it, so the build runs Pyodide under Node. Without Node the file
is left empty, and the browser starts from source.
"""

import base64
import gzip
import io
import json
import logging
import shutil
import subprocess
import threading
import zipfile
from pathlib import Path

from rulebinder.caching import store
from rulebinder.site.runtime import pyodide
from rulebinder.site.runtime.python import python_sources

log = logging.getLogger("mkdocs.plugins.rulebinder")

# Not .gz, which some hosts send as an encoding that the browser then undoes.
NAME = "python.bin"
_HERE = Path(__file__).parent
_MAKERS = ("bytecode.py", "compiling.mjs", "compiling.py")
_PATIENCE_SECONDS = 180
_making = threading.Lock()


def write_bytecode(folder: Path, named_pyodide: Path | None, wait: bool = True) -> None:
    """Without `wait`, bytecode that is not in the cache replaces an empty file when it is made."""
    sources = python_sources()
    key = store.key_of(pyodide.VERSION, sources, *((_HERE / name).read_bytes() for name in _MAKERS))
    kept = store.read(key)
    store.replace_file(folder / NAME, kept or b"")
    if kept:
        return

    def make() -> None:
        try:
            with _making:
                made = store.kept(key, lambda: _packed(_compiled(sources, named_pyodide)))
        except (OSError, ValueError, subprocess.SubprocessError) as error:
            log.info("The dice will be slower to start, as Node did not compile them: %s", error)
        else:
            store.replace_file(folder / NAME, made)

    if wait:
        make()
    else:
        threading.Thread(target=make, name="bytecode", daemon=True).start()


def _compiled(sources: bytes, named_pyodide: Path | None) -> dict[str, bytes]:
    node = shutil.which("node")
    if node is None:
        raise OSError("it is not installed. It is free, from https://nodejs.org/")
    folder = pyodide.pyodide_folder(named_pyodide).resolve()
    command = [node, str(_HERE / "compiling.mjs"), str(folder)]
    done = subprocess.run(
        command, input=sources, capture_output=True, timeout=_PATIENCE_SECONDS, check=False
    )
    if done.returncode:
        raise OSError(f"{node} failed, and may be older than version 18.")
    return {path: base64.b64decode(content) for path, content in json.loads(done.stdout).items()}


def _packed(files: dict[str, bytes]) -> bytes:
    """A stored zip, gzipped whole. That is smaller, and quicker to inflate outside Python."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for path, content in sorted(files.items()):
            zipped.writestr(zipfile.ZipInfo(path), content)
    return gzip.compress(archive.getvalue(), 6, mtime=0)
