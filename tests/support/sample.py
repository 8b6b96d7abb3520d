"""A small site with a case of everything that search, lists, trees and the binder must handle."""

import json

from support.sites import BARE_SITE

HOSTILE = '<img src=x onerror="window.ran=1"> {{ 7*7 }} &amp; Co'

GADGET = {
    "title": "Gadget",
    "properties": {
        "mass": {"title": "Mass", "type": "integer", "x-list": True, "x-unit": "kg"},
        "reach": {"title": "Reach", "type": "string", "x-list": True},
        "damage": {"title": "Damage", "type": "string", "format": "dice", "x-list": True},
        "tags": {"title": "Tags", "type": "array", "items": {"type": "string"}, "x-list": True},
        "maker": {"title": "Maker", "type": "string"},
    },
}

WITHOUT_ROLLERS = {
    "mkdocs.yml": BARE_SITE["mkdocs.yml"].replace(
        "- rulebinder\n", "- rulebinder: {rollers: false}\n"
    )
}

# The bytecode has none of these modules, though it has the package `encodings`.
RARE_MODULES = {
    "content/g/game.yaml": "name: G",
    "content/g/rule/average.yaml": "name: Average\nprocedure: average",
    "procedures/g/average.py": """
from rulebinder.play import Action, Result, Step, View

TITLE = "Average"

def view(ctx, state):
    return View([], [Action("work", "Work")])

def act(ctx, state, action):
    import asyncio, datetime, pathlib, statistics
    assert asyncio.Queue and "é".encode("cp437")
    return Step([Result("median", "Median", statistics.median([1, 42, 99]))])
""",
}


def entries(**games):
    """Files for {game: {"kind/slug": fields}}. JSON is YAML."""
    files = {}
    for game, own in games.items():
        files[f"content/{game}/game.yaml"] = f"name: {game.title()}\n"
        for path, fields in own.items():
            files[f"content/{game}/{path}.yaml"] = json.dumps(fields, ensure_ascii=False)
    return files


SAMPLE = {"schemas/gadget.schema.json": json.dumps(GADGET)} | entries(
    derelicts={
        "feat/steady-aim": {"name": "Steady Aim", "text": "Hold still for +1 to hit."},
        "feat/called-shot": {
            "name": "Called Shot",
            "aliases": ["Aimed Shot"],
            "formerly": ["trick-shot"],
            "requires": ["Steady Aim"],
            "summary": "Trade accuracy for harm.",
            "text": "It stacks with [[Steady Aim|your aim]], and before you [[Scout the Wreck]].",
        },
        "feat/dead-eye": {
            "name": "Dead Eye",
            "requires": ["Called Shot", {"any": ["Will", "Willow Step"]}, {"text": "Good sight"}],
            "text": "Never miss.",
        },
        "feat/will": {"name": "Will", "text": "Resist fear."},
        "feat/willow-step": {"name": "Willow Step", "aliases": ["Parry"], "text": "Sway."},
        "feat/parry": {"name": "Parry", "text": "Turn a blade in a mêlée, as a duellist’s art."},
        "feat/ecole-depee": {"name": "École d’Épée", "text": "A school of the sword."},
        "feat/hostile": {
            "name": HOSTILE,
            "text": "Zugzwang <script>window.ran=1</script> &amp;lt;",
        },
        "move/scout-the-wreck": {
            "name": "Scout the Wreck",
            "text": "When you search a frozen hulk.",
            "roll": "2d6",
            "outcomes": {"6-": "Something finds you.", "7+": "You find something."},
        },
        "gadget/anvil": {"name": "Anvil", "mass": 10, "reach": "1,000 m", "damage": "1d12"},
        "gadget/brush": {"name": "Brush", "reach": "Touch", "tags": ["quiet"], "maker": "Oa"},
        "gadget/clamp": {
            "name": "Clamp",
            "mass": 2,
            "reach": "30 m",
            "damage": "2d4",
            "tags": ["loud, at times", "quiet"],
            "text": "It grips a hatch.",
        },
        "gadget/drone": {"name": "Drone", "mass": -3, "reach": "200 m", "damage": "3d6"},
    },
    marshes={
        "feat/parry": {"name": "Parry", "text": "Turn a reed."},
        "move/wade": {"name": "Wade", "text": "When you cross a frozen fen."},
    },
)


def storage_key(name):
    return f"rulebinder:/house-rules/:{name}"


def open_search(page, address):
    page.goto(address)
    page.keyboard.press("/")
    return page.get_by_role("searchbox")


def search(page, text):
    """The links found, once the full text has answered too."""
    page.get_by_role("searchbox").fill(text)
    page.locator(".rb-search-results:not([aria-busy])").wait_for(state="attached")
    return page.get_by_label("Search results").get_by_role("link")
