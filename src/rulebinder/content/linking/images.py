"""The images that text shows: files beside the entry, and never outside the site."""

import posixpath
import re
from pathlib import Path

from rulebinder.content import limits
from rulebinder.content.schema.mentions import Mention
from rulebinder.content.schema.parsed import ParsedFile
from rulebinder.content.wording import did_you_mean, quoted, series
from rulebinder.content.yaml.files import inside
from rulebinder.model import Problem

_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
# An SVG opened in a tab of its own is a page of the site, and can read the site's storage.
_ACTIVE_SVG = re.compile(
    rb"<(?:\w+:)?(?:script|foreignObject|handler)\b|\son[a-z]+\s*=|javascript:|<!ENTITY|\x00",
    re.IGNORECASE,
)


def find_images(root: Path, parsed: ParsedFile, problems: list[Problem]) -> dict[str, str]:
    """The path of each image, from the site's root, by its address as typed."""
    images = (mention for mention in parsed.mentions if mention.role == "image")
    return {each.target: path for each in images if (path := _path(root, parsed, each, problems))}


def find_cover(root: Path, parsed: ParsedFile, problems: list[Problem]) -> str:
    """The path of a game's cover, if it has one."""
    typed = parsed.data.get("cover")
    return _path(root, parsed, Mention("image", typed, ("cover",)), problems) if typed else ""


def _path(root: Path, parsed: ParsedFile, mention: Mention, problems: list[Problem]) -> str:
    typed = mention.target.replace("\\", "/")
    path = posixpath.normpath(posixpath.join(posixpath.dirname(parsed.file.path), typed))
    if fault := _fault(root, path, quoted(mention.target)):
        problems.append(parsed.document.problem(mention.keys, *fault, offset=mention.offset))
    return "" if fault else path


def _fault(root: Path, path: str, image: str) -> tuple[str, str] | None:
    beside = "Put the file in the same folder as this one, and give only its name."
    if not path.isprintable() or not path.startswith("content/") or not inside(root, path):
        return f'the image {image} is outside the "content" folder', beside
    if not path.lower().endswith(_ENDINGS):
        return f"{image} is not an image", f"Use a {series(_ENDINGS, 'or')} file."
    file = root / path
    try:
        # Names are compared with the listing, so the wrong case fails here as it will online.
        names = [each.name for each in file.parent.iterdir() if each.is_file()]
        if file.name not in names:
            images = (name for name in names if name.lower().endswith(_ENDINGS))
            return f"there is no image {image}", did_you_mean(file.name, images) or beside
        if file.stat().st_size > limits.IMAGE_BYTES:
            return f"{image} is larger than the limit of {limits.IMAGE_BYTES:,} bytes", "Shrink it."
        if path.lower().endswith(".svg") and _ACTIVE_SVG.search(file.read_bytes()):
            return f"{image} can run a script", "Save it as a plain SVG, or as a PNG."
    except OSError:
        return f"there is no image {image}", beside
    return None
