"""Copies the images that a source shows into the game's folder. Nothing is fetched."""

import hashlib
import os
from collections import defaultdict
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

from rulebinder.content import limits
from rulebinder.content.linking.images import ACTIVE_SVG
from rulebinder.content.slugs import slug
from rulebinder.content.yaml.files import inside, is_image
from rulebinder.content.yaml.windows import windows_name
from rulebinder.importing.drafts import Source

FOLDER = "images"


class Unusable(Exception):
    """Its text says why."""


class Images:
    def __init__(self, source: Source, folder: Path, copied: dict[str, bytes]) -> None:
        """`copied` gains each image, by its name in `folder`."""
        self._source, self._folder, self._copied = source, folder, copied

    def copy(self, address: str, beside: Path | None) -> str:
        """The image's name in the game's folder. Raises Unusable."""
        if not is_image(address):
            raise Unusable("it is not in a format that browsers show")
        raw = self._source.attached.get(address) or self._read(unquote(address), beside)
        if len(raw) > limits.IMAGE_BYTES:
            raise Unusable(f"it is larger than the limit of {limits.IMAGE_BYTES:,} bytes")
        stem, _, ending = unquote(address).replace("\\", "/").rpartition("/")[2].rpartition(".")
        if ending.lower() == "svg" and ACTIVE_SVG.search(raw):
            raise Unusable("it can run a script")
        stem = windows_name(slug(stem)[:60] or "image")
        name = f"{stem}.{ending.lower()}"
        there = self._folder / name
        if self._copied.get(name, there.read_bytes() if there.is_file() else raw) != raw:
            name = f"{stem}-{hashlib.blake2s(raw, digest_size=4).hexdigest()}.{ending.lower()}"
        self._copied[name] = raw
        return name

    def _read(self, address: str, beside: Path | None) -> bytes:
        top, way = self._source.folder, address.replace("\\", "/")
        if top and way.isprintable():
            near = (beside.parent if beside else top) / way
            for path in (
                near,
                top / way.lstrip("/"),
                *self._by_name[way.rpartition("/")[2].lower()],
            ):
                # A stranger's document must not be able to publish any picture on this computer.
                if inside(top, str(path)) and os.path.isfile(path):  # noqa: PTH113
                    with path.open("rb") as file:
                        return file.read(limits.IMAGE_BYTES + 1)
        raise Unusable("it is not in the document's folder")

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        """Obsidian finds an image anywhere in the vault by its name."""
        found = defaultdict(list)
        for path in self._source.pictures:
            found[path.name.lower()].append(path)
        return found
