"""Writes what the search box reads: the index of names, and Pagefind's index of the full text."""

import json
import subprocess
import sys
from pathlib import Path

from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.pages.page import Page
from rulebinder.render.pages.search import FORMAT, name_index, records, summary_files

FOLDER = "assets/search"
FULL_TEXT = f"{FOLDER}/text/"


def write_names(renderer: Renderer, site_dir: Path, pages: list[Page]) -> None:
    """`pages` are found by name, as entries are."""
    folder = site_dir / FOLDER
    (folder / "summaries").mkdir(parents=True, exist_ok=True)
    found = records(renderer, pages)
    for number, summaries in enumerate(summary_files(found)):
        _write_json(folder / "summaries" / f"{number}.json", summaries)
    formerly = {old: entry.id for old, entry in renderer.catalog.formerly.items()}
    _write_json(folder / "formerly.json", {"format": FORMAT, "ids": formerly})
    _write_json(folder / "names.json", name_index(renderer, found))


def _write_json(path: Path, data: object) -> None:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    path.write_text(text, encoding="utf-8")


def write_full_text(site_dir: Path, language: str) -> None:
    """Indexes the pages that are in the folder."""
    output = site_dir / FULL_TEXT
    command = [sys.executable, "-m", "pagefind", "--silent", "--site", str(site_dir)]
    command += ["--output-path", str(output), "--exclude-selectors", ".rb-screen-only, .rb-kicker"]
    # Passing over the theme saves time, but hides the language of the page.
    command += ["--root-selector", ".md-content", "--force-language", language]
    subprocess.run(command, check=True)
    # Pagefind's own search boxes, which an offline reader would have to download.
    for unused in (*output.glob("pagefind*-ui.*"), *output.glob("pagefind-highlight.js")):
        unused.unlink()
