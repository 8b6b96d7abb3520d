"""`check` on the shipped games, beside the first release on its own, and on many broken links."""

import compileall
import statistics
import sys
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from support.sites import write_files

from benchmarks.measuring import Report, copy_shipped, edit, run, run_clean

RELEASE = "06e0ac7"
CHECK = ("rulebinder", "check")
EDITED = "content/space-marines/rule/power-weapons.yaml"
RUNS = 7


def against_release(folder: Path, report: Report) -> None:
    ours, theirs = copy_shipped(folder / "ours"), copy_shipped(folder / "release", RELEASE)
    compileall.compile_dir(theirs / "src", quiet=1)
    seconds = defaultdict(list)
    for number in range(RUNS):
        seconds["release"].append(run(theirs, *CHECK, PYTHONPATH=str(theirs / "src")).wall)
        seconds["with an empty cache"].append(run_clean(ours, *CHECK).wall)
        seconds["with nothing changed"].append(run(ours, *CHECK).wall)
        edit(ours / EDITED, number)
        seconds["after one edit"].append(run(ours, *CHECK).wall)
    release = statistics.median(seconds.pop("release"))
    report.row(f"Check of the shipped games in release {RELEASE}", release, "s")
    for label, times in seconds.items():
        report.row(f"  ours against that, {label}", statistics.median(times) / release, "×", 0.5)


def broken_links(folder: Path, report: Report) -> None:
    def cpu(size: int) -> float:
        files = {f"feat/{n}.yaml": f"name: Feat {n}\ntext: See [[Gone {n}]]." for n in range(size)}
        root = folder / f"broken-{size}"
        write_files(root / "content/g", files | {"game.yaml": "name: G"})
        return run(root, "rulebinder", "check", may_fail=True).cpu

    report.row("Check of 3,000 broken links against 1,000", cpu(3_000) / cpu(1_000), "×", 3)


def main() -> bool:
    report = Report()
    with TemporaryDirectory() as name:
        against_release(Path(name), report)
        broken_links(Path(name), report)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
