"""What the site's scripts ask of Python in the worker. Each call takes and gives JSON."""

import json
import random
from functools import lru_cache
from typing import Any

from rulebinder.play.book import Book, Data
from rulebinder.play.browser import procedure, roller, tray
from rulebinder.play.builder import calls as builder

_BUILDER = {
    call.__name__: call
    for call in (builder.draw, builder.act, builder.share, builder.open_link, builder.open_file)
}
_books: dict[str, Book] = {}


def add_book(address: str, text: str) -> None:
    _books[address] = Book(json.loads(text))


def answer(name: str, text: str) -> str:
    return json.dumps(_answer(name, json.loads(text)))


def _answer(name: str, request: Data) -> dict[str, Any]:
    source = _source(request.get("seed"), request.get("visit"))
    match name.partition("."):
        case "roller", _, _:
            return roller.respond(_spec_book(request["spec"]), request, source)
        case "procedure", _, _:
            return procedure.respond(_books[request["book"]], request, source)
        case "builder", _, call:
            return _BUILDER[call](_books[request["book"]], request)
    return tray.respond(request, source)


@lru_cache(maxsize=64)
def _spec_book(spec: str) -> Book:
    return Book(json.loads(spec))


@lru_cache(maxsize=1)
def _source(seed: str | None, visit: int | None) -> random.Random:
    """A page opened with `?seed=N` rolls what `rulebinder roll --seed N` does."""
    return random.SystemRandom() if seed is None else random.Random(int(seed))
