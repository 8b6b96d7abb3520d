"""A game's `game.yaml`, laid over those of its bases."""

import re
from dataclasses import dataclass, replace

from rulebinder.content.layers.disputes import Claims
from rulebinder.content.layers.merging import Merger, is_null
from rulebinder.content.schema.parsed import ParsedFile, parse_document
from rulebinder.content.yaml.document import Document, Node, as_typed, fields_of
from rulebinder.content.yaml.overlays import Overlay, Piece, spliced, with_fields, with_paragraph
from rulebinder.model import Problem
from rulebinder.model.names import fold

_MERGED = ("values", "effects", "phrases")
_ADDED_TO = ("contents", "screen")
_NEVER_INHERITED = ("name", "summary", "extends", "format")
_CREDITS = ("credit", "licence")


@dataclass(frozen=True, eq=False)
class GameFile:
    parsed: ParsedFile
    claims: tuple[Claims, ...]  # each layer's


def game_file(*layers: ParsedFile) -> GameFile:
    """The lowest layer comes first."""
    first, top = layers[0], layers[-1]
    document: Document = first.document
    fields: dict[str, Node] = {}
    credits: dict[str, list[tuple[str, Node]]] = {key: [] for key in _CREDITS}
    problems, mergers = list[Problem](), list[Merger]()
    for at, layer in enumerate(layers):
        document = Overlay.of(document, layer.document) if at else document
        own, merger = fields_of(document.root), Merger(document)
        for key in credits.keys() & own.keys():
            credits[key].insert(0, ("" if layer is top else layer.data["name"], own[key]))
        fields = _laid(fields, own, document.root, merger)
        # In a game that extends none, a blank is only a field left out.
        problems += [*layer.misreadings, *(merger.problems if "extends" in own else ())]
        mergers.append(merger)
    for key, given in credits.items():
        fields |= (
            {key: _credits(key, given)} if given and all(_is_text(n) for _, n in given) else {}
        )
    parsed = top
    if top.schema and all(layer.has_fields for layer in layers):
        document = with_fields(document, fields)
        parsed = parse_document(top.file, top.schema, top.data["name"], document, problems)
    return GameFile(parsed, tuple(each.claims for each in mergers))


def _laid(
    under: dict[str, Node], own: dict[str, Node], root: Node, merger: Merger
) -> dict[str, Node]:
    fields = {key: node for key, node in under.items() if key not in _NEVER_INHERITED}
    merged = {key: node for key, node in own.items() if key in _MERGED or is_null(node)}
    fields = merger.fields(fields, replace(root, value=merged))
    for key, node in own.items():
        old = fields.get(key)
        if key == "change":
            remedy = 'In game.yaml, write "values" and the rest at the left edge. They are merged.'
            merger.refuse(node, 'a game has no "change"', remedy)
        elif key in _ADDED_TO and old and key not in merged:
            fields[key] = _chapters(old, node)
        elif key == "gm_notes" and old and _is_text(old) and _is_text(node):
            fields[key] = with_paragraph(old, node)
        elif key not in merged:
            fields[key] = node
    return fields


def _is_text(node: Node) -> bool:
    return isinstance(node.value, str) and not is_null(node)


def _chapters(under: Node, over: Node) -> Node:
    """A chapter or a panel with an inherited one's name adds its entries to that one."""
    if not (isinstance(under.value, list) and isinstance(over.value, list)):
        return over
    chapters = list(under.value)
    places = {_title(each): at for at, each in enumerate(chapters)}
    for chapter in over.value:
        if (at := places.get(_title(chapter))) is None or "name" not in fields_of(chapter):
            chapters.append(chapter)
            continue
        old, new = fields_of(chapters[at]), fields_of(chapter)
        lists = [each["entries"].value for each in (old, new) if "entries" in each]
        if len(lists) == 2 and isinstance(lists[0], list) and isinstance(lists[1], list):
            new["entries"] = replace(new["entries"], value=[*lists[0], *lists[1]])
        chapters[at] = replace(chapter, value=old | new | {"name": old["name"]})
    return replace(over, value=chapters)


def _title(chapter: Node) -> str:
    return fold(str(as_typed(fields_of(chapter).get("name"))))


def _credits(key: str, given: list[tuple[str, Node]]) -> Node:
    """The game's own, and then each base's under its name. None is ever dropped."""
    pieces: list[Piece] = []
    for name, node in given:
        words, base = str(node.value).rstrip(), re.sub(r"[\\*_`\[\]<~]", r"\\\g<0>", name)
        if key == "credit":
            before = " " * bool(pieces) + (base and f"Based on {base}: ")
            after = "." * words[-1:].isalnum()
        else:
            before, after = "; " * bool(pieces), base and f" ({base})"
        pieces += [Piece(before, node), Piece(words, node), Piece(after, node)]
    return spliced(pieces, given[0][1])
