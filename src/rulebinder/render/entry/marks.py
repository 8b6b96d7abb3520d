"""The letters that tie an editor's note to the clause that it concerns."""

from string import ascii_lowercase

from rulebinder.content import Catalog
from rulebinder.model import Entry


def note_letters(catalog: Catalog, entry: Entry) -> dict[str, str]:
    """By the id of each marked note. After a number, a raised digit would read as a power."""
    marked = {each.target for each in catalog.parsed[entry.id].mentions if each.role == "mark"}
    ids = dict.fromkeys(note.id for note in entry.notes if note.id in marked)
    return {note_id: _letter(index) for index, note_id in enumerate(ids)}


def _letter(index: int) -> str:
    laps, place = divmod(index, len(ascii_lowercase))
    return (_letter(laps - 1) if laps else "") + ascii_lowercase[place]
