"""An entry as lines that a player can compare: one for each field, outcome, option or action."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any

from rulebinder.content import Catalog
from rulebinder.history.edits import Edit
from rulebinder.history.readers import Reader
from rulebinder.model import Entry, Game
from rulebinder.model.names import label_of
from rulebinder.model.roll_decoding import outcomes_by_key, several, spelt_out
from rulebinder.play.draw.outcomes import band_label

Lines = Mapping[str, list[str]]  # by their label
_Path = tuple[str, ...]

TOOL = "Tool on its page"
_OF_AN_OUTCOME = {"when": "If", "pick": "Pick", "hold": "Hold", "chooser": "Chosen by"}
_ONE_OF = {"outcomes": "Outcome", "also": "Also", "rows": "Row", "options": "Option"}
_BULLET = re.compile(r"^ *[-*] +(?=\D)", re.MULTILINE)
_LONGEST_LISTED = 4  # words; longer items get a line each


def lines_of(catalog: Catalog, owner: Entry | Game, keys: Container[str]) -> Lines:
    reader, found = Reader(catalog, owner), defaultdict[str, list[str]](list)
    for key in (each for each in reader.data if each in keys):
        for label, line in _lines(reader, (key,), reader.data[key]):
            found[label] += [line] if line else []
    return found


def line_edits(old: Lines, new: Lines) -> Iterator[Edit]:
    for label in {**new, **old}:
        was, now = old.get(label, []), new.get(label, [])
        for tag, start, end, first, last in SequenceMatcher(None, was, now).get_opcodes():
            pairs = zip_longest(was[start:end], now[first:last], fillvalue="")
            # A flag that is off says no more than one that is not there.
            differ = (pair for pair in pairs if tag != "equal" and set(pair) != {"no", ""})
            yield from (Edit(label, *pair) for pair in differ)


def _lines(reader: Reader, path: _Path, value: Any) -> Iterator[tuple[str, str]]:
    if path == ("procedure",):
        yield from ((TOOL, label_of(name)) for name in several(value))
    elif not reader.is_seen(path) or (path[-1] == "label" and value is False):
        return
    elif path[0] == "values" and path[2:] == ("name",):
        yield "Value", value
    elif path[-1] in _ONE_OF and reader.is_of_a_roll(path):
        label = _ONE_OF[path[-1]]
        label = f"{reader.title(path[:-1])}, {label.lower()}" if path[1:] else label
        yield from ((label, line) for line in _of_roll(reader, path, value))
    elif isinstance(value, Mapping):
        for key, part in value.items():
            yield from _lines(reader, (*path, key), part)
    elif isinstance(value, list) and all(isinstance(e, Mapping) and "name" in e for e in value):
        for item in value:
            rest = {key: part for key, part in item.items() if key != "name"}
            yield f"{reader.title(path)}, {item['name']}", reader.words(path, rest) or "yes"
    else:
        value = _BULLET.sub("• ", value) if isinstance(value, str) else value
        items = [
            reader.words(path, each) for each in (value if isinstance(value, list) else [value])
        ]
        are_short = all(len(each.split()) <= _LONGEST_LISTED for each in items)
        yield from (
            (reader.title(path), each) for each in ([", ".join(items)] if are_short else items)
        )


def _of_roll(reader: Reader, path: _Path, value: Any) -> Iterator[str]:
    if path[-1] == "options":
        for option in map(spelt_out, value):
            # Its label is what readers see of its cost and its limits.
            label = isinstance(option.get("label"), str) and reader.words(path, option["label"])
            yield (
                f"{reader.words(path, option['text'])} ({label})"
                if label
                else reader.words(path, option)
            )
    elif path[-1] == "rows":
        rows = value.items() if isinstance(value, Mapping) else (("", each) for each in value)
        roll = reader.data["rolls"][path[1]] if path[1:] else reader.data
        for key, row in rows:
            cells = [reader.words(path, cell) for cell in (row if isinstance(row, list) else [row])]
            headings = roll.get("columns", ())[-len(cells) :] if len(cells) > 1 else ()
            named = zip_longest(headings, cells, fillvalue="")
            yield _after(key, "; ".join(" ".join(filter(None, pair)) for pair in named))
    else:
        for key, outcome in outcomes_by_key(value).items():
            said = {k: reader.words((*path, key, k), part) for k, part in outcome.items()}
            parts = ["" if said.get("name") == key else said.get("name"), said.get("text")]
            parts += (f"{lead} {said[k]}" for k, lead in _OF_AN_OUTCOME.items() if said.get(k))
            yield _after(key, " ".join(p + "." * p[-1].isalnum() for p in filter(None, parts)))


def _after(key: str, words: str) -> str:
    """A band or a name, and what it stands for."""
    shown = band_label(key) if key.lstrip("-−")[:1].isdigit() else key
    return ": ".join(filter(None, (shown, words)))
