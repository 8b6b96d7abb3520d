"""Speed and size, beside peers in the same run. docs/reference/performance.md has the figures."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests"))  # for their server and browser
