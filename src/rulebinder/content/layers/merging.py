"""Lays one tree of fields over another: mappings merge, a list is replaced, and null removes."""

import re
from dataclasses import replace
from typing import Any

from rulebinder.content.wording import did_you_mean, one_of, quoted
from rulebinder.content.yaml.document import Document, Node, as_typed, fields_of
from rulebinder.model import Keys, Problem
from rulebinder.model.names import fold

# Where a bare value is short for a mapping: the key that it stands for, by the field it is in.
_SHORT_FOR = {"outcomes": "text", "also": "text", "pools": "roll"}
_NAMED = (("numbers",), ("values",), ("pools",))
_BAND_START = re.compile(r"[-−]?\d+")


def is_null(node: Node) -> bool:
    return not node.style and isinstance(node.value, str) and node.value.lower() in ("null", "~")


class Merger:
    def __init__(self, document: Document) -> None:
        """Every node that it is given must be part of `document`'s text."""
        self.document = document
        self.problems: list[Problem] = []
        self.claims: dict[Keys, Any] = {}
        self.unmet: dict[Problem, Keys] = {}  # what was to be changed, and is not there

    def fields(self, under: dict[str, Node], over: Node, keys: Keys = ()) -> dict[str, Node]:
        merged = dict(under)
        for key, node in over.value.items() if isinstance(over.value, dict) else ():
            at = (*keys, key)
            if node.start == node.end:
                remedy = "To remove it, write null. To leave it as it is, delete this line."
                self.refuse(node, f"{quoted(key)} is blank", remedy)
            elif is_null(node):
                self.claims[at] = None
                if merged.pop(key, None) is None:
                    message = f"there is no {quoted(key)} to remove"
                    remedy = did_you_mean(key, under) or "Delete this line."
                    self.unmet[self.refuse(node, message, remedy)] = at
            else:
                self._warn_of_slips(under, node, at)
                merged[key] = self.value(under.get(key), node, at)
        is_banded = keys[-1:] in (("outcomes",), ("rows",)) and merged.keys() - under.keys()
        return _in_band_order(merged, list(under)) if is_banded else merged

    def refuse(self, node: Node, message: str, remedy: str) -> Problem:
        self.problems.append(self.document.problem_at((node.key or node).start, message, remedy))
        return self.problems[-1]

    def warn(self, node: Node, message: str, remedy: str) -> None:
        problem = self.document.problem_at((node.key or node).start, message, remedy)
        self.problems.append(replace(problem, severity="warning"))

    def _warn_of_slips(self, under: dict[str, Node], node: Node, keys: Keys) -> None:
        """A misspelt name would be added beside the one that was meant, and +2 adds nothing."""
        key, text = str(keys[-1]), self.document.text
        if key in under:
            old, new = as_typed(under[key]), as_typed(node)
            if re.fullmatch(r"[1-9]\d* \+\d+", f"{old} {new}"):
                message = f"this makes {quoted(key)} {new[1:]}, and does not add that to {old}"
                self.warn(node, message, "Write the whole figure, with no sign.")
        elif keys[-2:-1] in _NAMED and "name" not in fields_of(node):
            is_unused = len(re.findall(rf"\b{re.escape(key)}\b", text)) == 1
            if is_unused and (near := did_you_mean(key, under)):
                self.warn(node, f"the base has no {quoted(key)} to change, so this adds one", near)

    def value(self, under: Node | None, over: Node, keys: Keys) -> Node:
        if not isinstance(over.value, dict):
            self.claims[keys] = as_typed(over)
            return over
        if under and isinstance(under.value, list):
            return self._by_name(under, under.value, over, keys)
        fields = fields_of(under) if under else {}
        if under and isinstance(under.value, str) and (short := _short_for(keys)):
            fields = {short: under}
        return replace(over, value=self.fields(fields, over, keys))

    def _by_name(self, under: Node, items: list[Node], over: Node, keys: Keys) -> Node:
        """A list of named things, such as a creature's actions, can be changed one at a time."""
        named = {as_typed(fields_of(each).get("name")): fields_of(each) for each in items}
        if len(named) < len(items) or not all(isinstance(name, str) for name in named):
            message = f"{quoted(keys[-1])} is a list in the base, and a list is replaced whole"
            self.refuse(over, message, 'Write all of it, with "- " before each item.')
            return under
        nodes, spelt = dict(zip(named, items, strict=True)), {fold(each): each for each in named}
        for typed, node in fields_of(over).items():
            name = spelt.get(fold(typed))
            if name is None:
                message = f"{quoted(keys[-1])} has nothing called {quoted(typed)}"
                remedy = f"{one_of(typed, named)} To add one, write the whole list."
                self.unmet[self.refuse(node, message, remedy)] = (*keys, typed)
            elif is_null(node):
                self.claims[*keys, name] = None
                nodes.pop(name, None)
            else:
                node = node if isinstance(node.value, dict) else replace(node, value={"text": node})
                nodes[name] = replace(node, value=self.fields(named[name], node, (*keys, name)))
        return replace(under, value=list(nodes.values()))


def _short_for(keys: Keys) -> str:
    return _SHORT_FOR.get(str(keys[-2]), "") if len(keys) > 1 else ""


def _in_band_order(fields: dict[str, Node], before: list[str]) -> dict[str, Node]:
    """A new band takes its place among the others, whichever way they ran."""
    starts = {key: _BAND_START.match(key) for key in (*before, *fields)}
    lows = {
        k: 100 if f[0] == "00" else int(f[0][:16].replace("−", "-")) for k, f in starts.items() if f
    }
    if len(lows) < len(starts) or not before:
        return fields
    order = sorted(fields, key=lows.__getitem__, reverse=lows[before[0]] > lows[before[-1]])
    return {key: fields[key] for key in order}
