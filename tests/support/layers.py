"""A small base, and a table's layer over it."""

from rulebinder.content import load

BASE = {
    "game.yaml": """name: Derelicts
credit: By the salvage crew.
licence: CC BY 4.0
values:
  sharp: {name: Sharp, default: 0}
contents:
  - {name: Fighting, entries: [Called Shot, Steady Aim]}
  - {name: Exploring, entries: [Scout]}
screen:
  - {name: Feats, table: feat, entries: [Steady Aim]}
""",
    "feat/steady-aim.yaml": "name: Steady Aim\ntext: You breathe out, and wait.\n",
    "feat/called-shot.yaml": """name: Called Shot
formerly: [aimed-shot]
requires: [Steady Aim]
numbers: {penalty: 2, reach: 30}
text: |
  Take [[=penalty]] off your roll to deal 1d6
  damage more, or 11d6 damage to a hull. See [[derelicts/move/scout]].
""",
    "move/scout.yaml": """name: Scout
text: When you look ahead.
roll: 2d6 + sharp
outcomes:
  6-: Take 1d6 damage.
  7-9: You are seen.
  10+: You find a way in.
examples:
  - {text: A scout rolls 4 and 5., dice: [4, 5], expect: {outcome: 7-9}}
""",
    "move/listen.yaml": "name: Listen\nmechanic: Scout\ntext: When you put an ear to the hull.\n",
    "creature/drone.yaml": """name: Drone
health: 7
scores: {Str: 8, Dex: 14}
actions:
  - {name: Cutter, text: It deals 1d4 damage.}
  - {name: Flash, text: It dazzles you.}
""",
}


def under(folder, files):
    return {f"{folder}/{path}": text for path, text in files.items()}


def layered(files, home="bases"):
    """`files` are those of the layer, by their paths in its folder."""
    own = {"game.yaml": "name: Tuesday\nextends: derelicts\n"} | files
    return under(f"{home}/derelicts", BASE) | under("content/tuesday", own)


def said(catalog):
    return [f"{p.place.path}:{p.place.line}: {p.severity}: {p.message}" for p in catalog.problems]


def sound(root, **options):
    catalog = load(root, **options)
    assert said(catalog) == []
    return catalog


def snapshot(root):
    return {p.relative_to(root).as_posix(): p.is_file() and p.read_bytes() for p in root.rglob("*")}
