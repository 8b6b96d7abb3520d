"""What is marked as the GM's alone: a heading, a column, a line or an aside."""

import re
from dataclasses import dataclass

from rulebinder.content.wording import quoted
from rulebinder.importing.drafts import Source
from rulebinder.importing.report import Report
from rulebinder.model.names import fold

_GM = r"(?:gm|dm|mc|(?:game|dungeon) ?master|referee|judge|keeper|warden)s?"
_NOTES = r"(?:notes?|secrets?|info|information)"
_ANYWHERE = re.compile(
    rf"\b(?:{_GM} (?:eyes )?only|{_GM} {_NOTES}|{_NOTES} (?:for|to) (?:the )?{_GM}|spoilers?"
    r"|note to self|(?:dont|do not|never) (?:share|publish|show (?:the )?players)"
    r"|not for (?:the )?players|players (?:keep out|dont read|do not read))\b"
)
_WHOLE = re.compile(rf"(?:(?:only )?for (?:the )?{_GM}|secrets?|private(?: notes?)?)")
_ASIDE = re.compile(rf"[(\[](?:{_GM}|secret|private|hidden)[)\]]", re.IGNORECASE)
_GM_ALONE = re.compile(_GM)

_LEAD = re.compile(
    r"[\s>]*(?P<item>(?:[-*+]|\d+\.) +)?[*_]*([^:.\n*()\[\]]{2,30})(?:[*_]*:|\.[*_])"
)
_IN_BRACKETS = re.compile(r" ?[*_]?[(\[][*_]*([^:\n*()\[\]]{2,30})[*_]*:[^()\[\]]*[)\]][*_]?")

HELD_BACK = (
    "This looks like the GM's alone, so it is held back. "
    'To publish one: --publish "ITS LABEL". For all: --publish-secrets.'
)
FOR_THE_GM = (
    "This is kept for the GM, and only --gm shows it. But a public repository shows its files."
)
PUBLISHED = "This looks like the GM's alone, and readers will see it."
COMMENT = "A comment is held back, as readers were never meant to see it."


def is_secret(heading: str) -> bool:
    words = fold(heading)
    return bool(_ANYWHERE.search(words) or _WHOLE.fullmatch(words) or _ASIDE.search(heading))


def is_secret_label(label: str) -> bool:
    """As a tag, a callout or a folder, "GM" is enough. As a heading, it may be about the role."""
    return is_secret(label) or bool(_GM_ALONE.fullmatch(fold(label)))


@dataclass
class Keeper:
    """Holds secrets back from one source, unless its flags say otherwise."""

    source: Source
    report: Report

    def holds(self, label: str, place: str, words: str) -> bool:
        options = self.source.options
        is_published = options.publish_secrets or fold(label) in map(fold, options.published)
        self.report.look(place, PUBLISHED if is_published else HELD_BACK)
        if words and not is_published:
            self.source.held_back.append(words)
        return not is_published

    def without_asides(self, text: str, place: str, owner: str) -> str:
        """Takes out "(GM only: …)", a list's item that starts so, or such a line and all below."""

        def holds(label: str, words: str) -> bool:
            return is_secret(label) and self.holds(
                label, f"{place}: {quoted(words)}", f"In {owner}: {words.strip()}"
            )

        if ":" not in text and "." not in text:
            return text
        text = _IN_BRACKETS.sub(lambda found: "" if holds(found[1], found[0]) else found[0], text)
        kept, lines, at = [], text.split("\n"), 0
        while at < len(lines):
            lead = _LEAD.match(lines[at])
            end = (
                _end_of_part(lines, at, bool(lead["item"]))
                if lead and is_secret(lead[2])
                else at + 1
            )
            if not (lead and holds(lead[2], "\n".join(lines[at:end]))):
                kept += lines[at:end]
            at = end
        return "\n".join(kept).rstrip()

    def without_columns(self, cells: list[list[str]], place: str) -> list[list[str]]:
        """Of a table whose first row is its header."""
        held = set()
        for at, heading in enumerate(cells[0]):
            if at and is_secret_label(heading):
                lines = (f"- {row[0]}: {row[at]}" for row in cells[1:] if row[at])
                words = "\n".join([f"{place}, {heading}:", *lines])
                held |= (
                    {at}
                    if self.holds(heading, f"{place}, column {quoted(heading)}", words)
                    else set()
                )
        return [[cell for at, cell in enumerate(row) if at not in held] for row in cells]


def _end_of_part(lines: list[str], start: int, is_item: bool) -> int:
    def indent(line: str) -> int:
        return len(line) - len(line.lstrip(" >\t"))

    own = indent(lines[start])
    later = (
        at for at in range(start + 1, len(lines)) if lines[at].strip() and indent(lines[at]) <= own
    )
    return next(later, len(lines)) if is_item else len(lines)
