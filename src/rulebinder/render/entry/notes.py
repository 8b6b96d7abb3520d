"""An entry's editor's notes, folded."""

from markupsafe import Markup

from rulebinder.render.entry.marks import note_letters
from rulebinder.render.entry.scope import Scope
from rulebinder.render.templating import render


def render_notes(scope: Scope) -> Markup:
    if not (scope.entry.notes and scope.with_notes):
        return Markup()
    letters = note_letters(scope.catalog, scope.entry)
    notes = [(letters.get(note.id), note.text) for note in scope.entry.notes]
    return render("notes.html", scope=scope, notes=notes)
