"""Every kind's fields, for the manual."""

from markupsafe import Markup

from rulebinder.content.schema.field_help import what_it_takes
from rulebinder.content.schema.kinds import Kinds
from rulebinder.content.yaml.files import Files
from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.templating import render


def render_field_reference(renderer: Renderer, root: str) -> Markup:
    tables = {}
    for game in renderer.catalog.games.values():
        kinds = Kinds(Files(renderer.catalog.root), game.id)
        for word in kinds.words:
            found = kinds.get(word)
            title = f"{word} in {game.name}" if found.for_one_game else word
            tables[title] = (title, found.kind, found.kind.fields)
    in_order = [tables[title] for title in sorted(tables)]
    return render("field_reference.html", tables=in_order, what_it_takes=what_it_takes)
