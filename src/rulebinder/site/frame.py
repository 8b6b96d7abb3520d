"""What the theme's overrides draw around every page: the menu, the assets and their settings."""

from dataclasses import dataclass
from typing import Any

from rulebinder.site.bundle import Bundle
from rulebinder.site.edition import Edition
from rulebinder.site.runtime import PYODIDE_URL


@dataclass(frozen=True)
class Frame:
    assets: str
    games: dict[str, str]
    menus: dict[str, list[tuple[str, str]]]
    browser: dict[str, Any]  # `config` in the browser code


def frame_of(edition: Edition | None, bundle: Bundle, serving: bool) -> Frame:
    rollers = edition is not None and edition.settings.rollers
    browser = {"rollers": rollers, "serving": serving, "pyodide": PYODIDE_URL}
    if edition is None:
        return Frame(bundle.url, {}, {}, browser)
    games = {game.id: game.name for game in edition.catalog.games.values()}
    return Frame(bundle.url, games, edition.menus, browser)
