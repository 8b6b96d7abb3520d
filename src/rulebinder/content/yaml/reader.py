"""Builds a file's tree from the C parser's events, so that limits hold while it is read."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NoReturn

import yaml
from yaml.cyaml import CParser  # type: ignore[attr-defined]

from rulebinder.content import limits
from rulebinder.content.wording import quoted
from rulebinder.content.yaml import syntax
from rulebinder.content.yaml.document import Document, Node, UnreadableFile, place_at
from rulebinder.model import Problem

# YAML takes a tab in a block of text on any line but the first, where it measures the indent.
_TAB_OPENS_A_BLOCK = re.compile(r"^(( *)[^\s#][^\n]*: \|-?\n\2 +)\t+", re.MULTILINE)


@dataclass(frozen=True)
class _Anchored:
    node: Node
    items: int
    characters: int
    height: int


def read_yaml(
    text: str,
    path: str,
    most_items: int = limits.FILE_ITEMS,
    most_characters: int = limits.FILE_CHARACTERS,
) -> tuple[Document, list[Problem]]:
    """The file's tree, and the problems that did not stop the reading. Raises UnreadableFile."""
    text = _TAB_OPENS_A_BLOCK.sub(r"\1", text) if "\t" in text else text
    reader = _Reader(text, path, most_items, most_characters)
    try:
        return Document(path, text, reader.file()), reader.problems
    except yaml.MarkedYAMLError as error:
        raise UnreadableFile(syntax.explain(error, text, path), text) from error


class _Reader:
    def __init__(self, text: str, path: str, most_items: int, most_characters: int) -> None:
        self.text, self.path = text, path
        self.most_items, self.most_characters = most_items, most_characters
        self.next_event: Callable[[], Any] = CParser(text.encode()).get_event
        self.problems: list[Problem] = []
        self.anchors: dict[str, _Anchored] = {}
        self.unused: dict[str, int] = {}
        self.items = self.characters = self.deepest = 0

    def file(self) -> Node:
        root = None
        while not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            if not isinstance(event, yaml.NodeEvent):
                continue
            node = self.node(event, 0)
            if node.start == node.end:
                continue
            if root:
                remedy = "Remove the line of three dashes above, or move this to a file of its own."
                self.refuse(node.start, "a second entry starts here, but a file holds one", remedy)
            root = node
        for name, offset in self.unused.items():
            message = f"{quoted('&' + name)} is read as a YAML anchor, and left out of the text"
            place = place_at(self.path, self.text, offset)
            self.problems.append(Problem(place, message, syntax.QUOTE_IT, "warning"))
        return root or Node({}, 0, 0)

    def node(self, event: Any, depth: int) -> Node:
        kind, start = type(event), event.start_mark.index
        if kind is yaml.AliasEvent:
            return self.alias(event.anchor, start, depth)
        if event.tag is not None and event.tag != "tag:yaml.org,2002:str":
            self.refuse(start, *syntax.starts_with("!"))
        items, characters, deepest = self.items, self.characters, self.deepest
        self.deepest = 0
        if kind is yaml.ScalarEvent:
            self.count(start, 1, len(event.value), depth)
            node = Node(event.value, start, event.end_mark.index, event.style or "")
            if event.anchor and not node.style:
                self.unused[event.anchor] = start
        else:
            self.count(start, 1, 0, depth)
            is_list = kind is yaml.SequenceStartEvent
            node = self.sequence(start, depth) if is_list else self.mapping(start, depth)
            node.style = ("[" if is_list else "{") if event.flow_style else ""
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(
                node, self.items - items, self.characters - characters, self.deepest - depth
            )
        self.deepest = max(deepest, self.deepest)
        return node

    def sequence(self, start: int, depth: int) -> Node:
        items = []
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            items.append(self.node(event, depth + 1))
        return Node(items, start, event.end_mark.index if event.end_mark else start)

    def mapping(self, start: int, depth: int) -> Node:
        fields: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            key = self.node(event, depth + 1)
            if not isinstance(key.value, str):
                sign_at = start if self.text[start] == "{" else key.start
                self.refuse(sign_at, *syntax.starts_with(self.text[sign_at]))
            value = self.node(self.next_event(), depth + 1)
            value.key = key
            if key.value == "<<" and not key.style:
                merged = self.merge(value) | merged
            elif first := fields.get(key.value):
                self.duplicate(key, first.key or first)
            else:
                fields[key.value] = value
        return Node(merged | fields, start, event.end_mark.index if event.end_mark else start)

    def merge(self, node: Node) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        for copied in node.value if isinstance(node.value, list) else [node]:
            if not isinstance(copied.value, dict):
                message = '"<<" copies fields, but this is not a set of fields'
                self.refuse(node.key.start if node.key else node.start, message, "")
            for key, value in copied.value.items():
                merged.setdefault(key, value)
        return merged

    def alias(self, name: str, start: int, depth: int) -> Node:
        if name not in self.anchors:
            self.refuse(start, *syntax.starts_with("*"))
        anchored = self.anchors[name]
        self.unused.pop(name, None)
        self.count(start, anchored.items, anchored.characters, depth + anchored.height)
        return replace(anchored.node, key=None)

    def duplicate(self, key: Node, first: Node) -> None:
        earlier, place = (place_at(self.path, self.text, node.start) for node in (first, key))
        lines = f"lines {earlier.line} and {place.line}"
        where = f"line {place.line}" if earlier.line == place.line else lines
        message = f"{quoted(key.value)} is given twice, on {where}"
        self.problems.append(Problem(place, message, "Keep one, or join the two."))

    def count(self, start: int, items: int, characters: int, depth: int) -> None:
        self.items += items
        self.characters += characters
        self.deepest = max(self.deepest, depth)
        if depth > limits.NESTING:
            self.refuse(start, f"this is nested deeper than the limit of {limits.NESTING} levels")
        if self.items > self.most_items:
            self.too_much(start, f"{self.most_items:,} items")
        if self.characters > self.most_characters:
            self.too_much(start, f"{self.most_characters:,} characters")

    def too_much(self, start: int, limit: str) -> NoReturn:
        remedy = "An alias such as *name counts for all that it repeats. Split the file."
        self.refuse(start, f"this file holds more than the limit of {limit}", remedy)

    def refuse(self, offset: int, message: str, remedy: str = "") -> NoReturn:
        place = place_at(self.path, self.text, offset)
        raise UnreadableFile(Problem(place, message, remedy), self.text)
