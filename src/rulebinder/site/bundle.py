"""The site's own scripts and styles, in a folder named by their hash so that no deploy mixes."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from rulebinder.content import Catalog
from rulebinder.render.colours import game_colour, game_colour_on_dark
from rulebinder.site.runtime import python_sources

ASSETS = Path(__file__).parent / "assets"


@dataclass(frozen=True)
class Bundle:
    url: str
    files: dict[str, bytes]


def make_bundle(catalog: Catalog) -> Bundle:
    files = {
        path.relative_to(ASSETS).as_posix(): path.read_bytes()
        for path in sorted((ASSETS / "js").rglob("*.js"))
    }
    styles = [path.read_bytes() for path in sorted((ASSETS / "css").glob("*.css"))]
    files["site.css"] = b"\n".join([*styles, _game_colours(catalog).encode()])
    files["icon.svg"] = (ASSETS / "icon.svg").read_bytes()
    files["python.json"] = python_sources()
    digest = hashlib.sha256(repr(files).encode()).hexdigest()[:12]
    url = f"assets/rulebinder/{digest}/"
    return Bundle(url, {url + name: content for name, content in files.items()})


def _game_colours(catalog: Catalog) -> str:
    return "".join(
        f'[data-game="{game.id}"], body:has(.rb-page[data-game="{game.id}"]) '
        f"{{ --rb-colour: {game_colour(game)}; "
        f"--rb-colour-on-dark: {game_colour_on_dark(game)}; }}\n"
        for game in catalog.games.values()
    )
