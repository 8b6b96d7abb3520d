"""Procedures: each that an entry names exists, loads, and can be drawn."""

from collections.abc import Callable, Iterator
from functools import partial

from rulebinder.content.checks.subject import Subject
from rulebinder.content.model import Place, Problem
from rulebinder.content.wording import did_you_mean, quoted
from rulebinder.play.book import Book
from rulebinder.play.builder import running
from rulebinder.play.errors import InputError, ProcedureError
from rulebinder.play.loading import load_procedure, path_of
from rulebinder.play.procedures import procedures


def check_names(subject: Subject) -> Iterator[Problem]:
    if "procedure" not in subject.data:
        return
    known = [name for name in subject.game.procedures if name != running.MODULE and name[0] != "_"]
    for index, name in enumerate(subject.rule.procedures):
        keys = ("procedure", index)
        if name not in known:
            remedy = f"A procedure is a file such as {path_of(subject.book, 'chase')}."
            message = f"no procedure is called {quoted(name)}"
            yield subject.document.problem(keys, message, did_you_mean(name, known) or remedy)
        elif name in subject.data.get("rolls", ()):
            message = f"{quoted(name)} is the name of both a procedure and a roll"
            yield subject.document.problem(keys, message, "Rename the roll.")


def check_code(book: Book, can_run: bool) -> Iterator[Problem]:
    """With `can_run` false the files are only loaded, as entries that they read have mistakes."""
    trials: list[tuple[Callable[[], object], str]] = [
        (partial(load_procedure, book, name), "") for name in book.procedures if "." not in name
    ]
    if can_run:
        trials += [
            (partial(procedure.show, {}), f"It failed while drawing {rule.name}.")
            for rule in book.rules()
            for procedure in procedures(rule)
        ]
        if running.MODULE in book.procedures:
            trials.append((partial(running.work, book, {}), "It failed on an empty build."))
    reported = set()
    for trial, remedy in trials:
        try:
            trial()
        except ProcedureError as error:
            place = Place(error.path, error.line)
            if place not in reported:
                reported.add(place)
                yield Problem(place, f"this procedure does not work: {error.message}", remedy)
        except InputError:
            continue  # a player sees this beside a field, and it is no fault of the code's
