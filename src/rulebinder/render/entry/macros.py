"""Finds and runs a kind's macro, and turns a mistake in one into a problem at its line."""

import inspect
import traceback
from collections.abc import Callable
from pathlib import Path

import jinja2
from markupsafe import Markup

from rulebinder.content.schema.kinds import STOCK
from rulebinder.model import Entry, Place, Problem
from rulebinder.render.entry.view import EntryView

Macro = Callable[[EntryView], str]


class MacroError(Exception):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.message)
        self.problem = problem


def macro_names(game_id: str, kind: str) -> list[str]:
    """The files under `macros/` that can lay out a kind. The first that exists does."""
    return [f"{game_id}/{kind}.html", f"{kind}.html"]


class Macros:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._jinja = jinja2.Environment(
            loader=jinja2.FileSystemLoader([root / "macros", STOCK / "macros"], "utf-8-sig"),
            autoescape=True,
            finalize=_refuse_uncalled,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._found: dict[tuple[str, str], tuple[str, Macro]] = {}

    def draw(self, entry: Entry, view: EntryView) -> Markup:
        """The macro's output, followed by any field that it did not show."""
        name, macro = self._macro(entry)
        try:
            return Markup(macro(view)) + view.rest()
        except MacroError:
            raise
        except Exception as error:
            if not name:
                raise
            raise self._mistake(name, error, f"It failed while drawing {entry.path}.") from error

    def _macro(self, entry: Entry) -> tuple[str, Macro]:
        key = (entry.game, entry.kind)
        if key not in self._found:
            names = macro_names(*key)
            self._found[key] = next(filter(None, map(self._load, names)), ("", EntryView.by_schema))
        return self._found[key]

    def _load(self, name: str) -> tuple[str, Macro] | None:
        try:
            module = self._jinja.get_template(name).module
        except Exception as error:
            if isinstance(error, jinja2.TemplateNotFound) and error.name == name:
                return None
            raise self._mistake(name, error, "") from error
        macro = getattr(module, "render", None)
        if macro is None:
            remedy = "Put the layout between {% macro render(entry) %} and {% endmacro %}."
            message = 'this file has no macro called "render"'
            raise MacroError(Problem(Place(f"macros/{name}"), message, remedy))
        return name, macro

    def _mistake(self, name: str, error: Exception, remedy: str) -> MacroError:
        place = Place(f"macros/{name}")
        for frame, line in traceback.walk_tb(error.__traceback__):
            file = Path(frame.f_code.co_filename)
            if file.is_relative_to(self._root / "macros"):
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
