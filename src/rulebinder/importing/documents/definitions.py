"""What a document defines once, at its end, and each entry needs: addresses, images and notes."""

import base64
import binascii
import hashlib
import re

from rulebinder.importing.reading.html import RAISED

_DATA = re.compile(r"data:image/([\w.+-]+);base64,([A-Za-z0-9+/=]+)")
_ADDRESS = re.compile(
    r"""^ {0,3}\[([^\[\]^\n][^\[\]\n]*)\]:[ \t]*<?([^\s<>]*[#/.][^\s<>]*)>?(?: +"[^"\n]*")? *$""",
    re.MULTILINE,
)
_REFERENCE = re.compile(
    r"(?<![\\\[])\[((?:[^\[\]\\\n]|\\.){0,300})\](?:\[([^\[\]\n]{0,100})\]|(?![(:\]]))"
)
_FOOTNOTE = re.compile(r"^\[\^([^\[\]\s]+)\]:[ \t]*(.*(?:\n+(?: {2,}|\t)\S.*)*)", re.MULTILINE)
_MARK = re.compile(r"(?<!\\)\[\^([^\[\]\s]+)\](?!:)")


def detach_images(text: str, attached: dict[str, bytes]) -> str:
    """Moves each image that is inside the text to `attached`, and leaves its new address."""

    def detach(found: re.Match[str]) -> str:
        try:
            raw = base64.b64decode(found[2] + "==")
        except binascii.Error:
            return "damaged-image"
        digest = hashlib.blake2s(raw, digest_size=4).hexdigest()
        address = f"image-{digest}.{found[1].removesuffix('+xml').removeprefix('x-')}"
        attached[address] = raw
        return address

    return _DATA.sub(detach, text)


def with_addresses_in_place(text: str) -> str:
    addresses = {found[1].lower(): found[2] for found in _ADDRESS.finditer(text)}
    used = set()

    def in_place(found: re.Match[str]) -> str:
        label = (found[2] or found[1]).lower()
        used.add(label)
        return f"[{found[1]}]({addresses[label]})" if label in addresses else found[0]

    text = _REFERENCE.sub(in_place, text) if addresses else text
    return _ADDRESS.sub(lambda found: "" if found[1].lower() in used else f"\\{found[0]}", text)


def take_footnotes(text: str) -> tuple[str, dict[str, str]]:
    """The text without them, and each by its label. One that nothing points at stays."""
    marks, notes = set(_MARK.findall(text)), {}

    def take(found: re.Match[str]) -> str:
        if found[1] not in marks or found[1] in notes:
            return found[0]
        notes[found[1]] = " ".join(found[2].split())
        return ""

    return _FOOTNOTE.sub(take, text), notes


def with_footnotes(text: str, notes: dict[str, str]) -> str:
    """Numbers the marks in an entry's text, and puts their notes below it."""
    numbers: dict[str, str] = {}

    def mark(found: re.Match[str]) -> str:
        if found[1] not in notes:
            return found[0]
        return numbers.setdefault(found[1], str(len(numbers) + 1).translate(RAISED))

    text = _MARK.sub(mark, text)
    return "\n\n".join([text, *(f"{number} {notes[label]}" for label, number in numbers.items())])
