"""What a builder's page asks of Python. Each call takes and gives JSON."""

import base64
import random
from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any

from rulebinder.model import Data
from rulebinder.play.builder import running, saved
from rulebinder.play.builder.drawing import draw_faults, draw_form, draw_play
from rulebinder.play.builder.paper import draw_paper
from rulebinder.play.draw.dice import draw_rolls
from rulebinder.play.draw.markup import Html
from rulebinder.play.errors import InputError, ProcedureError
from rulebinder.play.ruleset import Ruleset


def respond(ruleset: Ruleset, call: str, request: Data) -> dict[str, Any]:
    try:
        return _answer(ruleset, call, request)
    except (saved.BuildError, InputError) as error:
        return {"trouble": str(error)}
    except ProcedureError as error:
        return {"trouble": f"The builder has a fault of its own: {error}."}


def _answer(ruleset: Ruleset, call: str, request: Data) -> dict[str, Any]:
    if call == "open_link":
        return {"build": asdict(saved.read_link(ruleset, request["fragment"]))}
    if call == "open_file":
        return {"build": asdict(saved.read_file(ruleset, base64.b64decode(request["base64"])))}
    build, root = saved.read_build(ruleset, request["build"]), request["root"]
    if call == "share":
        return {"fragment": saved.write_link(ruleset, build)}
    if call == "draw":
        return drawing(ruleset, build, root, {})
    key = request["action"]
    changes, rolled = running.act(ruleset, build.inputs, key, random.SystemRandom())
    build = replace(build, inputs={**build.inputs, **changes})
    return {"changes": changes, **drawing(ruleset, build, root, {key: draw_rolls(rolled)})}


def drawing(
    ruleset: Ruleset, build: saved.Build, root: str, rolled: Mapping[str, Html]
) -> dict[str, Any]:
    evaluation = running.evaluate(ruleset, build.inputs)
    return {
        "faults": draw_faults(evaluation, root),
        "form": draw_form(evaluation, build, root, rolled),
        "play": draw_play(evaluation, build, root),
        "paper": draw_paper(ruleset, evaluation, build),
        "values": dict(evaluation.sheet.values),
        "chosen": list(dict.fromkeys(rule.id for rule in evaluation.sheet.chosen)),
    }
