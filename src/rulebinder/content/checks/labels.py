"""Labels and note marks that would be shown wrongly, or not at all."""

from collections.abc import Iterator

from rulebinder.content.checks.checked_file import CheckedFile
from rulebinder.content.wording import did_you_mean, quoted
from rulebinder.model import Entry, Keys, Problem


def check(checked: CheckedFile, entry: Entry) -> Iterator[Problem]:
    document, main = checked.document, entry.rolls.get("")
    has_none = checked.has_every_name and not (main and main.can_run)
    for key in ("label", "shown", "also", "push") if has_none else ():
        if key in entry.data and key not in entry.fields:
            message = f'{quoted(key)} is about a "roll", and this entry has none of its own'
            remedy = 'Put it beside the "roll" that it is for.'
            yield document.problem((key,), message, remedy, on_key=True)
    for keys, label in _labels(checked, entry):
        if str(label).lower() in ("no", "off", "none") and isinstance(label, str):
            message = f"readers would see the word {quoted(label)}"
            remedy = 'To show nothing, write "label: false".'
            yield document.problem((*keys, "label"), message, remedy, severity="warning")
    ids = [note.id for note in entry.notes]
    for mention in checked.parsed.mentions if checked.parsed.is_valid else ():
        if mention.role == "mark" and mention.target not in ids:
            message = f"no note has the id {quoted(mention.target)}, so this mark shows as text"
            remedy = did_you_mean(mention.target, ids) or 'Give the note that "id".'
            where = mention.keys, message, remedy
            yield document.problem(*where, offset=mention.offset, severity="warning")


def _labels(checked: CheckedFile, entry: Entry) -> Iterator[tuple[Keys, str | bool]]:
    for keys, roll in checked.rolls():
        yield keys, roll.label
        yield from (((*keys, "options", at), each.label) for at, each in enumerate(roll.options))
    yield from ((("effects", at), each.label) for at, each in enumerate(entry.effects))
    yield ("uses",), entry.uses.label if entry.uses else ""
