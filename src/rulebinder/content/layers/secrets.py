"""The games as players get them: as if what is for the GM had never been written."""

import ast
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from rulebinder.content.layers.games import WholeGame
from rulebinder.content.layers.memo import Memo
from rulebinder.content.layers.versions import Version
from rulebinder.content.schema.parsed import ParsedFile, reparsed
from rulebinder.content.yaml.document import Node, fields_of
from rulebinder.content.yaml.overlays import with_fields
from rulebinder.model.roll_decoding import several

_KEYS = ("gm", "gm_notes")
_MEANT_AS_SECRET = re.compile(r"^\W*gm\W*:(?! *(?:false|no)\b)", re.MULTILINE | re.IGNORECASE)

Finder = Callable[[str, str], str]  # the id that a name means in a game, or nothing


def is_secret(parsed: ParsedFile) -> bool:
    """An old commit is read with its mistakes, so a file that may have meant it counts."""
    if "gm" in parsed.own_fields:
        return False
    if parsed.is_valid or "gm" in parsed.data:
        return parsed.data.get("gm") is True
    return bool(_MEANT_AS_SECRET.search(parsed.document.text))


def has_secrets(game: WholeGame) -> bool:
    originals = (version.original for version in game.versions.values())
    files = (game.parsed, *game.entries.values(), *originals)
    return any(is_secret(each) or _secret_keys(each) for each in files)


def for_players(game: WholeGame, find: Finder, memo: Memo) -> WholeGame:
    hidden = {key: parsed for key, parsed in game.entries.items() if is_secret(parsed)}
    entries = {k: memo.call(_public, each) for k, each in game.entries.items() if k not in hidden}
    words = {key.split("/")[1] for key in entries}
    lists = (each for key in ("contents", "screen") for each in game.parsed.data.get(key, ()))
    items = {item for chapter in lists for item in chapter.get("entries", ())}
    unlisted = {item for item in items - words if find(item, game.id) in hidden}
    unlisted |= game.kinds.keys() - words
    unused = _only_for(hidden.values(), entries.values(), game.procedures)
    return replace(
        game,
        parsed=memo.call(_public, game.parsed, frozenset(unlisted)),
        kinds={word: kind for word, kind in game.kinds.items() if word in words},
        entries=entries,
        procedures={name: code for name, code in game.procedures.items() if name not in unused},
        versions={k: _seen(v, entries[k], memo) for k, v in game.versions.items() if k in entries},
        original=game.original and memo.call(_public, game.original, frozenset(unlisted)),
    )


def _seen(version: Version, parsed: ParsedFile, memo: Memo) -> Version:
    """An entry that a layer has revealed has no earlier version that players may see."""
    if is_secret(version.original):
        return Version(parsed, parsed, version.changed_by or version.first, None, version.is_banned)
    own = version.own if version.own and version.own.file == parsed.file else None
    return replace(version, parsed=parsed, original=memo.call(_public, version.original), own=own)


def _secret_keys(parsed: ParsedFile) -> list[str]:
    return [key for key in _KEYS if key in parsed.data and key not in parsed.own_fields]


def _public(parsed: ParsedFile, unlisted: frozenset[str] = frozenset()) -> ParsedFile:
    keys = _secret_keys(parsed)
    if not (keys or unlisted) or not parsed.has_fields:
        return parsed
    fields = {k: node for k, node in fields_of(parsed.document.root).items() if k not in keys}
    for key in ("contents", "screen") if unlisted else ():
        if key in parsed.data and isinstance(chapters := fields[key].value, list):
            kept = filter(None, (_chapter(each, unlisted) for each in chapters))
            fields[key] = replace(fields[key], value=list(kept))
    public = reparsed(parsed, with_fields(parsed.document, fields))
    return replace(public, guessed_names=parsed.guessed_names)


def _chapter(chapter: Node, unlisted: frozenset[str]) -> Node | None:
    """One that holds only secrets goes, as its name would give them away."""
    fields = fields_of(chapter)
    listed = fields["entries"].value if "entries" in fields else []
    kept = [item for item in listed if isinstance(item, Node) and item.value not in unlisted]
    had_any = bool(listed) or "table" in fields
    if "table" in fields and fields["table"].value in unlisted:
        fields = {key: node for key, node in fields.items() if key not in ("table", "columns")}
    fields |= {"entries": replace(fields["entries"], value=kept)} if listed else {}
    return replace(chapter, value=fields) if kept or "table" in fields or not had_any else None


def _only_for(
    hidden: Iterable[ParsedFile], shown: Iterable[ParsedFile], code: Mapping[str, str]
) -> set[str]:
    """The modules that no public entry needs. Browsers are sent all the others as source."""

    def named(files: Iterable[ParsedFile]) -> set[str]:
        return {name for each in files for name in several(each.data.get("procedure") or [])}

    def reach(names: set[str]) -> set[str]:
        found: set[str] = set()
        while new := names & code.keys() - found:
            found |= new
            names = {each for name in new for each in _imported(code[name])}
        return found

    secret = reach(named(hidden))
    return secret - reach(named(shown) | code.keys() - secret) if secret else set()


def _imported(source: str) -> set[str]:
    with suppress(SyntaxError, ValueError, RecursionError):  # a broken file is reported elsewhere
        imports = [n for n in ast.walk(ast.parse(source)) if isinstance(n, ast.ImportFrom)]
        return {each.module or name.name for each in imports if each.level for name in each.names}
    return set()
