"""What a site and a reader choose about a PDF."""

from dataclasses import dataclass
from pathlib import Path

CONFIG = "mkdocs.yml"
PAPERS = {"a4": "A4", "letter": "Letter"}
CARD_SIZES = {"poker": (63, 88), "tarot": (70, 120)}  # millimetres, as sleeves are sold


class PrintError(Exception):
    """A PDF cannot be made. The message gives the cause and, where there is one, the remedy."""


@dataclass(frozen=True)
class PrintSettings:
    site_name: str
    site_url: str = ""
    fonts: tuple[Path, ...] = ()  # files or folders, for characters that the built-in fonts lack

    def address(self, path: str = "") -> str:
        """The public address of a page, or nothing if the site has none."""
        return f"{self.site_url.rstrip('/')}/{path}" if self.site_url else ""


@dataclass(frozen=True)
class Options:
    paper: str = "a4"
    card_size: str = "poker"
    backs: bool = False
    save_ink: bool = False
    notes: bool = False  # editor's notes and examples beside each entry
    table: bool = False  # a screen with each kind as one table
