"""Builds of 350, 3,500 and 10,000 entries beside Material and Zensical, and edits under `serve`."""

import shutil
import statistics
import subprocess
import sys
import threading
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import urlopen

from support.server import free_site_url
from support.sites import write_files

from benchmarks.generating import write_markdown_site, write_rulebinder_site
from benchmarks.measuring import REPO, Cost, Report, run, tool

SIZES = (350, 3_500, 10_000)
PEERS = {"Material": ("mkdocs", "build"), "Zensical": ("zensical", "build")}
OURS = ("rulebinder", "build", "--site-url", "https://example.org/rules/")
RUNS = 3


def clean_build(root: Path, name: str, *words: str) -> Cost:
    for leftover in ("site", ".cache"):
        shutil.rmtree(root / leftover, ignore_errors=True)
    return run(root, name, *words)


def pagefind(root: Path) -> float:
    options = ["--site", "site", "--output-path", "index", "--root-selector", ".md-content"]
    return run(root, "python", "-m", "pagefind", *options).cpu


def builds(folder: Path, report: Report) -> None:
    cpu, page_sizes = {}, {}
    for size in SIZES:
        root = write_rulebinder_site(folder / str(size), size)
        peers = {
            peer: write_markdown_site(folder / f"{peer}-{size}", size)
            for peer in PEERS
            if size < SIZES[-1]
        }
        ours: list[Cost] = []
        theirs: dict[str, list[float]] = {peer: [] for peer in peers}
        for _ in range(RUNS):  # by turns, so that a slow spell falls on all alike
            ours.append(clean_build(root, *OURS))
            for peer, site in peers.items():
                theirs[peer].append(clean_build(site, *PEERS[peer]).cpu)
        cpu[size] = statistics.median(cost.cpu for cost in ours)
        report.row(f"Build of {size:,}", cpu[size], "CPU s")
        report.row("  of which Pagefind, run alone", pagefind(root), "CPU s")
        report.row("  peak memory", max(cost.megabytes for cost in ours), "MB", 1000)
        pages = root.glob("site/alpha/*/*/index.html")
        page_sizes[size] = statistics.mean(page.stat().st_size for page in pages)
        for peer, times in theirs.items():
            median, most = statistics.median(times), 0.5 if size == SIZES[1] else None
            report.row(f"  against {peer} ({median:.1f} CPU s)", cpu[size] / median, "×", most)
    report.row("10,000 against 3,500", cpu[SIZES[2]] / cpu[SIZES[1]], "×", 3.5)
    # Names differ in length from site to site, which moves the mean by a few bytes.
    growth = round(page_sizes[SIZES[2]] / page_sizes[SIZES[0]], 2)
    report.row("Mean entry page at 10,000 against 350", growth, "×", 1)


def broken_links(folder: Path, report: Report) -> None:
    def cpu(size: int) -> float:
        files = {f"feat/{n}.yaml": f"name: Feat {n}\ntext: See [[Gone {n}]]." for n in range(size)}
        root = folder / f"broken-{size}"
        write_files(root / "content/g", files | {"game.yaml": "name: G"})
        return run(root, "rulebinder", "check", may_fail=True).cpu

    report.row("Check of 3,000 broken links against 1,000", cpu(3_000) / cpu(1_000), "×", 3)


def text_at(url: str) -> str:
    try:
        with urlopen(url) as reply:
            return str(reply.read().decode())
    except HTTPError:
        return ""


def edits(root: Path, label: str, most: float, report: Report) -> None:
    port = urlsplit(free_site_url()).port
    kind = min(root.glob("content/*/feat"))
    base = f"http://127.0.0.1:{port}/{kind.parent.name}/feat/"
    first, second = kind / "first.yaml", kind / "second.yaml"
    steps = {
        "add": (lambda: first.write_text("name: New\ntext: Before"), "first/", "Before"),
        "edit": (lambda: first.write_text("name: New\ntext: Afterwards"), "first/", "Afterwards"),
        "rename": (lambda: first.rename(second), "second/", "Afterwards"),
        "delete": (second.unlink, "second/", ""),
    }
    command = [tool("rulebinder"), "serve", "--port", str(port)]
    with subprocess.Popen(command, cwd=root, stderr=subprocess.PIPE, text=True) as server:
        assert server.stderr
        try:
            any("Serving on" in line for line in server.stderr)
            threading.Thread(target=server.stderr.read, daemon=True).start()
            for name, (change, path, words) in steps.items():
                time.sleep(3)  # long enough for the background work to be under way
                start = time.perf_counter()
                change()
                while (words not in text_at(base + path)) if words else text_at(base + path):
                    time.sleep(0.03)
                report.row(f"Under serve, {label}: {name}", time.perf_counter() - start, "s", most)
        finally:
            server.terminate()


def main() -> bool:
    report = Report()
    check = statistics.median(run(REPO, "rulebinder", "check").wall for _ in range(5))
    report.row("Check of the shipped games", check, "s", 1)
    with TemporaryDirectory() as name:
        folder = Path(name)
        broken_links(folder, report)
        builds(folder, report)
        for part in ("content", "schemas", "macros", "procedures", "docs"):
            shutil.copytree(REPO / part, folder / "shipped" / part)
        shutil.copy(REPO / "mkdocs.yml", folder / "shipped")
        edits(folder / "shipped", "shipped games", 1, report)
        edits(folder / str(SIZES[1]), "3,500", 2, report)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
