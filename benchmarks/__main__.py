"""Runs every benchmark, or those named, as in: python -m benchmarks scale sheet."""

import compileall
import os
import platform
import subprocess
import sys
from pathlib import Path

import rulebinder

PARTS = ("default", "scale", "check", "browser", "search", "sheet", "book", "odds", "imports")

print(
    f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}", flush=True
)
# Installing a package compiles it, and a checkout may not be allowed to.
compileall.compile_dir(Path(rulebinder.__file__).parent, quiet=1)
codes = [
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=False).returncode
    for name in sys.argv[1:] or PARTS
]
sys.exit(any(codes))
