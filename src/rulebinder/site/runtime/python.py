"""What the browser needs to run Python: Pyodide, and the packages that the build itself runs."""

import json
import shutil
from pathlib import Path

from rulebinder.site.runtime import pyodide

PYODIDE_URL = f"assets/pyodide/{pyodide.VERSION}/"
_PACKAGE = Path(__file__).parents[2]
_SENT = ("__init__.py", "rules/*.py", "model/*.py", "play/**/*.py")


def python_sources() -> bytes:
    paths = [path for part in _SENT for path in _PACKAGE.glob(part)]
    sources = {p.relative_to(_PACKAGE.parent).as_posix(): p.read_text("utf-8") for p in paths}
    sources["sitecustomize.py"] = Path(__file__).with_name("sitecustomize.py").read_text("utf-8")
    return json.dumps(sources, sort_keys=True).encode()


def write_pyodide(site_dir: Path, named: Path | None) -> None:
    source, target = pyodide.pyodide_folder(named), site_dir / PYODIDE_URL
    target.mkdir(parents=True, exist_ok=True)
    for name in pyodide.SHA256:
        shutil.copyfile(source / name, target / name)
