"""The `entry` that a kind's macro is given. Its public members are listed in the manual."""

from collections.abc import Iterable

from markupsafe import Markup, escape

from rulebinder.content.wording import suggest
from rulebinder.model import Data
from rulebinder.render.entry import fields
from rulebinder.render.entry.effects import draw_effects, draw_uses
from rulebinder.render.entry.figures import shown_fields
from rulebinder.render.entry.scope import Scope

_TILE_LENGTH = 14
_STAT_LENGTH = 120
_COMMON = {"requires": Scope.requirements, "uses": draw_uses, "effects": draw_effects}


class EntryView:
    """Remembers what the macro has shown, so that `rest` can show whatever it left out."""

    def __init__(self, scope: Scope) -> None:
        self.scope, self._entry = scope, scope.entry
        self._fields = {field.key: field for field in scope.catalog.kind(scope.entry).fields}
        self._shown: set[str] = set()
        self._labels: dict[str, str] = {}
        self._drawn: dict[str, Markup] = {}
        self.name = scope.entry.name
        self.data: Data = scope.catalog.written(scope.entry)
        self._values = shown_fields(scope.catalog, scope.entry)

    def has(self, key: str) -> bool:
        return self._values.get(key) not in (None, "", [], {})

    def label(self, key: str) -> str:
        title = key.title() if key in _COMMON else self._fields[self._known(key)].title
        return self._labels.setdefault(key, title)

    def field(self, key: str) -> Markup:
        self._shown.add(key)
        if not self.has(key):
            self._known(key)
            return Markup()
        if key in _COMMON:
            html = _COMMON[key](self.scope)
        else:
            schema = self._fields[key].schema if key in self._fields else {}
            html = fields.draw(self.scope, self._values[key], schema)
        return self._drawn.setdefault(key, html)

    def text(self) -> Markup:
        self._shown.add("text")
        if not self._entry.text:
            return Markup()
        return Markup('<div class="rb-text">{}</div>').format(self.scope.text(self._entry.text))

    def tiles(self, *keys: str) -> Markup:
        """Short figures side by side. With no keys, every short field not yet shown."""
        chosen = keys or [key for key in self._unshown() if self._length(key) <= _TILE_LENGTH]
        return self._block("rb-stats rb-stats--tiles", chosen)

    def stats(self, *keys: str) -> Markup:
        """Labelled lines. With no keys, the requirements and every one-line field not yet shown."""
        lines = [key for key in self._unshown() if self._length(key) <= _STAT_LENGTH]
        return self._block("rb-stats", keys or ["requires", *lines, "uses"])

    def hide(self, *keys: str) -> Markup:
        """Leaves fields to the lists."""
        self._shown.update(keys)
        return Markup()

    def rest(self) -> Markup:
        text = Markup() if "text" in self._shown else self.text()
        return text + self._block("rb-stats", ["requires", *self._unshown(), "uses", "effects"])

    def labelled(self) -> list[tuple[str, Markup]]:
        """The stat block: each field that was shown under its label."""
        return [(self._labels[key], self._drawn[key]) for key in self._drawn if key in self._labels]

    def _block(self, classes: str, keys: Iterable[str]) -> Markup:
        rows = "".join(self._row(key) for key in keys if self.has(key) and key not in self._shown)
        return Markup(f'<dl class="{classes}">{rows}</dl>' if rows else "")

    def _row(self, key: str) -> str:
        html, value = self.field(key), self._values[key]
        if not html:
            return ""
        label = escape(self.label(key))
        # A flag that is off says nothing, unless it is on for most entries.
        if value is False and key in self._fields and not self._fields[key].schema.get("default"):
            return ""
        is_flag = value is True and self.scope.medium == "paper"
        return f"<div><dt>{label}</dt> <dd>{'' if is_flag else html}</dd></div>"

    def _unshown(self) -> list[str]:
        """A field that the text quotes counts as shown."""
        unshown = (key for key in self._fields if self.has(key) and key not in self._shown)
        return [key for key in unshown if f"[[={key}]]" not in self._entry.text]

    def _length(self, key: str) -> int:
        value = self._values[key]
        items = value if isinstance(value, list) else [value]
        if any(isinstance(item, list | dict) for item in items):
            return _STAT_LENGTH + 1
        return len(", ".join(map(str, items)))

    def _known(self, key: str) -> str:
        known = self.scope.catalog.kind(self.scope.entry).schema["properties"]
        if key not in known:
            hint = "".join(f'; did you mean "{word}"?' for word in suggest(key, known)[:1])
            raise LookupError(f'this kind has no field "{key}"{hint}')
        return key
