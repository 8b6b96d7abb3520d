"""What each product holds, as the data that its template reads."""

from collections.abc import Callable, Container, Iterable, Sequence
from functools import lru_cache
from typing import Any

import segno

from rulebinder.model import Chapter, Entry, Game
from rulebinder.model.names import fold
from rulebinder.printing import passages as p
from rulebinder.printing.edition import edition
from rulebinder.printing.flow import Json, breakable
from rulebinder.printing.manuscript import Manuscript
from rulebinder.printing.selection import Selection, in_order_of_play
from rulebinder.printing.settings import CARD_SIZES, CONFIG, Options
from rulebinder.printing.typeset import Job
from rulebinder.render.colours import game_colour

# The width of a column of text, in ems of the smallest type. The templates set the true widths.
_COLUMN = 32.5
_CARD_MARGINS = 9  # millimetres
_SMALLEST_TYPE = 7 * 25.4 / 72  # millimetres
_LONGEST_NAME = 70  # characters; a longer one is cut short in heads, and printed whole below


def prepare(product: str, script: Manuscript, selection: Selection, options: Options) -> Job:
    games = _games(script, selection.entries)
    settings = script.settings
    site = script.words(settings.site_name, CONFIG)
    data = {
        "title": _name(script, games[0]) if len(games) == 1 else _short(site),
        "site": _short(site),
        "url": settings.address(),
        "address": script.words(settings.address(), CONFIG),
        "edition": edition(script.catalog.root, selection),
        "colour": game_colour(games[0]) if len(games) == 1 else "#3d3a45",
        "paper": options.paper,
        "save-ink": options.save_ink,
        **_PRODUCTS[product](script, selection, options),
    }
    return Job(product, data, script.fonts, script.pictures)


def _book(script: Manuscript, selection: Selection, options: Options) -> Json:
    entries = selection.entries
    paged = {entry.id for entry in entries}
    games = _games(script, entries)

    def prose(game: Game, text: str) -> list[Json]:
        return script.flow(game, paged).nodes(script.prose(game, text), _COLUMN)

    def part(game: Game) -> Json:
        whole = all(entry.id in paged for entry in game.entries)
        chapters = [
            {
                "name": _short(script.words(chapter.name, game.path)),
                "text": prose(game, chapter.text),
                "entries": [
                    _entry(script, entry, script.entry(entry), _COLUMN, paged) for entry in chosen
                ],
            }
            for chapter in game.contents
            if (chosen := [entry for entry in chapter.entries if entry.id in paged])
        ]
        return {
            "name": _name(script, game),
            "colour": game_colour(game),
            "whole": whole,
            "summary": prose(game, game.summary),
            "text": prose(game, game.text if whole else ""),
            "chapters": chapters,
            "credits": script.flow(game).nodes(_credits(script, game), _COLUMN),
        }

    return {"games": [part(game) for game in games], "index": _index(script, entries)}


def _index(script: Manuscript, entries: Sequence[Entry]) -> list[Json]:
    """Names and aliases by initial. A name used twice says which is which."""
    several_games = len({entry.game for entry in entries}) > 1
    terms: dict[str, dict[Entry, str]] = {}
    for entry in entries:
        for name in (entry.name, *entry.aliases):
            terms.setdefault(fold(name) or name, {}).setdefault(entry, name)
    letters: dict[str, list[Json]] = {}
    for key, names in sorted(terms.items()):
        initial = key[0].upper() if key[0].isascii() and key[0].isalpha() else "#"
        for entry, name in names.items():
            game = script.catalog.games[entry.game]
            which = game.name if several_games else script.catalog.kind(entry).title.lower()
            line = {
                "name": _short(script.words(name, entry.path)),
                "which": script.words(which, game.path) if len(names) > 1 else "",
                "alias": name != entry.name,
                "entry": entry.id,
            }
            letters.setdefault(initial, []).append(line)
    return [{"letter": letter, "lines": lines} for letter, lines in sorted(letters.items())]


def _cards(script: Manuscript, selection: Selection, options: Options) -> Json:
    width, height = CARD_SIZES[options.card_size]
    measure = (width - _CARD_MARGINS) / _SMALLEST_TYPE
    cards = [
        _entry(script, entry, _without(script.entry(entry), {"odds"}), measure)
        | {"code": _qr_code(script.settings.address(entry.url))}
        for entry in selection.entries
    ]
    for game in selection.games:
        if credits := script.flow(game).nodes(_credits(script, game), measure):
            card = {"name": "Credits", "kind": "", "body": credits}
            cards.append(_address(script, game, game) | card | {"code": ""})
    return {"width": width, "height": height, "backs": options.backs, "cards": cards}


@lru_cache(maxsize=1024)
def _qr_code(address: str) -> str:
    if not address:
        return ""
    # Trying all eight masks takes most of the time, and any of them scans.
    code = segno.make_qr(address, error="L", mask=2)
    return code.svg_inline(border=0, omitsize=True).replace(
        "<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1
    )


def _screen(script: Manuscript, selection: Selection, options: Options) -> Json:
    panels = [(game, panel) for game in selection.games for panel in _panels(game)]
    for game in _games(script, selection.picked):
        picked = tuple(entry for entry in selection.picked if entry.game == game.id)
        kinds = {script.catalog.kind(entry).plural for entry in picked}
        panels.append((game, Chapter(kinds.pop() if len(kinds) == 1 else "Rules", "", picked)))
    return {
        "panels": [
            {
                "name": _short(script.words(panel.name, game.path)),
                "game": _name(script, game),
                "colour": game_colour(game),
                "text": script.flow(game).nodes(script.prose(game, panel.text), _COLUMN),
                "entries": [_at_a_glance(script, entry) for entry in panel.entries],
            }
            for game, panel in panels
            if panel.entries
        ]
    }


def _panels(game: Game) -> Sequence[Chapter]:
    """A game that chooses no screen gets its rolls and tables, or else everything."""
    entries = in_order_of_play(game)
    rolled = [entry for entry in entries if entry.rolls]
    return game.screen or [Chapter("At a glance", "", tuple(rolled or entries))]


def _at_a_glance(script: Manuscript, entry: Entry) -> Json:
    noted = bool(entry.notes)
    rule = _without(script.entry(entry), {"flavour", "aside", "odds", "notes", "examples"})
    return _entry(script, entry, rule, _COLUMN) | {"noted": noted}


def _without(passages: Iterable[p.Passage], roles: Container[str]) -> tuple[p.Passage, ...]:
    return tuple(
        p.Box(passage.role, _without(passage.passages, roles))
        if isinstance(passage, p.Box)
        else passage
        for passage in passages
        if not (isinstance(passage, p.Box | p.Paragraph) and passage.role in roles)
    )


def _entry(
    script: Manuscript,
    entry: Entry,
    passages: Iterable[p.Passage],
    measure: float,
    paged: Container[str] = (),
) -> Json:
    game = script.catalog.games[entry.game]
    name = script.words(entry.name, entry.path)
    kind = script.words(script.catalog.kind(entry).title, game.path)
    if len(name) > _LONGEST_NAME:
        passages = [p.Heading((p.Span(name),)), *passages]
    return _address(script, entry, game) | {
        "name": _short(name),
        "kind": _short(f"{kind} · Core" if entry.core else kind),
        "body": script.flow(entry, paged).nodes(passages, measure),
    }


def _address(script: Manuscript, page: Entry | Game, game: Game) -> Json:
    return {
        "id": page.id,
        "path": script.words(page.url, page.path),
        "url": script.settings.address(page.url),
        "game": _name(script, game),
        "colour": game_colour(game),
    }


def _credits(script: Manuscript, game: Game) -> list[p.Passage]:
    passages = list(script.prose(game, game.credit))
    if licence := p.as_run(script.prose(game, game.licence)):
        passages.append(p.Paragraph((p.Span("Licence: "), *licence)))
    return passages


def _games(script: Manuscript, entries: Iterable[Entry]) -> list[Game]:
    return [script.catalog.games[game] for game in dict.fromkeys(entry.game for entry in entries)]


def _name(script: Manuscript, game: Game) -> str:
    return _short(script.words(game.name, game.path))


def _short(name: str) -> str:
    name = " ".join(name.split())
    return breakable(name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…")


_PRODUCTS: dict[str, Callable[[Manuscript, Selection, Options], dict[str, Any]]] = {
    "book": _book,
    "cards": _cards,
    "screen": _screen,
}
