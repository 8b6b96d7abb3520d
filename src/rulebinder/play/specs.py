"""A roller's own data, which its page carries: its entry, and the tables that it can reach."""

import json
from dataclasses import asdict
from functools import lru_cache

from rulebinder.model import Game
from rulebinder.model.decoding import game_from_json, game_to_json
from rulebinder.play.rollers import Roller
from rulebinder.play.ruleset import Ruleset
from rulebinder.play.tables import Tables, Template


def write_spec(game: Game, tables: Tables) -> str:
    """The roller's entry is the game's first."""
    data = game_to_json(game)
    if tables.templates:
        data["tables"] = list(tables.rollers)
        data["templates"] = {
            ref: {name: asdict(each) for name, each in templates.items()}
            for ref, templates in tables.templates.items()
        }
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False)


@lru_cache(maxsize=64)
def read_spec(spec: str, key: str) -> tuple[Roller, Tables]:
    data = json.loads(spec)
    ruleset = Ruleset(game_from_json(data))
    refs = ((ref, *ref.split("#")) for ref in data.get("tables", ()))
    rollers = {ref: Roller(ruleset.rule(entry_id), name) for ref, entry_id, name in refs}
    templates = {
        ref: {name: Template.read(each) for name, each in written.items()}
        for ref, written in data.get("templates", {}).items()
    }
    return Roller(ruleset.rule(ruleset.game.entries[0].id), key), Tables(rollers, templates)
