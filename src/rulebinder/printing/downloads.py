"""The PDFs that each game's page offers."""

import itertools
from pathlib import Path

from rulebinder.content import Catalog
from rulebinder.model import Game, Place, Problem
from rulebinder.printing.settings import CONFIG, PAPERS, Options, PrintError, PrintSettings

HANDOUT, BLANK_SHEET = "House rules", "Blank sheet"
_LABELS = {
    "handout": HANDOUT,
    "book": "Rulebook",
    "screen": "GM screen",
    "cards": "Cards",
    "sheet": BLANK_SHEET,
}


def downloads(game: Game) -> dict[str, list[tuple[str, str]]]:
    """By each product's label: the name of each paper, and the PDF's address from the root."""
    return {
        label: [(name, _url(game, product, paper)) for paper, name in PAPERS.items()]
        for product, label in _LABELS.items()
        if _has(game, product)
    }


def _has(game: Game, product: str) -> bool:
    is_playable = not all(entry.is_banned for entry in game.entries)
    return is_playable and {"handout": bool(game.bases), "sheet": game.has_builder}.get(
        product, True
    )


def _url(game: Game, product: str, paper: str) -> str:
    return f"print/{game.id}-{product}-{paper}.pdf"


def write_downloads(
    catalog: Catalog, site_dir: Path, settings: PrintSettings, only: str = ""
) -> list[Problem]:
    """Writes every download, or `only` the one at that URL. Any fault is a warning."""
    # A build with no PDFs should not wait for Typst to load.
    from rulebinder.printing.files import make_pdf, replace_file
    from rulebinder.printing.manuscript import Manuscript
    from rulebinder.printing.products import prepare
    from rulebinder.printing.selection import Selection

    problems = []
    try:
        script = Manuscript(catalog, settings)
    except PrintError as error:
        problems.append(Problem(Place(CONFIG), str(error), severity="warning"))
        script = Manuscript(catalog, PrintSettings(settings.site_name, settings.site_url))
    for game, product, paper in itertools.product(catalog.games.values(), _LABELS, PAPERS):
        url = _url(game, product, paper)
        if _has(game, product) and only in ("", url):
            try:
                job = prepare(product, script, Selection((game,)), Options(paper))
                replace_file(site_dir / url, make_pdf(job))
            except (PrintError, OSError) as error:
                message = f"{url} is left out: {error}"
                problems.append(Problem(Place(game.path), message, severity="warning"))
    return problems + script.problems
