"""Schemas for editors that use yaml-language-server, each with the common fields included."""

import json
from pathlib import Path
from typing import Any

from rulebinder.content.schema.kinds import Kinds
from rulebinder.content.schema.schema_files import builtin_schema
from rulebinder.content.slugs import slug
from rulebinder.content.yaml.files import Files
from rulebinder.model import Data, Kind

FOLDER = ".vscode/schemas"
SETTINGS = ".vscode/settings.json"


class SettingsError(Exception):
    """The editor's settings cannot be updated without losing something in them."""


def game_folders(root: Path) -> dict[str, str]:
    """The path of each game's folder, by its id."""
    return {slug(item.name): item.path for item in Files(root).within("content") if item.is_folder}


def schema_path(kinds: Kinds, game_id: str, word: str) -> str:
    return f"{FOLDER}/{game_id}.{word}.json" if kinds.get(word).for_one_game else _shared(word)


def editor_files(root: Path) -> tuple[dict[str, str], dict[str, list[str]]]:
    """Each schema's text by its path, and the files that each one describes."""
    schemas = {_shared("_entry"): builtin_schema("entry"), _shared("_game"): builtin_schema("game")}
    folders: dict[str, list[str]] = {}
    games = game_folders(root)
    for game_id, folder in games.items():
        kinds = Kinds(Files(root), game_id)
        for word in kinds.words:
            path = schema_path(kinds, game_id, word)
            schemas[path] = _with_common_fields(kinds.get(word).kind)
            folders.setdefault(path, []).append(f"{folder}/{word}")
    patterns = {_shared("_game"): ["content/*/game.{yaml,yml}"]}
    for path, found in sorted(folders.items()):
        word = found[0].rpartition("/")[2]
        is_for_all = path == _shared(word) and len(found) == len(games)
        found = [f"content/*/{word}"] if is_for_all else found
        patterns[path] = [f"{folder}/*.{{yaml,yml}}" for folder in found]
    texts = {
        path: json.dumps(_as_typed(schema), ensure_ascii=False) + "\n"
        for path, schema in schemas.items()
    }
    return texts, patterns


def write_editor_files(root: Path) -> None:
    texts, patterns = editor_files(root)
    (root / FOLDER).mkdir(parents=True, exist_ok=True)
    for path, text in texts.items():
        (root / path).write_bytes(text.encode())
    try:
        saved = (root / SETTINGS).read_bytes() if (root / SETTINGS).exists() else b"{}"
        settings = json.loads(saved)
        others = {k: v for k, v in settings.get("yaml.schemas", {}).items() if FOLDER not in k}
    except (ValueError, AttributeError) as error:
        raise SettingsError(
            f"{SETTINGS} has comments or a mistake in it, so it was left alone. Put this in it:\n"
            f'"yaml.schemas": {json.dumps(patterns, indent=2)}'
        ) from error
    settings["yaml.schemas"] = others | patterns
    (root / SETTINGS).write_bytes(json.dumps(settings, indent=2).encode() + b"\n")


def _shared(word: str) -> str:
    return f"{FOLDER}/{word}.json"


def _with_common_fields(kind: Kind) -> Data:
    common = builtin_schema("entry")
    own = {field.key for field in kind.fields}
    shared = (key for key in common["properties"] if key not in own)
    refs = {key: {"$ref": f"_entry.json#/properties/{key}"} for key in shared}
    own_parts = {k: v for k, v in kind.schema["$defs"].items() if k not in common["$defs"]}
    return {**kind.schema, "properties": kind.schema["properties"] | refs, "$defs": own_parts}


def _as_typed(schema: Any) -> Any:
    """Rulebinder reads `name: 1984` as text, so the editor must not call it a mistake."""
    if isinstance(schema, list):
        return [_as_typed(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    loosened = {key: _as_typed(part) for key, part in schema.items() if key != "$id"}
    types = [schema["type"]] if isinstance(schema.get("type"), str) else schema.get("type")
    if isinstance(types, list) and "string" in types and "number" not in types:
        loosened["type"] = [*types, "number"]
    return loosened
