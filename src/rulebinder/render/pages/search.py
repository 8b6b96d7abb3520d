"""The search box's index of names, and the one-line summaries shown under its results."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from rulebinder.model import Entry
from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.entry.stamps import stamps_of
from rulebinder.render.pages.page import Page

FORMAT = 1
SUMMARY_LENGTH = 140
SUMMARIES_A_FILE = 50


@dataclass(frozen=True)
class Record:
    game: str
    kind: str  # empty for a page that is no entry
    kind_title: str
    name: str
    url: str
    aliases: tuple[str, ...] = ()
    summary: str = ""
    stamps: tuple[str, ...] = ()
    origin: str = ""  # in a game that extends another, the game whose version of the entry it is


def records(renderer: Renderer, pages: Sequence[Page]) -> list[Record]:
    found = [Record(page.game, "", "Page", page.title, page.url) for page in pages]
    for entry in renderer.catalog.entries.values():
        kind = entry.kind, renderer.catalog.kind(entry).title
        version = renderer.catalog.version(entry)
        first_name = version.original.data["name"] if version else entry.name
        aliases = (*entry.aliases, *{first_name} - {entry.name, *entry.aliases})
        told = summary_of(renderer, entry), tuple(stamps_of(renderer.catalog, entry))
        found.append(
            Record(entry.game, *kind, entry.name, entry.url, aliases, *told, entry.standing.by)
        )
    return sorted(found, key=lambda record: (record.game, record.kind, record.url))


def name_index(renderer: Renderer, found: Sequence[Record]) -> dict[str, Any]:
    """It must load before the first result, so it is packed small."""
    groups = []
    for (game, kind, title), members in groupby(found, lambda r: (r.game, r.kind, r.kind_title)):
        folder = f"{game}/{kind}/" if kind else ""
        own = list(members)
        names = [_packed(record, folder) for record in own]
        group = {"game": game, "kind": kind, "title": title, "folder": folder, "names": names}
        groups.append(group | _layers(own))
    return {
        "format": FORMAT,
        "games": {game.id: game.name for game in renderer.catalog.games.values()},
        "summariesAFile": SUMMARIES_A_FILE,
        "groups": groups,
    }


def _layers(group: Sequence[Record]) -> dict[str, Any]:
    """The origin of most, and by position the origin and the stamps of any that differ."""
    [(usual, _)] = Counter(record.origin for record in group).most_common(1)
    others = {
        str(at): [record.origin, *record.stamps]
        for at, record in enumerate(group)
        if record.stamps or record.origin != usual
    }
    return {"origin": usual, "others": others} if usual or others else {}


def summary_files(found: Sequence[Record]) -> Iterator[list[str]]:
    for start in range(0, len(found), SUMMARIES_A_FILE):
        yield [record.summary for record in found[start : start + SUMMARIES_A_FILE]]


def summary_of(renderer: Renderer, entry: Entry) -> str:
    """The entry's summary as plain text, or else the start of its rule."""
    if entry not in renderer.summaries:
        text = renderer.scope(entry, "").plain(entry.summary or entry.text)
        renderer.summaries[entry] = _shorten(text)
    return renderer.summaries[entry]


def _shorten(text: str) -> str:
    line = " ".join(text.split())
    if len(line) <= SUMMARY_LENGTH:
        return line
    return line[: SUMMARY_LENGTH + 1].rsplit(" ", 1)[0][:SUMMARY_LENGTH].rstrip(".,;:") + "…"


def _packed(record: Record, folder: str) -> str | list[str | None]:
    """A bare name, or [name, address, *aliases]. No address means the name with hyphens."""
    address = record.url.removeprefix(folder)
    obvious = record.name.isascii() and address == record.name.lower().replace(" ", "-") + "/"
    if obvious and not record.aliases:
        return record.name
    return [record.name, None if obvious else address, *record.aliases]
