"""What the benchmarks share: running a command, and judging a figure against its target."""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import psutil

from benchmarks.generating import write_rulebinder_site

BUILD = ("rulebinder", "build", "--site-url", "https://example.org/rules/")
REPO = Path(__file__).resolve().parents[1]


@dataclass(frozen=True)
class Cost:
    cpu: float  # seconds, with child processes
    wall: float
    megabytes: float  # of all its processes together, at their peak


def tool(name: str) -> str:
    return str(Path(sys.executable).with_name(name))


def run(folder: Path, name: str, *words: str, may_fail: bool = False, **variables: str) -> Cost:
    env = os.environ | {"RULEBINDER_CACHE": str(_cache_of(folder))} | variables
    done, start = threading.Event(), time.perf_counter()
    with tempfile.TemporaryFile() as log, ThreadPoolExecutor(1) as pool:
        process = subprocess.Popen(
            [tool(name), *words], cwd=folder, env=env, stdout=log, stderr=log
        )
        peak = pool.submit(_peak_bytes, psutil.Process(process.pid), done)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        done.set()
        if status and not may_fail:
            log.seek(0)
            sys.exit(log.read().decode())
    megabytes = max(peak.result() / 1e6, usage.ru_maxrss / 1000)
    return Cost(usage.ru_utime + usage.ru_stime, wall, megabytes)


def run_clean(folder: Path, name: str, *words: str) -> Cost:
    """With no site, and a cache that has nothing of it."""
    for leftover in (folder / "site", folder / ".cache", _cache_of(folder)):
        shutil.rmtree(leftover, ignore_errors=True)
    if name == "rulebinder":
        shutil.copytree(_cache_of(Path(_installed().name, "empty")), _cache_of(folder))
    return run(folder, name, *words)


@cache
def _installed() -> tempfile.TemporaryDirectory[str]:
    """A build of no rules makes what all sites share, such as the bytecode for the browser."""
    scratch = tempfile.TemporaryDirectory()
    run(write_rulebinder_site(Path(scratch.name, "empty"), 0, ["empty"]), *BUILD, "--no-pdf")
    return scratch


def _cache_of(folder: Path) -> Path:
    return folder.with_name(f"{folder.name}-cache")


def _peak_bytes(process: psutil.Process, done: threading.Event) -> int:
    peak = 0
    while not done.wait(0.05):
        with suppress(psutil.Error):
            children = process.children(recursive=True)
            # A child shares its parent's memory until it starts its own program.
            others = [each for each in children if each.cmdline() != process.cmdline()]
            peak = max(peak, sum(each.memory_info().rss for each in (process, *others)))
    return peak


def copy_shipped(folder: Path, commit: str = "HEAD") -> Path:
    """A clone, as What changed reads the history."""
    subprocess.run(["git", "clone", "-q", "--no-checkout", REPO, folder], check=True)
    subprocess.run(["git", "checkout", "-q", commit], cwd=folder, check=True, capture_output=True)
    return folder


def edit(file: Path, number: int) -> None:
    """Changes a word of an entry's text."""
    text = file.read_text("utf-8")
    assert "text: |\n  " in text, file
    file.write_text(text.replace("text: |\n  ", f"text: |\n  Edit{number} ", 1), "utf-8")


class Report:
    missed = False

    def row(self, measure: str, figure: float, unit: str = "", most: float | None = None) -> None:
        self.missed |= most is not None and figure > most
        verdict = "" if most is None else f"at most {most:g}{': MISSED' if figure > most else ''}"
        print(f"{measure:<62}{figure:9.2f} {unit:<6}{verdict}", flush=True)
