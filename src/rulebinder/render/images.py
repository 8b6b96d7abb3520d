"""Scales an image down to the size at which it is shown or printed."""

import io
from pathlib import PurePosixPath

from rulebinder.caching.results import remembered

SHOWN = (1600, 1600)  # pixels: twice the width of a page's text, for sharp screens
_AS_WEBP = (".png", ".jpg", ".jpeg")
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
_MOST_PIXELS = 80_000_000
_FEW_COLOURS = 256  # as in a map or a diagram, which keeps its sharp edges
_QUALITY = 80

Size = tuple[int, int]


def image_url(path: str) -> str:
    """Where the site publishes the image at `path`."""
    return f"assets/{path}{'.webp' * path.lower().endswith(_AS_WEBP)}"


def for_page(path: str, content: bytes) -> bytes:
    """What goes at `image_url(path)`. What cannot be scaled is left for the browser to try."""
    is_webp = PurePosixPath(image_url(path)).suffix.lower() == ".webp"
    return (is_webp and scaled(content, SHOWN, for_paper=False)) or content


def scaled(content: bytes, most: Size, for_paper: bool) -> bytes:
    """A WebP, or for paper a JPEG or PNG. Empty if it is unreadable, or moves on a page."""
    return remembered(
        lambda: _scaled(content, most, for_paper), f"image {most} {for_paper}", content
    )


def _scaled(content: bytes, most: Size, for_paper: bool) -> bytes:
    from PIL import Image, ImageOps

    try:
        image: Image.Image = Image.open(io.BytesIO(content), formats=_FORMATS)
        is_moving = image.format != "MPO" and getattr(image, "is_animated", False)
        if image.width * image.height > _MOST_PIXELS or (is_moving and not for_paper):
            return b""
        longest, dpi = max(image.size), image.info.get("dpi")
        is_photo = image.format in ("JPEG", "MPO")
        image.draft(None, (max(most), max(most)))  # decodes a JPEG at a fraction of its size
        ImageOps.exif_transpose(image, in_place=True)
        profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA", "P") else None
        if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip
            image = image.point(lambda value: value / 256)
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
        is_drawing = not is_photo and image.getcolors(_FEW_COLOURS) is not None
        image.thumbnail(most, Image.Resampling.LANCZOS)
    except MemoryError:
        raise  # no fault of the image, so not to be remembered
    except Exception:  # Pillow has many kinds for a damaged file
        return b""
    output = io.BytesIO()
    if not for_paper:
        image.save(
            output, "WEBP", lossless=is_drawing, quality=_QUALITY, method=2, icc_profile=profile
        )
        return output.getvalue()
    # A PDF shows an image at its natural size if that fits, and scaling must not change it.
    density = (float(dpi[0]) if dpi and dpi[0] > 1 else 72) * max(image.size) / longest
    is_clear = image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255)
    kept_as = {"dpi": (density, density), "icc_profile": profile, "exif": b""}
    if is_clear or is_drawing:
        image.save(output, "PNG", **kept_as)
    else:
        image.convert("RGB").save(output, "JPEG", quality=_QUALITY, **kept_as)
    return output.getvalue()
