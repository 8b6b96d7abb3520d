"""Old addresses. Each becomes a page that redirects, so it must be free and inside the site."""

from collections.abc import Iterator, Mapping

from rulebinder.content.addresses import former_id
from rulebinder.content.layers.games import WholeGame
from rulebinder.content.schema.parsed import ParsedFile
from rulebinder.content.wording import quoted
from rulebinder.model import Problem


def former_ids(game: WholeGame, entry_id: str) -> tuple[str, ...]:
    """An inherited entry's old addresses are in its new game, where that has not taken them."""
    parsed, found = game.entries[entry_id], []
    for typed in parsed.data.get("formerly", ()):
        old = former_id(typed, entry_id)
        if old and game.inherits(parsed, ("formerly",)):
            old = f"{game.id}/{old.partition('/')[2]}"
            old = None if old in game.entries else old
        found.append(old)
    return tuple(dict.fromkeys(filter(None, found)))


def check_formerly(games: list[WholeGame]) -> Iterator[Problem]:
    entries = {key: each for game in games for key, each in game.entries.items()}
    claimed: dict[str, ParsedFile] = {}
    for game in games:
        for entry_id, parsed in game.entries.items():
            if "formerly" in parsed.data and not game.inherits(parsed, ("formerly",)):
                yield from _check(entry_id, entries, claimed)


def _check(
    entry_id: str, entries: Mapping[str, ParsedFile], claimed: dict[str, ParsedFile]
) -> Iterator[Problem]:
    parsed = entries[entry_id]
    for index, typed in enumerate(parsed.data["formerly"]):
        old = former_id(typed, entry_id)
        if old is None:
            message = f"{quoted(typed)} cannot have been the address of an entry"
            remedy = 'Write its old slug, "kind/slug" or "game/kind/slug".'
        elif old == entry_id:
            message = f"{quoted(typed)} is where this entry is now"
            remedy = "Write the name that its file had before."
        elif old in entries:
            message = f"{quoted(typed)} is still the address of {entries[old].file.path}"
            remedy = "Delete that file, or take this out."
        elif claimed.setdefault(old, parsed) is not parsed:
            message = f"{quoted(typed)} is also a former address of {claimed[old].file.path}"
            remedy = "An address can lead to only one entry, so take it out of one."
        else:
            continue
        yield parsed.document.problem(("formerly", index), message, remedy)
