"""The PDFs that each game's page offers."""

from rulebinder.model import Game
from rulebinder.printing.settings import PAPERS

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
        _LABELS[product]: [(PAPERS[paper], url) for paper, url in urls.items()]
        for product, urls in wanted(game).items()
    }


def _has(game: Game, product: str) -> bool:
    is_playable = not all(entry.is_banned for entry in game.entries)
    return is_playable and {"handout": bool(game.bases), "sheet": game.has_builder}.get(
        product, True
    )


def _url(game: Game, product: str, paper: str) -> str:
    return f"print/{game.id}-{product}-{paper}.pdf"


def wanted(game: Game) -> dict[str, dict[str, str]]:
    """By product, the address of each paper's PDF."""
    products = (product for product in _LABELS if _has(game, product))
    return {each: {paper: _url(game, each, paper) for paper in PAPERS} for each in products}
