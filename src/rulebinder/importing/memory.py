"""What earlier imports wrote in a game, by which a later one tells an edit by hand from its own."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from rulebinder.importing.options import Options
from rulebinder.importing.report import Refusal

FILE = ".imported.json"
FORMAT = 1


@dataclass
class Written:
    path: str  # the entry's kind and slug
    name: str
    is_qualified: bool  # whether its name had to differ from the source's
    body: str
    fields: dict[str, str] = field(default_factory=dict)  # each one's fingerprint

    @property
    def kind(self) -> str:
        return self.path.partition("/")[0]


@dataclass
class SourceMemory:
    folder: str = ""
    columns: dict[str, str] = field(default_factory=dict)  # each heading's field
    chapters: list[str] = field(default_factory=list)  # their fingerprints
    game: dict[str, str] | None = None  # if the game's own text came from it
    entries: dict[str, Written] = field(default_factory=dict)  # by the key of each draft


@dataclass
class Memory:
    options: dict[str, Options] = field(default_factory=dict)  # by file
    sources: dict[str, SourceMemory] = field(default_factory=dict)

    def text(self) -> str:
        """An entry to a line, so that git can merge two people's imports."""

        def lines(pairs: dict[str, str], indent: str) -> str:
            inner = ",\n".join(f"{indent} {_dumps(key)}: {text}" for key, text in pairs.items())
            return f"{{\n{inner}\n{indent}}}" if pairs else "{}"

        def of_source(source: SourceMemory) -> str:
            entries = {key: _dumps(asdict(each)) for key, each in source.entries.items()}
            own = {key: _dumps(value) for key, value in vars(source).items() if key != "entries"}
            return lines(own | {"entries": lines(entries, "   ")}, "  ")

        options = {file: given for file, each in self.options.items() if (given := each.given())}
        sources = lines({key: of_source(each) for key, each in self.sources.items()}, " ")
        return (
            lines({"format": str(FORMAT), "options": _dumps(options), "sources": sources}, "")
            + "\n"
        )


def _dumps(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def read_memory(root: Path, game_folder: str) -> Memory:
    path = f"{game_folder}/{FILE}"
    if not (root / path).is_file():
        return Memory()
    try:
        saved = json.loads((root / path).read_bytes())
        if saved["format"] > FORMAT:
            raise Refusal(path, "a later Rulebinder wrote this", "Upgrade Rulebinder.")
        sources = {}
        for key, each in saved["sources"].items():
            entries = {name: Written(**written) for name, written in each["entries"].items()}
            sources[key] = SourceMemory(**each | {"entries": entries})
        return Memory({file: Options(**each) for file, each in saved["options"].items()}, sources)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        remedy = (
            "Restore it from git, or delete it. Every difference then counts as an edit by hand."
        )
        raise Refusal(path, "this record of earlier imports is damaged", remedy) from error
