"""Reads a site's YAML into a validated, linked catalog, with the problems found on the way."""

from rulebinder.content.catalog import Catalog
from rulebinder.content.index import LinkError
from rulebinder.content.loader import load
from rulebinder.content.model import Chapter, Entry, Field, Game, Kind, Place, Problem

__all__ = [
    "Catalog",
    "Chapter",
    "Entry",
    "Field",
    "Game",
    "Kind",
    "LinkError",
    "Place",
    "Problem",
    "load",
]
