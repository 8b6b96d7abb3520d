"""Runs in Pyodide under Node. Compiles our modules, and the standard ones that a start imports.

Whatever this file imports counts as one of those, so it leaves zipping to the build's own Python.
"""
# ruff: noqa: PTH103, PTH120, PTH123

import base64
import importlib
import importlib.util
import json
import marshal
import os
import sys
import zipimport

_FOLDER = "/compiled"
_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # an unchecked hash
# The standard library imports these only inside functions.
_IMPORTED_LATE = ("heapq", "encodings.ascii", "encodings.utf_8_sig")


def compile_all(sources: str) -> str:
    """Takes JSON of each source by its path, and gives JSON of each .pyc, in base 64."""
    own = {path: _compiled(path, source) for path, source in json.loads(sources).items()}
    _import_all(own)
    written = marshal.dumps(sys.modules["sitecustomize"].DATACLASS_CODE)
    module = f"import marshal\nCODE = marshal.loads({written!r})"
    own["_dataclass_code.py"] = _compiled("_dataclass_code.py", module)
    library = zipimport.zipimporter(next(path for path in sys.path if path.endswith(".zip")))
    files = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
    prefix = f"{library.archive}/"
    paths = sorted(file.removeprefix(prefix) for file in files if file.startswith(prefix))
    standard = {path: _compiled(path, library.get_data(path), optimize=2) for path in paths}
    return json.dumps({f"{p}c": base64.b64encode(c).decode() for p, c in (own | standard).items()})


def _compiled(path: str, source: str | bytes, optimize: int = 0) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    return _HEADER + marshal.dumps(code)


def _import_all(own: dict[str, bytes]) -> None:
    for path, content in own.items():
        os.makedirs(os.path.dirname(f"{_FOLDER}/{path}"), exist_ok=True)
        with open(f"{_FOLDER}/{path}c", "wb") as file:
            file.write(content)
    sys.path.insert(0, _FOLDER)
    names = (path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in own)
    for name in (*names, *_IMPORTED_LATE):
        importlib.import_module(name)
