"""The default build, which has PDFs: its memory at any size, its time, and its size."""

import shutil
import statistics
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import generating
from benchmarks.measuring import BUILD, Report, copy_shipped, run, run_clean

RUNS = 3
MOST_MEGABYTES = 1_000
SITES = {
    "1,500 entries": lambda root: generating.write_rulebinder_site(root, 1_500),
    "3,500 entries": lambda root: generating.write_rulebinder_site(root, 3_500),
    "3,500 entries in one layered game": lambda root: generating.write_layered_site(root, 3_500),
    "a table of 1,000 rows": lambda root: generating.write_table_site(root, 1_000),
    "500 photos": lambda root: generating.write_picture_site(root, 500),
}


def shipped(root: Path, report: Report) -> None:
    turns = [
        [run_clean(root, *BUILD, *how).wall for how in ((), ["--no-pdf"])] for _ in range(RUNS)
    ]
    whole, without = map(statistics.median, zip(*turns, strict=True))
    report.row("Clean default build of the shipped games", whole, "s")
    report.row(f"  against --no-pdf ({without:.1f} s)", whole / without, "×", 3)


def megabytes(files: list[Path]) -> list[float]:
    return [file.stat().st_size / 1e6 for file in files if file.is_file()]


def generated(root: Path, label: str, report: Report) -> None:
    clean = run_clean(root, *BUILD)
    pdfs = megabytes(list(root.glob("site/print/*.pdf")))
    assert len(pdfs) >= 6 * len(list(root.glob("content/*"))), "a PDF was left out"
    again = statistics.median(run(root, *BUILD).wall for _ in range(RUNS))
    report.row(f"Clean default build of {label} ({clean.cpu:.0f} CPU s)", clean.wall, "s")
    report.row("  peak memory", clean.megabytes, "MB", MOST_MEGABYTES)
    most = 0.05 if label == "1,500 entries" else None
    report.row(
        f"  with nothing changed ({again:.1f} s), against that", again / clean.wall, "×", most
    )
    sources = sum(megabytes([*root.glob("content/**/*"), *root.glob("bases/**/*")]))
    report.row(
        f"  the site, from {sources:.0f} MB of files",
        sum(megabytes(list(root.glob("site/**/*")))),
        "MB",
        1_000,
    )
    report.row("  its largest PDF", max(pdfs), "MB", 100)


def main() -> bool:
    report = Report()
    with TemporaryDirectory() as name:
        shipped(copy_shipped(Path(name, "shipped")), report)
        for label, write in SITES.items():
            generated(write(Path(name, "site")), label, report)
            shutil.rmtree(Path(name, "site"))
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
