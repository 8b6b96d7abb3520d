"""A game's `contents` and `screen`, with their names turned into entries."""

from collections.abc import Sequence

from rulebinder.content.linking.folders import GameFolder
from rulebinder.content.linking.index import Index, LinkError
from rulebinder.content.wording import did_you_mean, quoted
from rulebinder.model import Chapter, Entry, Keys, Problem


def arrange(
    game: GameFolder, field: str, by_name: Sequence[Entry], index: Index, problems: list[Problem]
) -> tuple[Chapter, ...]:
    """The chapters of `contents`, which hold every entry once, or the panels of `screen`."""
    typed, by_id = game.parsed.data.get(field, ()), {entry.id: entry for entry in by_name}
    named = {at: by_id[key] for at, key in _named(game, field, index, problems).items()}
    placed = set(named.values())

    def rest_of(kind: str) -> list[Entry]:
        rest = [entry for entry in by_name if entry.kind == kind and entry not in placed]
        placed.update(rest)
        return rest

    chapters = []
    for number, chapter in enumerate(typed):
        entries = []
        for position, item in enumerate(chapter["entries"]):
            entry = named.get((number, position))
            entries += [entry] if entry else rest_of(item)
        chapters.append(Chapter(chapter["name"], chapter.get("text", ""), tuple(entries)))
    if field == "contents":
        for word, kind in game.kinds.items():
            if rest := rest_of(word):
                chapters.append(Chapter(kind.plural, "", tuple(rest)))
    return tuple(chapters)


def _named(
    game: GameFolder, field: str, index: Index, problems: list[Problem]
) -> dict[tuple[int, int], str]:
    """The id of each entry that is listed, by its chapter and its position there."""
    document = game.parsed.document
    named: dict[tuple[int, int], str] = {}
    first_lines: dict[tuple[int, str], Keys] = {}
    for number, chapter in enumerate(game.parsed.data.get(field, ())):
        for position, item in enumerate(chapter["entries"]):
            if item in game.kind_words or item in game.kinds:
                continue
            keys = (field, number, "entries", position)
            try:
                entry = index.resolve(item, game.id)
            except LinkError as error:
                a_kind = "" if error.has_guess else did_you_mean(item, game.kinds)
                problems.append(document.problem(keys, error.message, a_kind or error.remedy))
                continue
            # A screen may show an entry on more than one panel.
            first = first_lines.setdefault((number if field == "screen" else 0, entry), keys)
            if entry not in game.entries:
                message = f"{quoted(item)} belongs to another game"
                problems.append(document.problem(keys, message, "Link to it from some text."))
            elif first != keys:
                message = f"{quoted(item)} is already listed, on line {document.place(first).line}"
                problems.append(document.problem(keys, message, "Keep one.", severity="warning"))
            else:
                named[number, position] = entry
    return named
