"""Finds and runs a kind's macro, and turns a mistake in one into a problem at its line."""

import inspect
import traceback
from collections.abc import Callable
from pathlib import Path

import jinja2
from markupsafe import Markup

from rulebinder.content import Catalog
from rulebinder.content.layers.folders import BASES
from rulebinder.content.schema.kinds import STOCK
from rulebinder.model import Entry, Game, Place, Problem
from rulebinder.render.entry.view import EntryView

Macro = Callable[[EntryView], str]


class MacroError(Exception):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.message)
        self.problem = problem


def macro_names(game: Game, kind: str) -> list[str]:
    """The files that can lay out a kind. The first that any of `macro_folders` has does."""
    owners = (game.id, *(base.id for base in reversed(game.bases)))
    return [*(f"{owner}/{kind}.html" for owner in owners), f"{kind}.html"]


def macro_folders(game: Game) -> tuple[str, ...]:
    """A base's own come before the site's, which may be for another kind of the same name."""
    brought = (each.folder for each in reversed(game.bases) if each.folder.startswith(f"{BASES}/"))
    return (*(f"{folder}/macros" for folder in brought), "macros")


class Macros:
    def __init__(self, catalog: Catalog) -> None:
        self._root, self._games = catalog.root, catalog.games
        self._environments: dict[tuple[str, ...], jinja2.Environment] = {}
        self._found: dict[tuple[str, str], tuple[str, Macro]] = {}

    def draw(self, entry: Entry, view: EntryView) -> Markup:
        """The macro's output, followed by any field that it did not show."""
        path, macro = self._macro(entry)
        try:
            return Markup(macro(view)) + view.rest()
        except MacroError:
            raise
        except Exception as error:
            if not path:
                raise
            raise self._mistake(path, error, f"It failed while drawing {entry.path}.") from error

    def _macro(self, entry: Entry) -> tuple[str, Macro]:
        key, game = (entry.game, entry.kind), self._games[entry.game]
        if key not in self._found:
            found = (
                self._load(macro_folders(game), name) for name in macro_names(game, entry.kind)
            )
            self._found[key] = next(filter(None, found), ("", EntryView.by_schema))
        return self._found[key]

    def _environment(self, folders: tuple[str, ...]) -> jinja2.Environment:
        if folders not in self._environments:
            searched = [*(self._root / each for each in folders), STOCK / "macros"]
            self._environments[folders] = jinja2.Environment(
                loader=jinja2.FileSystemLoader(searched, "utf-8-sig"),
                autoescape=True,
                finalize=_refuse_uncalled,
                undefined=jinja2.StrictUndefined,
                trim_blocks=True,
                lstrip_blocks=True,
            )
        return self._environments[folders]

    def _load(self, folders: tuple[str, ...], name: str) -> tuple[str, Macro] | None:
        paths = (f"{folder}/{name}" for folder in folders)
        path = next((each for each in paths if (self._root / each).is_file()), f"macros/{name}")
        try:
            module = self._environment(folders).get_template(name).module
        except Exception as error:
            if isinstance(error, jinja2.TemplateNotFound) and error.name == name:
                return None
            raise self._mistake(path, error, "") from error
        macro = getattr(module, "render", None)
        if macro is None:
            remedy = "Put the layout between {% macro render(entry) %} and {% endmacro %}."
            raise MacroError(Problem(Place(path), 'this file has no macro called "render"', remedy))
        return path, macro

    def _mistake(self, path: str, error: Exception, remedy: str) -> MacroError:
        place = Place(path)
        for frame, line in traceback.walk_tb(error.__traceback__):
            file = Path(frame.f_code.co_filename)
            if any(file.is_relative_to(self._root / folder) for folder in ("macros", BASES)):
                # A macro that is called from Python reports the lines of its compiled code.
                template = frame.f_globals.get("__jinja_template__")
                line = template.get_corresponding_lineno(line) if template else line
                place = Place(file.relative_to(self._root).as_posix(), line)
        cause = getattr(error, "message", None) or str(error)
        if isinstance(error, UnicodeDecodeError):
            cause, remedy = "it is not UTF-8 text", "Save it as UTF-8."
        cause = cause.replace(f"'{EntryView.__module__}.EntryView object'", "entry")
        return MacroError(Problem(place, f"this macro does not work: {cause}", remedy))


def _refuse_uncalled(value: object) -> object:
    if inspect.ismethod(value):
        raise TypeError(f'"{value.__name__}" needs brackets after it: {value.__name__}()')
    return value
