"""A game's `contents` and `screen`, with their names turned into entries."""

from rulebinder.content.folders import GameFolder
from rulebinder.content.index import Index, LinkError
from rulebinder.content.model import Chapter, Entry, Problem
from rulebinder.content.wording import did_you_mean, quoted


def arrange(
    game: GameFolder, field: str, by_name: tuple[Entry, ...], index: Index
) -> tuple[tuple[Chapter, ...], list[Problem]]:
    """The chapters of `contents`, which hold every entry once, or the panels of `screen`."""
    typed = game.source.data.get(field, ())
    named, problems = _named(game, field, index)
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
    return tuple(chapters), problems


def _named(
    game: GameFolder, field: str, index: Index
) -> tuple[dict[tuple[int, int], Entry], list[Problem]]:
    document = game.source.document
    named: dict[tuple[int, int], Entry] = {}
    first_lines: dict[tuple[int, Entry], tuple[str, int, str, int]] = {}
    problems = []
    for number, chapter in enumerate(game.source.data.get(field, ())):
        for position, item in enumerate(chapter["entries"]):
            if item in game.kind_words or item in game.kinds:
                continue
            keys = (field, number, "entries", position)
            try:
                entry = index.resolve(item, game.id)
            except LinkError as error:
                a_kind = "" if "?" in error.remedy else did_you_mean(item, game.kinds)
                problems.append(document.problem(keys, error.message, a_kind or error.remedy))
                continue
            # A screen may show an entry on more than one panel.
            first = first_lines.setdefault((number if field == "screen" else 0, entry), keys)
            if entry.game != game.id:
                message = f"{quoted(item)} belongs to another game"
                problems.append(document.problem(keys, message, "Link to it from some text."))
            elif first != keys:
                message = f"{quoted(item)} is already listed, on line {document.place(first).line}"
                problems.append(document.problem(keys, message, "Keep one.", severity="warning"))
            else:
                named[number, position] = entry
    return named, problems
