"""Changes the values in a YAML file, and leaves every other character of it alone.

A library that loads and dumps the file would keep its comments, but not its indents and wrapping.
"""

import re
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from typing import Any

from rulebinder.content.spreadsheet_cells import fingerprint
from rulebinder.content.yaml.document import Document, Node
from rulebinder.importing.writing.yaml_text import field_lines, file_text, inline, item_lines

Edit = tuple[int, int, str]  # the start and the end of what goes, and what takes its place
_COMMENT = re.compile(r"(?<!\S)#.*")


def edited(document: Document, old: Mapping[str, Any], new: Mapping[str, Any]) -> str:
    """`old` is the file's data. Anchors can defeat this, so read the result to be sure of it."""
    text = document.text if document.text.endswith("\n") else f"{document.text}\n"
    editor = _Editor(text)
    edits = editor.inside(document.root, old, new)
    if edits is None:
        return "".join(
            f"{each}\n" for each in editor.comments(0, len(text), document.root)
        ) + file_text(new)
    parts, done = list[str](), 0
    for start, end, words in sorted(edits, key=lambda edit: edit[:2]):
        parts += text[done:start], words
        done = end
    return "".join([*parts, text[done:]])


class _Editor:
    def __init__(self, text: str) -> None:
        self.text = text

    def inside(self, node: Node, old: Any, new: Any) -> list[Edit] | None:
        """None if the node must be written afresh."""
        if node.style or not new or not old:
            return None
        if isinstance(node.value, dict) and isinstance(new, Mapping):
            return self._fields(node.value, old, new)
        if isinstance(node.value, list) and isinstance(new, list):
            return self._items(node.value, old, new)
        return None

    def _fields(
        self, nodes: dict[str, Node], old: Any, new: Mapping[str, Any]
    ) -> list[Edit] | None:
        starts = {key: (node.key or node).start for key, node in nodes.items()}
        first = min(starts, key=starts.__getitem__)
        at = self._line_start(starts[first])
        lead = self.text[at : starts[first]]  # a dash, if these are an item's fields
        if lead.strip() and next(iter(new)) != first:
            return None
        edits = [self._replace(starts[key], nodes[key], []) for key in old if key not in new]
        for key, value in new.items():
            lines = field_lines(key, value, len(lead)) if _differs(old.get(key), value) else []
            if key not in nodes:
                edits.append((at, at, _text(lines)))
                continue
            node = nodes[key]
            if lines:
                lines[0] = (lead if key == first else " " * len(lead)) + lines[0].lstrip()
                edits += self._change(starts[key], node, old.get(key), value, lines)
            at = self._line_end(node)
        return edits

    def _items(self, nodes: list[Node], old: list[Any], new: list[Any]) -> list[Edit] | None:
        leads = [self.text[self._line_start(node.start) : node.start] for node in nodes]
        if any(lead.strip() != "-" for lead in leads):
            return None
        indent, edits = leads[0].index("-"), []
        matcher = SequenceMatcher(None, list(map(fingerprint, old)), list(map(fingerprint, new)))
        for sort, start, end, new_start, new_end in matcher.get_opcodes():
            added = new[new_start:new_end] if sort != "equal" else []
            for at in range(start, end) if sort != "equal" else ():
                node, item = nodes[at], added.pop(0) if added else None
                if item is None:
                    edits.append(self._replace(node.start, node, []))
                else:
                    edits += self._change(node.start, node, old[at], item, item_lines(item, indent))
            after = self._line_end(nodes[end - 1]) if end else self._line_start(nodes[0].start)
            edits += ((after, after, _text(item_lines(item, indent))) for item in added)
        return edits

    def _change(self, start: int, node: Node, old: Any, new: Any, lines: list[str]) -> list[Edit]:
        if (edits := self.inside(node, old, new)) is not None:
            return edits
        typed = self.text[node.start : node.end]
        is_still_short = len(lines) == 1 or (node.style in ("[", "{") and "\\n" not in inline(new))
        if (
            is_still_short
            and typed
            and "\n" not in typed
            and (node.style or isinstance(node.value, str))
        ):
            return [(node.start, node.end, inline(new))]
        if node.style == "|" and isinstance(new, str) and len(lines) == 1:
            head = lines[0].removesuffix(inline(new))
            lines = [f"{head}|", " " * (start - self._line_start(start) + 2) + new.strip()]
        return [self._replace(start, node, lines)]

    def _replace(self, start: int, node: Node, lines: list[str]) -> Edit:
        """The comments among the lines that go are kept, above those that come."""
        start, end = self._line_start(start), self._line_end(node)
        indent = re.match(" *", self.text[start:end])[0]  # type: ignore[index]
        kept = [indent + comment for comment in self.comments(start, end, node)]
        return start, end, _text([*kept, *lines])

    def comments(self, start: int, end: int, node: Node) -> list[str]:
        found = []
        for first, last in (*self._typed(node), (end, end)):
            found += _COMMENT.findall(self.text[start:first])
            start = max(start, last)
        return found

    def _typed(self, node: Node) -> Iterator[tuple[int, int]]:
        """Where each key and each scalar starts and ends."""
        if node.key:
            yield node.key.start, node.key.end
        if isinstance(node.value, str):
            is_block = node.style in ("|", ">")
            yield self.text.index("\n", node.start) if is_block else node.start, node.end
        else:
            for child in node.value.values() if isinstance(node.value, dict) else node.value:
                yield from self._typed(child)

    def _line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def _line_end(self, node: Node) -> int:
        """Just after the line on which the node's own last character stands."""
        while not (node.style or isinstance(node.value, str)):
            node = [*node.value.values()][-1] if isinstance(node.value, dict) else node.value[-1]
        last = node.start + len(self.text[node.start : node.end].rstrip())
        return self.text.index("\n", last) + 1


def _differs(old: Any, new: Any) -> bool:
    return old is None or fingerprint(old) != fingerprint(new)


def _text(lines: list[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def has_comments(document: Document) -> bool:
    return bool(_Editor(f"{document.text}\n").comments(0, len(document.text), document.root))
