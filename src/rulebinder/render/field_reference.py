"""Every kind's fields, for the manual."""

from markupsafe import Markup

from rulebinder.content.files import Files
from rulebinder.content.kinds import Kinds
from rulebinder.content.reference import what_it_takes
from rulebinder.render.renderer import Renderer


def render_field_reference(renderer: Renderer) -> Markup:
    tables = {}
    for game in renderer.catalog.games.values():
        kinds = Kinds(Files(renderer.catalog.root), game.id)
        for word in kinds.words:
            found = kinds.get(word)
            title = f"{word} in {game.name}" if found.for_one_game else word
            tables[title] = (title, found.kind, found.kind.fields)
    template = renderer.template("field_reference.html")
    in_order = [tables[title] for title in sorted(tables)]
    return Markup(template.render(tables=in_order, what_it_takes=what_it_takes))
