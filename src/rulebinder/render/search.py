"""The search box's index of names, and the one-line summaries shown under its results."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from rulebinder.content.model import Entry
from rulebinder.render.page import Page
from rulebinder.render.renderer import Renderer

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
    aliases: tuple[str, ...]
    summary: str


def records(renderer: Renderer, pages: Sequence[Page]) -> list[Record]:
    found = [*_entry_records(renderer), *map(_page_record, pages)]
    return sorted(found, key=lambda record: (record.game, record.kind, record.url))


def name_index(renderer: Renderer, found: Sequence[Record]) -> dict[str, Any]:
    """Everything that must load before the first result, so it says nothing twice."""
    groups = []
    for (game, kind, title), members in groupby(found, lambda r: (r.game, r.kind, r.kind_title)):
        folder = f"{game}/{kind}/" if kind else ""
        names = [_packed(record, folder) for record in members]
        groups.append(
            {"game": game, "kind": kind, "title": title, "folder": folder, "names": names}
        )
    return {
        "format": FORMAT,
        "games": {game.id: game.name for game in renderer.catalog.games.values()},
        "summariesAFile": SUMMARIES_A_FILE,
        "groups": groups,
    }


def summary_files(found: Sequence[Record]) -> Iterator[list[str]]:
    for start in range(0, len(found), SUMMARIES_A_FILE):
        yield [record.summary for record in found[start : start + SUMMARIES_A_FILE]]


def summary_of(renderer: Renderer, entry: Entry) -> str:
    """The entry's summary as plain text, or else the start of its rule."""
    if entry not in renderer.summaries:
        source = str(entry.data.get("summary") or entry.data.get("text", ""))
        renderer.summaries[entry] = _shorten(renderer.scope(entry, "").plain(source))
    return renderer.summaries[entry]


def _shorten(text: str) -> str:
    line = " ".join(text.split())
    if len(line) <= SUMMARY_LENGTH:
        return line
    return line[: SUMMARY_LENGTH + 1].rsplit(" ", 1)[0][:SUMMARY_LENGTH] + "…"


def _entry_records(renderer: Renderer) -> Iterator[Record]:
    for entry in renderer.catalog.entries.values():
        yield Record(
            game=entry.game,
            kind=entry.kind,
            kind_title=renderer.catalog.kind(entry).title,
            name=entry.name,
            url=entry.url,
            aliases=entry.aliases,
            summary=summary_of(renderer, entry),
        )


def _page_record(page: Page) -> Record:
    return Record(page.game, "", "Page", page.title, page.url, (), _shorten(page.description))


def _packed(record: Record, folder: str) -> str | list[str | None]:
    """A bare name, or [name, address, *aliases]. No address means the name with hyphens."""
    address = record.url.removeprefix(folder)
    obvious = record.name.isascii() and address == record.name.lower().replace(" ", "-") + "/"
    if obvious and not record.aliases:
        return record.name
    return [record.name, None if obvious else address, *record.aliases]
