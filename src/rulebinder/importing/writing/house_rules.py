"""An import never edits a base through a layer. What differs goes in the layer's change file."""

from collections.abc import Mapping
from typing import Any

from rulebinder.content.layers.change_files import BESIDE, change_schema, is_change
from rulebinder.content.layers.disputes import WORDS
from rulebinder.content.layers.versions import Version
from rulebinder.content.schema.shapes import Shape, to_data
from rulebinder.content.yaml.document import Document
from rulebinder.importing.writing.editing import has_comments
from rulebinder.importing.writing.stage import Stage
from rulebinder.importing.writing.yaml_text import file_text
from rulebinder.model import Entry


def in_the_way(version: Version, data: Mapping[str, Any]) -> list[str]:
    """The fields that differ in `data`, and that its `replace` or `append` would go on to alter."""
    reworded = {str(keys[0]) for keys in version.claims if WORDS in keys}
    return [key for key in reworded if version.parsed.data.get(key) != data.get(key)]


def write_in_layer(
    stage: Stage, entry: Entry, data: Mapping[str, Any], shape: Shape, origin: str
) -> None:
    """Makes an inherited entry hold `data`."""
    version, (path, _) = stage.catalog.version(entry), stage.catalog.own_file(entry)
    assert version
    own, now = version.own, version.parsed.data
    edited = [key for key in {**now, **data} if now.get(key) != data.get(key)]
    is_whole = own and not is_change(own)
    form = shape if is_whole else change_schema().shape

    def reread(document: Document) -> Any:
        return to_data(document.root, form)

    old = reread(own.document) if own else {}
    new, under = dict(old), (version.under or version.parsed).data
    for key in edited:
        if is_whole or (key in BESIDE and key not in version.parsed.own_fields):
            new[key] = data.get(key)
        else:
            rest = {k: v for k, v in new.get("change", {}).items() if k != key}
            new["change"] = rest | _patch({key: under.get(key)}, {key: data.get(key)})
    new = {key: value for key, value in new.items() if value not in (None, {})}
    if own and not new and not has_comments(own.document) and entry.path == path:
        stage.remove(entry)
    elif own:
        stage.edit(own.document, old, new or {"change": {}}, reread, origin)
    else:
        stage.put(path, file_text(new), origin)


def _patch(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    """The least that `change` must say to turn one into the other."""
    pairs = ((key, old.get(key), new.get(key)) for key in {**old, **new})
    return {
        key: _patch(was, now) if isinstance(was, Mapping) and isinstance(now, Mapping) else now
        for key, was, now in pairs
        if was != now
    }
