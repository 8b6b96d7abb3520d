"""A build as it is kept in a file or a link. docs/reference/stored.md describes both."""

import base64
import json
import zlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any
from urllib.parse import parse_qs

from rulebinder.play.ruleset import Ruleset

FORMAT = 1
MOST_BYTES = 100_000
MOST_DEPTH = 8


class BuildError(ValueError):
    """Why a build cannot be opened, as a sentence for the player."""


@dataclass(frozen=True)
class Build:
    name: str = ""
    notes: str = ""
    inputs: Mapping[str, Any] = field(default_factory=dict)
    trackers: Mapping[str, int] = field(default_factory=dict)  # each one's change since its start


def read_build(ruleset: Ruleset, fields: Mapping[str, Any]) -> Build:
    """The build, with each renamed entry under its present id. Removed entries stay in it."""
    shape = {"name": str, "notes": str, "inputs": dict, "trackers": dict}
    parts: dict[str, Any] = {key: fields.get(key, kind()) for key, kind in shape.items()}
    for key, kind in shape.items():
        if not isinstance(parts[key], kind):
            raise BuildError(f'This build is damaged: its "{key}" cannot be read.')
    saved = parts["trackers"]
    if not all(type(change) is int for change in saved.values()):
        raise BuildError('This build is damaged: its "trackers" cannot be read.')
    # A count saved under the present id is newer than one under a former id.
    trackers = {_renamed(ruleset, key): change for key, change in saved.items()}
    trackers |= {key: change for key, change in saved.items() if key in trackers}
    return Build(parts["name"], parts["notes"], _renamed(ruleset, parts["inputs"]), trackers)


def read_file(ruleset: Ruleset, content: bytes) -> Build:
    return read_build(ruleset, read_record(ruleset, content))


def read_record(ruleset: Ruleset, content: bytes) -> dict[str, Any]:
    if len(content) > MOST_BYTES:
        raise BuildError(f"This is too large to be a build. The limit is {MOST_BYTES:,} bytes.")
    try:
        # Data bytes, json finds the encoding and skips a byte-order mark.
        record = json.loads(content)
        json.dumps(record, allow_nan=False)
    except (ValueError, RecursionError):
        raise BuildError("This file is damaged, or is not an exported build.") from None
    if not isinstance(record, dict) or type(record.get("format")) is not int:
        raise BuildError("This file is not an exported build.")
    if record["format"] > FORMAT:
        raise BuildError("This build comes from a newer version of the site. Reload and try again.")
    if record["format"] != FORMAT or "game" not in record:
        raise BuildError("This file is not an exported build.")
    if "inputs" not in record:
        raise BuildError('This file is not an exported build: it has no "inputs".')
    if record["game"] != ruleset.game.id and not _was_game(ruleset, record["game"]):
        raise BuildError(f'This build is for "{record["game"]}". Open it in that game’s builder.')
    return record


def write_link(ruleset: Ruleset, build: Build) -> str:
    """What follows the # in a link. zlib's checksum gives away a link that was changed or cut."""
    record = {"format": FORMAT, "game": ruleset.game.id, **asdict(build)}
    content = json.dumps(record, separators=(",", ":")).encode()
    if len(content) > MOST_BYTES:
        raise BuildError(f"This build is too large to share. The limit is {MOST_BYTES:,} bytes.")
    packed = base64.urlsafe_b64encode(zlib.compress(content, 9)).decode().rstrip("=")
    return f"v={FORMAT}&build={packed}"


def read_link(ruleset: Ruleset, fragment: str) -> Build:
    fields = {key: texts[0] for key, texts in parse_qs(fragment.lstrip("#")).items()}
    version = fields.get("v", "")[:9]
    if version.isdecimal() and int(version) > FORMAT:
        raise BuildError("This link comes from a newer version of the site. Reload and try again.")
    damaged = BuildError("This link is damaged or cut short. Ask for it again.")
    # Only letters and digits of the alphabet count, as chat apps add stops and break lines.
    letters = "".join(
        c for c in fields.get("build", "") if c.isascii() and (c.isalnum() or c in "-_")
    )
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(base64.urlsafe_b64decode(letters + "=="), MOST_BYTES + 1)
    except (ValueError, zlib.error):
        raise damaged from None
    if version != str(FORMAT) or not (unpacker.eof or len(content) > MOST_BYTES):
        raise damaged
    return read_file(ruleset, content)


def _was_game(ruleset: Ruleset, game: object) -> bool:
    """One that it extends, or its old name, which is known by its entries' former ids."""
    former = (old.partition("/")[0] for old in ruleset.former_ids)
    return game in (*former, *(base.id for base in ruleset.game.bases))


def _renamed(ruleset: Ruleset, value: Any, depth: int = 0) -> Any:
    if depth > MOST_DEPTH:
        raise BuildError(f"This build is nested too deeply. The limit is {MOST_DEPTH} levels.")
    if isinstance(value, dict):
        return {key: _renamed(ruleset, each, depth + 1) for key, each in value.items()}
    if isinstance(value, list):
        return [_renamed(ruleset, each, depth + 1) for each in value]
    return ruleset.locate(value) if isinstance(value, str) and value.count("/") == 2 else value
