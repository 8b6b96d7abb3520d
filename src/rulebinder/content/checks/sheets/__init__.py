"""A game's `builder.yaml`: its parts fit, its formulas can be read, and none is a circle."""

from collections.abc import Iterator

from rulebinder.content.catalog import Catalog
from rulebinder.content.checks.sheets import circles, formulas, parts
from rulebinder.content.checks.sheets.checked_sheet import CheckedSheet
from rulebinder.model import Game, Problem


def check(catalog: Catalog, game: Game) -> Iterator[Problem]:
    source = catalog.sources[game.id]
    if not (game.sheet and source.sheet):
        return
    sheet = CheckedSheet(catalog, game, game.sheet, source.sheet)
    # Each takes for granted what the one before has checked.
    for stage in (parts.check, formulas.check, circles.check):
        found = list(dict.fromkeys(stage(sheet)))
        yield from found
        if any(problem.severity == "error" for problem in found):
            return
