"""Builds in a hidden folder, so that a failed build leaves the last good site as it was."""

import logging
import shutil
from collections.abc import Iterable
from pathlib import Path
from tempfile import mkdtemp

from filelock import FileLock, Timeout
from mkdocs.exceptions import PluginError

log = logging.getLogger("mkdocs.plugins.rulebinder")

MARKER = ".rulebinder-site"
_PREFIX = ".building-"


class Stage:
    def __init__(self, site_dir: Path, is_secret: bool = False) -> None:
        self.site_dir = site_dir
        site_dir.mkdir(parents=True, exist_ok=True)
        if refusal := why_not_build_in(site_dir):
            raise PluginError(refusal)
        if is_secret:
            (site_dir / ".gitignore").write_text("*\n", "utf-8")
        self._lock = FileLock(site_dir / ".rulebinder-lock")
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            log.info("Waiting for another build of %s to finish", site_dir)
            self._lock.acquire()
        for interrupted in site_dir.glob(f"{_PREFIX}*"):
            shutil.rmtree(interrupted)
        self._folder = Path(mkdtemp(prefix=_PREFIX, dir=site_dir))
        self.path, self._last = self._folder / "new", self._folder / "last"
        self.path.mkdir()

    def publish(self) -> None:
        """The last site is kept until `close`. Hidden files, such as .git, stay where they are."""
        (self.site_dir / MARKER).write_text("Each build empties this folder.\n", "utf-8")
        self._last.mkdir()
        _move(self.site_dir.glob("[!.]*"), self._last)
        _move(self.path.iterdir(), self.site_dir)

    def roll_back(self) -> None:
        if self._last.exists():
            _move(self.site_dir.glob("[!.]*"), self.path)
            _move(self._last.iterdir(), self.site_dir)
        self.close()

    def close(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)
        self._lock.release()


def why_not_build_in(site_dir: Path) -> str:
    if not any(site_dir.glob("[!.]*")) or _is_earlier_build(site_dir):
        return ""
    return (
        f"{site_dir} holds files that are not an earlier build, and a build would delete "
        "them. Move them, or choose another folder with --site-dir."
    )


def _move(paths: Iterable[Path], folder: Path) -> None:
    for path in list(paths):
        path.replace(folder / path.name)


def _is_earlier_build(folder: Path) -> bool:
    # Copying a site often drops hidden files, and so the marker.
    return (folder / MARKER).exists() or (folder / "assets" / "rulebinder").is_dir()
