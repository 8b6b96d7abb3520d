"""The games as players get them: as if what is for the GM had never been written."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from rulebinder.content.layers.games import WholeGame
from rulebinder.content.layers.memo import Memo
from rulebinder.content.layers.procedures import named_by
from rulebinder.content.layers.versions import Version
from rulebinder.content.schema.parsed import ParsedFile, reparsed
from rulebinder.content.yaml.document import Node, fields_of
from rulebinder.content.yaml.overlays import with_fields

_KEYS = ("gm", "gm_notes")
_LISTS = ("contents", "screen")
_MEANT_AS_SECRET = re.compile(
    r"\b(?:[gd]m|secret|hidden|private)(?:[ _-]?(?:notes?|only))?\W? *:", re.IGNORECASE
)

Finder = Callable[[str, str], str]  # the id that a name means in a game, or nothing


def is_secret(parsed: ParsedFile) -> bool:
    """An old commit is read with its mistakes, so a file that may have meant it counts."""
    if "gm" in parsed.own_fields:
        return False
    is_in_doubt = not parsed.is_valid and _MEANT_AS_SECRET.search(parsed.document.text)
    return parsed.data.get("gm") is True or bool(is_in_doubt)


def has_secrets(game: WholeGame) -> bool:
    return any(is_secret(each) or _secret_keys(each) for each in _files_of(game))


def for_players(games: list[WholeGame], find: Finder, memo: Memo) -> list[WholeGame]:
    # Browsers are sent a game's code whole, and games can share a file of it.
    code = {
        game.code.paths[name]
        for game in games
        for name in game.code.reach(named_by(filter(is_secret, _files_of(game))))
    }
    return [_game(game, code, find, memo) for game in games if not is_secret(game.parsed)]


def _files_of(game: WholeGame) -> list[ParsedFile]:
    return [game.parsed, *game.entries.values(), *(v.original for v in game.versions.values())]


def _game(game: WholeGame, secret_code: set[str], find: Finder, memo: Memo) -> WholeGame:
    hidden = {key for key, parsed in game.entries.items() if is_secret(parsed)}
    words = {key.split("/")[1] for key in game.entries.keys() - hidden}

    def public(parsed: ParsedFile, kinds: Iterable[str] = ()) -> ParsedFile:
        """`kinds` are words that it must not list."""
        named = (name for name in _names_listed(parsed) if hidden and name not in words)
        unlisted = frozenset([*kinds, *(name for name in named if find(name, game.id) in hidden)])
        return memo.call(_public, parsed, unlisted)

    entries = {key: public(each) for key, each in game.entries.items() if key not in hidden}
    others = (name for name, path in game.code.paths.items() if path not in secret_code)
    needed = game.code.reach([*named_by(entries.values()), *others])
    return replace(
        game,
        parsed=public(game.parsed, game.kinds.keys() - words),
        kinds={word: kind for word, kind in game.kinds.items() if word in words},
        entries=entries,
        code=replace(
            game.code, sources={k: v for k, v in game.code.sources.items() if k in needed}
        ),
        versions={k: _seen(v, entries[k], memo) for k, v in game.versions.items() if k in entries},
        original=game.original and public(game.original, game.kinds.keys() - words),
    )


def _names_listed(parsed: ParsedFile) -> set[str]:
    """What may name an entry and be no link: in `contents`, on a `screen` or in an example."""
    fields = fields_of(parsed.document.root)
    chapters = (each for key in _LISTS if key in parsed.data for each in _items(fields[key]))
    parts = [fields_of(each).get("entries") for each in chapters]
    return {word for part in (*parts, fields.get("examples")) if part for word in _words(part)}


def _items(node: Node) -> list[Node]:
    return node.value if isinstance(node.value, list) else []


def _words(node: Node) -> Iterator[str]:
    yield from [node.value] if isinstance(node.value, str) else ()
    for part in (*_items(node), *fields_of(node).values()):
        yield from _words(part)


def _seen(version: Version, parsed: ParsedFile, memo: Memo) -> Version:
    """An entry that a layer has revealed has no earlier version that players may see."""
    if is_secret(version.original):
        return Version(parsed, parsed, version.changed_by or version.first, None, version.is_banned)
    own = version.own if version.own and version.own.file == parsed.file else None
    return replace(
        version, parsed=parsed, original=memo.call(_public, version.original, frozenset()), own=own
    )


def _secret_keys(parsed: ParsedFile) -> list[str]:
    return [key for key in _KEYS if key in parsed.data and key not in parsed.own_fields]


def _public(parsed: ParsedFile, unlisted: frozenset[str]) -> ParsedFile:
    keys = _secret_keys(parsed)
    if not (keys or unlisted) or not parsed.has_fields:
        return parsed
    fields = {k: node for k, node in fields_of(parsed.document.root).items() if k not in keys}
    for key in parsed.data.keys() & _LISTS if unlisted and not parsed.own_fields else ():
        kept = filter(None, (_chapter(each, unlisted) for each in _items(fields[key])))
        fields[key] = replace(fields[key], value=list(kept))
    if unlisted and "examples" in parsed.data:
        told = [each for each in _items(fields["examples"]) if unlisted.isdisjoint(_words(each))]
        fields["examples"] = replace(fields["examples"], value=told)
    public = reparsed(parsed, with_fields(parsed.document, fields))
    return replace(public, guessed_names=parsed.guessed_names)


def _chapter(chapter: Node, unlisted: frozenset[str]) -> Node | None:
    """One that holds only secrets goes, as its name would give them away."""
    fields = fields_of(chapter)
    listed = _items(fields["entries"]) if "entries" in fields else []
    kept = [item for item in listed if item.value not in unlisted]
    had_any = bool(listed) or "table" in fields
    if "table" in fields and fields["table"].value in unlisted:
        fields = {key: node for key, node in fields.items() if key not in ("table", "columns")}
    fields |= {"entries": replace(fields["entries"], value=kept)} if listed else {}
    return replace(chapter, value=fields) if kept or "table" in fields or not had_any else None
