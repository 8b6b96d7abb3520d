"""A cell of prerequisites as an entry's `requires`."""

from collections.abc import Callable
from typing import Any

from rulebinder.importing.drafts import Draft, Value
from rulebinder.importing.fields.cell_forms import parts_of
from rulebinder.importing.phrases import phrase


def requirements(draft: Draft, cell: Value, find: Callable[[str], str]) -> list[Any]:
    """Each part that names another entry is that entry. The rest stay words."""

    def is_another(text: str) -> bool:
        found = find(text) if any(map(str.isalpha, text)) else ""
        return bool(found) and not found.endswith(f"/{draft.kind}/{draft.slug}")

    text, parts = phrase(cell), parts_of(cell)
    if is_another(text) or not any(map(is_another, parts)):
        parts = [text]
    return [part if is_another(part) else {"text": part} for part in parts]
