"""Where the stock kinds' `schemas/` and `macros/` are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]

# A wheel carries them inside the package; a checkout keeps them at its root.
STOCK = _PACKAGE / "stock" if (_PACKAGE / "stock").is_dir() else _PACKAGE.parents[1]
