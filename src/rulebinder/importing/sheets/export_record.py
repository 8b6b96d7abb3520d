"""What `export csv` wrote in each cell, which tells an edit from a cell that is out of date."""

import json
from contextlib import suppress
from pathlib import Path

from rulebinder.content import Catalog
from rulebinder.content.spreadsheet_cells import AS_EXPORTED, cell_prints


class Export:
    def __init__(self, folders: list[Path], overwrite: bool) -> None:
        """The record may be in any of the folders. With none, each difference is an edit."""
        self._path, self._entries = None, dict[str, dict[str, str]]()
        self._overwrite = overwrite
        for path in (folder / AS_EXPORTED for folder in reversed(folders)):
            with suppress(OSError, ValueError, LookupError, TypeError):
                record = json.loads(path.read_bytes())
                if record["format"] == 1:
                    entries = {key: dict(each) for key, each in dict(record["entries"]).items()}
                    self._path, self._entries = path, entries

    def cells_of(self, entry_id: str) -> dict[str, str] | None:
        return None if self._overwrite else self._entries.get(entry_id)

    def bring_up_to_date(self, before: Catalog, after: Catalog) -> None:
        """What an import has written is what the sheet now starts from."""
        if not self._path:
            return
        for key, entry in after.entries.items():
            if before.parsed.get(key) is not after.parsed[key]:
                old = cell_prints(before.parsed[key].data) if key in before.parsed else {}
                new, own = cell_prints(after.written(entry)), self._entries.setdefault(key, {})
                own |= {k: mark for k, mark in new.items() if mark != old.get(k)}
                for gone in old.keys() - new.keys():
                    own.pop(gone, None)
        with suppress(OSError):
            self._path.write_text(json.dumps({"format": 1, "entries": self._entries}), "utf-8")
