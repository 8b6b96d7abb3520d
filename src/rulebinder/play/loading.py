"""Imports a game's procedures from their source text, as one package."""

import importlib
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from importlib.machinery import ModuleSpec
from types import ModuleType
from weakref import WeakKeyDictionary

from rulebinder.model import Game
from rulebinder.play import watchdog
from rulebinder.play.errors import InputError, MissingRule, ProcedureError
from rulebinder.play.inputs import sentence
from rulebinder.rules import DiceError, LimitError


class _Importer:
    """Finds and loads modules for `import`. A package is named after its game's source, so an
    edited file is a new package and no stale module is ever used."""

    def __init__(self) -> None:
        self.games: dict[str, Game] = {}

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package, _, module = fullname.partition(".")
        game = self.games.get(package)
        if game is None or (module and module not in game.procedures):
            return None
        return ModuleSpec(fullname, self, is_package=not module)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        package, _, name = module.__name__.partition(".")
        game = self.games[package]
        name = name or "__init__"
        source = game.procedures.get(name, "").removeprefix("\ufeff")
        exec(compile(source, path_of(game, name), "exec", dont_inherit=True), module.__dict__)


_IMPORTER = _Importer()
sys.meta_path.append(_IMPORTER)
# Each further call would take as long. An edit makes a new Game, which starts afresh.
_out_of_time: WeakKeyDictionary[Game, tuple[str, int, str]] = WeakKeyDictionary()


def path_of(game: Game, name: str) -> str:
    return game.procedure_paths.get(name, f"procedures/{game.id}/{name}.py")


def load_procedure(game: Game, name: str) -> ModuleType:
    if name not in game.procedures:
        raise ProcedureError(path_of(game, name), 1, "there is no such file")
    files = sorted((path_of(game, each), code) for each, code in game.procedures.items())
    package = f"_procedures_{abs(hash((game.id, *files))):x}"
    if package not in _IMPORTER.games:
        # Without its entries, which would otherwise stay in memory after every edit.
        _IMPORTER.games[package] = replace(game, entries=(), contents=(), screen=())
    with running_code(game, name):
        return importlib.import_module(f"{package}.{name}")


@contextmanager
def running_code(game: Game, name: str) -> Iterator[None]:
    """Turns whatever a procedure's code raises into a `ProcedureError` at its line."""
    if game in _out_of_time:
        raise ProcedureError(*_out_of_time[game])
    try:
        with watchdog.watched():
            yield
    except watchdog.OutOfTime as error:
        message = f"it was stopped here, at the limit of {watchdog.SECONDS} seconds"
        _out_of_time[game] = (*_last_line(error, game, name), message)
        raise ProcedureError(*_out_of_time[game]) from error
    except (InputError, ProcedureError):
        raise
    except LimitError as error:
        raise InputError("", sentence(error.message)) from error
    except (Exception, SystemExit) as error:
        raise _at_its_line(error, game, name) from error


def has_run_out_of_time(game: Game) -> bool:
    return game in _out_of_time


def _paths(game: Game) -> set[str]:
    return {path_of(game, name) for name in game.procedures}


def _last_line(error: BaseException, game: Game, name: str) -> tuple[str, int]:
    own = _paths(game)
    path, line = path_of(game, name), 1
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename in own:
            path, line = trace.tb_frame.f_code.co_filename, trace.tb_lineno or line
        trace = trace.tb_next
    return path, line


def _at_its_line(error: BaseException, game: Game, name: str) -> ProcedureError:
    if isinstance(error, SyntaxError) and error.filename in _paths(game):
        return ProcedureError(str(error.filename), error.lineno or 1, error.msg)
    path, line = _last_line(error, game, name)
    if isinstance(error, DiceError):
        return ProcedureError(path, line, f'in "{error.notation}": {error.message}')
    message = str(error)
    for package in _IMPORTER.games:
        message = message.replace(package, "")
    ours = isinstance(error, MissingRule)
    return ProcedureError(path, line, message if ours else f"{type(error).__name__}: {message}")
