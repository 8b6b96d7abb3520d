"""Runs every benchmark, or those named: python -m benchmarks [scale] [table] [book]."""

import os
import platform
import subprocess
import sys

print(
    f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}", flush=True
)
codes = [
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=False).returncode
    for name in sys.argv[1:] or ("scale", "table", "book")
]
sys.exit(any(codes))
