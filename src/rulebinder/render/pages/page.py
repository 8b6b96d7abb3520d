"""A generated page, before a theme is put around it."""

from collections.abc import Sequence
from dataclasses import dataclass

Menu = Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Page:
    url: str  # relative to the site's root; ends with a slash
    title: str  # plain text
    body: str  # HTML that holds the page's <h1>
    game: str = ""
    description: str = ""
    mark: str = ""  # how a layer changed the entry, which search can filter by


def root_of(url: str) -> str:
    """The relative address of the site's root, as seen from the page at `url`."""
    return "../" * url.count("/")
