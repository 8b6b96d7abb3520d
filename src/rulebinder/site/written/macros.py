"""What a hand-written page can put in itself. Each function is a macro of the same name."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from markupsafe import Markup

from rulebinder import rules
from rulebinder.content import Catalog, LinkError, load
from rulebinder.content.wording import did_you_mean
from rulebinder.content.yaml.files import inside
from rulebinder.model import Entry
from rulebinder.play.words import dice_in_words
from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.entry.rollers import render_rollers
from rulebinder.render.entry.scope import draw_dice
from rulebinder.render.pages.field_reference import render_field_reference
from rulebinder.render.pages.indexes import render_credits, render_games
from rulebinder.render.pages.lists import render_list


class PageMacroError(Exception):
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
        remedy = did_you_mean(prefix, lists) or "Write it as game/kind."
        raise PageMacroError(f'there is no list "{prefix}"', remedy)
    return render_list(renderer, *lists[prefix], root)


def roller(renderer: Renderer, root: str, target: str) -> Markup:
    found = _find(renderer, target)
    scope = renderer.scope(found, root, 2)
    rollers = render_rollers(scope)
    if not rollers:
        raise PageMacroError(f'"{found.name}" has nothing to roll', "Use entry() to show it whole.")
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
        raise PageMacroError(error.message) from error
    return draw_dice(notation, renderer.medium, dice_in_words(notation))


def sample(renderer: Renderer, root: str, path: str) -> Markup:
    """An entry from a `content` folder that is no part of the site: its file, and then its page."""
    site, (folder, found, rest) = renderer.catalog.root, path.rpartition("/content/")
    if not (found and inside(site, path) and (site / path).is_file()):
        remedy = "Write it as folder/content/game/kind/name.yaml, from the site's own folder."
        raise PageMacroError(f'there is no sample at "{path}"', remedy)
    catalog = _samples[site / folder] = load(
        site / folder, _samples.get(site / folder), cached=True
    )
    for problem in catalog.errors:
        place = f"{folder}/{problem.place.path}:{problem.place.line}"
        raise PageMacroError(f"{place}: {problem.message}", problem.remedy)
    for each in (each for each in catalog.entries.values() if each.path == f"content/{rest}"):
        typed = catalog.parsed[each.id].document.text
        drawn = Renderer(catalog, renderer.medium, has_pages=False).entry(each, root, 3)
        code = Markup(
            '<div class="highlight"><pre><code class="language-yaml">{}</code></pre></div>'
        )
        return code.format(typed) + drawn
    raise PageMacroError(f'"{path}" is not an entry')


_samples: dict[Path, Catalog] = {}  # so that a page of samples reads each file once

PAGE_MACROS: dict[str, Callable[..., Markup]] = {
    **{macro.__name__: macro for macro in (entry, entries, roller, link, dice, sample)},
    **{"games": render_games, "credits": render_credits, "field_reference": render_field_reference},
}


def _find(renderer: Renderer, target: str) -> Entry:
    """A page belongs to no game, so a name must be unique in the whole site."""
    catalog = renderer.catalog
    found: dict[str, Entry] = {}
    for game in catalog.games:
        with suppress(LinkError):
            # From inside a layer, its base's ids lead to its own entries.
            match = catalog.entries.get(target) or catalog.resolve(target, game)
            found[match.id] = match
    # An entry that a layer only inherits is no second meaning of its name.
    own = {key: each for key, each in found.items() if each.standing.layer != "inherited"}
    found = own or found
    if len(found) > 1:
        remedy = f"Write {' or '.join(found)}."
        raise PageMacroError(f'several entries are called "{target}"', remedy)
    if (
        not found
        and (whole := catalog.for_gm)
        and any(whole.index.find(target, g) for g in whole.games)
    ):
        raise PageMacroError(f'"{target}" is for the GM only, but players see this page')
    if not found:
        known = {e.id if "/" in target else e.name for e in catalog.entries.values()}
        remedy = did_you_mean(target, known - {target}) or "Write it as game/kind/slug."
        raise PageMacroError(f'no one entry is called "{target}"', remedy)
    return next(iter(found.values()))
