"""The entries as JSON, for other tools."""

import json

from rulebinder.content import Catalog

FORMAT = 1


def entries_json(catalog: Catalog) -> str:
    entries = [
        {
            "id": entry.id,
            "game": entry.game,
            "kind": entry.kind,
            "name": entry.name,
            "aliases": entry.aliases,
            "url": entry.url,
            **({"layer": entry.standing.layer} if entry.standing.layer else {}),
            "data": catalog.written(entry),
        }
        for _, entry in sorted(catalog.entries.items())
    ]
    return json.dumps({"format": FORMAT, "entries": entries}, ensure_ascii=False) + "\n"
