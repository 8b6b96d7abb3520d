"""Builds in a hidden folder, so that a failed build leaves the last good site as it was."""

import logging
import os
import shutil
from collections.abc import Collection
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
        self._moves: list[tuple[Path, Path]] = []

    def publish(self, unchanged: Collection[str] = ()) -> None:
        """The last site is kept until `close`. Hidden files, such as .git, stay where they are.

        So do the `unchanged` ones, which the new site has too.
        """
        (self.site_dir / MARKER).write_text("Each build empties this folder.\n", "utf-8")
        self._last.mkdir()
        staying = {""}
        for name in unchanged:
            while (name := name.rpartition("/")[0]) not in staying:
                staying.add(name)
        for folder in staying:
            lead = folder and f"{folder}/"
            for name in (lead + each for each in os.listdir(f"{self.site_dir}/{folder}")):  # noqa: PTH208
                if not (name in staying or name in unchanged or (name[0] == "." and not folder)):
                    self._move(self.site_dir / name, self._last / str(len(self._moves)))
        self._move_in("", staying)

    def _move_in(self, lead: str, staying: set[str]) -> None:
        for name in [lead + path.name for path in (self.path / lead).iterdir()]:
            if name in staying:
                self._move_in(f"{name}/", staying)
            else:
                self._move(self.path / name, self.site_dir / name)

    def _move(self, source: Path, target: Path) -> None:
        source.replace(target)
        self._moves.append((source, target))

    def roll_back(self) -> None:
        while self._moves:
            source, target = self._moves.pop()
            target.replace(source)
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


def _is_earlier_build(folder: Path) -> bool:
    # Copying a site often drops hidden files, and so the marker.
    return (folder / MARKER).exists() or (folder / "assets" / "rulebinder").is_dir()
