"""Builds out of sight, so that a failed build leaves the last good site as it was."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.exceptions import PluginError
from mkdocs.utils import clean_directory

MARKER = ".rulebinder-site"
_PREFIX = ".building-"


class Stage:
    def __init__(self, site_dir: Path) -> None:
        self.site_dir = site_dir
        site_dir.mkdir(parents=True, exist_ok=True)
        if any(site_dir.glob("[!.]*")) and not _is_earlier_build(site_dir):
            raise PluginError(
                f"{site_dir} holds files that are not an earlier build, and a build would delete "
                "them. Move them, or choose another folder with --site-dir."
            )
        for interrupted in site_dir.glob(f"{_PREFIX}*"):
            shutil.rmtree(interrupted)
        self._folder = TemporaryDirectory(prefix=_PREFIX, dir=site_dir)
        self.path = Path(self._folder.name)

    def publish(self) -> None:
        (self.site_dir / MARKER).write_text("Each build empties this folder.\n", "utf-8")
        clean_directory(str(self.site_dir))  # keeps hidden files, such as .git and the stage
        for child in self.path.iterdir():
            child.replace(self.site_dir / child.name)
        self.discard()

    def discard(self) -> None:
        self._folder.cleanup()


def _is_earlier_build(folder: Path) -> bool:
    # Copying a site often drops hidden files, and so the marker.
    return (folder / MARKER).exists() or (folder / "assets" / "rulebinder").is_dir()
