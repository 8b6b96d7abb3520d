"""The GM screen: panels of entries, and whole kinds as tables."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulebinder.model import Chapter, Entry, Game
from rulebinder.printing import passages as p
from rulebinder.printing.flow import COLUMN, Json
from rulebinder.printing.manuscript import ASIDES, BESIDE_THE_RULE, ODDS, Manuscript
from rulebinder.printing.parts import entry_part, game_name, games_of, short
from rulebinder.printing.selection import Selection, allowed, in_order_of_play
from rulebinder.printing.settings import Options
from rulebinder.printing.tables import Page, column_extents
from rulebinder.render.colours import game_colour

_PAGE = Page(width=104, lines=46)
_MOST_ROWS = 400  # in one panel, as a table cannot be split between the parts of a long PDF


def screen(script: Manuscript, selection: Selection, options: Options) -> Json:
    without = ODDS | ASIDES if options.notes else BESIDE_THE_RULE
    panels = []
    for game, panel, rows in _chosen(script, selection, options.table):
        heading = {
            "name": short(script.words(panel.name, game.path)),
            "game": game_name(script, game),
            "colour": game_colour(game),
            "text": script.flow(game).nodes(script.prose(game, panel.text), COLUMN),
        }
        if panel.entries:
            entries = [
                entry_part(script, entry, script.entry(entry, without), COLUMN, across=_PAGE)
                for entry in panel.entries
            ]
            panels.append(heading | {"items": entries})
        for start in range(0, len(rows), _MOST_ROWS):
            table = script.table(game, rows[start : start + _MOST_ROWS], panel.columns)
            text = [] if panel.entries or start else heading["text"]
            panels.append(heading | {"items": [_table(script, game, table)], "text": text})
    numbered = [panel | {"number": number} for number, panel in enumerate(panels, 1)]
    return {"panels": len(panels), "sections": numbered}


def _chosen(
    script: Manuscript, selection: Selection, as_tables: bool
) -> Iterator[tuple[Game, Chapter, Sequence[Entry]]]:
    """Each panel, with the entries that are the rows of its table."""
    if as_tables:
        by_kind: dict[tuple[str, str], list[Entry]] = {}
        for entry in selection.entries:
            by_kind.setdefault((entry.game, entry.kind), []).append(entry)
        for (game_id, word), rows in by_kind.items():
            game = script.catalog.games[game_id]
            yield game, Chapter(game.kinds[word].plural, "", ()), rows
        return
    for game in selection.games:
        for panel in _panels(game):
            rows = allowed(entry for entry in game.entries if entry.kind == panel.table)
            yield game, replace(panel, entries=tuple(allowed(panel.entries))), rows
    for game in games_of(script, selection.picked):
        picked = tuple(entry for entry in selection.picked if entry.game == game.id)
        plurals = {script.catalog.kind(entry).plural for entry in picked}
        yield game, Chapter(plurals.pop() if len(plurals) == 1 else "Rules", "", picked), ()


def _panels(game: Game) -> Sequence[Chapter]:
    """A game that chooses no screen gets its rolls and tables, or else everything."""
    entries = in_order_of_play(game)
    rolled = [entry for entry in entries if entry.rolls]
    return game.screen or [Chapter("At a glance", "", tuple(rolled or entries))]


def _table(script: Manuscript, game: Game, table: p.TextTable) -> Json:
    """A table that hardly wraps in half of the page may be set in two columns."""
    is_narrow = sum(most for _, most in column_extents(table)) < 0.6 * _PAGE.width
    measure = _PAGE.width / 2 - 2 if is_narrow else _PAGE.width
    return {"table": script.flow(game).nodes([table], measure), "narrow": is_narrow}
