"""What a builder's page asks of Python. Each call takes and gives JSON."""

import base64
import random
from collections.abc import Callable, Mapping
from dataclasses import asdict, replace
from functools import wraps
from typing import Any, TypeAlias

from rulebinder.play.book import Book, Data
from rulebinder.play.builder import running, saved
from rulebinder.play.builder.drawing import draw_faults, draw_form, draw_play
from rulebinder.play.builder.paper import draw_paper
from rulebinder.play.draw.dice import draw_rolls
from rulebinder.play.draw.markup import Html
from rulebinder.play.errors import InputError, ProcedureError

Call: TypeAlias = Callable[[Book, Data], dict[str, Any]]


def _explaining(call: Call) -> Call:
    @wraps(call)
    def answer(book: Book, payload: Data) -> dict[str, Any]:
        try:
            return call(book, payload)
        except (saved.Unreadable, InputError) as error:
            return {"trouble": str(error)}
        except ProcedureError as error:
            return {"trouble": f"The builder has a fault of its own: {error}."}

    return answer


@_explaining
def draw(book: Book, payload: Data) -> dict[str, Any]:
    return drawing(book, saved.read_build(book, payload["build"]), payload["root"], {})


@_explaining
def act(book: Book, payload: Data) -> dict[str, Any]:
    build, key = saved.read_build(book, payload["build"]), payload["action"]
    changes, rolled = running.act(book, build.inputs, key, random.SystemRandom())
    build = replace(build, inputs={**build.inputs, **changes})
    return {"changes": changes, **drawing(book, build, payload["root"], {key: draw_rolls(rolled)})}


@_explaining
def share(book: Book, payload: Data) -> dict[str, Any]:
    return {"fragment": saved.write_link(book, saved.read_build(book, payload["build"]))}


@_explaining
def open_link(book: Book, payload: Data) -> dict[str, Any]:
    return {"build": asdict(saved.read_link(book, payload["fragment"]))}


@_explaining
def open_file(book: Book, payload: Data) -> dict[str, Any]:
    return {"build": asdict(saved.read_file(book, base64.b64decode(payload["base64"])))}


def drawing(
    book: Book, build: saved.Build, root: str, rolled: Mapping[str, Html]
) -> dict[str, Any]:
    worked = running.work(book, build.inputs)
    return {
        "faults": draw_faults(worked, root),
        "form": draw_form(worked, build, root, rolled),
        "play": draw_play(worked, build, root),
        "paper": draw_paper(book, worked, build),
        "values": dict(worked.sheet.values),
        "chosen": list(dict.fromkeys(rule.id for rule in worked.sheet.chosen)),
    }
