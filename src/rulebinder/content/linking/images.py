"""The images that text shows: files beside the entry, and never outside the site."""

import os
import posixpath
import re
import unicodedata
from pathlib import Path

from rulebinder.content import limits
from rulebinder.content.schema.mentions import Mention
from rulebinder.content.schema.parsed import ParsedFile
from rulebinder.content.wording import did_you_mean, quoted, series
from rulebinder.content.yaml.files import IMAGE_ENDINGS, inside, is_image
from rulebinder.model import Problem

_BESIDE = "Put the file in the same folder as this one, and give only its name."
# An SVG opened in a tab of its own is a page of the site, and can read the site's storage.
ACTIVE_SVG = re.compile(
    rb"<(?:\w+:)?(?:script|foreignObject|handler)\b|\son[a-z]+\s*=|javascript:|<!ENTITY|\x00",
    re.IGNORECASE,
)


class _Unusable(Exception):
    """Its arguments are a message and a remedy."""


class Images:
    def __init__(self, root: Path, problems: list[Problem]) -> None:
        self._root, self._problems = root, problems
        self._listings: dict[str, dict[str, str]] = {}

    def of_text(self, parsed: ParsedFile) -> dict[str, str]:
        """The path of each image, from the site's root, by its address as typed."""
        images = (mention for mention in parsed.mentions if mention.role == "image")
        return {each.target: path for each in images if (path := self._path(parsed, each))}

    def cover(self, parsed: ParsedFile) -> str:
        """The path of a game's cover, if it has one."""
        typed = parsed.data.get("cover")
        return self._path(parsed, Mention("image", typed, ("cover",))) if typed else ""

    def _path(self, parsed: ParsedFile, mention: Mention) -> str:
        typed = mention.target.replace("\\", "/")
        file = parsed.document.path_of(mention.keys, mention.offset)
        path = posixpath.normpath(posixpath.join(posixpath.dirname(file), typed))
        try:
            return self._usable(path, quoted(mention.target), file.partition("/")[0])
        except _Unusable as fault:
            problem = parsed.document.problem(mention.keys, *fault.args, offset=mention.offset)
            self._problems.append(problem)
            return ""

    def _usable(self, typed: str, image: str, top: str) -> str:
        """`top` is `content`, or else `bases`, as a base must not reach the site's own images."""
        outside = _Unusable(f'the image {image} is outside the "{top}" folder', _BESIDE)
        if not typed.isprintable() or not typed.startswith(f"{top}/"):
            raise outside
        if not is_image(typed):
            raise _Unusable(
                f"{image} is not an image", f"Use a {series(IMAGE_ENDINGS, 'or')} file."
            )
        path = top
        # Names are compared with the listing, so the wrong case fails here as it will online.
        for name in unicodedata.normalize("NFC", typed).split("/")[1:]:
            names = self._listing(path)
            if name not in names:
                alike = (n for n in names if is_image(n) == is_image(name))
                raise _Unusable(f"there is no image {image}", did_you_mean(name, alike) or _BESIDE)
            path = f"{path}/{names[name]}"
            if not inside(self._root, path):
                raise outside
        try:
            with (self._root / path).open("rb") as file:
                if os.fstat(file.fileno()).st_size > limits.IMAGE_BYTES:
                    limit = f"the limit of {limits.IMAGE_BYTES:,} bytes"
                    raise _Unusable(f"{image} is larger than {limit}", "Shrink it.")
                if path.lower().endswith(".svg") and ACTIVE_SVG.search(file.read()):
                    remedy = "Save it as a plain SVG, or as a PNG."
                    raise _Unusable(f"{image} can run a script", remedy)
        except OSError as error:
            raise _Unusable(f"there is no image {image}", _BESIDE) from error
        return path

    def _listing(self, folder: str) -> dict[str, str]:
        """Each name on disk, by how it is typed: a Mac stores an accent apart from its letter."""
        if folder not in self._listings:
            _, folders, files = next(os.walk(self._root / folder), ("", [], []))
            found = sorted([*folders, *(f for f in files if (self._root / folder / f).is_file())])
            self._listings[folder] = {unicodedata.normalize("NFC", name): name for name in found}
        return self._listings[folder]
