"""What the products share: an entry, a game's credits, and names that fit a heading."""

from collections.abc import Container, Iterable

from rulebinder.model import Entry, Game
from rulebinder.printing import passages as p
from rulebinder.printing.direction import in_own_direction
from rulebinder.printing.flow import Json, breakable
from rulebinder.printing.manuscript import Manuscript
from rulebinder.printing.tables import Page
from rulebinder.render.colours import game_colour
from rulebinder.render.direction import is_right_to_left
from rulebinder.render.entry.stamps import stamps_of

_LONGEST_NAME = 70  # characters; a longer one is cut short in heads, and printed whole below


def entry_part(
    script: Manuscript,
    entry: Entry,
    passages: Iterable[p.Passage],
    measure: float,
    paged: Container[str] = (),
    across: Page | None = None,
) -> Json:
    game = script.catalog.games[entry.game]
    name = script.words(entry.name, entry.path)
    kind = script.words(script.catalog.kind(entry).title, game.path)
    if len(name) > _LONGEST_NAME:
        passages = [p.Heading((p.Span(name),)), *passages]
    flow = script.flow(entry, paged, across)
    return address(script, entry, game) | {
        "name": short(name),
        "rtl": is_right_to_left(name),
        "kind": short(f"{kind} · Core" if entry.core else kind),
        "stamps": stamps_of(script.catalog, entry),
        "body": flow.nodes(passages, measure),
        "wide": flow.wide,
    }


def address(script: Manuscript, page: Entry | Game, game: Game) -> Json:
    return {
        "id": page.id,
        "path": script.words(page.url, page.path),
        "url": script.settings.address(page.url),
        "game": game_name(script, game),
        "colour": game_colour(game),
    }


def credits_of(script: Manuscript, game: Game) -> list[p.Passage]:
    passages = list(script.prose(game, game.credit))
    if licence := p.as_run(script.prose(game, game.licence)):
        passages.append(p.Paragraph((p.Span("Licence: "), *licence)))
    return passages


def games_of(script: Manuscript, entries: Iterable[Entry]) -> list[Game]:
    return [script.catalog.games[game] for game in dict.fromkeys(entry.game for entry in entries)]


def game_name(script: Manuscript, game: Game) -> str:
    return short(script.words(game.name, game.path))


def short(name: str) -> str:
    name = " ".join(name.split())
    name = breakable(name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…")
    return p.plain(in_own_direction((p.Span(name),)))
