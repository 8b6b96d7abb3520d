"""An entry's fields as players know them: under their own labels, with no notation or markup."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import takewhile
from typing import Any

from rulebinder.content import Catalog
from rulebinder.content.markdown import field_value, split_quote
from rulebinder.history.edits import ban_of, leaves, one_line, without_marks
from rulebinder.model import Data, Entry, Game
from rulebinder.model.names import label_of
from rulebinder.play.values import Names
from rulebinder.play.words import condition_in_words, in_words

# What only an author or the site's code reads.
_UNSEEN = ("examples", "formerly", "procedure", "format", "shown", "colour", "cover", "screen")
_UNSEEN_IN_ITEMS = ("id", "needs", "label")
_NOTATION = ("roll", "formula", "pick", "hold", "cost", "add", "times", "reroll", "first")
_PARTS = {
    **{"text": "", "formula": "", "times": "", "default": "at the start", "min": "lowest"},
    **{"roll": "", "when": "if"},
    **{"max": "highest", "pick": "picks", "hold": "picks to hold", "chooser": "who picks"},
}
_STRUCK = re.compile(r"~~(?=\S)[^~]+~~ ?")
_BY_ADDRESS = re.compile(r"!?\[\[\??([\w-]+(?:/[\w-]+){1,2})\]\]")
_QUOTE = re.compile(r"\[\[=([^\[\]]*)\]\]")


def for_readers(catalog: Catalog, owner: Entry | Game) -> dict[str, str]:
    """Each value as text, under a label such as "Outcome 20+, picks"."""
    return Reader(catalog, owner).fields() | ban_of(owner)


class Reader:
    def __init__(self, catalog: Catalog, owner: Entry | Game) -> None:
        entry = owner if isinstance(owner, Entry) else None
        self._game = catalog.games[entry.game if entry else owner.id]
        self.data, self._names = catalog.written(owner), Names(self._game, entry)
        self._catalog = catalog
        self._rolls = entry.rolls if entry else {}
        self._own = {field.key: field for field in catalog.kind(entry).fields} if entry else {}

    def fields(self) -> dict[str, str]:
        found: dict[str, str] = {}
        for path, value in leaves((), self.data):
            if self.is_seen(path) and (text := self.words(path, value)):
                label = self.title(path)
                found[label] = f"{found[label]}; {text}" if label in found else text
        return found

    def is_seen(self, path: tuple[str, ...]) -> bool:
        return path[0] in self._own or not (path[0] in _UNSEEN or path[-1] == "shown")

    def is_of_a_roll(self, path: tuple[str, ...]) -> bool:
        return path[0] not in self._own and len(path) == (3 if path[0] == "rolls" else 1)

    def title(self, path: tuple[str, ...]) -> str:
        return ", ".join(filter(None, self._label(path, self.data)))

    def _label(self, path: tuple[str, ...], data: Data) -> Iterator[str]:
        match path:
            case (key, *rest) if key in self._own and data is self.data:
                yield self._own[key].title
            case ("rolls", key, *inner):
                roll = data["rolls"][key]
                yield roll.get("name") or label_of(key)
                parts = self._label(tuple(inner), roll) if inner not in ([], ["roll"]) else ()
                yield from (part[:1].lower() + part[1:] for part in parts)
                return
            case ("gm" | "gm_notes" as key, *rest):
                yield "For the GM only" if key == "gm" else "GM’s notes"
            case ("label", *rest):  # readers know it only as the roll
                yield "Roll"
            case ("values", key, *rest):
                yield data["values"][key].get("name") or label_of(key)
            case ("outcomes", "order"):
                yield "Outcomes"
                return
            case ("numbers" | "effects" | "pools", key, *rest):
                yield label_of(key)
            case ("outcomes" | "rows" | "also" as group, key, *rest):
                yield f"{label_of(group).removesuffix('s')} {key}"
            case _:
                yield label_of(path[0])
                rest = list(path[1:])
        yield from (_PARTS.get(key, key.replace("_", " ")) for key in rest)

    def words(self, path: tuple[str, ...], value: Any) -> str:
        if isinstance(value, list):
            return " · ".join(filter(None, (self.words(path, item) for item in value)))
        if isinstance(value, Mapping):
            return self._item(path, value)
        field = self._own.get(path[0])
        is_notation = (
            field.schema.get("format") == "dice"
            if field
            else path[-1] in _NOTATION or path[0] == "numbers" or path[-2:-1] == ("choices",)
        )
        roll = None if field else self._rolls.get(path[1] if path[0] == "rolls" else "")
        pools = roll.every_pool if roll else {}
        if roll and path[-1] == "when" and path[0] != "effects" and value:
            return condition_in_words(value, self._names, pools)
        is_pool = bool(roll) and path[-2:-1] == ("pools",)
        if (is_notation or is_pool) and isinstance(value, str):
            above = dict(takewhile(lambda pair: pair[0] not in path[-2:], pools.items()))
            return in_words(value, self._names, above)
        text = _BY_ADDRESS.sub(self._named, _STRUCK.sub("", one_line(value)))
        return without_marks(_QUOTE.sub(self._quoted, text))

    def _named(self, link: re.Match[str]) -> str:
        entry = self._catalog.entries.get(self._catalog.index.find(link[1], self._game.id))
        return entry.name if entry else link[0]

    def _item(self, path: tuple[str, ...], item: Data) -> str:
        """One of a list, such as an effect, a requirement or an option."""
        parts = {k: self.words((*path, k), v) for k, v in item.items() if k not in _UNSEEN_IN_ITEMS}
        match path[0], item:
            case "requires", {"any": list(choices)}:
                return " or ".join(self.words(path, each) for each in choices)
            case "requires", {"value": str(key), "min": least}:
                return f"{self._game.label(key)} {least} or more"
            case "effects", {"to": str(key), "add": _}:
                amount = parts["add"] if parts["add"][0] in "-−" else f"+{parts['add']}"
                said = self._game.label(key), amount, parts.get("of"), parts.get("when")
                return " ".join(filter(None, said))
        text = parts.pop("text", "")
        details = ", ".join(f"{key.replace('_', ' ')}: {part}" for key, part in parts.items())
        return f"{text} ({details})" if text and details else text or details

    def _quoted(self, quote: re.Match[str]) -> str:
        """Its figure. Another entry may not have been read, so one of its figures goes by name."""
        other, path = split_quote(quote[1])
        with suppress(KeyError):
            if not other and "[[=" not in str(value := field_value(self.data, path)):
                return self.words(tuple(path.split(".")), value)
        name = path.rpartition(".")[2].replace("_", " ")
        return f"{other}’s {name}" if other else name
