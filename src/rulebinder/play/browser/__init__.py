"""What the site's scripts ask of Python in the worker. Each call takes and gives JSON."""

import json
import random
from functools import lru_cache
from typing import Any

from rulebinder.model import Data
from rulebinder.model.decoding import game_from_json
from rulebinder.play.browser import roller, tray
from rulebinder.play.ruleset import Ruleset

_rulesets: dict[str, Ruleset] = {}


def add_ruleset(address: str, text: str) -> None:
    _rulesets[address] = Ruleset(game_from_json(json.loads(text)))


def answer(name: str, text: str) -> str:
    return json.dumps(_answer(name, json.loads(text)))


def _answer(name: str, request: Data) -> dict[str, Any]:
    source = _source(request.get("seed"), request.get("visit"))
    # A plain roll does not wait for the code of procedures and builders.
    match name.partition("."):
        case "roller", _, _:
            return roller.respond(request, source)
        case "procedure", _, _:
            from rulebinder.play.browser import procedure

            return procedure.respond(_rulesets[request["ruleset"]], request, source)
        case "builder", _, call:
            from rulebinder.play.builder import calls as builder

            return builder.respond(_rulesets[request["ruleset"]], call, request)
    return tray.respond(request, source)


@lru_cache(maxsize=1)
def _source(seed: str | None, visit: int | None) -> random.Random:
    """A page opened with `?seed=N` rolls what `rulebinder roll --seed N` does."""
    return random.SystemRandom() if seed is None else random.Random(int(seed))
