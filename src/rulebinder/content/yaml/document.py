"""A YAML file as a tree that remembers where each part was typed."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from rulebinder.model import Keys, Place, Problem


@dataclass(slots=True, eq=False)
class Node:
    value: "str | list[Node] | dict[str, Node]"
    start: int  # offsets into the file's text
    end: int
    style: str = ""  # the quote, block sign or bracket that opens it
    key: "Node | None" = None

    def __reduce__(self) -> tuple[Any, ...]:
        """Several times quicker to unpickle than the default for slots."""
        return type(self), tuple(getattr(self, name) for name in self.__match_args__)


def as_typed(node: Node | None) -> Any:
    """Its strings, lists and mappings, less the spaces that only layout gives."""
    if node is None or isinstance(node.value, str):
        return node and " ".join(str(node.value).split())
    if isinstance(node.value, list):
        return list(map(as_typed, node.value))
    return {key: as_typed(each) for key, each in node.value.items()}


def fields_of(node: Node) -> dict[str, Node]:
    """Those that are filled in. Anything but a mapping has none."""
    items = node.value.items() if isinstance(node.value, dict) else ()
    return {key: each for key, each in items if each.start != each.end}


class UnreadableFile(Exception):
    """A file that cannot be read any further."""

    def __init__(self, problem: Problem, text: str = "") -> None:
        super().__init__(problem.message)
        self.problem = problem
        self.text = text


def place_at(path: str, text: str, offset: int) -> Place:
    return Place(path, text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))


@dataclass(frozen=True, eq=False)
class Document:
    path: str
    text: str
    root: Node
    _aligned: dict[Node, tuple[list[int], list[int]]] = field(default_factory=dict, repr=False)

    def place_at(self, offset: int) -> Place:
        line = bisect_right(self._line_starts, offset)
        return Place(self.path, line, offset - self._line_starts[line - 1] + 1)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]

    def node(self, keys: Keys) -> Node:
        """The node at `keys`, or the nearest one above it."""
        node = self.root
        for key in keys:
            if isinstance(node.value, dict) and str(key) in node.value:
                node = node.value[str(key)]
            elif isinstance(node.value, list) and isinstance(key, int) and key < len(node.value):
                node = node.value[key]
            else:
                break
        return node

    def place(self, keys: Keys, *, on_key: bool = False, offset: int | None = None) -> Place:
        """Where a value is, or its key, or the character at `offset` in its text."""
        node = self.node(keys)
        starts_below = not isinstance(node.value, str) and not node.style
        if node.key and (on_key or starts_below or node.start == node.end):
            return self.place_at(node.key.start)
        start = node.start if offset is None else self._typed_at(node, offset)
        return self.place_at(start)

    def path_of(self, keys: Keys, offset: int | None = None) -> str:
        """The file that a value was typed in, which differs only in an `Overlay`."""
        return self.path

    def problem(
        self,
        keys: Keys,
        message: str,
        remedy: str = "",
        *,
        on_key: bool = False,
        offset: int | None = None,
        severity: Literal["error", "warning"] = "error",
    ) -> Problem:
        place = self.place(keys, on_key=on_key, offset=offset)
        return Problem(place, message, remedy, severity, keys, on_key)

    def problem_at(self, offset: int, message: str, remedy: str) -> Problem:
        return Problem(self.place_at(offset), message, remedy)

    def locate(self, problem: Problem, under: Keys) -> Problem:
        """Gives a line to a problem that has only keys, which start from the value at `under`."""
        return replace(problem, place=self.place((*under, *problem.keys), on_key=problem.on_key))

    def _typed_at(self, node: Node, offset: int) -> int:
        if not isinstance(node.value, str):
            return node.start
        if node not in self._aligned:  # once for each text, as one can hold thousands of mistakes
            self._aligned[node] = self._align(node, node.value)
        offsets, ends = self._aligned[node]
        end = ends[bisect_right(offsets, offset)]
        return end if offset >= len(node.value) else max(end - 1, node.start)

    def _align(self, node: Node, value: str) -> tuple[list[int], list[int]]:
        """Each visible character's offset in the value, and where in the file the one before ends.

        Folding and indentation change only spaces, so the other characters line up.
        """
        position = node.start
        if node.style in ("|", ">"):
            position = self.text.find("\n", position) + 1
        elif node.style:
            position += 1
        offsets = [offset for offset, character in enumerate(value) if not character.isspace()]
        ends = [position]
        for offset in offsets:
            ends.append(self.text.find(value[offset], ends[-1], node.end) + 1 or ends[-1])
        return offsets, ends
