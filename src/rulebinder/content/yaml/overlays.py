"""One file laid over others, as a tree in which each part keeps its own file and line."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rulebinder.content.yaml.document import Document, Node
from rulebinder.model import Keys, Place


class Piece(NamedTuple):
    text: str
    node: Node  # where it was typed
    offset: int = 0  # in that node's value


@dataclass(slots=True, eq=False)
class Spliced(Node):
    """Text that is made of pieces of several values."""

    pieces: tuple[Piece, ...] = ()


def spliced(pieces: Iterable[Piece], at: Node) -> Spliced:
    """A problem with the text as a whole is placed `at` that node."""
    kept = tuple(pieces)
    return Spliced("".join(each.text for each in kept), at.start, at.end, "|", at.key, kept)


def with_paragraph(text: Node | None, paragraph: Node) -> Node:
    if text is None:
        return paragraph
    first, second = (Piece(str(node.value).rstrip(), node) for node in (text, paragraph))
    return spliced([first, Piece("\n\n", paragraph), second], paragraph)


@dataclass(frozen=True, eq=False)
class Overlay(Document):
    """Its text is that of `under`, and then that of `over`, so one offset finds either."""

    under: Document = field(kw_only=True)
    over: Document = field(kw_only=True)

    @classmethod
    def of(cls, under: Document, over: Document) -> "Overlay":
        """It starts with the tree of `over` alone."""
        text, root = f"{under.text}\n{over.text}", _moved(over.root, len(under.text) + 1)
        return cls(over.path, text, root, under=under, over=over)

    def place_at(self, offset: int) -> Place:
        past = offset - len(self.under.text) - 1
        return self.under.place_at(offset) if past < 0 else self.over.place_at(past)

    def path_of(self, keys: Keys, offset: int | None = None) -> str:
        return self.place(keys, offset=offset).path

    def _typed_at(self, node: Node, offset: int) -> int:
        for piece in node.pieces if isinstance(node, Spliced) else ():
            if offset < len(piece.text):
                return self._typed_at(piece.node, piece.offset + offset)
            offset -= len(piece.text)
        return node.start if isinstance(node, Spliced) else super()._typed_at(node, offset)


def with_fields(document: Document, fields: dict[str, Node]) -> Document:
    return replace(document, root=replace(document.root, value=fields))


def _moved(node: Node, by: int) -> Node:
    value = node.value
    if isinstance(value, list):
        value = [_moved(each, by) for each in value]
    elif isinstance(value, dict):
        value = {key: _moved(each, by) for key, each in value.items()}
    return Node(
        value, node.start + by, node.end + by, node.style, node.key and _moved(node.key, by)
    )
