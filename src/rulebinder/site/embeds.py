"""What a hand-written page can put in itself. Each function is a macro of the same name."""

from collections.abc import Callable
from contextlib import suppress

from markupsafe import Markup

from rulebinder import rules
from rulebinder.content import LinkError
from rulebinder.content.model import Entry
from rulebinder.content.names import suggest
from rulebinder.render import pages
from rulebinder.render.field_reference import render_field_reference
from rulebinder.render.lists import render_list
from rulebinder.render.renderer import Renderer
from rulebinder.render.rollers import render_rollers
from rulebinder.render.scope import dice_button


class EmbedError(Exception):
    def __init__(self, message: str, remedy: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.remedy = remedy


def entry(renderer: Renderer, root: str, target: str, level: int = 2) -> Markup:
    return renderer.entry(_find(renderer, target), root, level, link_name=level > 1)


def entries(renderer: Renderer, root: str, prefix: str) -> Markup:
    lists = {
        f"{game.id}/{word}": (game, kind)
        for game in renderer.catalog.games.values()
        for word, kind in game.kinds.items()
    }
    if prefix not in lists:
        raise EmbedError(f'there is no list "{prefix}"', _hint(prefix, list(lists), "game/kind"))
    return render_list(renderer, *lists[prefix], root)


def roller(renderer: Renderer, root: str, target: str) -> Markup:
    found = _find(renderer, target)
    scope = renderer.scope(found, root, 2)
    rollers = render_rollers(scope)
    if not rollers:
        raise EmbedError(f'"{found.name}" has nothing to roll', "Use entry() to show it whole.")
    return Markup(
        '<article class="rb-entry" data-entry="{}" data-game="{}">'
        '<header class="rb-head"><h2 class="rb-name">{}</h2></header>{}</article>'
    ).format(found.id, found.game, scope.link(found), rollers)


def link(renderer: Renderer, root: str, target: str, label: str = "") -> Markup:
    found = _find(renderer, target)
    return renderer.scope(found, root).link(found, label)


def dice(renderer: Renderer, root: str, notation: str) -> Markup:
    try:
        rules.bounds(notation)
    except rules.DiceError as error:
        raise EmbedError(error.message) from error
    return dice_button(notation, renderer.rollers)


def games(renderer: Renderer, root: str) -> Markup:
    return pages.render_games(renderer, root)


def credits(renderer: Renderer, root: str) -> Markup:
    return pages.render_credits(renderer, root)


def field_reference(renderer: Renderer, root: str) -> Markup:
    return render_field_reference(renderer)


EMBEDS: dict[str, Callable[..., Markup]] = {
    embed.__name__: embed
    for embed in (entry, entries, roller, link, dice, games, credits, field_reference)
}


def _find(renderer: Renderer, target: str) -> Entry:
    """A page belongs to no game, so a name must be unique in the whole site."""
    catalog = renderer.catalog
    found: dict[str, Entry] = {}
    for game in catalog.games:
        with suppress(LinkError):
            match = catalog.resolve(target, game)
            found[match.id] = match
    if len(found) > 1:
        raise EmbedError(f'several entries are called "{target}"', f"Write {' or '.join(found)}.")
    if not found:
        known = [e.id if "/" in target else e.name for e in catalog.entries.values()]
        raise EmbedError(
            f'no one entry is called "{target}"', _hint(target, known, "game/kind/slug")
        )
    return next(iter(found.values()))


def _hint(word: str, known: list[str], form: str) -> str:
    close = [other for other in suggest(word, known) if other != word]
    return f'Did you mean "{close[0]}"?' if close else f"Write it as {form}."
