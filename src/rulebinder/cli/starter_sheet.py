"""The `builder.yaml` that `rulebinder new` writes, from a game's values and kinds."""

import json
from collections.abc import Iterable, Iterator

from rulebinder.content.checks.values import is_name
from rulebinder.model import Entry, Game, Kind
from rulebinder.model.names import label_of

_ONE_OF = (
    "race",
    "ancestry",
    "species",
    "origin",
    "background",
    "class",
    "calling",
    "playbook",
    "career",
    "hull",
)
_NEVER_CHOSEN = (
    *("rule", "move", "action", "table", "oracle", "condition", "poison", "term", "chapter"),
    *("creature", "monster", "npc", "faction", "location", "place"),
)
_NEVER_ROLLED = ("table", "creature", "oracle")
_MORE = """
# Take the # off a part to use it, and put in your own rules.
#
# values:
#   toughness: {formula: 10 + 2}
# limits:
#   - {holds: toughness <= 12, message: You are too tough.}
# trackers:
#   health: {max: toughness, per: rest}
#   stress: {max: 6, start: 0, as: boxes}
#   doom: {max: 4, as: clock}
#
# A choice can have "count: 3", and "only:" with a condition.
# A section can have "roll: 3d6", "points: 27" or "array: [3, 2, 1]" for what it asks.
"""
_IN_A_LAYER = """# This is laid over the base's sheet.
# A section with one of its names changes that section: {names}.
# "when: no" turns a part off, and null removes a value, a choice or a tracker.
sections:
  - name: House rules
    rows:
      keepsakes:
        columns:
          name: {{text: true}}
"""


def sheet_text(game: Game) -> str:
    if game.sheet:
        names = ", ".join(" ".join(section.name.split()) for section in game.sheet.sections)
        return _IN_A_LAYER.format(names=names)
    kinds = {word: [e for e in game.entries if e.kind == word] for word in game.kinds}
    one = [word for word in _ONE_OF if word in kinds]
    several = [w for w, entries in kinds.items() if w not in one and _is_chosen(w, entries)]
    asked = [key for key, value in game.values.items() if value.formula is None]
    shown = [*(key for key in game.values if key not in asked), *game.effects]
    lines = ["title: Character sheet", "sections:"]
    taken = {*game.values, *game.effects}
    if one:
        lines += ["  - name: Who you are", "    choose:"]
        lines += (_choice(game.kinds[word], taken, is_one=True) for word in one)
    if asked or shown:
        lines += [
            "  - name: Figures",
            *_listed("ask", asked),
            *_listed("show", dict.fromkeys(shown)),
        ]
    if several:
        lines += ["  - name: What you have", "    choose:"]
        lines += (_choice(game.kinds[word], taken, is_one=False) for word in several)
    lines += [
        "  - name: Inventory",
        "    in_play: true",
        "    rows:",
        f"      {_free('inventory', taken)}:",
        "        name: Things carried",
        "        columns:",
        "          name: {text: true}",
        "          number: {default: 1, min: 0}",
    ]
    rolled = [
        word for word, entries in kinds.items() if word not in _NEVER_ROLLED and _rolls(entries)
    ]
    lines += [f"rolls: [{', '.join(rolled)}]"] * bool(rolled)
    return "\n".join(lines) + "\n" + _MORE


def _is_chosen(word: str, entries: Iterable[Entry]) -> bool:
    return word not in _NEVER_CHOSEN or (word != "rule" and any(entry.effects for entry in entries))


def _rolls(entries: Iterable[Entry]) -> bool:
    return any(entry.mechanic_keys or "damage" in entry.fields for entry in entries)


def _choice(kind: Kind, taken: set[str], is_one: bool) -> str:
    word = kind.word.replace("-", "_")
    key = _free(word if is_one or word.endswith("s") else f"{word}s", taken)
    name = kind.title if is_one else kind.plural
    named = "" if name == label_of(key) else f"name: {json.dumps(name, ensure_ascii=False)}, "
    return f"      {key}: {{{named}kind: {kind.word}{'' if is_one else ', count: any'}}}"


def _free(key: str, taken: set[str]) -> str:
    key = key if key.isascii() and key[0].isalpha() and is_name(key) else "choice"
    while key in taken:
        key = f"my_{key}"
    taken.add(key)
    return key


def _listed(word: str, keys: Iterable[str]) -> Iterator[str]:
    if listed := ", ".join(keys):
        yield f"    {word}: [{listed}]"
