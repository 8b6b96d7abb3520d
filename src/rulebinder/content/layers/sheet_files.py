"""A game's `builder.yaml`, laid over those of its bases."""

from dataclasses import replace

from rulebinder.content.layers.game_files import GameFile
from rulebinder.content.layers.merging import Merger
from rulebinder.content.schema.parsed import ParsedFile, parse_document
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
        places = {_name(each, known_by): at for at, each in reversed(list(enumerate(items)))}
        for item in over.value:
            name = _name(item, known_by)
            if not name or name not in places:
                items.append(item)
            elif isinstance(item.value, dict):
                old = items[places[name]]
                fields = fields_of(old) or {known_by[-1]: old}
                own = {key: node for key, node in item.value.items() if key != known_by[0]}
                items[places[name]] = replace(
                    item, value=self.fields(fields, replace(item, value=own), (*keys, name))
                )
        return replace(over, value=items)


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


def _name(item: Node, known_by: tuple[str, ...]) -> str:
    fields = fields_of(item)
    named = (
        item
        if isinstance(item.value, str)
        else next((fields[k] for k in known_by if k in fields), None)
    )
    return fold(str(as_typed(named) or ""))
