"""Procedures: each that an entry names exists, loads, and can be drawn."""

import re
import sys
from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec

from rulebinder.content.checks.checked_file import CheckedFile
from rulebinder.content.wording import did_you_mean, quoted
from rulebinder.model import Entry, Game, Place, Problem
from rulebinder.model.game import BUILDER
from rulebinder.play.errors import InputError, ProcedureError
from rulebinder.play.loading import load_procedure, path_of
from rulebinder.play.procedures import Procedure, procedures, worked_out_fields
from rulebinder.play.ruleset import Ruleset

_IMPORT = re.compile(r"^[ \t]*(?:import|from(?= \S+ import)) +(\w[\w.]*)", re.MULTILINE)


def check_names(checked: CheckedFile, entry: Entry) -> Iterator[Problem]:
    for index, name in enumerate(entry.procedures):
        known = [key for key in checked.game.procedures if key != BUILDER and key[0] != "_"]
        keys = ("procedure", index)
        if name not in known:
            remedy = f"A procedure is a file such as {path_of(checked.game, 'chase')}."
            message = f"no procedure is called {quoted(name)}"
            yield checked.document.problem(keys, message, did_you_mean(name, known) or remedy)
        elif name in entry.rolls:
            message = f"{quoted(name)} is the name of both a procedure and a roll"
            yield checked.document.problem(keys, message, "Rename the roll.")


def check_sources(game: Game) -> Iterator[Problem]:
    for kind in game.kinds.values():
        for field in kind.fields:
            name = field.schema.get("x-from")
            if name is not None and str(name) not in game.procedures:
                message = f"the {kind.word} field {quoted(field.key)} is from {quoted(str(name))}"
                remedy = did_you_mean(str(name), game.procedures) or 'Correct its "x-from".'
                said = f"{message}, but this game has no such procedure", remedy
                yield Problem(Place(game.path), *said, "warning")


def check_code(ruleset: Ruleset, can_run: bool) -> Iterator[Problem]:
    """With `can_run` false the files are only loaded, as entries that they read have mistakes."""
    game = ruleset.game
    trials: list[tuple[Callable[[], object], str]] = [
        (partial(load_procedure, game, name), "") for name in game.procedures if "." not in name
    ]
    if can_run:
        for each in (each for rule in ruleset.rules() for each in procedures(rule)):
            trials.append((partial(_draw, each), f"It failed while drawing {each.rule.name}."))
        for rule in ruleset.rules():
            trials.append((partial(worked_out_fields, rule), f"It failed on {rule.name}."))
        if game.has_builder:
            from rulebinder.play.builder import running  # slow, and most runs skip this check

            trials.append((partial(running.evaluate, ruleset, {}), "It failed on an empty build."))
    yield from _imports(game)
    yield from _ignored_sheet(game)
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


def _ignored_sheet(game: Game) -> Iterator[Problem]:
    """A layer's own builder may be meant to replace a base's sheet."""
    is_used = any("declared_sheet" in source for source in game.procedures.values())
    if game.sheet and BUILDER in game.procedures and not (is_used or game.bases):
        message = "this builder is used in place of builder.yaml, which it never reads"
        remedy = "Have `sheet` start from `declared_sheet(ctx)`, or delete one of the two."
        yield Problem(Place(path_of(game, BUILDER)), message, remedy, "warning")


def _draw(procedure: Procedure) -> object:
    """All that the procedure's page asks of it."""
    return procedure.shared_run, procedure.show({})


def _imports(game: Game) -> Iterator[Problem]:
    """A package that is installed here would load here, and then fail for every player."""
    for name, source in game.procedures.items():
        for found in _IMPORT.finditer(source):
            package = found[1].partition(".")[0]
            is_ours = re.match(r"rulebinder($|\.(rules|play)\b)", found[1])
            if not is_ours and package not in sys.stdlib_module_names and find_spec(package):
                place = Place(path_of(game, name), source.count("\n", 0, found.start(1)) + 1)
                remedy = "Use only the standard library, rulebinder.rules and rulebinder.play."
                yield Problem(place, f"{quoted(found[1])} is not there in the browser", remedy)
