"""What the theme draws around every page: the menu, and our scripts, styles and their settings."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulebinder.content import Catalog
from rulebinder.render.colours import game_colour
from rulebinder.site.plan import SitePlan
from rulebinder.site.runtime.python import PYODIDE_URL, python_sources
from rulebinder.site.theme.packing import needed_by, trimmed, with_every_import

ASSETS = Path(__file__).parents[1] / "assets"


@dataclass(frozen=True)
class Frame:
    assets: str  # a folder named by the hash of `files`, so that two deploys never mix
    files: dict[str, bytes]
    for_dice: list[str]  # the scripts between a page and Python's download
    games: dict[str, str]
    menus: dict[str, list[tuple[str, str]]]
    browser: dict[str, Any]  # `config` in the browser code
    is_for_gm: bool


def frame_of(plan: SitePlan, serving: bool) -> Frame:
    files = _own_files() | {"python.json": python_sources()}
    files["site.css"] += _game_colours(plan.catalog).encode()
    # The folder also gets the bytecode, which depends on Pyodide's version.
    digest = hashlib.sha256(repr((files, PYODIDE_URL)).encode()).hexdigest()[:12]
    games = {game.id: game.name for game in plan.catalog.games.values()}
    browser = {"rollers": plan.settings.rollers, "serving": serving, "pyodide": PYODIDE_URL}
    assets = f"assets/rulebinder/{digest}/"
    for_dice = [*needed_by("js/dice.js", files), "js/python/worker.js"]
    return Frame(assets, files, for_dice, games, plan.menus, browser, plan.catalog.is_for_gm)


def _own_files() -> dict[str, bytes]:
    # A library keeps its comments, which hold its licence.
    files = {
        path.relative_to(ASSETS).as_posix(): (
            path.read_bytes() if path.parent.name == "vendor" else trimmed(path.read_bytes())
        )
        for path in sorted((ASSETS / "js").rglob("*.js"))
    }
    files["js/main.js"] = with_every_import("js/main.js", files)
    files["site.css"] = _styles(ASSETS / "css")
    files["builder.css"] = _styles(ASSETS / "css" / "builder")
    return files | {"icon.svg": (ASSETS / "icon.svg").read_bytes()}


def _styles(folder: Path) -> bytes:
    return b"".join(trimmed(path.read_bytes()) for path in sorted(folder.glob("*.css")))


def _game_colours(catalog: Catalog) -> str:
    return "".join(
        f'[data-game="{game.id}"], body:has(.rb-page[data-game="{game.id}"]) '
        f"{{ --rb-colour: {game_colour(game)}; "
        f"--rb-colour-on-dark: {game_colour(game, dark=True)}; }}\n"
        for game in catalog.games.values()
    )
