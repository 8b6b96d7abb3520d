"""Names that Windows refuses for a file, so that git cannot check the repository out there."""

import re

from rulebinder.content.slugs import slug
from rulebinder.content.wording import quoted

_DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *(?=\.|$)", re.IGNORECASE)
_SIGN = re.compile(r'[<>:"|?*\\\x00-\x1f]')
_ENDING = re.compile(r"(?:\.schema)?\.[a-z]+$", re.IGNORECASE)


def windows_fault(name: str) -> str:
    if device := _DEVICE.match(name):
        return f"no file can be called {quoted(device[1])}"
    if sign := _SIGN.search(name):
        return f"a file's name cannot hold {quoted(sign[0])}"
    return "a name cannot end in a dot or a space" if name.endswith((".", " ")) else ""


def windows_name(name: str) -> str:
    """The name as a slug that Windows takes, with its ending."""
    stem = _ENDING.sub("", name)
    safe = slug(stem)
    return (f"{safe}-1" if _DEVICE.match(safe) else safe) + name[len(stem) :]
