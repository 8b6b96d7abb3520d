import json

import pytest
from support.sample import entries

from rulebinder.content import load
from rulebinder.render.entry.renderer import Renderer

GAME = "name: G\nvalues: {level: {name: Level, default: 1}}\neffects: {morale: Morale}"
WHY = {
    "name": "Why",
    "numbers": {"harm": "3d10kh2"},
    "columns": ["Size", "Wounds"],
    "rows": {"Hand": [7], "Great": [9]},
}


@pytest.fixture
def renderer_of(make_site):
    def make(fields, medium="live", own=None):
        files = entries(g={"thing/x": {"name": "X", **fields}, "feat/y": WHY})
        files |= {
            "content/g/game.yaml": GAME,
            "schemas/thing.schema.json": json.dumps({"properties": own or {}}),
        }
        catalog = load(make_site(files))
        assert not catalog.problems
        return Renderer(catalog, medium), catalog.entries["g/thing/x"]

    return make


@pytest.fixture
def drawn(renderer_of):
    def draw(*arguments):
        renderer, entry = renderer_of(*arguments)
        return renderer.entry(entry, "")

    return draw
