"""What the theme's overrides draw around every page: the menu, the assets and their settings."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mkdocs.exceptions import PluginError

from rulebinder.site.bundle import Bundle
from rulebinder.site.edition import Edition
from rulebinder.site.pyodide import PyodideUnavailable
from rulebinder.site.runtime import write_runtime


@dataclass(frozen=True)
class Frame:
    assets: str
    games: dict[str, str]
    menus: dict[str, list[tuple[str, str]]]
    browser: dict[str, Any]  # `config` in the browser code


def frame_of(edition: Edition | None, bundle: Bundle, site_dir: Path, serving: bool) -> Frame:
    """Also writes Pyodide and its Python, whose addresses the frame holds."""
    if edition is None:
        return Frame(bundle.url, {}, {}, {"rollers": False, "serving": serving})
    settings = edition.settings
    browser: dict[str, Any] = {"rollers": settings.rollers, "serving": serving}
    if settings.rollers:
        try:
            browser |= write_runtime(edition.catalog, site_dir, settings.pyodide)
        except PyodideUnavailable as error:
            raise PluginError(str(error)) from error
    games = {game.id: game.name for game in edition.catalog.games.values()}
    return Frame(bundle.url, games, edition.menus, browser)
