"""CPU time to set a book, against Chromium printing the same entries.

    python -m benchmarks.book [--entries 350] [--runs 3]

The entries are the site's own, with games repeated to make up the number. Both sides start from
the loaded catalog, render the fragments, and end with a tagged PDF with bookmarks. Each run is a
new process, as Typst remembers its work. Exits 1 if the book misses a target.
"""

import argparse
import math
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from pypdf import PdfReader

from rulebinder.content import load
from rulebinder.printing.manuscript import Manuscript
from rulebinder.printing.products import prepare
from rulebinder.printing.selection import Selection, select
from rulebinder.printing.settings import Options, PrintSettings
from rulebinder.printing.typeset import typeset
from rulebinder.render.entry.renderer import Renderer

REPO = Path(__file__).resolve().parents[1]
MOST_SECONDS_FOR_350 = 5
MOST_OF_CHROMIUM = 0.5


def copy_site(root, entries):
    shipped = load(REPO)
    shutil.copytree(REPO / "macros", root / "macros")
    shutil.copytree(REPO / "schemas", root / "schemas")
    for copy in range(math.ceil(entries / len(shipped.entries))):
        for game in shipped.games:
            for folder in ("content", "schemas", "macros", "procedures"):
                if (REPO / folder / game).is_dir():
                    name = f"x{copy}-{game}" if copy else game
                    shutil.copytree(REPO / folder / game, root / folder / name, dirs_exist_ok=True)


def first_entries(catalog, count):
    everything = select(catalog, ())
    chosen = everything.entries[:count]
    whole = tuple(game for game in everything.games if set(game.entries) <= set(chosen))
    return Selection(whole, chosen)


def cpu_seconds():
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def with_rulebinder(catalog, selection, pdf):
    manuscript = Manuscript(catalog, PrintSettings("Benchmark", "https://example.org/rules/"))
    pdf.write_bytes(typeset(prepare("book", manuscript, selection, Options())))


def with_chromium(catalog, selection, pdf):
    renderer = Renderer(catalog, "static")
    sheets = sorted((REPO / "src/rulebinder/site/assets/css").glob("*.css"))
    style = "".join(sheet.read_text("utf-8") for sheet in sheets)
    entries = "".join(renderer.entry(entry, root="", level=2) for entry in selection.entries)
    page = pdf.with_suffix(".html")
    page.write_text(
        f'<!doctype html><meta charset="utf-8"><title>Benchmark</title><style>{style}'
        "@page{size:A4} .rb-page{columns:2}</style>"
        f'<body class="md-typeset"><div class="rb-page">{entries}</div>',
        "utf-8",
    )
    browser = shutil.which("chromium") or sys.exit("This benchmark needs chromium on PATH.")
    # With no zygote, the browser waits for its own children, so their time is counted.
    flags = "--headless --no-sandbox --no-zygote --disable-gpu --disable-background-networking"
    flags += " --disable-component-update --no-pdf-header-footer --generate-pdf-document-outline"
    places = [f"--user-data-dir={pdf.parent / 'profile'}", f"--print-to-pdf={pdf}", page.as_uri()]
    subprocess.run([browser, *flags.split(), *places], check=True, capture_output=True)


def timed(printer, root, count):
    catalog = load(root)
    assert not catalog.errors, catalog.errors[0]
    selection = first_entries(catalog, count)
    pdf = root / f"{printer.__name__}.pdf"
    start = cpu_seconds()
    printer(catalog, selection, pdf)
    return cpu_seconds() - start, len(PdfReader(pdf).pages)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--entries", type=int, default=350)
    parser.add_argument("--runs", type=int, default=3)
    asked = parser.parse_args()
    medians = []
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, max_tasks_per_child=1) as pool,
    ):
        copy_site(Path(folder), asked.entries)
        for name, printer in (("Rulebinder", with_rulebinder), ("Chromium", with_chromium)):
            job = timed, printer, Path(folder), asked.entries
            runs = [pool.submit(*job).result() for _ in range(asked.runs)]
            medians.append(statistics.median(seconds for seconds, _ in runs))
            print(f"{name:<11}{medians[-1]:6.2f} CPU s  {runs[0][1]:4} pages")
    ours, theirs = medians
    print(f"{asked.entries} entries in {ours / theirs:.2f} of Chromium's time")
    return ours > MOST_SECONDS_FOR_350 * asked.entries / 350 or ours > MOST_OF_CHROMIUM * theirs


if __name__ == "__main__":
    sys.exit(main())
