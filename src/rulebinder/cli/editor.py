"""Schemas for editors that use yaml-language-server, each with the common fields included."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from rulebinder.content.layers.games import site_stacks
from rulebinder.content.layers.kinds import StackedKinds, kinds_of_new_game
from rulebinder.content.schema.schema_files import builtin_schema
from rulebinder.content.slugs import slug
from rulebinder.content.yaml.files import Files
from rulebinder.model import Data, Kind
from rulebinder.model.game import BUILDER
from rulebinder.model.roll_decoding import several

FOLDER = ".vscode/schemas"
SETTINGS = ".vscode/settings.json"
SHEET_SCHEMA = f"{FOLDER}/_{BUILDER}.json"


class SettingsError(Exception):
    """The editor's settings cannot be updated without losing something in them."""


def game_folders(root: Path) -> dict[str, str]:
    """The path of each game's folder, by its id."""
    return {slug(item.name): item.path for item in Files(root).within("content") if item.is_folder}


def kinds_of(root: Path) -> dict[str, StackedKinds]:
    """For each folder under `content/`, even one that has no file yet."""
    files = Files(root)
    stacks = site_stacks(files)
    return {
        key: StackedKinds(stacks[key]) if key in stacks else kinds_of_new_game(files, key, path)
        for key, path in game_folders(root).items()
    }


def schema_path(kinds: StackedKinds, game_id: str, word: str) -> str:
    is_own = kinds.get(word).for_one_game or kinds.is_inherited(word)
    return f"{FOLDER}/{game_id}.{word}.json" if is_own else _shared(word)


def schema_comment(path: str, schema: str) -> str:
    """The first line of the file at `path`, for editors that do not read the settings."""
    return f"# yaml-language-server: $schema={'../' * path.count('/')}{schema}\n"


def editor_files(root: Path) -> tuple[dict[str, str], dict[str, list[str]]]:
    """Each schema's text by its path, and the files that each one describes."""
    schemas = {_shared(f"_{name}"): builtin_schema(name) for name in ("entry", "game", BUILDER)}
    folders: dict[str, list[str]] = {}
    games, has_changes = game_folders(root), False
    for game_id, kinds in kinds_of(root).items():
        for word in kinds.words:
            path, kind = schema_path(kinds, game_id, word), kinds.get(word).kind
            is_inherited = kinds.is_inherited(word)
            schemas[path] = _or_a_change(kind) if is_inherited else _with_common_fields(kind)
            has_changes |= is_inherited
            folders.setdefault(path, []).append(f"{games[game_id]}/{word}")
    if has_changes:
        schemas[_shared("_partial")] = _partial(builtin_schema("entry"))
        schemas[_shared("_game")] = _with_nulls_in_a_layer(builtin_schema("game"))
        schemas[SHEET_SCHEMA] = _partial(builtin_schema(BUILDER))
    patterns = {_shared(f"_{n}"): [f"content/*/{n}.{{yaml,yml}}"] for n in ("game", BUILDER)}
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


def refresh_editor_files(root: Path) -> None:
    with suppress(SettingsError):  # `rulebinder schemas` explains it
        write_editor_files(root)


def _shared(word: str) -> str:
    return f"{FOLDER}/{word}.json"


def _with_common_fields(kind: Kind, file: str = "_entry.json") -> Data:
    common = builtin_schema("entry")
    own = {field.key for field in kind.fields}
    shared = (key for key in common["properties"] if key not in own)
    refs = {key: {"$ref": f"{file}#/properties/{key}"} for key in shared}
    own_parts = {k: v for k, v in kind.schema["$defs"].items() if k not in common["$defs"]}
    return {**kind.schema, "properties": kind.schema["properties"] | refs, "$defs": own_parts}


def _or_a_change(kind: Kind) -> Data:
    """A file of an inherited kind holds a whole entry, or else a change to one."""
    whole = dict(_with_common_fields(kind))
    fields = _partial(_with_common_fields(kind, "_partial.json"))
    change = dict(builtin_schema("change"))
    changed = change["properties"]["change"] | {
        k: fields[k] for k in ("properties", "additionalProperties")
    }
    either = [change | {"properties": change["properties"] | {"change": changed}}, whole]
    return {"$schema": whole.pop("$schema"), "$defs": whole.pop("$defs"), "anyOf": either}


def _with_nulls_in_a_layer(game: Data) -> Data:
    return {**_partial(game), "type": "object", "required": game["required"]}


def _partial(schema: Any) -> Any:
    """As a change has it: nothing is required, and any field can be null."""
    if not isinstance(schema, dict):
        return schema
    loose = {
        key: part for key, part in schema.items() if key not in ("required", "dependentRequired")
    }
    for key in loose.keys() & {"properties", "$defs"}:
        loose[key] = {name: _partial(part) for name, part in loose[key].items()}
    if "additionalProperties" in loose:
        loose["additionalProperties"] = _partial(loose["additionalProperties"])
    if types := list(several(loose.get("type", []))):
        # A list of named things can be changed by their names.
        loose["type"] = list(dict.fromkeys([*types, *["object"] * ("array" in types), "null"]))
    for key, null in (("enum", None), ("anyOf", {"type": "null"})):
        loose |= {key: [*loose[key], null]} if key in loose else {}
    return loose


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
