"""Gets the pinned Pyodide: from a named folder, else the cache, else npm, else its own CDN."""

import hashlib
import logging
import shutil
import subprocess
import tarfile
from collections.abc import Callable, Mapping
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from mkdocs.exceptions import PluginError
from platformdirs import user_cache_path

log = logging.getLogger("mkdocs.plugins.rulebinder")

VERSION = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"
SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
_PATIENCE_SECONDS = 180
_FAILURES = (OSError, KeyError, HTTPException, subprocess.SubprocessError, tarfile.TarError)


class PyodideUnavailable(PluginError):
    """No route gave the pinned files. The message says what to do."""


def pyodide_folder(named: Path | None = None, cdn: str = CDN) -> Path:
    if named:
        if wrong := _wrong_files(named):
            raise PyodideUnavailable(
                f'{named} is the "pyodide" folder in mkdocs.yml, but its {wrong} is missing or is '
                f"not that of Pyodide {VERSION}. Unpack the npm package pyodide@{VERSION} there."
            )
        return named
    cache = user_cache_path("rulebinder") / f"pyodide-{VERSION}"
    if _wrong_files(cache):
        _download(cache, cdn)
    return cache


def _download(cache: Path, cdn: str) -> None:
    log.info("Downloading Pyodide %s (6 MB, once)", VERSION)
    routes: dict[str, Callable[[], dict[str, bytes]]] = {
        "npm": _from_npm,
        cdn: lambda: _from_cdn(cdn),
    }
    reasons = []
    for source, fetch in routes.items():
        try:
            return _keep(fetch(), cache)
        except _FAILURES as error:
            reasons.append(f"\n  From {source}: {error}")
    raise PyodideUnavailable(
        f"Pyodide {VERSION}, which runs the rollers, could not be downloaded.{''.join(reasons)}\n"
        f"Check the connection and build again. Or unpack the npm package pyodide@{VERSION} and "
        'give its folder as "pyodide" under the rulebinder plugin in mkdocs.yml. '
        'To build without rollers, put "rollers: false" there.'
    )


def _from_npm() -> dict[str, bytes]:
    npm = shutil.which("npm")
    if npm is None:
        raise OSError("npm is not installed")
    with TemporaryDirectory() as folder:
        command = [npm, "pack", "--silent", "--fetch-retries=0", f"pyodide@{VERSION}"]
        subprocess.run(
            command, cwd=folder, check=True, capture_output=True, timeout=_PATIENCE_SECONDS
        )
        with tarfile.open(Path(folder, f"pyodide-{VERSION}.tgz")) as package:
            members = {name: package.extractfile(f"package/{name}") for name in SHA256}
            return {name: member.read() if member else b"" for name, member in members.items()}


def _from_cdn(cdn: str) -> dict[str, bytes]:
    files = {}
    for name in SHA256:
        with urlopen(cdn + name, timeout=_PATIENCE_SECONDS) as reply:
            files[name] = reply.read()
    return files


def _keep(files: Mapping[str, bytes], cache: Path) -> None:
    for name, content in files.items():
        if not _is_pinned(name, content):
            raise OSError(f"{name} does not match its pinned hash")
    cache.mkdir(parents=True, exist_ok=True)
    # Whole files only, as another build may be reading the cache.
    with TemporaryDirectory(dir=cache) as folder:
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
            Path(folder, name).replace(cache / name)


def _wrong_files(folder: Path) -> str:
    return ", ".join(
        name
        for name in SHA256
        if not ((folder / name).is_file() and _is_pinned(name, (folder / name).read_bytes()))
    )


def _is_pinned(name: str, content: bytes) -> bool:
    return hashlib.sha256(content).hexdigest() == SHA256[name]
