"""Text: brackets that are never closed, and the fields that it shows."""

import json
from collections.abc import Iterator, Mapping

from rulebinder.content import limits
from rulebinder.content.checks.subject import Subject
from rulebinder.content.mentions import Mention
from rulebinder.content.model import Problem
from rulebinder.content.text import field_value
from rulebinder.content.wording import did_you_mean, quoted

_TOO_LONG = f"written out, this passes the limit of {limits.PAGE_CHARACTERS:,} characters"
_FAULTS = {
    "unclosed": ('this "[[" is never closed', 'End the link with "]]", or write "\\[[" for text.'),
    "too deep": (f"this text is nested deeper than the limit of {limits.TEXT_NESTING} levels", ""),
    "too long": (_TOO_LONG, ""),
}


def check(subject: Subject) -> Iterator[Problem]:
    def problem(mention: Mention, message: str, remedy: str = "") -> Problem:
        return subject.document.problem(mention.keys, message, remedy, offset=mention.offset)

    characters = 0
    for mention in subject.source.mentions:
        if mention.role in _FAULTS:
            yield problem(mention, *_FAULTS[mention.role])
        if mention.role != "field":
            continue
        if not subject.entry:
            yield problem(mention, "only an entry's text can show a field", "Type the value here.")
            continue
        try:
            shown = json.dumps(field_value(subject.entry, mention.target))
        except KeyError:
            if subject.source.sound:
                message = f"this entry has no field or number {quoted(mention.target)} to show"
                near = did_you_mean(mention.target, _paths(subject.data))
                yield problem(mention, message, near or 'Add it, under "numbers" if it is one.')
            continue
        if "[[=" in shown or "![[" in shown:
            message = f"{quoted(mention.target)} itself shows a field or embeds an entry"
            yield problem(mention, message, "Only a field with neither can be shown in text.")
        characters += len(shown)
        if characters > limits.PAGE_CHARACTERS:
            yield problem(mention, _TOO_LONG)
            return


def _paths(fields: Mapping[str, object], prefix: str = "") -> Iterator[str]:
    for key, value in fields.items():
        if isinstance(value, Mapping):
            yield from _paths(value, "" if prefix + key == "numbers" else f"{prefix}{key}.")
        else:
            yield prefix + key
