"""Procedures: each that an entry names exists, loads, and can be drawn."""

import re
import sys
from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec

from rulebinder.content.checks.subject import Subject
from rulebinder.content.model import Place, Problem
from rulebinder.content.wording import did_you_mean, quoted
from rulebinder.play.book import Book
from rulebinder.play.builder import running
from rulebinder.play.errors import InputError, ProcedureError
from rulebinder.play.loading import load_procedure, path_of
from rulebinder.play.procedures import procedures

_IMPORT = re.compile(r"^[ \t]*(?:import|from(?= \S+ import)) +(\w[\w.]*)", re.MULTILINE)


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
    yield from _imports(book)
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


def _imports(book: Book) -> Iterator[Problem]:
    """A package that is installed here would load here, and then fail for every player."""
    for name, source in book.procedures.items():
        for found in _IMPORT.finditer(source):
            package = found[1].partition(".")[0]
            is_ours = re.match(r"rulebinder($|\.(rules|play)\b)", found[1])
            if not is_ours and package not in sys.stdlib_module_names and find_spec(package):
                place = Place(path_of(book, name), source.count("\n", 0, found.start(1)) + 1)
                remedy = "Use only the standard library, rulebinder.rules and rulebinder.play."
                yield Problem(place, f"{quoted(found[1])} is not there in the browser", remedy)
