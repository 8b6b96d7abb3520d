"""An entry's own fields as they are shown: signed as typed, and filled in where a schema says."""

from collections.abc import Mapping
from typing import Any
from weakref import WeakKeyDictionary

from rulebinder.content import Catalog
from rulebinder.content.yaml.document import Node
from rulebinder.model import Data, Entry, Game
from rulebinder.play.procedures import worked_out_fields

# Each load of the catalog makes new Games, and these go when the old ones do.
_shown: WeakKeyDictionary[Game, dict[str, Data]] = WeakKeyDictionary()


class _Signed(int):
    def __str__(self) -> str:
        return f"{self:+d}"


def shown_fields(catalog: Catalog, entry: Entry) -> Data:
    """Every field, as `Catalog.written` gives them."""
    of_game = _shown.setdefault(catalog.games[entry.game], {})
    if entry.id not in of_game:
        written, document = catalog.written(entry), catalog.parsed[entry.id].document
        signed = _with_signs(written, document.root) if "+" in document.text else written
        of_game[entry.id] = worked_out_fields(catalog.rule(entry)) | dict(signed)
    return of_game[entry.id]


def _with_signs(value: Any, node: Node) -> Any:
    """A schema reads `+2` as the number 2, but the reader needs the sign."""
    typed = node.value
    if isinstance(value, Mapping) and isinstance(typed, dict):
        return {key: _with_signs(item, typed.get(key, node)) for key, item in value.items()}
    if isinstance(value, list) and isinstance(typed, list):
        return list(map(_with_signs, value, typed))
    is_signed = type(value) is int and isinstance(typed, str) and typed.startswith("+")
    return _Signed(value) if is_signed else value
