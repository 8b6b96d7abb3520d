"""Pyodide's Python runs this before anything else, and it cuts out work that the dice do not need.

It relies on the insides of the pinned Pyodide, so a new version may need changes here.
"""
# ruff: noqa: PTH110 - pathlib would be one more module to download and import

import gc
import os
import sys
import zipimport
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType

# Pyodide imports these for an event loop and a package manager. With all that they import, they are
# half of its bytecode. Each stand-in has only what Pyodide reads from it while starting.
_STAND_INS: dict[str, dict[str, object]] = {
    "asyncio": {"InvalidStateError": RuntimeError},
    "pyodide.webloop": {"_initialize_event_loop": lambda: None},
    "pyodide._package_loader": {
        "SITE_PACKAGES": object(),
        "DSO_DIR": object(),
        "init_loaded_packages": lambda: None,
    },
}
# The methods that `dataclass` writes, by source. Compiling them is half of importing our code.
DATACLASS_CODE: dict[str, CodeType] = {}


class _RestOfLibrary:
    """Finds the standard modules that the bytecode lacks, as a game's code may import any."""

    def __init__(self, archive: str, download: Callable[[], bool]) -> None:
        self._archive, self._download = archive, download

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        parts = name.split(".")
        if parts[0] not in sys.stdlib_module_names:
            return None
        if not (os.path.exists(self._archive) or self._download()):
            raise ImportError(f"{name} could not be downloaded")
        return zipimport.zipimporter("/".join([self._archive, *parts[:-1]])).find_spec(name)


def finish_start(archive: str, download: Callable[[], bool]) -> None:
    """`download` puts the standard library's source at `archive`, and is false if it cannot."""
    for name in _STAND_INS:
        del sys.modules[name]
    sys.meta_path.append(_RestOfLibrary(archive, download))
    gc.freeze()
    gc.enable()


def _run_dataclass_code(source: str, *namespaces: dict[str, object]) -> None:
    if source not in DATACLASS_CODE:
        DATACLASS_CODE[source] = compile(source, "<string>", "exec", dont_inherit=True)
    exec(DATACLASS_CODE[source], *namespaces)


def _begin_start() -> None:
    gc.disable()  # nearly all that a start makes is kept
    # zipimport reads and compiles each module twice, the first time only to learn its file's name.
    vars(zipimport)["_get_module_code"] = lru_cache(1)(vars(zipimport)["_get_module_code"])
    with suppress(ImportError):  # only the bytecode has it
        DATACLASS_CODE.update(import_module("_dataclass_code").CODE)
    vars(import_module("dataclasses"))["exec"] = _run_dataclass_code
    for name, members in _STAND_INS.items():
        sys.modules[name] = ModuleType(name)
        vars(sys.modules[name]).update(members)


if sys.platform == "emscripten":
    _begin_start()
