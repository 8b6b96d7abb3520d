"""What each product holds, as the data that its template reads."""

import json

from rulebinder.printing.book import book
from rulebinder.printing.cards import cards
from rulebinder.printing.handout import handout
from rulebinder.printing.manuscript import Manuscript
from rulebinder.printing.parts import game_name, games_of, short
from rulebinder.printing.screen import screen
from rulebinder.printing.selection import Selection
from rulebinder.printing.settings import CONFIG, Options
from rulebinder.printing.sheet import sheet
from rulebinder.printing.typeset import Job
from rulebinder.render.colours import game_colour

_PRODUCTS = {"book": book, "cards": cards, "handout": handout, "screen": screen, "sheet": sheet}


def prepare(product: str, script: Manuscript, selection: Selection, options: Options) -> Job:
    games = games_of(script, selection.entries)
    settings = script.settings
    site = script.words(settings.site_name, CONFIG)
    data = {
        "title": game_name(script, games[0]) if len(games) == 1 else short(site),
        "site": short(site),
        "url": settings.address(),
        "address": script.words(settings.address(), CONFIG),
        "edition": script.edition(selection),
        "colour": game_colour(games[0]) if len(games) == 1 else "#3d3a45",
        "is-for-gm": script.catalog.is_for_gm,
        "save-ink": options.save_ink,
        **_PRODUCTS[product](script, selection, options),
    }
    text = json.dumps(data, ensure_ascii=False)
    return Job(product, options.paper, text, script.fonts, script.pictures)
