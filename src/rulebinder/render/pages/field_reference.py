"""Every kind's fields, for the manual."""

from markupsafe import Markup

from rulebinder.content.schema.field_help import what_it_takes
from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.templating import render


def render_field_reference(renderer: Renderer, root: str) -> Markup:
    tables = {}
    catalog = renderer.catalog
    used, with_secrets = (
        {word for game in each.games.values() for word in game.kinds}
        for each in (catalog, catalog.for_gm or catalog)
    )
    for game in catalog.games.values():
        kinds = catalog.sources[game.id].usable_kinds
        for word in set(kinds.words) - (with_secrets - used):
            found = kinds.get(word)
            title = f"{word} in {game.name}" if found.for_one_game else word
            tables[title] = (title, found.kind, found.kind.fields)
    in_order = [tables[title] for title in sorted(tables)]
    return render("field_reference.html", tables=in_order, what_it_takes=what_it_takes)
