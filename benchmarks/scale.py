"""Builds with no PDFs: beside Material and Zensical, after an edit, and under `serve`."""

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

from benchmarks.generating import write_layered_site, write_markdown_site, write_rulebinder_site
from benchmarks.measuring import BUILD, Cost, Report, copy_shipped, edit, run, run_clean, tool

SIZES = (350, 3_500, 10_000)
PEERS = {"Material": ("mkdocs", "build"), "Zensical": ("zensical", "build")}
OURS = (*BUILD, "--no-pdf")
RUNS = 3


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
            ours.append(run_clean(root, *OURS))
            for peer, site in peers.items():
                theirs[peer].append(run_clean(site, *PEERS[peer]).cpu)
        cpu[size] = statistics.median(cost.cpu for cost in ours)
        report.row(f"Build of {size:,}", cpu[size], "CPU s")
        report.row("  peak memory", max(cost.megabytes for cost in ours), "MB", 1000)
        pages = root.glob("site/alpha/*/*/index.html")
        page_sizes[size] = statistics.mean(page.stat().st_size for page in pages)
        for peer, times in theirs.items():
            median, most = statistics.median(times), {(SIZES[1], "Material"): 0.3}.get((size, peer))
            report.row(f"  against {peer} ({median:.1f} CPU s)", cpu[size] / median, "×", most)
    report.row("10,000 against 3,500", cpu[SIZES[2]] / cpu[SIZES[1]], "×", 3.5)
    # Names differ in length from site to site, which moves the mean by a few bytes.
    growth = round(page_sizes[SIZES[2]] / page_sizes[SIZES[0]], 2)
    report.row("Mean entry page at 10,000 against 350", growth, "×", 1)


def rebuilds(root: Path, label: str, most: float | None, report: Report) -> None:
    file = min(root.glob("*/alpha/feat/*.yaml"))
    clean, edited, added = [], [], []
    for number in range(RUNS):
        clean.append(run_clean(root, *OURS).wall)
        edit(file, number)
        edited.append(run(root, *OURS).wall)
        file.with_name(f"added-{number}.yaml").write_text(f"name: Added {number}", "utf-8")
        added.append(run(root, *OURS).wall)
    whole = statistics.median(clean)
    report.row(f"Clean build of {label}", whole, "s")
    report.row("  after one edit, against that", statistics.median(edited) / whole, "×", most)
    report.row("  after adding an entry", statistics.median(added) / whole, "×")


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
    with TemporaryDirectory() as name:
        folder = Path(name)
        empty = write_rulebinder_site(folder / "empty", 0)
        first, second = (run(empty, *OURS).cpu for _ in range(2))
        report.row("A machine's first build, of no rules", first, "CPU s")
        report.row("  its second", second, "CPU s")
        builds(folder, report)
        rebuilds(folder / str(SIZES[1]), "3,500", 0.3, report)
        rebuilds(
            write_layered_site(folder / "layered", SIZES[1]),
            "3,500 in a layered game",
            None,
            report,
        )
        edits(copy_shipped(folder / "shipped"), "shipped games", 1, report)
        edits(folder / str(SIZES[1]), "3,500", 2, report)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
