"""A game's `contents` and `screen`, with their names turned into entries."""

from collections.abc import Sequence

from rulebinder.content.layers.games import WholeGame
from rulebinder.content.linking.index import Index, LinkError
from rulebinder.content.wording import did_you_mean, quoted, series
from rulebinder.model import Chapter, Data, Entry, Keys, Problem


def arrange(
    game: WholeGame, field: str, by_name: Sequence[Entry], index: Index, problems: list[Problem]
) -> tuple[Chapter, ...]:
    """The chapters of `contents`, which hold every entry once, or the panels of `screen`."""
    typed, by_id = game.parsed.data.get(field, ()), {entry.id: entry for entry in by_name}
    listed = _listed(game, field, index, problems)
    placed = {by_id[key] for key in listed.values() if key in by_id}

    def rest_of(kind: str) -> list[Entry]:
        rest = [entry for entry in by_name if entry.kind == kind and entry not in placed]
        placed.update(rest)
        return rest

    chapters = []
    for number, chapter in enumerate(typed):
        entries = []
        for position in range(len(chapter.get("entries", ()))):
            key = listed.get((number, position), "")
            entries += [by_id[key]] if key in by_id else rest_of(key) if key else []
        table = _table(game, (field, number), chapter, problems)
        chapters.append(Chapter(chapter["name"], chapter.get("text", ""), tuple(entries), *table))
    if field == "contents":
        for word, kind in game.kinds.items():
            if rest := rest_of(word):
                chapters.append(Chapter(kind.plural, "", tuple(rest)))
    return tuple(chapters)


def _table(
    game: WholeGame, keys: Keys, panel: Data, problems: list[Problem]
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
    if word is None or word not in game.kinds:
        return "", ()
    known = [*(each.key for each in game.kinds[word].fields), "requires", "summary"]
    columns = panel.get("columns", ())
    for position, column in enumerate(columns):
        if column not in known:
            message = f"the kind {quoted(word)} has no field {quoted(column)}"
            remedy = did_you_mean(column, known) or f"The columns can be {series(known, 'or')}."
            problems.append(document.problem((*keys, "columns", position), message, remedy))
    return word, tuple(columns)


def _listed(
    game: WholeGame, field: str, index: Index, problems: list[Problem]
) -> dict[tuple[int, int], str]:
    """Each item's id, or its kind's word, by its chapter and its position there."""
    document = game.parsed.document
    places: dict[tuple[int, str], tuple[int, int]] = {}
    for number, chapter in enumerate(game.parsed.data.get(field, ())):
        for position, item in enumerate(chapter.get("entries", ())):
            keys = (field, number, "entries", position)
            key = item if item in game.kinds else _entry(game, keys, item, index, problems)
            # A screen may show an entry on more than one panel.
            slot = number if field == "screen" else 0, key
            first = places.setdefault(slot, (number, position))
            if not key or first == (number, position):
                continue
            earlier, here = (
                document.place((field, first[0], "entries", first[1])),
                document.place(keys),
            )
            if earlier.path != here.path:  # a layer moves what its base has listed
                order = [layer.top.parsed.file.path for layer in game.stack.layers]
                is_later = order.index(here.path) > order.index(earlier.path)
                places[slot] = (number, position) if is_later else first
            elif key not in game.kinds:
                message = f"{quoted(item)} is already listed, on line {earlier.line}"
                problems.append(document.problem(keys, message, "Keep one.", severity="warning"))
    return {place: key for (_, key), place in places.items()}


def _entry(game: WholeGame, keys: Keys, item: str, index: Index, problems: list[Problem]) -> str:
    document = game.parsed.document
    try:
        entry = index.resolve(item, game.id, is_inherited=game.inherits(game.parsed, keys))
    except LinkError as error:
        if item not in game.usable_kinds.words:  # which may have no entries yet
            a_kind = "" if error.has_guess else did_you_mean(item, game.kinds)
            problems.append(document.problem(keys, error.message, a_kind or error.remedy))
        return ""
    if entry not in game.entries:
        message = f"{quoted(item)} belongs to another game"
        problems.append(document.problem(keys, message, "Link to it from some text."))
    return entry if entry in game.entries else ""
