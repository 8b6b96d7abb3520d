"""What the theme draws around every page: the menu, and our scripts, styles and their settings."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulebinder.content import Catalog
from rulebinder.render.colours import game_colour
from rulebinder.site.plan import SitePlan
from rulebinder.site.runtime.python import PYODIDE_URL, python_sources

ASSETS = Path(__file__).parents[1] / "assets"


@dataclass(frozen=True)
class Frame:
    assets: str  # a folder named by the hash of `files`, so that two deploys never mix
    files: dict[str, bytes]
    games: dict[str, str]
    menus: dict[str, list[tuple[str, str]]]
    browser: dict[str, Any]  # `config` in the browser code
    is_for_gm: bool


def frame_of(plan: SitePlan, serving: bool) -> Frame:
    scripts = sorted((ASSETS / "js").rglob("*.js"))
    files = {path.relative_to(ASSETS).as_posix(): path.read_bytes() for path in scripts}
    styles = [path.read_bytes() for path in sorted((ASSETS / "css").glob("*.css"))]
    files["site.css"] = b"\n".join([*styles, _game_colours(plan.catalog).encode()])
    files |= {"icon.svg": (ASSETS / "icon.svg").read_bytes(), "python.json": python_sources()}
    digest = hashlib.sha256(repr(files).encode()).hexdigest()[:12]
    games = {game.id: game.name for game in plan.catalog.games.values()}
    browser = {"rollers": plan.settings.rollers, "serving": serving, "pyodide": PYODIDE_URL}
    assets = f"assets/rulebinder/{digest}/"
    return Frame(assets, files, games, plan.menus, browser, plan.catalog.is_for_gm)


def _game_colours(catalog: Catalog) -> str:
    return "".join(
        f'[data-game="{game.id}"], body:has(.rb-page[data-game="{game.id}"]) '
        f"{{ --rb-colour: {game_colour(game)}; "
        f"--rb-colour-on-dark: {game_colour(game, dark=True)}; }}\n"
        for game in catalog.games.values()
    )
