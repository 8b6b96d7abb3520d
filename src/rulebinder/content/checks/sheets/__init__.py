"""A game's `builder.yaml`: its parts fit, its formulas can be read, and none is a circle."""

from collections.abc import Iterator

from rulebinder.content.catalog import Catalog
from rulebinder.content.checks.sheets import circles, dice, formulas, parts
from rulebinder.content.checks.sheets.checked_sheet import CheckedSheet
from rulebinder.model import Game, Problem


def check_values(catalog: Catalog, game: Game) -> Iterator[Problem]:
    return parts.check_values(_checked(catalog, game))


def check(catalog: Catalog, game: Game) -> Iterator[Problem]:
    sheet = _checked(catalog, game)
    # Each takes for granted what the one before has checked.
    for stage in (parts.check, formulas.check, circles.check, dice.check):
        found = list(dict.fromkeys(stage(sheet)))
        yield from found
        if any(problem.severity == "error" for problem in found):
            return


def _checked(catalog: Catalog, game: Game) -> CheckedSheet:
    parsed = catalog.sources[game.id].sheet
    assert game.sheet and parsed
    return CheckedSheet(catalog, game, game.sheet, parsed)
