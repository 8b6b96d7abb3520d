"""Which entries to print: any mix of ids, prefixes, page addresses, files and binder links."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

from rulebinder.content import Catalog
from rulebinder.content.layers.folders import BASES
from rulebinder.content.wording import suggest
from rulebinder.model import Entry, Game
from rulebinder.model.names import fold
from rulebinder.printing.filters import filtered
from rulebinder.printing.settings import PrintError

_LINK_VERSION = "1"


@dataclass(frozen=True)
class Selection:
    games: tuple[Game, ...] = ()  # asked for whole
    picked: tuple[Entry, ...] = ()  # in the order asked for

    @property
    def entries(self) -> tuple[Entry, ...]:
        whole = (entry for game in self.games for entry in in_order_of_play(game))
        return tuple(dict.fromkeys([*whole, *self.picked]))


def in_order_of_play(game: Game) -> list[Entry]:
    return allowed(entry for chapter in game.contents for entry in chapter.entries)


def allowed(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if not entry.is_banned]


def select(catalog: Catalog, words: Iterable[str], site_url: str = "") -> Selection:
    """With no words, every game. Reports every unknown word at once."""
    known = _known(catalog)
    games: list[Game] = []
    picked: list[Entry] = []
    unknown: list[str] = []
    names = [name for word in words for name in _unpack(word)]
    for word in names or catalog.games:
        address, _, query = word.partition("#")[0].partition("?")
        key = _key(catalog, address, site_url)
        game_id, _, kind = key.partition("/")
        if key in catalog.games:
            games.append(catalog.games[key])
        elif query and game_id in catalog.games and kind in catalog.games[game_id].kinds:
            game = catalog.games[game_id]
            picked += filtered(catalog, game, game.kinds[kind], query)
        elif key in known:
            picked += known[key]
        else:
            unknown.append(_unknown(catalog, word, key, known))
    if unknown:
        raise PrintError("\n".join(unknown))
    selection = Selection(tuple(dict.fromkeys(games)), tuple(dict.fromkeys(allowed(picked))))
    if not selection.entries:
        raise PrintError(f"there are no entries to print{', as these are banned' * bool(picked)}.")
    return selection


def _known(catalog: Catalog) -> dict[str, list[Entry]]:
    known: dict[str, list[Entry]] = {}
    for game in catalog.games.values():
        for entry in (each for chapter in game.contents for each in chapter.entries):
            for key in (f"{game.id}/{entry.kind}", entry.id, *entry.former_ids, entry.path.lower()):
                known.setdefault(key, []).append(entry)
    return known


def _unpack(word: str) -> Iterator[str]:
    """The ids in a binder's share link. Any other word is itself."""
    page, _, fragment = word.strip().partition("#")
    fields = parse_qs(fragment)
    if "pins" not in fields and "v" not in fields:
        yield word
    elif fields.get("v") != [_LINK_VERSION]:
        raise PrintError(f"this binder link is not version {_LINK_VERSION}, so it cannot be read.")
    elif pins := [pin for pin in fields.get("pins", [""])[0].split(",") if pin]:
        yield from pins
    else:
        raise PrintError(f"the link to {page or 'the binder'} holds no entries. Put it in quotes.")


def _key(catalog: Catalog, word: str, site_url: str) -> str:
    key = word.strip()
    if key.startswith(("http://", "https://")):
        path = unquote(key).split("/", 3)[3:]
        key = "/".join(["", *path]).removeprefix(urlsplit(site_url).path.rstrip("/") + "/")
    key = Path(key.replace("\\", "/")).as_posix().strip("/").lower()
    # A folder under content/, as a shell completes it.
    folder = key.removeprefix("content/")
    return folder if folder.count("/") < 2 and folder.split("/")[0] in catalog.games else key


def _unknown(catalog: Catalog, word: str, key: str, known: dict[str, list[Entry]]) -> str:
    if catalog.for_gm and key in catalog.for_gm.parsed:
        return f'"{word}" is for the GM only\n  To print it, add --gm.'
    game_id = key.removeprefix(f"{BASES}/").partition("/")[0]
    layers = [game.id for game in catalog.games.values() if game_id in (b.id for b in game.bases)]
    if layers and game_id not in catalog.games:
        return f'"{game_id}" is a base, which has no pages\n  Print {" or ".join(layers)} instead.'
    last = fold(key.rpartition("/")[2])
    by_name: dict[str, list[str]] = {}
    for entry in catalog.entries.values():
        for name in {fold(name) for name in (entry.slug, entry.name, *entry.aliases)}:
            by_name.setdefault(name, []).append(entry.id)
    ids = [*catalog.games, *(name for name in known if not name.startswith("content/"))]
    close = (
        by_name.get(last)
        or suggest(key, [name for name in ids if name.count("/") == key.count("/")])
        or [found for name in suggest(last, by_name) for found in by_name[name]]
    )
    advice = (
        f"Did you mean {' or '.join(close[:3])}?"
        if close
        else f"An id is game/kind/slug, and the games are {', '.join(catalog.games)}."
    )
    return f'no entry, kind or game has the id "{word}"\n  {advice}'
