"""Text: brackets that are never closed, what readers would not see, and the fields it shows."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rulebinder.content import limits
from rulebinder.content.checks import quotes
from rulebinder.content.checks.checked_file import CheckedFile
from rulebinder.content.schema.mentions import Mention
from rulebinder.content.wording import quoted
from rulebinder.model import Problem

_FIELD_OR_IMAGE = re.compile(r"(?<=\n)([a-z_]+):(?=\s)|!\[[^\[\]]*\]\([\w./-]+ [\w ./-]*\.\w+\)")
_FAULTS = {
    "unclosed": ('this "[[" is never closed', 'End the link with "]]", or write "\\[[" for text.'),
    "too deep": (f"this text is nested deeper than the limit of {limits.TEXT_NESTING} levels", ""),
    "address": (
        "this link leads nowhere",
        'For an entry, write [[Its Name]]. For another site, start the address with "https://".',
    ),
    "too long": (quotes.TOO_LONG, ""),
}
_SURPRISES = {
    "comment": (
        "this is no comment in an entry's text: readers see it",
        'Delete it, or move it out of the text to a line that starts with "# ".',
    ),
    "stars": (
        "these stars make italics, and do not show",
        'To multiply, put a space on each side of them, or write "×".',
    ),
    "cells": (
        "this row has more cells than the table has headings, so the last are left out",
        'Add a heading, or write "\\|" for a bar inside a cell.',
    ),
    "numbers": (
        "this number is replaced, as a list counts up by one from its first",
        'Use a table, or start each line with "- " before its number.',
    ),
    "fence": (
        "what follows the marks that open a block of code is left out",
        "Move it to the next line.",
    ),
}


def check(checked: CheckedFile) -> Iterator[Problem]:
    def problem(mention: Mention, message: str, remedy: str = "") -> Problem:
        return checked.document.problem(mention.keys, message, remedy, offset=mention.offset)

    yield from _read_as_text(checked)
    for mention in checked.parsed.mentions:
        if mention.role in _FAULTS:
            yield problem(mention, *_FAULTS[mention.role])
        elif mention.role in _SURPRISES:
            yield replace(problem(mention, *_SURPRISES[mention.role]), severity="warning")
        elif mention.role == "field" and not checked.entry:
            yield problem(mention, "only an entry's text can show a field", "Type the value here.")
    yield from quotes.check_own(checked.parsed) if checked.entry else ()


def _read_as_text(checked: CheckedFile) -> Iterator[Problem]:
    """What was meant as a field or an image, and is read as words of the text."""
    text, schema = (checked.entry or checked.game).text, checked.parsed.schema
    for found in _FIELD_OR_IMAGE.finditer(text):
        if found[1] is None:
            message = "this image's name has a space in it, so it shows as text"
            remedy = "Put the name between < and >."
        elif found[1] in ("gm", "gm_notes"):  # reported as the file is read
            continue
        elif schema and found[1] in schema.shape.fields and found[1] not in checked.parsed.data:
            message = f"{quoted(found[1])} is indented, so it is read as part of the text"
            remedy = "If it is a field, start it at the left edge."
        else:
            continue
        yield checked.document.problem(
            ("text",), message, remedy, offset=found.start(), severity="warning"
        )
