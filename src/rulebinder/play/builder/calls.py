"""What a builder's page asks of Python. Each call takes and gives JSON."""

import base64
import random
from dataclasses import asdict, replace
from typing import Any

from rulebinder.model import Data
from rulebinder.play.builder import running, saved
from rulebinder.play.builder.drawing import draw_faults, draw_form, draw_play
from rulebinder.play.builder.figures import figures
from rulebinder.play.builder.options import options_of
from rulebinder.play.builder.paper import draw_paper
from rulebinder.play.builder.unused import unused_keys
from rulebinder.play.counters import Counters, taken_back, with_overflow
from rulebinder.play.draw.dice import draw_receipt, draw_rolls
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
        record = saved.read_record(ruleset, base64.b64decode(request["base64"]))
        build = saved.read_build(ruleset, record)
        return {"build": asdict(build), "warnings": unused_keys(ruleset, record, build)}
    build = saved.read_build(ruleset, request["build"])
    if call == "share":
        return {"fragment": saved.write_link(ruleset, build)}
    if call == "draw":
        return drawing(ruleset, build, request["root"])
    if call == "figures":
        evaluation, build = _evaluated(ruleset, build)
        return {"figures": figures(ruleset, evaluation.sheet, build)}
    if call == "options":
        return options_of(ruleset, _evaluated(ruleset, build)[0], build.inputs, request["key"])
    if call == "spend":
        evaluation, build = _evaluated(ruleset, build)
        counters = Counters(figures(ruleset, evaluation.sheet, build) | {"id": request["id"]})
        receipt = counters.spend(request["spends"])
        return {"receipt": receipt, "undo": taken_back(receipt), "html": draw_receipt(receipt)}
    source = random.SystemRandom()
    changes, rolled = running.act(ruleset, build.inputs, request["action"], source, build.trackers)
    return {"changes": changes, "dice": draw_rolls(rolled)}


def drawing(ruleset: Ruleset, build: saved.Build, root: str) -> dict[str, Any]:
    evaluation, build = _evaluated(ruleset, build)
    return {
        "faults": draw_faults(evaluation, root),
        "form": draw_form(evaluation, build, root),
        "play": draw_play(evaluation, build, root),
        "paper": draw_paper(ruleset, evaluation, build),
        "figures": figures(ruleset, evaluation.sheet, build),
        "chosen": list(dict.fromkeys(rule.id for rule in evaluation.sheet.chosen)),
    }


def _evaluated(ruleset: Ruleset, build: saved.Build) -> tuple[running.Evaluation, saved.Build]:
    evaluation = running.evaluate(ruleset, build.inputs, build.trackers)
    trackers = with_overflow(evaluation.sheet.trackers, build.trackers)
    return evaluation, replace(build, trackers=trackers)
