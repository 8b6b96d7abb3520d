"""Making PDFs, and reading them back."""

import io
import unicodedata
from functools import cache

import pypdfium2

from rulebinder.printing.manuscript import Manuscript
from rulebinder.printing.products import prepare
from rulebinder.printing.selection import select
from rulebinder.printing.settings import Options, PrintSettings
from rulebinder.printing.typeset import typeset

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
