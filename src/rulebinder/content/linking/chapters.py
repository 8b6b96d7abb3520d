"""A game's `contents` and `screen`, with their names turned into entries."""

from collections.abc import Sequence

from rulebinder.content.linking.folders import GameFolder
from rulebinder.content.linking.index import Index, LinkError
from rulebinder.content.wording import did_you_mean, quoted, series
from rulebinder.model import Chapter, Data, Entry, Keys, Problem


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
        for position, item in enumerate(chapter.get("entries", ())):
            entry = named.get((number, position))
            entries += [entry] if entry else rest_of(item)
        table = _table(game, (field, number), chapter, problems)
        chapters.append(Chapter(chapter["name"], chapter.get("text", ""), tuple(entries), *table))
    if field == "contents":
        for word, kind in game.kinds.items():
            if rest := rest_of(word):
                chapters.append(Chapter(kind.plural, "", tuple(rest)))
    return tuple(chapters)


def _table(
    game: GameFolder, keys: Keys, panel: Data, problems: list[Problem]
) -> tuple[str, tuple[str, ...]]:
    """The kind that a panel shows as a table, and its columns."""
    document, word = game.parsed.document, panel.get("table")
    if word is None and "entries" not in panel:
        message = 'this panel has no "entries" and no "table"'
        problems.append(document.problem(keys, message, "Give it one or both."))
    elif word is not None and word not in game.kinds:
        message = f"this game has no entries of the kind {quoted(word)}"
        remedy = did_you_mean(word, game.kinds) or f"Its kinds are {series(list(game.kinds))}."
        problems.append(document.problem((*keys, "table"), message, remedy))
    if word not in game.kinds:
        return "", ()
    known = [*(each.key for each in game.kinds[word].fields), "requires", "summary"]
    columns = panel.get("columns", ())
    for position, column in enumerate(columns):
        if column not in known:
            message = f"the kind {quoted(word)} has no field {quoted(column)}"
            remedy = did_you_mean(column, known) or f"The columns can be {series(known, 'or')}."
            problems.append(document.problem((*keys, "columns", position), message, remedy))
    return word, tuple(columns)


def _named(
    game: GameFolder, field: str, index: Index, problems: list[Problem]
) -> dict[tuple[int, int], str]:
    """The id of each entry that is listed, by its chapter and its position there."""
    document = game.parsed.document
    named: dict[tuple[int, int], str] = {}
    first_lines: dict[tuple[int, str], Keys] = {}
    for number, chapter in enumerate(game.parsed.data.get(field, ())):
        for position, item in enumerate(chapter.get("entries", ())):
            if item in game.kinds:
                continue
            keys = (field, number, "entries", position)
            try:
                entry = index.resolve(item, game.id)
            except LinkError as error:
                if item in game.kind_words:  # a kind with no entries yet
                    continue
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
