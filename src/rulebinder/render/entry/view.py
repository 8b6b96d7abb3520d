"""The `entry` that a kind's macro is given. Its public members are listed in the manual."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from markupsafe import Markup, escape

from rulebinder.content.wording import suggest
from rulebinder.model import Data
from rulebinder.render.entry import fields
from rulebinder.render.entry.effects import draw_effects, draw_uses
from rulebinder.render.entry.figures import shown_fields
from rulebinder.render.entry.rows import draw_row
from rulebinder.render.entry.scope import Scope

_TILE_LENGTH = 14
_STAT_LENGTH = 120
_COMMON = {"requires": Scope.requirements, "uses": draw_uses, "effects": draw_effects}


class EntryView:
    """Remembers what the macro has shown, so that `rest` can show whatever it left out."""

    def __init__(self, scope: Scope) -> None:
        self.scope, self._entry = scope, scope.entry
        self._fields = {field.key: field for field in scope.catalog.kind(scope.entry).fields}
        self._shown = {key for key, field in self._fields.items() if field.is_hidden}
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
            own = self._fields.get(key)
            schema, title = (own.schema, own.title) if own else ({}, "")
            html = fields.draw(self.scope, self._values[key], schema, title)
        return self._drawn.setdefault(key, html)

    def text(self, words: object = None) -> Markup:
        """The entry's text, or else these words as paragraphs, with their links and dice."""
        if words is None:
            self._shown.add("text")
        text = self._entry.text if words is None else str(words)
        if not text:
            return Markup()
        return Markup('<div class="rb-text">{}</div>').format(self.scope.text(text))

    def inline(self, words: object) -> Markup:
        """Words for the middle of a line, with their links and dice."""
        return self.scope.inline(str(words))

    def tiles(self, *keys: str) -> Markup:
        """Short figures side by side. With no keys, every short field not yet shown."""
        chosen = keys or [key for key in self._loose() if self._length(key) <= _TILE_LENGTH]
        return self._block("rb-stats rb-stats--tiles", chosen)

    def stats(self, *keys: str) -> Markup:
        """Labelled lines. With no keys, the requirements and every one-line field not yet shown."""
        lines = [key for key in self._loose() if self._length(key) <= _STAT_LENGTH]
        return self._laid_out(keys or ["requires", *lines, "uses"])

    def group(self, name: str) -> Markup:
        """The fields with this `x-group`, as one row."""
        keys = [key for key in self._fields if self._group_of(key) == name]
        if not keys:
            raise LookupError(f'this kind has no "x-group" called "{name}"')
        cells: list[tuple[Markup, Markup]] = []
        for key in (key for key in keys if self.has(key) and key not in self._shown):
            html, value, schema = self.field(key), self._values[key], self._fields[key].schema
            label = escape(self.label(key))
            is_several = isinstance(value, Mapping)
            ordered = fields.in_schema_order(value, schema) if is_several else {}
            cells += fields.members(self.scope, ordered, schema) if is_several else [(label, html)]
        return draw_row(name, cells, self.scope.medium) if cells else Markup()

    def by_schema(self) -> Markup:
        """With no macro. A schema that has rows or a subtitle is followed field by field."""
        if not any(each.group or each.is_subtitle for each in self._fields.values()):
            return self.tiles() + self.stats()
        unshown, order = self._unshown(), self.scope.catalog.kind(self._entry).schema["properties"]
        subtitle = self._subtitle([key for key in unshown if self._fields[key].is_subtitle])
        keys = [key for key in order if key in unshown or key == "text"]
        at = keys.index("text")
        before = self._laid_out(["requires", *keys[:at], "uses"])
        # Or the text would read as part of the last action.
        before += Markup("<hr>") if self._entry.text and before.endswith("</section>") else ""
        block = before + self.text() + self._laid_out(keys[at + 1 :])
        return subtitle + Markup('<div class="rb-block">{}</div>').format(block)

    def hide(self, *keys: str) -> Markup:
        """Leaves fields to the lists."""
        self._shown.update(keys)
        return Markup()

    def rest(self) -> Markup:
        text = Markup() if "text" in self._shown else self.text()
        return text + self._laid_out(["requires", *self._unshown(), "uses", "effects"])

    def labelled(self) -> list[tuple[str, Markup]]:
        """The stat block: each field that was shown under its label."""
        return [(self._labels[key], self._drawn[key]) for key in self._drawn if key in self._labels]

    def _laid_out(self, keys: Iterable[str]) -> Markup:
        """Labelled lines, broken by rows and by named paragraphs."""
        parts = []
        for is_line, run in groupby(filter(self.has, keys), self._is_line):
            if is_line:
                parts.append(self._block("rb-stats", run))
            else:
                parts += (
                    self.group(g) if (g := self._group_of(k)) else self._paragraphs(k) for k in run
                )
        return Markup().join(parts)

    def _paragraphs(self, key: str) -> Markup:
        if key in self._shown:
            return Markup()
        section = Markup('<section class="rb-named-parts"><h{0}>{1}</h{0}>{2}</section>')
        return section.format(min(self.scope.level + 1, 6), self.label(key), self.field(key))

    def _subtitle(self, keys: Iterable[str]) -> Markup:
        parts = []
        for key in keys:
            html, value, label = self.field(key), self._values[key], escape(self.label(key))
            if isinstance(value, bool):
                parts += [label] if value else []
            else:  # a number alone would not say what it is
                parts.append(label + " " + html if isinstance(value, int | float) else html)
        line = Markup(" · ").join(parts)
        return line and Markup('<p class="rb-subtitle"><em>{}</em></p>').format(line)

    def _group_of(self, key: str) -> str:
        return self._fields[key].group if key in self._fields else ""

    def _is_line(self, key: str) -> bool:
        own = self._fields.get(key)
        return not (own and (own.group or fields.is_run_in(self._values[key], own.schema)))

    def _loose(self) -> list[str]:
        return [key for key in self._unshown() if not self._group_of(key)]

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
