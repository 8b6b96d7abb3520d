"""The PDFs that each game's page offers."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from rulebinder.content import Catalog
from rulebinder.content.model import Game, Place, Problem
from rulebinder.printing.settings import CONFIG, PAPERS, Options, PrintError, PrintSettings

_LABELS = {"book": "Rulebook", "screen": "GM screen", "cards": "Cards"}


@dataclass(frozen=True)
class Download:
    product: str
    label: str
    paper: str  # as a reader knows it: "A4" or "Letter"
    url: str  # relative to the site's root


def downloads(game: Game) -> list[Download]:
    return [
        Download(product, label, name, f"print/{game.id}-{product}-{paper}.pdf")
        for product, label in _LABELS.items()
        for paper, name in PAPERS.items()
        if game.entries
    ]


def write_downloads(
    catalog: Catalog,
    site_dir: Path,
    settings: PrintSettings,
    progress: Callable[[str], None] | None = None,
) -> list[Problem]:
    """Writes every download, telling `progress` each one's URL first. Any fault is a warning."""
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
    for game in catalog.games.values():
        for download in downloads(game):
            if progress:
                progress(download.url)
            options = Options(paper=download.paper.lower())
            try:
                job = prepare(download.product, script, Selection((game,)), options)
                replace_file(site_dir / download.url, make_pdf(job))
            except (PrintError, OSError) as error:
                message = f"{download.url} is left out: {error}"
                problems.append(Problem(Place(game.path), message, severity="warning"))
    return problems + script.problems
