"""Writes what the search box reads: the index of names, and Pagefind's index of the full text."""

import json
import subprocess
import sys
from pathlib import Path

from rulebinder.content import Catalog
from rulebinder.render.page import Page
from rulebinder.render.renderer import Renderer
from rulebinder.render.search import FORMAT, name_index, records, summary_files

FOLDER = "assets/search"


def write_search(catalog: Catalog, site_dir: Path, pages: list[Page], full_text: bool) -> None:
    """`pages` are found by name alongside the entries. Full text reads the finished HTML."""
    folder = site_dir / FOLDER
    (folder / "summaries").mkdir(parents=True, exist_ok=True)
    if full_text:
        _write_full_text(site_dir, folder / "text")
    renderer = Renderer(catalog)
    found = records(renderer, pages)
    for number, summaries in enumerate(summary_files(found)):
        _write_json(folder / "summaries" / f"{number}.json", summaries)
    formerly = {old: entry.id for entry in catalog.entries.values() for old in entry.former_ids}
    _write_json(folder / "formerly.json", {"format": FORMAT, "ids": formerly})
    _write_json(folder / "names.json", name_index(renderer, found) | {"fullText": full_text})


def _write_json(path: Path, data: object) -> None:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    path.write_text(text, encoding="utf-8")


def _write_full_text(site_dir: Path, output: Path) -> None:
    command = [sys.executable, "-m", "pagefind", "--silent", "--site", str(site_dir)]
    command += ["--output-path", str(output), "--exclude-selectors", ".rb-screen-only"]
    subprocess.run(command, check=True)
