"""What the browser needs to run Python: Pyodide, and the packages that the build itself runs."""

import json
import shutil
from pathlib import Path

from rulebinder.site.runtime import pyodide

PYODIDE_URL = f"assets/pyodide/{pyodide.VERSION}/"
_PACKAGE = Path(__file__).parents[2]


def python_sources() -> bytes:
    paths = [_PACKAGE / "__init__.py"]
    paths += [
        path for part in ("rules", "model", "play") for path in (_PACKAGE / part).rglob("*.py")
    ]
    sources = {
        path.relative_to(_PACKAGE.parent).as_posix(): path.read_text("utf-8") for path in paths
    }
    return json.dumps(sources, sort_keys=True).encode()


def write_pyodide(site_dir: Path, named: Path | None) -> None:
    source, target = pyodide.pyodide_folder(named), site_dir / PYODIDE_URL
    target.mkdir(parents=True, exist_ok=True)
    for name in pyodide.SHA256:
        shutil.copyfile(source / name, target / name)
