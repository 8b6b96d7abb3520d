"""Making PDFs, and reading them back."""

import io
import re
import unicodedata
from functools import cache

import lxml.html
import pypdfium2

from rulebinder.printing.manuscript import Manuscript
from rulebinder.printing.products import prepare
from rulebinder.printing.selection import select
from rulebinder.printing.settings import Options, PrintSettings
from rulebinder.printing.typeset import typeset
from rulebinder.render.entry.renderer import Renderer

SITE = "https://example.org/rules/"
GAMES = ["microlite20", "rogue-trader", "space-marines", "thirtieth-millennium"]
GAME = {"content/g/game.yaml": "name: G"}
MM = 72 / 25.4


@cache
def manuscript_of(catalog):
    """One for all of a catalog's PDFs, as in a build."""
    return Manuscript(catalog, PrintSettings("Rules", SITE))


def job_of(catalog, product, *what, **options):
    return prepare(product, manuscript_of(catalog), select(catalog, what), Options(**options))


@cache
def _typeset(catalog, product, *what, **options):
    return typeset(job_of(catalog, product, *what, **options))


def pdf_of(catalog, product, *what, **options):
    return io.BytesIO(_typeset(catalog, product, *what, **options))


def letters(text):
    """Line breaks, hyphenation and ligatures make no difference to these."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


def text_of(pdf):
    with pypdfium2.PdfDocument(pdf.getvalue() if isinstance(pdf, io.BytesIO) else pdf) as pages:
        # PDFium marks a hyphen at the end of a line.
        return [page.get_textpage().get_text_range().replace("\ufffe", "-") for page in pages]


@cache
def runs_of_text(catalog, entry, without):
    """Each stretch of words on the entry's web page."""
    page = lxml.html.fromstring(Renderer(catalog, "static").entry(entry, ""))
    for name in ("screen-only", "kicker", *without):
        for part in page.find_class(f"rb-{name}"):
            part.tail = f"|{part.tail or ''}"
            part.drop_tree()
    return [run for text in page.itertext() for each in text.split("|") if (run := letters(each))]


def is_within(run, printed):
    """A run may be parted once, by the foot of one page or card and the head of the next."""
    return run in printed or any(
        run[:n] in printed and run[n:] in printed for n in range(1, len(run))
    )


def assert_whole(catalog, game, pdf, without=()):
    """An entry's words must come between its address and the address of the entry before it."""
    printed, start = "".join("".join(text_of(pdf)).split()).replace("\u200b", ""), 0
    for entry in select(catalog, [game]).entries:
        end = printed.rindex(entry.url)
        own, start = letters(printed[start:end]), end
        lost = [run for run in runs_of_text(catalog, entry, without) if not is_within(run, own)]
        assert not lost, entry.id


def assert_references_are_right(reader, pages):
    checked = 0
    number_of = {
        page.indirect_reference.idnum: index + 1 for index, page in enumerate(reader.pages)
    }
    for page, text in zip(reader.pages, pages, strict=True):
        links = [link.get_object() for link in page.get("/Annots", ())]
        targets = {
            number_of[_destination(reader, link)[0].idnum] for link in links if "/Dest" in link
        }
        cited = {int(number) for number in re.findall(r"\(p\.\s*(\d+)\)", text)}
        assert cited <= targets
        checked += len(cited)
    assert checked


def _destination(reader, link):
    found = link["/Dest"]
    return reader.named_destinations[found].dest_array if isinstance(found, str) else found


def bookmarks(reader, items=None, depth=0):
    """Each one's depth, title and page, which counts from 0."""
    for item in reader.outline if items is None else items:
        if isinstance(item, list):
            yield from bookmarks(reader, item, depth + 1)
        else:
            yield depth, item.title, reader.get_destination_page_number(item)
