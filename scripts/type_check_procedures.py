"""Runs mypy --strict on each game's procedures.

A game's folder is no Python name (`space-marines`), so mypy is given copies under names that are.
"""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]

with TemporaryDirectory() as folder:
    for game in filter(Path.is_dir, (ROOT / "procedures").iterdir()):
        package = shutil.copytree(game, Path(folder, game.name.replace("-", "_")))
        (package / "__init__.py").touch()
    checked = subprocess.run([sys.executable, "-m", "mypy", "--strict", folder], check=False)
sys.exit(checked.returncode)
