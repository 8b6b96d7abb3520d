"""The handout: a game's page of house rules, for a new player."""

from rulebinder.content.addresses import HOUSE_RULES
from rulebinder.model import Game
from rulebinder.printing import passages as p
from rulebinder.printing.flow import COLUMN, Json
from rulebinder.printing.manuscript import ALIASES, NOTES, ODDS, Manuscript
from rulebinder.printing.parts import credits_of, entry_part, game_name
from rulebinder.printing.selection import Selection
from rulebinder.printing.settings import Options, PrintError
from rulebinder.render.colours import game_colour
from rulebinder.render.pages.house_rules import Item, lead_of, sections

_LEFT_OUT = ALIASES | NOTES | ODDS | {"rb-mark", "rb-examples"}


def handout(script: Manuscript, selection: Selection, options: Options) -> Json:
    games = [game for game in selection.games if game.bases]
    if selection.picked or not games:
        layered = [game.id for game in script.catalog.games.values() if game.bases]
        remedy = f"Name {' or '.join(layered)}." if layered else 'No game here has "extends".'
        raise PrintError(f"a handout is of a whole game that extends another. {remedy}")
    return {
        "games": [
            {
                "name": game_name(script, game),
                "colour": game_colour(game),
                "url": script.settings.address(f"{game.url}{HOUSE_RULES}/"),
            }
            for game in games
        ],
        "sections": [
            section | {"game": at}
            for at, game in enumerate(games)
            for section in _sections(script, game)
        ],
    }


def _sections(script: Manuscript, game: Game) -> list[Json]:
    def nodes(passages: list[p.Passage] | tuple[p.Passage, ...]) -> list[Json]:
        return script.flow(game).nodes(passages, COLUMN)

    def printed(item: Item) -> Json:
        if not (entry := item.entry):
            return {"name": "", "body": nodes(script.read(item.body, game.path))}
        body = (
            script.entry(entry, _LEFT_OUT) if item.is_whole else script.read(item.body, entry.path)
        )
        return entry_part(script, entry, body, COLUMN) | {
            "kind": script.words(item.kind, game.path)
        }

    changes = [
        {"type": "changes", "title": section.title, "items": list(map(printed, section.items))}
        for section in sections(script.renderer, game, "")
    ]
    opening = {"lead": script.words(lead_of(game), game.path), "is-empty": not changes}
    credits = {"body": nodes(credits_of(script, game))}
    return [
        {"type": "opening", "items": [opening]},
        *changes,
        {"type": "credits", "items": [credits]},
    ]
