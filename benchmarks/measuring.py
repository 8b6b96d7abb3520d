"""What the benchmarks share: running a command, and judging a figure against its target."""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

REPO = Path(__file__).resolve().parents[1]


@dataclass(frozen=True)
class Cost:
    cpu: float  # seconds, with child processes
    wall: float
    megabytes: float  # the largest process at its peak


def tool(name: str) -> str:
    return str(Path(sys.executable).with_name(name))


def run(folder: Path, name: str, *words: str, may_fail: bool = False) -> Cost:
    start = time.perf_counter()
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen([tool(name), *words], cwd=folder, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        if status and not may_fail:
            log.seek(0)
            sys.exit(log.read().decode())
    cpu = usage.ru_utime + usage.ru_stime
    return Cost(cpu, time.perf_counter() - start, usage.ru_maxrss / 1000)


class Report:
    missed = False

    def row(self, measure: str, figure: float, unit: str = "", most: float | None = None) -> None:
        self.missed |= most is not None and figure > most
        verdict = "" if most is None else f"at most {most:g}{': MISSED' if figure > most else ''}"
        print(f"{measure:<62}{figure:9.2f} {unit:<6}{verdict}", flush=True)
