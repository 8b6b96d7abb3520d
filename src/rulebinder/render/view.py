"""The `entry` that a kind's macro is given. Its public members are listed in the manual."""

import re
from collections.abc import Iterable

from markupsafe import Markup, escape

from rulebinder.content.model import Data
from rulebinder.content.names import suggest
from rulebinder.render.scope import Scope

_TILE_LENGTH = 14
_STAT_LENGTH = 120


class EntryView:
    """Remembers what the macro has shown, so that `rest` can show whatever it left out."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._fields = {field.key: field for field in scope.catalog.kind(scope.entry).fields}
        self._shown: set[str] = set()
        self.name = scope.entry.name
        self.data: Data = scope.entry.data

    def has(self, key: str) -> bool:
        return self.data.get(key) not in (None, "", [], {})

    def label(self, key: str) -> str:
        common = {"requires": "Requires", "uses": "Uses", "effects": "Effects"}
        return common.get(key) or self._fields[self._known(key)].title

    def field(self, key: str) -> Markup:
        self._shown.add(key)
        if not self.has(key):
            self._known(key)
            return Markup()
        drawn = {"requires": self._scope.requirements, "uses": self._uses, "effects": self._effects}
        return drawn[key]() if key in drawn else self._scope.field(key)

    def text(self) -> Markup:
        self._shown.add("text")
        if not self.has("text"):
            return Markup()
        return Markup('<div class="rb-text">{}</div>').format(self._scope.text(self.data["text"]))

    def tiles(self, *keys: str) -> Markup:
        """Short figures side by side. With no keys, every short field not yet shown."""
        chosen = keys or [key for key in self._waiting() if self._length(key) <= _TILE_LENGTH]
        return self._block("rb-stats rb-stats--tiles", chosen)

    def stats(self, *keys: str) -> Markup:
        """Labelled lines. With no keys, the requirements and every one-line field not yet shown."""
        lines = [key for key in self._waiting() if self._length(key) <= _STAT_LENGTH]
        return self._block("rb-stats", keys or ["requires", *lines, "uses"])

    def hide(self, *keys: str) -> Markup:
        """Leaves fields to the lists."""
        self._shown.update(keys)
        return Markup()

    def rest(self) -> Markup:
        text = Markup() if "text" in self._shown else self.text()
        return text + self._block("rb-stats", ["requires", *self._waiting(), "uses", "effects"])

    def _block(self, classes: str, keys: Iterable[str]) -> Markup:
        rows = "".join(
            f"<div><dt>{escape(self.label(key))}</dt> <dd>{self.field(key)}</dd></div>"
            for key in keys
            if self.has(key) and key not in self._shown
        )
        return Markup(f'<dl class="{classes}">{rows}</dl>' if rows else "")

    def _waiting(self) -> list[str]:
        """A field that the text quotes is not shown again unasked."""
        text = self.data.get("text", "")
        unshown = (key for key in self._fields if self.has(key) and key not in self._shown)
        return [key for key in unshown if f"[[={key}]]" not in text]

    def _length(self, key: str) -> int:
        value = self.data[key]
        items = value if isinstance(value, list) else [value]
        if any(isinstance(item, list | dict) for item in items):
            return _STAT_LENGTH + 1
        return len(", ".join(map(str, items)))

    def _known(self, key: str) -> str:
        known = self._scope.catalog.kind(self._scope.entry).schema["properties"]
        if key not in known:
            hint = "".join(f'; did you mean "{word}"?' for word in suggest(key, known)[:1])
            raise LookupError(f'this kind has no field "{key}"{hint}')
        return key

    def _uses(self) -> Markup:
        uses = self.data["uses"]
        per = f" per {uses['per']}" if uses.get("per") else ""
        return escape(f"{self._in_words(uses.get('times', 1))}{per}")

    def _effects(self) -> Markup:
        items = "".join(f"<li>{self._effect(effect)}</li>" for effect in self.data["effects"])
        return Markup(f'<ul class="rb-effects">{items}</ul>')

    def _effect(self, effect: Data) -> Markup:
        amount = self._in_words(effect["add"])
        signed = f"−{amount[1:]}" if amount.startswith("-") else f"+{amount.lstrip('+')}"
        target = self._scope.value_name(effect["to"])
        subject = f" ({effect['of']})" if effect.get("of") else ""
        drawn = Markup("<strong>{}</strong> {}{}").format(signed, target, subject)
        return drawn + ", " + self._scope.inline(effect["when"]) if effect.get("when") else drawn

    def _in_words(self, notation: object) -> str:
        """Notation with the entry's own numbers filled in, and values by their names."""
        constants = {**self.data, **self.data.get("numbers", {})}
        values = self._scope.game.data.get("values", {})

        def word(found: re.Match[str]) -> str:
            key = found[0]
            if isinstance(constants.get(key), int | str):
                return str(constants[key])
            if key in self.data.get("values", {}):
                return str(self.data["values"][key].get("name", key))
            return self._scope.value_name(key) if key in values else key

        return re.sub(r"\b[a-z_][a-z0-9_]*", word, str(notation)).replace("*", "×")
