"""A game's `builder.yaml`, laid over those of its bases."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from rulebinder.content.layers.game_files import GameFile
from rulebinder.content.layers.merging import Merger
from rulebinder.content.schema.parsed import ParsedFile, parse_document
from rulebinder.content.wording import did_you_mean
from rulebinder.content.yaml.document import Document, Node, as_typed, fields_of
from rulebinder.content.yaml.overlays import Overlay, with_fields
from rulebinder.model import Keys
from rulebinder.model.names import fold

# The lists that a layer adds to, each with the fields that an item of it is known by.
_ADDED_TO = {
    "sections": ("name",),
    "limits": ("name",),
    "rolls": ("name", "of"),
    "ask": ("value",),
    "show": ("value",),
    "lines": ("text",),
}


class _SheetMerger(Merger):
    """An item with an inherited one's name changes that one. Any other goes at the end."""

    def value(self, under: Node | None, over: Node, keys: Keys) -> Node:
        known_by = _ADDED_TO.get(str(keys[-1]))
        if not (
            known_by and under and isinstance(under.value, list) and isinstance(over.value, list)
        ):
            return super().value(under, over, keys)
        items = list(under.value)
        places = defaultdict[tuple[str, str], list[int]](list)
        for at, each in enumerate(items):
            for name in _names(each, known_by):
                places[name].append(at)
        for item in over.value:
            name = next(_names(item, known_by), ("", ""))
            if name not in places:
                self._warn_if_meant(item, name[1], [words for _, words in places])
                items.append(item)
            for at in places.get(name, ()) if isinstance(item.value, dict) else ():
                fields = fields_of(items[at]) or {known_by[-1]: items[at]}
                own = {key: node for key, node in _all_fields(item).items() if key != name[0]}
                merged = self.fields(fields, replace(item, value=own), (*keys, name[1]))
                items[at] = replace(item, value=merged)
        return replace(over, value=items)

    def _warn_if_meant(self, item: Node, name: str, inherited: list[str]) -> None:
        if str(as_typed(fields_of(item).get("when"))).lower() in ("no", "false", "0"):
            remedy = did_you_mean(name, inherited) or "Delete it."
            self.warn(item, "this turns off nothing that the base has", remedy)


def sheet_file(*layers: ParsedFile) -> GameFile:
    """The lowest layer comes first."""
    first, top = layers[0], layers[-1]
    if unread := [each for each in layers if not each.has_fields]:
        return GameFile(unread[-1], ({},) * len(layers))
    document: Document = first.document
    fields, problems = fields_of(document.root), list(first.misreadings)
    lowest = Merger(document)
    lowest.fields({}, document.root)
    claims = [lowest.claims]
    for layer in layers[1:]:
        document = Overlay.of(document, layer.document)
        merger = _SheetMerger(document)
        fields = merger.fields(fields, document.root)
        problems += (*layer.misreadings, *merger.problems)
        claims.append(merger.claims)
    assert top.schema
    parsed = parse_document(top.file, top.schema, "", with_fields(document, fields), problems)
    return GameFile(parsed, tuple(claims))


def _all_fields(item: Node) -> dict[str, Node]:
    """With the blank ones, which the merger refuses."""
    return item.value if isinstance(item.value, dict) else {}


def _names(item: Node, known_by: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Each field that it is known by, with its words. A bare item is short for the last."""
    fields = {known_by[-1]: item} if isinstance(item.value, str) else fields_of(item)
    return ((key, fold(str(as_typed(fields[key])))) for key in known_by if key in fields)
