"""Makes the files of the full-text index, which search/text-index.js reads.

The words of all pages are numbered in one run, and a word's number is its "place". Each page has
three parts: its title, its headings and its text. So a place tells the page, the weight and the
neighbours, which is all that ranking and phrases need.

    index.json          the length of each part, each page's filters, and the files below
    words/<hash>.json   for a range of the alphabet, each word's places, as gaps between them
    pages/<hash>.json   for a range of pages, the address, title and text

Only index.json keeps its name when it changes, so a reader never mixes two deploys.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from operator import sub
from zlib import adler32, crc32

from rulebinder.site.output.fulltext.record import SearchRecord

FOLDER = "assets/search/text/"
FORMAT = 1
# Each makes a file of about 20 KB, before it is compressed.
PLACES_A_FILE = 6_000
CHARACTERS_A_FILE = 20_000


def index_files(records: Iterable[SearchRecord], language: str = "en") -> dict[str, bytes]:
    """The files by their paths in the site. The order of `records` makes no difference."""
    pages = sorted(records, key=lambda page: _browser_order(page.url))
    places, lengths = _places(pages)
    words = sorted(places, key=_browser_order)
    files: dict[str, bytes] = {}

    def add(folder: str, data: object) -> str:
        content = _json(data)
        name = hashlib.sha256(content).hexdigest()[:12]
        files[f"{FOLDER}{folder}/{name}.json"] = content
        return name

    word_files = [
        (words[start], add("words", [(word, _gaps(places[word])) for word in words[start:end]]))
        for start, end in _ranges([(word, len(places[word])) for word in words], PLACES_A_FILE)
    ]
    sizes = [(page.url, len(page.url) + len(page.title) + len(page.text)) for page in pages]
    page_files = [
        (start, add("pages", [(page.url, page.title, page.text) for page in pages[start:end]]))
        for start, end in _ranges(sizes, CHARACTERS_A_FILE)
    ]
    groups: dict[tuple[str, str, str], int] = {}
    group_of = [groups.setdefault((page.game, page.kind, page.mark), len(groups)) for page in pages]
    files[f"{FOLDER}index.json"] = _json(
        {
            "format": FORMAT,
            "language": language,
            # The index of names lists the same addresses, so a checksum saves sending them twice.
            "pathsChecksum": adler32("\n".join(page.url for page in pages).encode()),
            "lengths": lengths,
            "groups": list(groups),
            "groupOf": group_of,
            "wordFiles": word_files,
            "pageFiles": page_files,
        }
    )
    return files


def _browser_order(text: str) -> bytes:
    """JavaScript sorts text by its UTF-16."""
    return text.encode("utf-16-be")


def _places(pages: Sequence[SearchRecord]) -> tuple[dict[str, list[int]], list[list[int]]]:
    """The places of each word, and the lengths of all titles, all headings and all texts."""
    places: dict[str, list[int]] = defaultdict(list)
    lengths: list[list[int]] = [[], [], []]
    start = 0
    for page in pages:
        parts = page.title_words, page.heading_words, page.text_words
        for part, part_lengths in zip(parts, lengths, strict=True):
            words = part.split()
            for place, word in enumerate(words, start):
                places[word].append(place)
            part_lengths.append(len(words))
            # One place is left empty, so that no phrase runs on into the next part.
            start += len(words) + 1
    return places, lengths


def _gaps(places: list[int]) -> list[int]:
    return [places[0], *map(sub, places[1:], places)]


def _ranges(sizes: Sequence[tuple[str, int]], usual: int) -> Iterator[tuple[int, int]]:
    """Cuts named items into files of about the `usual` size.

    An item's name decides whether it ends a file. An edit then moves few cuts, and readers with a
    saved copy keep most files of pages.
    """
    start = total = 0
    for at, (name, size) in enumerate(sizes, 1):
        total += size
        is_cut = total >= usual // 2 and crc32(name.encode()) % (usual // 2) < size
        if is_cut or total >= 2 * usual or at == len(sizes):
            yield start, at
            start, total = at, 0


def _json(data: object) -> bytes:
    text = json.dumps(data, ensure_ascii=False, check_circular=False, separators=(",", ":"))
    return text.encode()
