"""Adds compiled modules to Pyodide's standard library, as compiling is most of its start.

Only Pyodide's own Python can make this bytecode, so the worker does it once and keeps the result.
"""

import importlib.util
import io
import marshal
import zipfile
from collections.abc import Iterator
from pathlib import Path

_UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def compile_library(library: str, packages: str, loaded: list[str], target: str) -> Iterator[None]:
    """Pauses after each module, so that a roll never waits for more than one."""
    archive = io.BytesIO(Path(library).read_bytes())
    with zipfile.ZipFile(archive, "a") as zipped:
        names = [path.removeprefix(f"{library}/") for path in loaded if path.startswith(library)]
        sources = {name: zipped.read(name) for name in dict.fromkeys(names) if name.endswith(".py")}
        for path in Path(packages, "rulebinder").rglob("*.py"):
            sources[path.relative_to(packages).as_posix()] = path.read_bytes()
        for name, source in sources.items():
            code = compile(source, f"{library}/{name}", "exec", dont_inherit=True)
            header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH
            zipped.writestr(f"{name}c", header + marshal.dumps(code))
            yield
    Path(target).write_bytes(archive.getvalue())
