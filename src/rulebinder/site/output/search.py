"""Writes what the search box reads: the index of names, and Pagefind's index of the full text."""

import json
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import regex

from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.pages.page import Page
from rulebinder.render.pages.search import FORMAT, name_index, records, summary_files

FOLDER = "assets/search"
FULL_TEXT = f"{FOLDER}/text/"
# A letter of a script that has no spaces between words. search/fulltext.js has the same pattern.
UNSPACED = regex.compile(
    r"[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}ーｰ]\p{M}*"
)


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


def write_full_text(site_dir: Path, language: str, unspaced_pages: Iterable[str]) -> None:
    """Indexes the pages that are in the folder. `unspaced_pages` are those that hold UNSPACED."""
    output = site_dir / FULL_TEXT
    command = [sys.executable, "-m", "pagefind", "--quiet", "--site", str(site_dir)]
    command += ["--output-path", str(output), "--exclude-selectors", ".rb-screen-only, .rb-kicker"]
    # Told of these languages, Pagefind would look for words where we have indexed letters.
    language = "und" if language.partition("-")[0] in ("ja", "zh", "th") else language
    # Passing over the theme saves time, but hides the language of the page.
    command += ["--root-selector", ".md-content", "--force-language", language]
    with _letters_as_words([site_dir / url / "index.html" for url in unspaced_pages]):
        done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    said = (done.stdout + done.stderr).strip()
    if done.returncode:
        # When it cannot write, it panics, and the system's reason is deep in that report.
        reason = regex.search(r'message: "(.*?)"', said)
        raise OSError(f"Pagefind could not make the search index. {reason[1] if reason else said}")
    if said:
        print(said, file=sys.stderr)
    # Pagefind's own search boxes, which an offline reader would have to download.
    for unused in (*output.glob("pagefind*-ui.*"), *output.glob("pagefind-highlight.js")):
        unused.unlink()


@contextmanager
def _letters_as_words(files: list[Path]) -> Iterator[None]:
    """Pagefind splits text only at spaces, so it is shown a space around each unspaced letter."""

    def spaced(text: regex.Match[str]) -> str:
        return UNSPACED.sub(r" \g<0> ", text[0])

    originals = {file: file.read_bytes() for file in files if file.exists()}
    try:
        for file, html in originals.items():
            file.write_bytes(regex.sub(">[^<]+", spaced, html.decode()).encode())
        yield
    finally:
        for file, html in originals.items():
            file.write_bytes(html)
