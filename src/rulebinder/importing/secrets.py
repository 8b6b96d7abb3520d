"""Words that mark a heading, a column or a paragraph as the GM's alone."""

import re

from rulebinder.model.names import fold

_GM = r"(?:gm|dm|mc|(?:game|dungeon) ?master|referee|keeper|warden)s?"
_NOTES = r"(?:notes?|secrets?|info|information)"
_ANYWHERE = re.compile(
    rf"\b(?:{_GM} (?:eyes )?only|{_GM} {_NOTES}|{_NOTES} (?:for|to) (?:the )?{_GM}|spoilers?"
    r"|(?:dont|do not|never) (?:share|publish|show (?:the )?players)|not for (?:the )?players"
    r"|players (?:keep out|dont read|do not read))\b"
)
_WHOLE = re.compile(rf"(?:(?:only )?for (?:the )?{_GM}|secrets?|private(?: notes?)?)")
_ASIDE = re.compile(rf"[(\[](?:{_GM}|secret|private|hidden)[)\]]", re.IGNORECASE)
_GM_ALONE = re.compile(_GM)

HELD_BACK = "This looks like the GM's alone, so it is held back. To publish it: --publish-secrets."
PUBLISHED = "This looks like the GM's alone, and readers will see it."
COMMENT = "A comment is held back, as readers were never meant to see it."


def is_secret(heading: str) -> bool:
    words = fold(heading)
    return bool(_ANYWHERE.search(words) or _WHOLE.fullmatch(words) or _ASIDE.search(heading))


def is_secret_label(label: str) -> bool:
    """As a tag, a callout or a folder, "GM" is enough. As a heading, it may be about the role."""
    return is_secret(label) or bool(_GM_ALONE.fullmatch(fold(label)))
