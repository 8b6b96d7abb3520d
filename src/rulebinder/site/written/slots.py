"""Holds macro output aside while MkDocs reads a page, so that Markdown never rewrites it."""

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from markupsafe import Markup

from rulebinder.render.entry.renderer import Renderer
from rulebinder.site.written.macros import PAGE_MACROS, PageMacroError

_SLOT = re.compile(r'(<p>)?<rb-slot n="(\d+)"></rb-slot>(?(1)</p>)')
_INLINE = ("link", "dice")


@dataclass(frozen=True)
class _Slot:
    name: str
    draw: Callable[[Renderer], Markup]
    html: str


class Slots:
    def __init__(self) -> None:
        self._slots: list[_Slot] = []

    def add(self, renderer: Renderer, root: str, name: str, *args: Any, **named: Any) -> str:
        macro = PAGE_MACROS[name]
        try:
            inspect.signature(macro).bind(renderer, root, *args, **named)
        except TypeError as error:
            takes = ", ".join(list(inspect.signature(macro).parameters)[2:]) or "nothing"
            raise PageMacroError(f"{name}() is called wrongly", f"It takes {takes}.") from error

        def draw(renderer: Renderer) -> Markup:
            return macro(renderer, root, *args, **named)

        self._slots.append(_Slot(name, draw, draw(renderer)))
        return f'<rb-slot n="{len(self._slots) - 1}"></rb-slot>'

    def fill(self, html: str) -> str:
        def filled(found: re.Match[str]) -> str:
            slot = self._slots[int(found[2])]
            return f"<p>{slot.html}</p>" if found[1] and slot.name in _INLINE else slot.html

        return _SLOT.sub(filled, html)

    def redraw(self, renderer: Renderer) -> dict[str, str]:
        """The new HTML by the old, for each slot that differs. Raises what a macro raises."""
        redrawn = [replace(slot, html=slot.draw(renderer)) for slot in self._slots]
        pairs = zip(self._slots, redrawn, strict=True)
        changes = {str(old.html): str(new.html) for old, new in pairs if old.html != new.html}
        self._slots = redrawn
        return changes
