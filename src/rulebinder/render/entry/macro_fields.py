"""Fields that a site's macro names, but that no kind which uses the macro has."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

import jinja2
from jinja2 import nodes

from rulebinder.content import Catalog
from rulebinder.content.schema.kinds import STOCK, Kinds
from rulebinder.content.wording import did_you_mean, quoted
from rulebinder.content.yaml.decoding import read_text
from rulebinder.content.yaml.document import UnreadableFile
from rulebinder.content.yaml.files import Files
from rulebinder.model import Place, Problem
from rulebinder.render.entry.macros import macro_names

# These pass over an unknown field, so that one macro can serve kinds that differ from game to game.
_LENIENT = ("tiles", "stats", "hide", "has")


def unknown_fields(catalog: Catalog) -> Iterator[Problem]:
    known: dict[str, set[str]] = defaultdict(set)
    stock = Kinds(Files(STOCK), "")
    for game in catalog.games.values():
        for word, kind in game.kinds.items():
            paths = (f"macros/{name}" for name in macro_names(game, word))
            if path := next((each for each in paths if (catalog.root / each).is_file()), None):
                known[path].update(kind.schema["properties"])
                if word in stock.words:  # a copy of a stock macro names the stock kind's fields
                    known[path].update(stock.get(word).kind.schema["properties"])
    for path, fields in known.items():
        with suppress(UnreadableFile, jinja2.TemplateSyntaxError):  # reported when it is run
            source = read_text(catalog.root, path)
            lines = source.split("\n")
            for key in _keys(source):
                if key.value not in fields:
                    column = max(lines[key.lineno - 1].find(key.value), 1)
                    message = f"this kind has no field {quoted(key.value)}"
                    remedy = did_you_mean(key.value, fields) or "Add it to the kind's schema."
                    yield Problem(Place(path, key.lineno, column), message, remedy, "warning")


def _keys(source: str) -> Iterator[nodes.Const]:
    for call in jinja2.Environment().parse(source).find_all(nodes.Call):
        if isinstance(call.node, nodes.Getattr) and call.node.attr in _LENIENT:
            yield from (a for a in call.args if isinstance(a, nodes.Const) and type(a.value) is str)
