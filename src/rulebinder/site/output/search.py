"""The search box's index of names. That of the full text is in `fulltext/`."""

import json
from collections.abc import Iterator

from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.pages.page import Page
from rulebinder.render.pages.search import FORMAT, name_index, records, summary_files

FOLDER = "assets/search"


def name_files(renderer: Renderer, pages: list[Page]) -> Iterator[tuple[str, bytes]]:
    """`pages` are found by name, as entries are."""
    found = records(renderer, pages)
    for number, summaries in enumerate(summary_files(found)):
        yield f"{FOLDER}/summaries/{number}.json", _json(summaries)
    formerly = {old: entry.id for old, entry in renderer.catalog.formerly.items()}
    yield f"{FOLDER}/formerly.json", _json({"format": FORMAT, "ids": formerly})
    yield f"{FOLDER}/names.json", _json(name_index(renderer, found))


def _json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"), sort_keys=True).encode()
