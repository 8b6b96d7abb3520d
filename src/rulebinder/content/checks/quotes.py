"""Fields that a text shows: its own, with `[[=path]]`, or another entry's."""

import json
from collections.abc import Iterator, Mapping

from rulebinder.content import limits
from rulebinder.content.catalog import Catalog
from rulebinder.content.markdown import field_value, split_quote
from rulebinder.content.schema.mentions import Mention
from rulebinder.content.schema.parsed import ParsedFile
from rulebinder.content.wording import did_you_mean, quoted
from rulebinder.model import Problem

TOO_LONG = f"written out, this passes the limit of {limits.PAGE_CHARACTERS:,} characters"


def check_own(parsed: ParsedFile) -> Iterator[Problem]:
    own = [(mention, parsed) for mention in parsed.mentions if mention.role == "field"]
    return _check(parsed, own)


def check_borrowed(catalog: Catalog) -> Iterator[Problem]:
    for owner, references in catalog.references.items():
        borrowed = [(m, catalog.parsed[key]) for m, key in references if m.role == "borrowed"]
        yield from _check(catalog.parsed[owner], borrowed)


def _check(parsed: ParsedFile, quotes: list[tuple[Mention, ParsedFile]]) -> Iterator[Problem]:
    def problem(mention: Mention, message: str, remedy: str = "") -> Problem:
        return parsed.document.problem(mention.keys, message, remedy, offset=mention.offset)

    characters = 0
    for mention, source in quotes:
        other, path = split_quote(mention.target)
        try:
            shown = json.dumps(field_value(source.data, path))
        except KeyError:
            if source.is_valid:
                whose = quoted(other) if other else "this entry"
                message = f"{whose} has no field or number {quoted(path)} to show"
                near = did_you_mean(path, _paths(source.data))
                yield problem(mention, message, near or 'Add it, under "numbers" if it is one.')
            continue
        if "[[=" in shown or "![[" in shown:
            message = f"{quoted(path)} itself shows a field or embeds an entry"
            yield problem(mention, message, "Only a field with neither can be shown in text.")
        characters += len(shown)
        if characters > limits.PAGE_CHARACTERS:
            yield problem(mention, TOO_LONG)
            return


def _paths(fields: Mapping[str, object], prefix: str = "") -> Iterator[str]:
    for key, value in fields.items():
        if isinstance(value, Mapping):
            yield from _paths(value, "" if prefix + key == "numbers" else f"{prefix}{key}.")
        else:
            yield prefix + key
