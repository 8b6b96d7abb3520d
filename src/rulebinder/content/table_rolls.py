"""What a result rolls on in turn: the tables of its `[[?Name]]` parts, or its own table again."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from markdown_it.token import Token

from rulebinder.content import limits
from rulebinder.content.catalog import Catalog
from rulebinder.content.linking.index import LinkError
from rulebinder.content.markdown import parse
from rulebinder.model import Data, Entry, Roll
from rulebinder.model.names import fold
from rulebinder.play.tables import texts_of

_TIMES = {"again": 1, "": 1, "twice": 2, "two": 2, "thrice": 3, "three": 3, "four": 4}
_AGAIN = re.compile(
    r"(?:re-?roll|roll(?= \w)) ?(?:again(?= tw))? ?"
    r"(?:(?P<word>again|twice|thrice)|(?P<count>two|three|four|[2-9]) (?:more )?times)?"
    r"(?: more| again)?(?: on (?:this|the same) (?:table|chart|list))?"
    r"(?P<rest>(?:[.,;:!(]| \(| and | ignoring).*)?",
    re.IGNORECASE | re.DOTALL,
)
_IGNORING = re.compile(
    r"\W*(?:and )?(?:ignor|re-?roll)\w* [^.]*(?:this|these|[0-9])[^.]*\.?", re.IGNORECASE
)
_NO_MORE = re.compile(
    r"(?:(?:and )?(?:combine|(?:use|apply|keep|take) both)(?: them| (?:the )?results)?)?"
)
# These send the reader elsewhere or change the roll, so the reader is left to do it.
_NOT_PLAIN = re.compile(r"[0-9]|\b(?:add|subtract|on (?:the|an?|table)\b)", re.IGNORECASE)


class Table(NamedTuple):
    entry: Entry
    key: str

    @property
    def roll(self) -> Roll:
        return self.entry.rolls[self.key]


class Again(NamedTuple):
    times: int
    ignores_itself: bool
    says_more: bool


def table_meant(catalog: Catalog, game: str, meta: Data) -> tuple[Table, int | None]:
    """The table of a `[[?Name#part]]`, and the one column that is wanted. Raises LinkError."""
    entry, part = catalog.resolve(meta["target"], game), fold(meta["part"])
    rolls = {key: roll for key, roll in entry.rolls.items() if roll.can_run}
    for key, roll in rolls.items():
        if part and key and part in (fold(key), fold(roll.name)):
            return Table(entry, key), None
    for key, roll in rolls.items():
        columns = [fold(heading) for heading in roll.headings[1:] if roll.rows]
        if part in columns:
            return Table(entry, key), columns.index(part)
    if not part and ("" in rolls or len(rolls) == 1):
        return Table(entry, next(iter(rolls))), None
    if not rolls:
        remedy = 'Give it a "roll", or "rows" that are a plain list.'
        raise LinkError(f'"{entry.name}" has nothing to roll, so this is only a link', remedy)
    parts = [*filter(None, rolls), *(h for r in rolls.values() if r.rows for h in r.headings[1:])]
    cause = f'no roll or column "{meta["part"]}"' if part else "several rolls"
    remedy = f'After "#", put one of: {", ".join(dict.fromkeys(parts))}.' if parts else ""
    raise LinkError(f'"{entry.name}" has {cause}, so this is only a link', remedy)


def table_rolls(text: str) -> list[Token]:
    blocks = parse(text) if "[[?" in text else ()
    return [each for block in blocks for each in block.children or () if each.type == "table_roll"]


def tables_in(catalog: Catalog, entry: Entry, text: str) -> Iterator[Table]:
    for token in table_rolls(text):
        try:
            yield table_meant(catalog, entry.game, token.meta)[0]
        except LinkError:
            continue


def asks_again(cell: str) -> Again | None:
    """For a row such as "Roll twice, ignoring this result"."""
    found = None if "[[" in cell else _AGAIN.fullmatch(re.sub(r"[*_]", "", cell).strip())
    if not found:
        return None
    rest = found["rest"] or ""
    ignoring = _IGNORING.match(rest)
    rest = rest[ignoring.end() :] if ignoring else rest
    word = (found["word"] or found["count"] or "").lower()
    if _NOT_PLAIN.search(rest):
        return None
    return Again(_TIMES.get(word) or int(word), bool(ignoring), not _NO_MORE.fullmatch(fold(rest)))


def in_reach(catalog: Catalog, start: Table) -> list[Table]:
    """Every table that a result can lead to. The search ends once it is past the limit."""
    found: dict[Table, None] = {}
    waiting = [start]
    while waiting and len(found) <= limits.TABLES_IN_REACH:
        table = waiting.pop()
        for _, text in texts_of(table.roll):
            for other in tables_in(catalog, table.entry, text):
                waiting += [] if other in found else [other]
                found[other] = None
    return list(found)
