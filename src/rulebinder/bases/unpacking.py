"""A base as a site of its own, so that an import can work on it as on any game."""

import re
from pathlib import Path

from rulebinder.bases.errors import BaseError
from rulebinder.bases.installing import base_folder, installed
from rulebinder.bases.packing import Packed, schemas_of
from rulebinder.bases.records import read_record
from rulebinder.content.layers.games import site_stacks
from rulebinder.content.yaml.files import Files


class Unpacked:
    def __init__(self, root: Path, game_id: str, site: Path) -> None:
        """`site` is an empty folder."""
        self._game, self._site, self._folder = game_id, site, base_folder(root, game_id)
        self._homes = {f"{each}/": f"{each}/{game_id}/" for each in ("schemas", "procedures")}
        self._homes |= {"macros/": "macros/", "": f"content/{game_id}/"}
        own = site_stacks(Files(root)).get(game_id)
        if own and own.top.has_pages:
            raise BaseError(f"{own.top.path} is no base. Leave out --base, or give another --game.")
        if record := read_record(root, self._folder):
            raise BaseError(
                f"{self._folder} is a copy from {record.source}, which an update would write over. "
                "Import into a game that extends it."
            )
        (site / "content").mkdir()
        self.files = installed(root, game_id)
        for path, content in self.files.items():
            start = next(each for each in self._homes if path.startswith(each))
            target = site / self._homes[start] / path.removeprefix(start)
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(content)

    def packed(self) -> Packed:
        files = schemas_of(site_stacks(Files(self._site))[self._game])
        for start, home in self._homes.items():
            found = (each for each in (self._site / home).rglob("*") if each.is_file())
            files |= {
                start + each.relative_to(self._site / home).as_posix(): each for each in found
            }
        return {name: path.read_bytes() for name, path in files.items()}

    def with_real_paths(self, text: str) -> str:
        def real(found: re.Match[str]) -> str:
            return f"{self._folder}/{'schemas/' * (found[1] == 'schemas')}"

        return re.sub(rf"\b(content|schemas)/{re.escape(self._game)}/", real, text)
